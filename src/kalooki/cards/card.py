"""Cards, and pieces: cards as they are written in a meld."""

from collections.abc import Iterable
from typing import NamedTuple

SUITS = "cdhs"
LOW_ACE, ACE = 1, 14
RANKS = range(2, ACE + 1)
RANK_NAMES = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
RANK_POINTS = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11)
HAND_SIZE = 13
MOST_PLAYERS = 5
MOST_TURNS = 400  # a deal that lasts this long is void


class Card(int):
    """A card. `str` gives its canonical name, and cards sort by suit and rank, jokers last."""

    # The number is 16 * suit + rank, which is also the card's bit in the kernels' masks.
    __slots__ = ()

    @property
    def rank(self) -> int:
        """2 to 14, the ace being 14; 0 for a joker."""
        return self & 15

    @property
    def suit(self) -> str:
        """`c`, `d`, `h` or `s`; empty for a joker."""
        return SUITS[self >> 4 : (self >> 4) + 1]

    @property
    def is_joker(self) -> bool:
        return self == JOKER

    def __str__(self) -> str:
        return _NAMES[self]

    def __format__(self, spec: str) -> str:
        return format(_NAMES[self], spec)

    def __repr__(self) -> str:
        return f"<Card {self}>"


JOKER = Card(64)
NATURALS = tuple(Card(16 * suit + rank) for suit in range(4) for rank in RANKS)
CARDS: dict[int, Card] = {card: card for card in (*NATURALS, JOKER)}
_NAMES = {card: RANK_NAMES[card.rank] + card.suit for card in NATURALS} | {JOKER: "Joker"}


def card_of(rank: int, suit: str) -> Card:
    return CARDS[16 * SUITS.index(suit) + (ACE if rank == LOW_ACE else rank)]


def names_of(cards: Iterable[Card]) -> list[str]:
    return [_NAMES[card] for card in cards]


def full_pack(jokers: int) -> tuple[Card, ...]:
    """The order that every shuffle starts from: 2c to As, the same again, then the jokers."""
    return (*NATURALS, *NATURALS, *[JOKER] * jokers)


class Piece(NamedTuple):
    """A card with the rank and suit that it shows. For a joker, either may be unspecified."""

    card: Card
    rank: int = 0
    suit: str = ""

    @staticmethod
    def of(card: Card) -> "Piece":
        return Piece(card, card.rank, card.suit)

    def __str__(self) -> str:
        if self.card == JOKER and self.rank:
            return f"Joker={RANK_NAMES[self.rank]}{self.suit}"
        return _NAMES[self.card]

    def can_show(self, rank: int, suit: str) -> bool:
        return self.rank in (0, ACE if rank == LOW_ACE else rank) and self.suit in ("", suit)

    def showing(self, rank: int, suit: str) -> "Piece":
        return Piece(self.card, ACE if rank == LOW_ACE else rank, suit)


def spaced(things: "tuple[object, ...] | list[Card] | list[Piece]") -> str:
    return " ".join(map(str, things))
