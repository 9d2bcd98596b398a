"""The steps of a turn. They hold cards as written; the referee says what those mean."""

from collections.abc import Iterable
from dataclasses import dataclass

from kalooki.cards.card import Card, Piece, spaced


@dataclass(frozen=True, slots=True)
class Draw:
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Take:
    def __str__(self) -> str:
        return "take"


@dataclass(frozen=True, slots=True)
class Lay:
    pieces: tuple[Piece, ...]

    def __str__(self) -> str:
        return "meld " + "-".join(map(str, self.pieces))


@dataclass(frozen=True, slots=True)
class Add:
    pieces: tuple[Piece, ...]
    number: int

    def __str__(self) -> str:
        return f"add {spaced(self.pieces)} to {self.number}"


@dataclass(frozen=True, slots=True)
class Swap:
    cards: tuple[Card, ...]
    number: int

    def __str__(self) -> str:
        return f"swap {spaced(self.cards)} in {self.number}"


@dataclass(frozen=True, slots=True)
class Discard:
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


Step = Draw | Take | Lay | Add | Swap | Discard
# Steps in order: a move, which is committed at once, or a whole turn.
Move = tuple[Step, ...]

DRAW: Move = (Draw(),)


def move_text(steps: Iterable[Step]) -> str:
    return "; ".join(map(str, steps))


def moves_of(turn: Move) -> tuple[Move, ...]:
    """Split a whole turn into its moves. A draw is a move by itself."""
    return (DRAW, turn[1:]) if turn[:1] == DRAW else (turn,)
