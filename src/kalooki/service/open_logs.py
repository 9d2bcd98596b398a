"""Tables or pads in memory, as a cache of the log: check, append, commit, and then announce."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from typing import Any, Generic, TypeVar

from kalooki.service.needs import Compute, Customs, Log, Unavailable
from kalooki.tables.change import Entry, Logged, Pending
from kalooki.tables.problems import Problem

_TRIES = 8


class Follower(ABC):
    """An open page. It is owed only the newest state, so a slow one holds nothing up."""

    def __init__(self, wake: Callable[[], object]) -> None:
        self.wake = wake
        self.dismissed: str | None = None  # a problem's code

    @abstractmethod
    def news(self) -> object:
        """The next thing to show, or None. Raises a problem once there will be no more."""

    def dismiss(self, code: str) -> None:
        self.dismissed = code
        self.wake()


S = TypeVar("S", bound=Logged)


class Opened(ABC, Generic[S]):
    watchers: Collection[Follower]

    def __init__(self, latest: S, customs: Customs) -> None:
        self.latest, self._customs = latest, customs
        self.lock = asyncio.Lock()
        self.doubtful = False  # the log may be ahead of `latest`
        self.used = customs.now()

    @property
    def is_idle(self) -> bool:
        unused = self._customs.now() - self.used > self._customs.idle_seconds
        return unused and not self.watchers and not self.lock.locked()

    @abstractmethod
    def adopt(self, latest: S) -> None: ...

    def note_entry(self, own: bool) -> None:
        """This service has just written to the log, or has found that another did."""

    def note_outage(self) -> None:
        """The log could not be reached."""


Open = TypeVar("Open", bound=Opened[Any])
C = TypeVar("C", bound=Pending[Any])


class OpenLogs(ABC, Generic[S, Open, C]):
    missing: str  # the problem's code for an id that is not there

    def __init__(self, log: Log, compute: Compute, customs: Customs) -> None:
        self._log, self._compute, self._customs = log, compute, customs
        self.by_id: dict[str, Open] = {}
        self._loading: dict[str, asyncio.Task[Open]] = {}

    @abstractmethod
    def _is_own(self, logged: str) -> bool:
        """Whether an id is of this kind."""

    @abstractmethod
    def _fold(self, latest: S | None, entries: Sequence[Entry]) -> S: ...

    @abstractmethod
    def _opened(self, latest: S) -> Open: ...

    @abstractmethod
    def _begin(self, latest: S) -> C: ...

    def _changed(self, opened: Open) -> None:
        """It has come into memory, or has a new version."""

    def _loaded(self, logged: str) -> None:
        """It has been read from the log, and may be open on other servers too."""

    async def open(self, logged: str) -> Open:
        if opened := self.by_id.get(logged):
            # Another server may have acknowledged a change whose notice is still on its way.
            if self._log.shared or (opened.doubtful and not opened.lock.locked()):
                await self.catch_up(opened)
        else:
            if logged not in self._loading:
                self._loading[logged] = asyncio.create_task(self._load(logged))
            # One visitor who gives up must not stop the others' loading.
            opened = await asyncio.shield(self._loading[logged])
        opened.used = self._customs.now()
        return opened

    async def create(self, make: Callable[[], C]) -> Open:
        """Store a new one. `make` is asked again if the short code that it drew is taken."""
        for _ in range(_TRIES):
            change = await self._compute.in_thread(make)
            latest, entry = change.latest, change.entry(int(time.time()))
            if await self._log.append(latest.id, entry):
                return self._keep(latest)
            if await self._log.versions([latest.id]):
                return await self.open(latest.id)
        raise Problem("unavailable")

    async def change(self, opened: Open, decide: Callable[[C], object]) -> None:
        async with opened.lock:
            for _ in range(_TRIES):
                if opened.doubtful:
                    await self.catch_up(opened)
                    opened.doubtful = False
                decide(change := self._begin(opened.latest))
                if not change.events:
                    return
                # It stays set if the version was taken, or the commit's outcome is unknown.
                opened.doubtful, latest = True, change.latest
                try:
                    stored = await self._log.append(latest.id, change.entry(int(time.time())))
                except Unavailable:
                    opened.note_outage()
                    raise
                if stored:
                    opened.doubtful = False
                    opened.note_entry(own=True)
                    return self._adopt(opened, latest)
                await self._expect_newer(opened, latest.version)
        raise Problem("unavailable")

    async def catch_up(self, opened: Open) -> None:
        try:
            entries = await self._read(opened.latest.id, opened.latest.version)
            if entries := [entry for entry in entries if entry.version > opened.latest.version]:
                opened.note_entry(own=False)
                self._adopt(opened, self._fold(opened.latest, entries))
        except Problem as problem:
            self.close(opened, _noted(problem).code)
            raise

    def close(self, opened: Open, why: str) -> None:
        """It is gone from the log, or damaged."""
        self.by_id.pop(opened.latest.id, None)
        for watcher in opened.watchers:
            watcher.dismiss(why)

    async def _expect_newer(self, opened: Open, refused: int) -> None:
        """A version is refused if it is taken, or if the log has lost the one before it."""
        await self.catch_up(opened)
        if opened.latest.version < refused:
            self.close(opened, "damaged")
            raise _noted(Problem("damaged"))
        opened.doubtful = False

    def _adopt(self, opened: Open, latest: S) -> None:
        if latest.version > opened.latest.version:
            opened.adopt(latest)
            self._changed(opened)

    def _keep(self, latest: S) -> Open:
        opened = self.by_id.setdefault(latest.id, self._opened(latest))
        self._changed(opened)
        return opened

    async def _read(self, logged: str, after: int = 0) -> list[Entry]:
        try:
            return await self._log.read(logged, after)
        except Problem as problem:
            if problem.code == "no-such-table":
                raise Problem(self.missing) from None
            raise

    async def _load(self, logged: str) -> Open:
        try:
            if not (logged.isascii() and logged.isalnum() and self._is_own(logged)):
                raise Problem(self.missing)
            loaded = await self._compute.in_thread(self._fold, None, await self._read(logged))
            self._loaded(logged)
            return self._keep(loaded)
        except Problem as problem:
            _noted(problem)
            raise
        finally:
            del self._loading[logged]


def _noted(problem: Problem) -> Problem:
    # Neither the table nor the cause is logged: one opens it to watchers, and one may name cards.
    if problem.code == "damaged":
        logging.getLogger("kalooki").error("a table is damaged; kalooki backup names it")
    return problem
