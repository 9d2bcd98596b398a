"""A slow table's times. They are worked out from when things happened, so waiting costs nothing."""

from collections.abc import Sequence
from typing import NamedTuple

DAY = 86_400
MOST_DAYS = 7


class Outage(NamedTuple):
    """A time, in Unix seconds, for which no server was running."""

    began: int
    ended: int


class Slow(NamedTuple):
    days: int  # for a turn
    turn: object = None  # tells the running turn from the one before
    turn_began: int = 0
    reminded: bool = False
    proposed_at: int | None = None  # when ending the match was last proposed
    # The seats whose last turn ran out, and whose owners have done nothing since.
    missed: frozenset[int] = frozenset()

    def with_start_times(self, turn: object, at: int) -> "Slow":
        proposed_at = at if self.proposed_at is None else self.proposed_at
        if turn == self.turn:
            return self._replace(proposed_at=proposed_at)
        return self._replace(turn=turn, turn_began=at, reminded=False, proposed_at=proposed_at)

    def deadline(self, outages: Sequence[Outage]) -> int:
        return _after(self.turn_began, self.days * DAY, outages)

    def reminder(self, outages: Sequence[Outage]) -> int:
        """At least half a day before the deadline, so that a night's quiet hours cannot hide it."""
        allowed = self.days * DAY
        return _after(self.turn_began, allowed - min(DAY, allowed // 2), outages)

    def proposal_deadline(self, outages: Sequence[Outage]) -> int:
        return _after(self.proposed_at or 0, self.days * DAY, outages)


def _after(start: int, seconds: int, outages: Sequence[Outage]) -> int:
    """When a server has run for so many seconds since `start`. The oldest outage comes first."""
    end = start + seconds
    for began, ended in outages:
        if began < end and start < ended:
            end += ended - max(began, start)
    return end
