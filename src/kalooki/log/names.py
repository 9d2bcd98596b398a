"""People's names, as typed and as found in a file."""

import unicodedata
from collections.abc import Sequence
from itertools import count

from kalooki.log.errors import RequestError
from kalooki.words import quoted

LONGEST_NAME = 24
# Normalising a long row of combining marks takes quadratic time.
_LONGEST_TYPED = 10 * LONGEST_NAME
_DIRECTION_MARKS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
# Unicode calls these letters and symbols, but they show nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0\U0001d159"), " ")
# A contact list wraps a name in these, and copying from a page may bring them along.
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u061c\u200b\u200e\u200f\u2060\ufeff" + _DIRECTION_MARKS))
# This one turns the letters after it round, so without it they would read differently.
_REVERSING = "\u202e"
_APOSTROPHES = dict.fromkeys(map(ord, "\u2018\u2019\u02bc`\u00b4"), "'")
# Unicode does not split these into a letter and an accent.
_STROKED = str.maketrans("łøđħ\u0131", "lodhi")
_NEW_CHARACTERS = range(0x10000, 0x40000)


def clean_name(typed: str) -> str:
    """The tidied name. An error quotes it, since one form may hold several names."""
    if len(typed) > _LONGEST_TYPED or len(name := _tidy(typed)) > LONGEST_NAME:
        raise RequestError("bad-name", "long-name", name=quoted(typed), most=LONGEST_NAME)
    if _REVERSING in typed or any(map(is_control, typed.translate(_UNSEEN))) or not shows(name):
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
    letters = unicodedata.normalize("NFKD", spelling(name)).translate(_STROKED)
    return "".join(character for character in letters if not unicodedata.combining(character))


def spelling(name: str) -> str:
    """Alike for names that differ only in what a keyboard chooses: capitals and apostrophes."""
    return _tidy(name).casefold().translate(_APOSTROPHES)


def labels_for(names: Sequence[str]) -> tuple[str, ...]:
    """Namesakes get a number, and no two labels are alike. The page's `labelsFor` agrees."""
    labels = list(names)
    for seat, name in enumerate(names):
        if names.count(name) > 1:
            labels[seat] = next(label for n in count(1) if (label := f"{name} {n}") not in labels)
    return tuple(labels)


def _tidy(name: str) -> str:
    shown = name.translate(_UNSEEN).translate(_BLANKS)
    return " ".join(unicodedata.normalize("NFC", shown).split())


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
