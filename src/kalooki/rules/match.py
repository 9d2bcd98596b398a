"""A match: rules 17 to 19."""

from dataclasses import dataclass, replace
from functools import cached_property

from kalooki.cards import Refusal
from kalooki.rules.caching import PickledWithoutCache
from kalooki.rules.match_score import MOST_DEALS, MOST_REBUYS, MatchScore
from kalooki.rules.result import Result


@dataclass(frozen=True, slots=True)
class Rebuy:
    """In the match's `deal`, from 1 and without void ones, a seat's total went back to `total`."""

    deal: int
    seat: int
    passed: int  # the total that passed the limit
    total: int


@dataclass(frozen=True)
class Match(PickledWithoutCache):
    """One deal, so many `deals`, or a knock-out past a `limit`, with `rebuys` for each."""

    players: int
    deals: int | None = None
    limit: int | None = None
    rebuys: int = 0
    totals: tuple[int, ...] = ()
    played: int = 0
    left_after: tuple[int | None, ...] = ()  # the deals played when each seat went out
    rebought: tuple[Rebuy, ...] = ()

    def __post_init__(self) -> None:
        both = self.deals is not None and self.limit is not None
        if both or self.deals not in (None, *range(1, MOST_DEALS + 1)) or (self.limit or 0) < 0:
            raise Refusal("bad-rules", "match")
        if self.rebuys not in range(1 if self.limit is None else MOST_REBUYS + 1):
            raise Refusal("bad-rules", "rebuys", most=MOST_REBUYS)
        if not self.totals:
            object.__setattr__(self, "totals", (0,) * self.players)
            object.__setattr__(self, "left_after", (None,) * self.players)

    def after(self, result: Result) -> "Match":
        if result.ending == "void":
            return self
        played = self.played + 1
        totals = [t + (p or 0) for t, p in zip(self.totals, result.penalties, strict=True)]
        left_after, rebought = list(self.left_after), list(self.rebought)
        playing = self.playing
        over = [seat for seat in playing if self.limit is not None and totals[seat] > self.limit]
        safe = [totals[seat] for seat in playing if seat not in over]
        for seat in over:
            if len(safe) >= 2 and self.rebuys_used[seat] < self.rebuys:
                rebought.append(Rebuy(played, seat, totals[seat], max(safe)))
                totals[seat] = max(safe)
            else:
                left_after[seat] = played
        return replace(
            self,
            totals=tuple(totals),
            played=played,
            left_after=tuple(left_after),
            rebought=tuple(rebought),
        )

    def without(self, seat: int) -> "Match":
        """After a seat that is still in has gone home."""
        before, after = self.left_after[:seat], self.left_after[seat + 1 :]
        return replace(self, left_after=(*before, self.played, *after))

    def with_newcomer(self) -> "Match":
        start = max((self.totals[seat] for seat in self.playing), default=0)
        totals, left_after = (*self.totals, start), (*self.left_after, None)
        return replace(self, players=self.players + 1, totals=totals, left_after=left_after)

    @property
    def rebuys_left(self) -> tuple[int, ...]:
        """Those that could still be used. A re-buy needs two others who are in."""
        return tuple(
            self.rebuys - used if seat in self.playing and len(self.playing) > 2 else 0
            for seat, used in enumerate(self.rebuys_used)
        )

    @cached_property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat, left in enumerate(self.left_after) if left is None)

    @cached_property
    def rebuys_used(self) -> tuple[int, ...]:
        seats = [rebuy.seat for rebuy in self.rebought]
        return tuple(map(seats.count, range(self.players)))

    @cached_property
    def out(self) -> tuple[int, ...]:
        return tuple(seat for seat, left in enumerate(self.left_after) if left is not None)

    @cached_property
    def finished(self) -> bool:
        return len(self.playing) < 2 or (self.limit is None and self.played >= (self.deals or 1))

    @cached_property
    def places(self) -> tuple[int, ...]:
        """From 1. Who lasted longer is ahead, then the lower total; equals share a place."""
        marks = [
            (-(self.played + 1 if left is None else left), total)
            for left, total in zip(self.left_after, self.totals, strict=True)
        ]
        return tuple(1 + sum(other < mark for other in marks) for mark in marks)

    @property
    def score(self) -> MatchScore | None:
        """None for a match of one deal, in which only the points count."""
        if self.limit is None and (self.deals or 1) == 1:
            return None
        terms = self.deals, self.limit, self.rebuys
        return MatchScore(*terms, self.played, self.totals, self.rebuys_used)

    def starter_after(self, seat: int) -> int:
        following = ((seat + step) % self.players for step in range(1, self.players + 1))
        return next(seat for seat in following if seat not in self.out)
