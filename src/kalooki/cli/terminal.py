"""What every command shares: the language, safe output and the one-line failure."""

import codecs
import io
import locale
import os
import sys
from collections.abc import Mapping
from typing import TextIO

from kalooki.words import ENGLISH, Message, language_named

_language = ENGLISH

# Plain spellings for a terminal whose encoding lacks the character.
_PLAIN = dict(
    zip("♣♦♥♠–—−„”“’‘ąćęłńóśźżĄĆĘŁŃÓŚŹŻ", 'cdhs---"""\'\'acelnoszzACELNOSZZ', strict=True)
)
_PLAIN |= {"±": "+/-", "…": "...", "→": "->", "×": "x"}


class CommandError(Exception):
    """Ends a command with one line on standard error and a non-zero status."""


def language() -> str:
    return _language


def set_language(chosen: str) -> None:
    global _language
    _language = chosen


def worded(key: str, /, **values: object) -> str:
    """A catalogue's message in the user's language."""
    return Message(key, **values).text(_language)


def command_line(*arguments: str) -> str:
    """A command as this user would type it: in a clone, `./play` stands for `kalooki`."""
    return " ".join([os.environ.get("KALOOKI_COMMAND") or "kalooki", *arguments])


def locale_language(environment: Mapping[str, str] = os.environ) -> str:
    """The user's language, from the variables in gettext's order, or from Windows."""
    for variable in ("KALOOKI_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := environment.get(variable):
            return next(filter(None, map(language_named, value.split(":"))), ENGLISH)
    try:
        return language_named(locale.getlocale()[0] or "") or ENGLISH
    except ValueError:
        return ENGLISH


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    missing = error.object[error.start : error.end]
    return "".join(_PLAIN.get(character, "?") for character in missing), error.end


def prepare_streams() -> None:
    """No character may crash a command, whatever the terminal's encoding."""
    _fill_closed_streams()
    codecs.register_error("kalooki-plain", _spell_plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="kalooki-plain")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


def _fill_closed_streams() -> None:
    """Opens the null device on closed streams, or the next file opened would get their output."""
    while (number := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(number, True)
    os.close(number)
    sys.stdout = sys.stdout or io.TextIOWrapper(io.FileIO(1, "w", closefd=False))
    sys.stderr = sys.stderr or io.TextIOWrapper(io.FileIO(2, "w", closefd=False))


def standard_input() -> TextIO:
    if sys.stdin is None:
        raise CommandError(worded("cli.no-input"))
    return sys.stdin


def printable(text: str) -> str:
    """Text that cannot steer a terminal: control characters are spelt out."""
    return "".join(
        character if character.isprintable() or character in "\n\u200d" else ascii(character)[1:-1]
        for character in text
    )


def say(text: str = "") -> None:
    print(text, flush=True)


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
