"""The quoted strings of a record: as they are written, and as a word processor may leave them."""

import json
import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

DOUBLE_QUOTES = '"„“”‟«»'
_SEPARATOR = re.compile(rf"\\.|([{DOUBLE_QUOTES}]\s*,\s*[{DOUBLE_QUOTES}])")
_ESCAPED_QUOTE = re.compile(rf"\\[{DOUBLE_QUOTES}]|(\\.)")
_MOST_MARKS = 64

_TYPOGRAPHY = str.maketrans(dict.fromkeys("‘’‚", "'") | dict.fromkeys("‐‑–—−", "-") | {"…": "..."})


def quoted_text(text: str) -> str:
    """A JSON string that stays on its line and shows every character that it holds."""
    quoted = json.dumps(unicodedata.normalize("NFC", text), ensure_ascii=False)
    return "".join(
        f"\\u{ord(character):04x}" if _is_unseen(character) else character for character in quoted
    )


def strings_in(parts: Sequence[str], count: int) -> list[str]:
    """The `count` strings of a line that was wrapped into these parts, or nothing."""
    line = parts[0].strip()
    for before, part in zip(parts, map(str.strip, parts[1:]), strict=False):
        # A word is broken after a hyphen, or where no line could have held it.
        word = before.split()[-1] + part.split()[0]
        line += part if line.endswith("-") or len(word) > len(before.strip()) else f" {part}"
    found = _strings(_cleaned(line).partition(":")[2].strip())
    return found if len(found) == count else []


def cut_text(parts: Sequence[str]) -> str | None:
    """A cut is written in ASCII, so whatever else its line holds was put there later."""
    found = strings_in(list(map(without_typography, parts)), 1)
    return found[0] if found and not re.search("[\ud800-\udfff]", found[0]) else None


def without_typography(text: str) -> str:
    """Undo what a word processor does to apostrophes, hyphens and dots."""
    return text.translate(_TYPOGRAPHY)


def _strings(written: str) -> list[str]:
    if len(written) < 2 or not {written[0], written[-1]} <= set(DOUBLE_QUOTES):
        return []
    # Between straight quotes, curly ones are part of the string.
    return _json_strings(written) or _json_strings(_straightened(written))


def _straightened(written: str) -> str:
    inside = _ESCAPED_QUOTE.sub(lambda found: found[1] or '\\"', written[1:-1])
    # A name may hold anything, so the last separator is the likeliest.
    if separators := [found for found in _SEPARATOR.finditer(inside) if found[1]]:
        inside = f'{inside[: separators[-1].start()]}", "{inside[separators[-1].end() :]}'
    return f'"{inside}"'


def _json_strings(written: str) -> list[str]:
    try:
        strings = json.loads(f"[{written}]", strict=False)
    except (ValueError, RecursionError):
        return []
    fit = all(isinstance(string, str) and not _is_heaped(string) for string in strings)
    return strings if fit else []


def _is_heaped(text: str) -> bool:
    """Whether one letter has a heap of accents, which would take quadratic time to normalise."""
    runs = groupby(text, lambda character: unicodedata.category(character)[0])
    return any(kind == "M" and len(list(run)) > _MOST_MARKS for kind, run in runs)


def _cleaned(line: str) -> str:
    """Without the signs that the writer would have escaped: no-break spaces and their like."""
    return "".join(
        " " * character.isspace() if _is_unseen(character) else character for character in line
    )


def _is_unseen(character: str) -> bool:
    # The ranges are fixed, since Unicode's idea of printable grows with each Python.
    return (
        "\x7f" <= character <= "\xa0"
        or "\u2000" <= character <= "\u200f"
        or "\u2028" <= character <= "\u202f"
        or "\u205f" <= character <= "\u206f"
        or "\ud800" <= character <= "\udfff"
        or character in "\xad\u061c\u1680\u3000\ufeff"
    )
