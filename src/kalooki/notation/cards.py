"""Reading cards and melds as people type them."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from kalooki.cards import JOKER, STANDARD, Card, HouseRules, Meld, Piece, Refusal
from kalooki.cards.card import RANK_NAMES, card_of
from kalooki.cards.reading import read_meld
from kalooki.notation.text import check_size, plain

_RANK_WORDS = {
    2: "2 two deuce dwa dwojka dwojke",
    3: "3 three trzy trojka trojke",
    4: "4 four cztery czworka czworke",
    5: "5 five piec piatka piatke",
    6: "6 six szesc szostka szostke",
    7: "7 seven siedem siodemka siodemke",
    8: "8 eight osiem osemka osemke",
    9: "9 nine dziewiec dziewiatka dziewiatke",
    10: "10 t ten dziesiec dziesiatka dziesiatke",
    11: "j w jack knave walet waleta",
    12: "q d queen dama dame",
    13: "k king krol krola",
    14: "a ace as asa",
}
_SUIT_WORDS = {
    "c": "club clubs trefl trefle",
    "d": "diamond diamonds karo",
    "h": "heart hearts kier kiery",
    "s": "spade spades pik piki",
}
_RANKS = {word: rank for rank, words in _RANK_WORDS.items() for word in words.split()}
_SUIT_NAMES = {word: suit for suit, words in _SUIT_WORDS.items() for word in words.split()}
_SUITS = _SUIT_NAMES | {suit: suit for suit in "cdhsk"}
_JOKERS = ("joker", "jokera", "dzoker", "dzokera", "jk")


def _any_of(words: Iterable[str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


_GAP = re.compile(r"(?:[ ,\-+/.'\"()\[\]]|\b(?:and|i|the)\b)*")
_JOKER = re.compile(f"(?:{_any_of(_JOKERS)})( ?= ?)?")
_RANK_WORDS_LONGEST_FIRST = sorted(_RANKS, key=len, reverse=True)
_SUIT_WORDS_LONGEST_FIRST = sorted(_SUITS, key=len, reverse=True)
_BETWEEN = re.compile(r" of |[ -]?")
_NAMED_SUIT = re.compile(rf"(?: of |[ -]?)(?:{_any_of(_SUIT_NAMES)})")

Reading = tuple[Piece, int]


def parse_card(text: str) -> Card:
    """One card, such as `Qh`, `D♥` or `dama kier`."""
    cards = parse_cards(text)
    if len(cards) != 1:
        raise Refusal("bad-notation", "one-card", text=text)
    return cards[0]


def parse_cards(text: str) -> tuple[Card, ...]:
    """Any number of cards, in the order written."""
    return tuple(piece.card for piece in parse_pieces(text))


def parse_meld(text: str, rules: HouseRules | Mapping[str, Any] = STANDARD) -> Meld:
    """The meld that these cards make. Raises `Refusal` if they make none, or several."""
    pieces = parse_pieces(text)
    if not pieces:
        raise Refusal("bad-notation", "no-cards")
    return read_meld(pieces, HouseRules.of(rules).low_ace)


def parse_pieces(text: str) -> tuple[Piece, ...]:
    check_size(text)
    return read_pieces(plain(text))


@lru_cache(maxsize=1024)
def read_pieces(text: str) -> tuple[Piece, ...]:
    """Cards may touch (`4dkd`), so keep every place that some reading reaches, longest first."""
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
        raise Refusal("bad-notation", "card", text=_word_at(text, max(came_from)))
    pieces = []
    at = len(text)
    while link := came_from[at]:
        at, piece = link
        pieces.append(piece)
    for piece in reversed(pieces):
        if piece.suit == "k":
            rank = RANK_NAMES[piece.rank]
            raise Refusal("ambiguous", "suit", text=f"{rank}k", readings=[f"{rank}h", f"{rank}d"])
    return tuple(reversed(pieces))


def _past_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _word_at(text: str, at: int) -> str:
    return re.split("[ ,-]", text[:at])[-1] + re.split("[ ,-]", text[at:])[0]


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
    words = (word for word in _RANK_WORDS_LONGEST_FIRST if text.startswith(word, at))
    return [(_RANKS[word], at + len(word)) for word in words]


def _faces_at(text: str, at: int, named_only: bool = False) -> list[Reading]:
    found = []
    for rank, end in _ranks_at(text, at):
        # `as` is the ace only before a suit's name; otherwise it is the ace of spades.
        if (named_only or text[at:end] in ("as", "asa")) and not _NAMED_SUIT.match(text, end):
            continue
        between = _BETWEEN.match(text, end)
        start = between.end() if between else end
        for word in _SUIT_WORDS_LONGEST_FIRST:
            stop = start + len(word)
            # A suit's letter set apart from its rank must stand alone: `Joker=9 Dh` is no nine.
            touching = start > end and len(word) == 1 and text[stop : stop + 1].isalnum()
            if text.startswith(word, start) and not touching:
                suit = _SUITS[word]
                card = card_of(rank, "h" if suit == "k" else suit)
                found.append((Piece(card, rank, suit), stop))
    return found
