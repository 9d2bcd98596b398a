"""A finished turn, as every seat saw it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from kalooki.cards import Card, Move, move_text


@dataclass(frozen=True)
class PastTurn:
    """It also reads as the tuple `(seat, turn, taken)`."""

    seat: int
    steps: Move
    taken: Card | None

    @cached_property
    def turn(self) -> str:
        return move_text(self.steps)

    def __iter__(self) -> Iterator[Any]:
        return iter((self.seat, self.turn, self.taken))

    def __len__(self) -> int:
        return 3

    def __getitem__(self, place: Any) -> Any:
        return (*self,)[place]

    def __eq__(self, other: object) -> bool:
        return (*self,) == (*other,) if isinstance(other, PastTurn | tuple) else NotImplemented

    def __hash__(self) -> int:
        return hash((*self,))
