"""The tables in memory, as a cache of the log: check, append, commit, and only then announce."""

import asyncio
import logging
import time
from collections.abc import Callable

from kalooki.service.answers import Signal
from kalooki.service.needs import Compute, Customs, Log, Unavailable
from kalooki.service.open_table import OpenTable
from kalooki.tables.change import Change, fold
from kalooki.tables.problems import Problem
from kalooki.tables.table import Table

_TRIES = 8
# Whoever wrote an entry will make the computer's next move, unless it has died.
_HEAD_START = 1.5


class OpenTables:
    def __init__(
        self, log: Log, compute: Compute, customs: Customs, changed: Callable[[OpenTable], object]
    ) -> None:
        self._log, self._compute, self._customs, self._changed = log, compute, customs, changed
        self.by_id: dict[str, OpenTable] = {}
        self._loading: dict[str, asyncio.Task[OpenTable]] = {}

    async def open(self, table: str) -> OpenTable:
        if opened := self.by_id.get(table):
            # Another server may have acknowledged a move whose notice is still on its way.
            if self._log.shared or (opened.doubtful and not opened.lock.locked()):
                await self.catch_up(opened)
        else:
            if table not in self._loading:
                self._loading[table] = asyncio.create_task(self._load(table))
            # One visitor who gives up must not stop the others' loading.
            opened = await asyncio.shield(self._loading[table])
        opened.used = self._customs.now()
        return opened

    async def create(self, make: Callable[[], Change]) -> OpenTable:
        """Store a new table. `make` is asked again if the short code that it drew is taken."""
        for _ in range(_TRIES):
            change = await self._compute.aside(make)
            table, entry = change.table, change.entry(int(time.time()))
            if await self._log.append(table.id, entry):
                return self._keep(table)
            if await self._log.versions([table.id]):
                return await self.open(table.id)
        raise Problem("unavailable")

    async def change(self, opened: OpenTable, decide: Callable[[Change], object]) -> None:
        async with opened.lock:
            for _ in range(_TRIES):
                if opened.doubtful:
                    await self.catch_up(opened)
                    opened.doubtful = False
                decide(change := Change(opened.table))
                if not change.events:
                    return
                # It stays set if the version was taken, or the commit's outcome is unknown.
                opened.doubtful = True
                try:
                    stored = await self._log.append(change.table.id, change.entry(int(time.time())))
                except Unavailable:
                    opened.waiting.restart(self._customs.now())
                    raise
                if stored:
                    opened.doubtful, opened.rest_until = False, 0
                    return self._adopt(opened, change.table)
                await self._expect_newer(opened, change.table.version)
        raise Problem("unavailable")

    async def catch_up(self, opened: OpenTable) -> None:
        try:
            entries = await self._log.read(opened.table.id, opened.table.version)
            if entries := [entry for entry in entries if entry.version > opened.table.version]:
                opened.rest_until = self._customs.now() + _HEAD_START
                self._adopt(opened, fold(opened.table, entries))
        except Problem as problem:
            self.close(opened, _noted(problem).code)
            raise

    async def _expect_newer(self, opened: OpenTable, refused: int) -> None:
        """A version is refused if it is taken, or if the log has lost the one before it."""
        await self.catch_up(opened)
        if opened.table.version < refused:
            self.close(opened, "damaged")
            raise _noted(Problem("damaged"))
        opened.doubtful = False

    def close(self, opened: OpenTable, why: str) -> None:
        """The table is gone from the log, or damaged."""
        self.by_id.pop(opened.table.id, None)
        for watcher in opened.watchers:
            watcher.dismiss(why)

    def attend(self, opened: OpenTable) -> None:
        """To be called when someone may have come or gone."""
        here = opened.present_here
        opened.take_attendance()
        if opened.present_here != here:
            self.tell_presence(opened)
        self._changed(opened)

    def tell_presence(self, opened: OpenTable) -> None:
        self._log.tell(["here", opened.table.id, sorted(opened.present_here)])

    def signal(self, opened: OpenTable, signal: Signal) -> None:
        opened.signal(signal)
        self._log.tell(["signal", opened.table.id, signal])

    def _adopt(self, opened: OpenTable, table: Table) -> None:
        if table.version > opened.table.version:
            opened.adopt(table)
            self._changed(opened)

    def _keep(self, table: Table) -> OpenTable:
        opened = self.by_id.setdefault(table.id, OpenTable(table, self._customs))
        self._changed(opened)
        return opened

    async def _load(self, table: str) -> OpenTable:
        try:
            if not (table.isascii() and table.isalnum()):
                raise Problem("no-such-table")
            loaded = await self._compute.aside(fold, None, await self._log.read(table))
            self._log.tell(["who", table])
            return self._keep(loaded)
        except Problem as problem:
            _noted(problem)
            raise
        finally:
            del self._loading[table]


def _noted(problem: Problem) -> Problem:
    # Neither the table nor the cause is logged: one opens it to watchers, and one may name cards.
    if problem.code == "damaged":
        logging.getLogger("kalooki").error("a table is damaged; kalooki backup names it")
    return problem
