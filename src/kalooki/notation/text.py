"""Typed text made plain, so that the grammar need know only one spelling."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache, wraps
from itertools import pairwise
from typing import TypeVar

from kalooki.cards import Refusal

T = TypeVar("T")

LONGEST = 4096
QUOTES = "\"'`„“”‟‚‘’«»‹›"

_LONGEST_CACHED = 100
_SIGNS = {"ł": "l", "−": "-", "→": ">", "🃏": " joker ", "🂿": " joker ", "🃟": " joker "}
_SIGNS |= {"*": " joker "} | dict.fromkeys(QUOTES, '"')
for _signs, _name in (("♣♧", "clubs"), ("♦♢", "diamonds"), ("♥♡❤", "hearts"), ("♠♤", "spades")):
    _SIGNS |= dict.fromkeys(_signs, f" {_name} ")


def check_size(text: object) -> None:
    if not isinstance(text, str):
        raise Refusal("bad-notation", "not-text")
    if len(text) > LONGEST or len(text.encode("utf-8", "replace")) > LONGEST:
        raise Refusal("bad-notation", "too-long")


def reader(read: Callable[[str], T]) -> Callable[[str], T]:
    """Check the text's size before `read` sees it, and cache what short texts are read as."""
    cached = lru_cache(maxsize=8192)(read)

    @wraps(read)
    def checked(text: str) -> T:
        if isinstance(text, str) and len(text) <= _LONGEST_CACHED:
            return cached(text)
        check_size(text)
        return read(text)

    return checked


def plain(text: str) -> str:
    """Lower case with no diacritics, one kind of dash, quote and space, and symbols as words."""
    # A sign at a time, because normalising a whole run of accents takes quadratic time.
    return " ".join("".join(map(_plain_sign, text)).split())


def cut_as_typed(text: str, places: Sequence[int]) -> list[str]:
    """`text` in parts, cut where these rising places of `plain(text)` came from."""
    origins = _origins(text)
    cuts = [origins[place] if place < len(origins) else len(text) for place in places]
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


def as_typed(text: str, start: int, end: int) -> str:
    """The part of `text` that `plain(text)[start:end]` came from."""
    origins = _origins(text)
    if start >= end:
        return ""
    # A symbol makes a whole word and an accent makes nothing, so look for the next sign to count.
    following = (origin for origin in origins[end:] if origin > origins[end - 1])
    return text[origins[start] : next(following, len(text))].strip()


def typed_word(text: str, at: int) -> str:
    """The whole word of `text` that holds `plain(text)[at]`."""
    before, rest = cut_as_typed(text, [at])
    gap = r"[\s,;\-–—]"
    return re.split(gap, before)[-1] + rest[:1] + re.split(gap, rest[1:])[0]


def _origins(text: str) -> list[int]:
    """For each sign of `plain(text)`, its place in `text`."""
    origins, after_space = [], True
    for place, character in enumerate(text):
        for made in _plain_sign(character):
            if not (after_space and made.isspace()):
                origins.append(place)
            after_space = made.isspace()
    return origins


@lru_cache(maxsize=512)
def _plain_sign(typed: str) -> str:
    characters = []
    for character in unicodedata.normalize("NFKD", typed.lower()):
        kind = unicodedata.category(character)
        # Mn holds accents and the emoji selector; Cf the byte-order mark and zero-width signs.
        if kind not in ("Mn", "Me", "Cf"):
            characters.append("-" if kind == "Pd" else _SIGNS.get(character, character))
    return "".join(characters).lower()
