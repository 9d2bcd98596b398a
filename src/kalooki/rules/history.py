"""A finished turn, as every seat saw it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypedDict, cast

from kalooki.cards import (
    JOKER,
    MOST_TURNS,
    Add,
    Card,
    Discard,
    Draw,
    Lay,
    Move,
    Swap,
    Take,
    move_text,
)
from kalooki.notation import parse_move
from kalooki.rules.caching import PickledWithoutCache
from kalooki.rules.checking import impossible, is_card, wrong_kind


class PastTurnJson(TypedDict):
    seat: int
    turn: str
    taken: str | None


@dataclass(frozen=True)
class PastTurn(PickledWithoutCache):
    """It also reads as the tuple `(seat, turn, taken)`."""

    seat: int
    steps: Move
    taken: Card | None

    @cached_property
    def turn(self) -> str:
        return move_text(self.steps)

    @cached_property
    def discard(self) -> Card:
        return cast(Discard, self.steps[-1]).card

    @cached_property
    def played(self) -> tuple[Card, ...]:
        """The cards that left the hand, except jokers gained by a swap in this same turn."""
        cards, freed = [self.discard], 0
        for step in self.steps:
            if isinstance(step, Lay | Add):
                cards += [piece.card for piece in step.pieces]
            elif isinstance(step, Swap):
                cards += step.cards
                freed += 1
        cards.sort()
        return tuple(cards[: len(cards) - min(freed, cards.count(JOKER))])

    @cached_property
    def json(self) -> PastTurnJson:
        """Kept, since a turn is shown again after every later move of its deal."""
        taken = None if self.taken is None else str(self.taken)
        return {"seat": self.seat, "turn": self.turn, "taken": taken}

    def _asdict(self) -> dict[str, Any]:
        return {"seat": self.seat, "turn": self.turn, "taken": self.taken}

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


def checked_history(history: object, seats: int) -> tuple[PastTurn, ...]:
    """From outside, a turn may also come as the tuple that it reads as."""
    if not isinstance(history, list | tuple) or len(history) > MOST_TURNS:
        raise wrong_kind("history")
    turns = tuple(past if isinstance(past, PastTurn) else _from_tuple(past) for past in history)
    for number, past in enumerate(turns, 1):
        if type(past.seat) is not int or past.seat not in range(seats) or not _is_whole(past):
            raise impossible("history", "turn", number=number)
    return turns


def _from_tuple(past: Any) -> PastTurn:
    try:
        seat, turn, taken = past
        return PastTurn(seat, parse_move(turn), taken)
    except (TypeError, ValueError):
        raise wrong_kind("history") from None


def _is_whole(past: PastTurn) -> bool:
    match past.steps:
        case (Draw(), *_, Discard(card)):
            return is_card(card) and past.taken is None
        case (Take(), *_, Discard(card)):
            return is_card(card) and is_card(past.taken)
    return False
