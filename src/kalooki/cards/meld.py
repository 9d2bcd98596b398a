"""A valid set or run."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from kalooki.cards.card import JOKER, RANK_POINTS, Card, Piece


@dataclass(frozen=True, slots=True, repr=False)
class Meld:
    """A meld with every joker declared. `str` gives its canonical form; `parse_meld` makes one."""

    pieces: tuple[Piece, ...] = field(compare=False)
    low: int = field(compare=False)  # a run's lowest rank, a low ace being 1; 0 for a set
    _text: str = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_text", "-".join(map(str, self.pieces)))

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Meld {self}>"

    def __len__(self) -> int:
        return len(self.pieces)

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(piece.card for piece in self.pieces)

    @property
    def is_set(self) -> bool:
        return not self.low

    @property
    def points(self) -> int:
        """What the meld counts toward an opening."""
        if self.is_set:
            return RANK_POINTS[self.pieces[0].rank] * len(self)
        return sum(RANK_POINTS[self.low : self.low + len(self)])

    @property
    def is_clean_run(self) -> bool:
        return not self.is_set and JOKER not in self.cards

    @property
    def keeps_jokers_apart(self) -> bool:
        """Whether it holds two natural cards and, if a run, no two jokers side by side."""
        wild = [card == JOKER for card in self.cards]
        neighbours = not self.is_set and (True, True) in pairwise(wild)
        return wild.count(False) >= 2 and not neighbours

    @property
    def locked(self) -> bool:
        """Whether this is a full set with a joker.

        Under `locked_sets`, nobody can reclaim the joker.
        """
        return self.is_set and len(self) == 4 and self.pieces[-1].card == JOKER


def set_of(rank: int, cards: Iterable[Card]) -> Meld:
    return Meld(tuple(Piece(card, rank, card.suit) for card in sorted(cards)), 0)
