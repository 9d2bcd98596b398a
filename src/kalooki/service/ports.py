"""What the server and the pocket app each give the service: a store, and a way to compute."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from time import monotonic, time
from typing import Any, NamedTuple, Protocol, TypeVar

from kalooki.cards import Move
from kalooki.log.entries import Entry
from kalooki.log.state import Listing, News, Summary
from kalooki.rules import View
from kalooki.tables.playing import Dealer, fair_dealer
from kalooki.tables.waiting import OVERDUE_SECONDS
from kalooki.words import KalookiError, Message

T = TypeVar("T")

# What services on one store tell each other: a topic, a log's id, and any values.
Notice = list[Any]


class StorageError(KalookiError):
    """The store cannot be read or written. The message is for its operator, and has no password."""

    code = "unavailable"

    def __init__(self, words: Message) -> None:
        super().__init__(words)
        self.words = words


class Append(NamedTuple):
    log_id: str
    kind: str
    entry: Entry
    # Each of these is None if it is as it was.
    summary: Summary | None
    listing: Listing | None = None
    news: Sequence[News] = ()


class Store(Protocol):
    """Where the logs and the reviews are kept. Any method may raise `StorageError`."""

    shared: bool  # other services write to it too

    async def read(self, log_id: str, after: int = 0) -> list[Entry] | None:
        """The entries after a version, or None if there is no such log. May raise `damaged`."""

    async def append(self, append: Append) -> bool:
        """True once it is stored; False if its version or code is taken, or its log is gone."""

    async def versions(self, log_ids: Sequence[str]) -> dict[str, int]:
        """The newest version of each log that is still there."""

    async def find(self, code: str) -> str | None:
        """The log whose first event has this short `code`."""

    async def read_review(self, table: str, deal: int) -> str | None: ...

    async def save_review(self, table: str, deal: int, review: str) -> None: ...

    def publish(self, notice: Notice) -> None:
        """Pass a notice to the other services. It may be lost."""

    def subscribe(self, receive: Callable[[str, list[Notice]], object]) -> None:
        """From now on, pass on the others' notices, with their sender's name."""


class Compute(Protocol):
    """Runs heavy work. If a worker dies or hangs, the call raises the error `busy`."""

    def is_ready(self, levels: Iterable[str]) -> bool:
        """Whether these computer players would answer without getting ready first."""

    async def move(self, view: View, level: str, may_hurry: bool = True) -> Move:
        """It goes before all other work. A busy server searches less, if it `may_hurry`."""

    async def coach(self, level: str | None, task: Callable[..., T], *arguments: object) -> T:
        """A hint, a puzzle, part of a review or a record's check, with the `level`'s kernels."""

    async def in_thread(self, task: Callable[..., T], *arguments: object) -> T:
        """Runs slow Python off the event loop, in this process, so nothing is pickled."""


@dataclass(frozen=True, kw_only=True)
class ServiceConfig:
    """Only Python code can set these, as the tests do: no flag or request chooses the cards."""

    dealer: Dealer = fair_dealer
    patience: float = OVERDUE_SECONDS
    idle_seconds: float = 300
    now: Callable[[], float] = monotonic  # for waits
    clock: Callable[[], float] = time  # for what is stored

    def unix_time(self) -> int:
        return int(self.clock())
