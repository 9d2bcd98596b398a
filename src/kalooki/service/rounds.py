"""The service's regular rounds of its open tables, and what it hears from other servers."""

import asyncio
import contextlib
import logging
from itertools import count

from kalooki.service.background import Background
from kalooki.service.needs import Customs, Log, Notice, Unavailable
from kalooki.service.open_table import OpenTable
from kalooki.service.open_tables import OpenTables
from kalooki.tables.problems import Problem

_TICK = 0.5
_LEISURE = 4  # ticks

log = logging.getLogger("kalooki")


class Rounds:
    def __init__(
        self, tables: OpenTables, stored: Log, customs: Customs, background: Background
    ) -> None:
        self._tables, self._log, self._customs = tables, stored, customs
        self._background = background

    def start(self) -> None:
        self._log.listen(self._hear)
        self._background.start(self._keep_time())
        self._background.start(self._keep_up())

    def visit(self, opened: OpenTable) -> None:
        """Notice who has gone and whose time is up, and let an unused table leave memory."""
        self._tables.attend(opened)
        busy = opened.watchers or opened.acting or opened.lock.locked()
        if not busy and self._customs.now() - opened.used > self._customs.idle_seconds:
            self._tables.by_id.pop(opened.table.id, None)

    async def _keep_time(self) -> None:
        for tick in count():
            await asyncio.sleep(_TICK)
            for place, opened in enumerate(list(self._tables.by_id.values())):
                # Most tables wait for nothing but a person, and are looked at less often.
                pressing = opened.table.clock or opened.rest_until or opened.warming
                if pressing or (tick + place) % _LEISURE == 0:
                    self.visit(opened)
                if self._log.shared and opened.present_here and tick % 10 == 0:
                    self._tables.tell_presence(opened)
                if place % 100 == 99:
                    await asyncio.sleep(0)

    async def _keep_up(self) -> None:
        """Compare versions with the log, which heals a lost notice and finds pruned tables."""
        by_id, reachable = self._tables.by_id, True
        while True:
            await asyncio.sleep(1 if self._log.shared else 5)
            known = dict(by_id)
            try:
                versions = await self._log.versions(list(known))
            except Unavailable as error:
                if reachable:
                    log.error("the database is unavailable", extra={"cause": str(error)})
                reachable = False
                for opened in by_id.values():
                    opened.waiting.restart(self._customs.now())
                continue
            reachable = True
            for table, opened in known.items():
                if table in versions:
                    self._hear_version(opened, versions[table])
                else:
                    self._tables.close(opened, "no-such-table")

    def _hear(self, sender: str, notices: list[Notice]) -> None:
        for kind, table, *news in notices:
            if not (opened := self._tables.by_id.get(table)):
                continue
            if kind == "version":
                self._hear_version(opened, news[0])
            elif kind == "here":
                opened.note_elsewhere(sender, news[0])
                self._tables.attend(opened)
            elif kind == "who" and opened.present_here:
                self._tables.tell_presence(opened)
            elif kind == "signal":
                opened.signal(news[0])

    def _hear_version(self, opened: OpenTable, version: int) -> None:
        if version > opened.table.version:
            self._background.start(self._catch_up(opened))

    async def _catch_up(self, opened: OpenTable) -> None:
        try:
            # A table that is gone or damaged has been closed, and its watchers told.
            with contextlib.suppress(Problem):
                await self._tables.catch_up(opened)
        except Unavailable:
            opened.doubtful = True
