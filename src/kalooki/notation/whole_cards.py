"""Reading cards that are each written out, rank then suit, with anything or nothing between."""

import re
from collections.abc import Iterable

from kalooki.cards import JOKER, Piece, Refusal
from kalooki.cards.card import RANK_NAMES, SUITS, card_of
from kalooki.notation.vocabulary import JOKERS, RANKS, SUIT_NAMES, any_of

SEPARATORS = r" ,;:\-+/.\"()\[\]{}|&!•·"
KIER_OR_KARO = "k"

_SUITS = SUIT_NAMES | {suit: suit for suit in SUITS + KIER_OR_KARO}
_GAP = re.compile(rf"(?:[{SEPARATORS}]|\b(?:and|i|the)\b)*")
_JOKER = re.compile(f"{any_of(JOKERS)}( ?= ?)?")
_BETWEEN = re.compile(r" of |[ -]?")
_NAMED_SUIT = re.compile(rf"(?: of |[ -]?){any_of(SUIT_NAMES)}")

Reading = tuple[Piece, int]


def _by_initial(words: Iterable[str]) -> dict[str, list[str]]:
    """The words grouped by their first character, longest first."""
    ordered = sorted(words, key=len, reverse=True)
    return {word[0]: [other for other in ordered if other[0] == word[0]] for word in ordered}


_RANK_WORDS, _SUIT_WORDS = _by_initial(RANKS), _by_initial(_SUITS)


def whole_cards(text: str) -> tuple[Piece, ...] | None:
    """The cards in normalised text, or None if it holds anything else.

    A suit may be `KIER_OR_KARO`, the ambiguous letter `k`.
    """
    # Cards may have nothing between them (`4dkd`), so this is a depth-first search over the
    # positions in the text, which tries the longest reading first.
    start = _past_gap(text, 0)
    came_from: dict[int, tuple[int, Piece] | None] = {start: None}
    waiting = [start]
    while waiting and len(text) not in came_from:
        at = waiting.pop()
        for piece, end in reversed(_pieces_at(text, at)):
            end = _past_gap(text, end)
            if end not in came_from:
                came_from[end] = (at, piece)
                waiting.append(end)
    if len(text) not in came_from:
        return None
    pieces = []
    at = len(text)
    while link := came_from[at]:
        at, piece = link
        pieces.append(piece)
    return tuple(reversed(pieces))


def kier_or_karo(typed: str, rank: int) -> Refusal:
    readings = [RANK_NAMES[rank] + suit for suit in "hd"]
    return Refusal("ambiguous", "suit", text=typed.strip(), readings=readings)


def _past_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _pieces_at(text: str, at: int) -> list[Reading]:
    joker = _JOKER.match(text, at)
    if not joker:
        return _faces_at(text, at)
    if not joker[1]:
        # `jkier` is the jack of hearts, not a joker.
        return [*_faces_at(text, at, named_only=True), (Piece(JOKER), joker.end())]
    faces = _faces_at(text, joker.end())
    ranks = [(Piece(JOKER, rank), end) for rank, end in _ranks_at(text, joker.end())]
    return [(face._replace(card=JOKER), end) for face, end in faces] + ranks


def _ranks_at(text: str, at: int) -> list[tuple[int, int]]:
    words = (word for word in _RANK_WORDS.get(text[at : at + 1], ()) if text.startswith(word, at))
    # `as` is the ace only before a suit's name; otherwise it is the ace of spades.
    return [
        (RANKS[word], at + len(word))
        for word in words
        if word not in ("as", "asa") or _NAMED_SUIT.match(text, at + len(word))
    ]


def _faces_at(text: str, at: int, named_only: bool = False) -> list[Reading]:
    found = []
    for rank, end in _ranks_at(text, at):
        if named_only and not _NAMED_SUIT.match(text, end):
            continue
        between = _BETWEEN.match(text, end)
        start = between.end() if between else end
        for word in _SUIT_WORDS.get(text[start : start + 1], ()):
            stop = start + len(word)
            # A suit's letter that is separated from its rank must be a word by itself, so that
            # `Joker=9 Dh` has no nine of diamonds.
            touching = start > end and len(word) == 1 and text[stop : stop + 1].isalnum()
            if text.startswith(word, start) and not touching:
                suit = _SUITS[word]
                card = card_of(rank, "h" if suit == KIER_OR_KARO else suit)
                found.append((Piece(card, rank, suit), stop))
    return found
