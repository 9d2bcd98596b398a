"""Typed text made plain, so that the grammar need know only one spelling."""

import unicodedata

from kalooki.cards import Refusal

LONGEST = 4096

_SIGNS = {"ł": "l", "−": "-", "🃏": " joker ", "🂿": " joker ", "🃟": " joker ", "*": " joker "}
for _signs, _name in (("♣♧", "clubs"), ("♦♢", "diamonds"), ("♥♡❤", "hearts"), ("♠♤", "spades")):
    _SIGNS |= dict.fromkeys(_signs, f" {_name} ")


def check_size(text: object) -> None:
    if not isinstance(text, str):
        raise Refusal("bad-notation", "not-text")
    if len(text) > LONGEST or len(text.encode("utf-8", "replace")) > LONGEST:
        raise Refusal("bad-notation", "too-long")


def plain(text: str) -> str:
    """Lower case with no diacritics, one kind of dash and space, and symbols as words."""
    signs = []
    for sign in unicodedata.normalize("NFKD", text.lower()):
        kind = unicodedata.category(sign)
        # Mn holds accents and the emoji selector; Cf the byte-order mark and zero-width signs.
        if kind not in ("Mn", "Me", "Cf"):
            signs.append("-" if kind == "Pd" else _SIGNS.get(sign, sign))
    return " ".join("".join(signs).lower().split())
