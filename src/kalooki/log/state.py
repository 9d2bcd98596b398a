"""What a log's events are folded into, and what is stored of it for queries."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Self

from kalooki.rules.unchecked import replace_unchecked

Status = Literal["waiting", "playing", "finished"]


class Summary(NamedTuple):
    """What can be asked about many logs at once, without folding them."""

    status: Status
    awaited: tuple[int, ...] = ()  # the seats that have to act
    deadline: int | None = None  # when something next happens with nobody asking, in Unix seconds


class Listing(NamedTuple):
    """A log as lists show it: a person's games, a club's tables, a club's members."""

    people: tuple[tuple[str, int], ...] = ()  # whose lists it is in, each with their seat
    details: Any = None  # JSON
    at: int = 0  # lists have the latest first
    finished: bool = False
    club: str | None = None
    day: str | None = None  # of a deal of the day
    result: Any = None  # JSON, once it counts in its club's standings


NewsKind = Literal[
    "turn", "reminder", "timed-out", "opened", "rematch", "proposal", "deal", "match", "message"
]


class News(NamedTuple):
    """Something that people who are not looking should be told."""

    kind: NewsKind
    log_id: str  # where it happened
    place: str  # a club or a chain of rematches, whose earlier news it replaces
    club: str | None
    people: tuple[str, ...] | None  # None for all the club's members
    by: str | None  # the person who did it, and need not be told
    seconds: int  # for how long it is worth telling
    values: dict[str, Any]  # JSON, for its words


@dataclass(kw_only=True)
class LogState(ABC):
    """Events set the fields of a copy. The values are immutable, so copies can share them."""

    id: str
    version: int = 0
    begun: int = 0
    updated: int = 0

    def copy(self) -> Self:
        return replace_unchecked(self)

    def stamp(self, version: int, at: int) -> None:
        """Called once the events of an entry have been applied."""
        self.version, self.updated, self.begun = version, at, self.begun or at

    def recompute(self, before: Self | None) -> None:  # noqa: B027
        """Bring derived fields up to date. A fold calls it only once, after its last event."""

    @abstractmethod
    def summary(self) -> Summary: ...

    def listing(self) -> Listing | None:
        """None for a log that is in nobody's list."""
        return None

    def new_listing(self, before: Self | None) -> Listing | None:
        """None if it is as it was."""
        listing = self.listing()
        return None if listing == (before and before.listing()) else listing or Listing()
