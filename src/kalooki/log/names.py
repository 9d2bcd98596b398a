"""People's names, as typed and as found in a file."""

import unicodedata

from kalooki.log.errors import RequestError
from kalooki.words import quoted

LONGEST_NAME = 24
# Normalising a long row of combining marks takes quadratic time.
_LONGEST_TYPED = 10 * LONGEST_NAME
_DIRECTION_MARKS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
# Unicode calls these letters and symbols, but they show nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0\U0001d159"), " ") | {0xFEFF: ""}
_NEW_CHARACTERS = range(0x10000, 0x40000)


def clean_name(typed: str) -> str:
    """The tidied name. An error quotes it, since one form may hold several names."""
    if len(typed) > _LONGEST_TYPED or len(name := _tidy(typed)) > LONGEST_NAME:
        raise RequestError("bad-name", "long-name", name=quoted(typed), most=LONGEST_NAME)
    if any(map(is_control, typed)) or not shows(name):
        raise RequestError("bad-name", name=quoted(typed), most=LONGEST_NAME)
    return name


def mended_name(written: str) -> str:
    """Repairs a name instead of refusing it, so that one bad name does not reject a whole file."""
    kept = "".join(character for character in written[:_LONGEST_TYPED] if not is_control(character))
    name = _tidy(kept)[:LONGEST_NAME].strip()
    return name if shows(name) else "?"


def same_name(one: str, other: str) -> bool:
    """Someone who types their name again may leave out a capital or an accent."""
    return bare_name(one) == bare_name(other)


def bare_name(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold()).replace("ł", "l")
    return "".join(character for character in letters if not unicodedata.combining(character))


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).translate(_BLANKS).split())


def is_control(character: str) -> bool:
    return (
        unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") or character in _DIRECTION_MARKS
    )


def shows(text: str) -> bool:
    return any(map(_shows, text))


def _shows(character: str) -> bool:
    # Phones have emoji that are newer than Python's tables.
    category = unicodedata.category(character)
    return category[0] not in "CZM" or (category == "Cn" and ord(character) in _NEW_CHARACTERS)
