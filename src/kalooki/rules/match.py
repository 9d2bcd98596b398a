"""A match: rule 17."""

from dataclasses import dataclass, replace
from functools import cached_property

from kalooki.cards import Refusal
from kalooki.rules.result import Result

MOST_DEALS = 100


@dataclass(frozen=True)
class Match:
    """One deal, so many `deals`, or a knock-out past a `limit`."""

    players: int
    deals: int | None = None
    limit: int | None = None
    totals: tuple[int, ...] = ()
    played: int = 0
    left_after: tuple[int | None, ...] = ()  # the deal that knocked each seat out

    def __post_init__(self) -> None:
        both = self.deals is not None and self.limit is not None
        if both or self.deals not in (None, *range(1, MOST_DEALS + 1)) or (self.limit or 0) < 0:
            raise Refusal("bad-rules", "match")
        if not self.totals:
            object.__setattr__(self, "totals", (0,) * self.players)
            object.__setattr__(self, "left_after", (None,) * self.players)

    def after(self, result: Result) -> "Match":
        if result.ending == "void":
            return self
        played = self.played + 1
        totals = tuple(t + (p or 0) for t, p in zip(self.totals, result.penalties, strict=True))
        left_after = tuple(
            left or (played if self.limit is not None and total > self.limit else None)
            for left, total in zip(self.left_after, totals, strict=True)
        )
        return replace(self, totals=totals, played=played, left_after=left_after)

    @cached_property
    def out(self) -> tuple[int, ...]:
        return tuple(seat for seat, left in enumerate(self.left_after) if left)

    @cached_property
    def finished(self) -> bool:
        if self.limit is None:
            return self.played >= (self.deals or 1)
        return len(self.out) >= self.players - 1

    @cached_property
    def places(self) -> tuple[int, ...]:
        """From 1. Who lasted longer is ahead, then the lower total; equals share a place."""
        marks = [
            (-(left or self.played + 1), total)
            for left, total in zip(self.left_after, self.totals, strict=True)
        ]
        return tuple(1 + sum(other < mark for other in marks) for mark in marks)

    def starter_after(self, seat: int) -> int:
        following = ((seat + step) % self.players for step in range(1, self.players + 1))
        return next(seat for seat in following if seat not in self.out)
