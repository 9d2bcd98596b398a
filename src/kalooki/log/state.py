"""What a log's events are folded into, and the summary of it that is stored for queries."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from kalooki.rules.unchecked import replace_unchecked

Status = Literal["waiting", "playing", "finished"]


class Summary(NamedTuple):
    """What can be asked about many logs at once, without folding them."""

    status: Status
    awaited: tuple[int, ...] = ()  # the seats that have to act
    deadline: int | None = None  # in Unix seconds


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
