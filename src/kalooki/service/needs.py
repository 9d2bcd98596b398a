"""What a home must give the service: a log, and a way to compute."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from time import monotonic
from typing import Any, Protocol, TypeVar

from kalooki.cards import Move
from kalooki.rules import View
from kalooki.tables.change import Entry
from kalooki.tables.playing import Dealer, fair_dealer
from kalooki.tables.waiting import PATIENCE
from kalooki.words import Explained, Message

T = TypeVar("T")

# What services on one log tell each other: a kind, a table, and the news.
Notice = list[Any]


class Unavailable(Explained):
    """The log cannot be read or written. The words are for its operator, and hold no password."""

    code = "unavailable"

    def __init__(self, words: Message) -> None:
        super().__init__(words)
        self.words = words


class Log(Protocol):
    """Any of these may raise `Unavailable`."""

    shared: bool  # other services write to it too

    async def read(self, table: str, after: int = 0) -> list[Entry]:
        """Raises the problem `no-such-table` or `damaged`."""

    async def append(self, table: str, entry: Entry) -> bool:
        """True once it is stored; False if its version or code is taken, or its table gone."""

    async def versions(self, tables: Sequence[str]) -> dict[str, int]:
        """The newest version of each table that is still there."""

    async def find(self, code: str) -> str | None: ...

    async def read_review(self, table: str, deal: int) -> str | None: ...

    async def save_review(self, table: str, deal: int, review: str) -> None: ...

    def tell(self, notice: Notice) -> None:
        """Pass a notice to the other services. It may be lost."""

    def listen(self, heard: Callable[[str, list[Notice]], object]) -> None:
        """From now on, pass on the others' notices, with their sender's name."""


class Compute(Protocol):
    """A task that fails through no fault of its own raises the problem `busy`."""

    def is_ready(self, levels: Iterable[str]) -> bool:
        """Whether these computer players would answer without getting ready first."""

    async def move(self, view: View, level: str, may_hurry: bool = True) -> Move:
        """It goes before all other work. A busy server searches less, if it `may_hurry`."""

    async def coach(self, level: str | None, task: Callable[..., T], *arguments: object) -> T:
        """A hint, a puzzle, part of a review or a record's check, with the `level`'s kernels."""

    async def in_thread(self, task: Callable[..., T], *arguments: object) -> T:
        """Plain Python on the service's own objects, which must not hold up other requests."""


@dataclass(frozen=True, kw_only=True)
class Customs:
    """Only Python code can set these, as the tests do: no flag or request chooses the cards."""

    dealer: Dealer = fair_dealer
    patience: float = PATIENCE
    idle_seconds: float = 300
    now: Callable[[], float] = monotonic
