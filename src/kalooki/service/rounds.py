"""The regular rounds of the open tables and pads, and what is heard from other servers."""

import asyncio
import contextlib
import logging
from itertools import count
from typing import Any

from kalooki.service.background import Background
from kalooki.service.needs import Log, Notice, Unavailable
from kalooki.service.open_logs import Opened, OpenLogs
from kalooki.service.open_pads import OpenPads
from kalooki.service.open_table import OpenTable
from kalooki.service.open_tables import OpenTables
from kalooki.tables.problems import Problem

_TICK = 0.5
_LEISURE = 4  # ticks
_AnyLogs = OpenLogs[Any, Any, Any]

log = logging.getLogger("kalooki")


class Rounds:
    def __init__(
        self, tables: OpenTables, pads: OpenPads, stored: Log, background: Background
    ) -> None:
        self._tables, self._pads, self._log = tables, pads, stored
        self._background = background

    def start(self) -> None:
        self._log.listen(self._hear)
        self._background.start(self._keep_time())
        self._background.start(self._keep_up())

    def visit(self, opened: OpenTable) -> None:
        """Notice who has gone and whose time is up, and let an unused table leave memory."""
        self._tables.attend(opened)
        if opened.is_idle:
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
            if tick % _LEISURE == 0:
                for pad in [pad for pad, opened in self._pads.by_id.items() if opened.is_idle]:
                    del self._pads.by_id[pad]

    async def _keep_up(self) -> None:
        """Compare versions with the log, which heals a lost notice and finds pruned tables."""
        kinds: list[_AnyLogs] = [self._tables, self._pads]
        reachable = True
        while True:
            await asyncio.sleep(1 if self._log.shared else 5)
            known = {name: (logs, each) for logs in kinds for name, each in logs.by_id.items()}
            try:
                versions = await self._log.versions(list(known))
            except Unavailable as error:
                if reachable:
                    log.error("the database is unavailable", extra={"cause": str(error)})
                reachable = False
                for opened in self._tables.by_id.values():
                    opened.note_outage()
                continue
            reachable = True
            for name, (logs, each) in known.items():
                if name in versions:
                    self._hear_version(logs, each, versions[name])
                else:
                    logs.close(each, logs.missing)

    def _hear(self, sender: str, notices: list[Notice]) -> None:
        for kind, table, *news in notices:
            if kind == "version" and (pad := self._pads.by_id.get(table)):
                self._hear_version(self._pads, pad, news[0])
            if not (opened := self._tables.by_id.get(table)):
                continue
            if kind == "version":
                self._hear_version(self._tables, opened, news[0])
            elif kind == "here":
                opened.note_elsewhere(sender, news[0])
                self._tables.attend(opened)
            elif kind == "who" and opened.present_here:
                self._tables.tell_presence(opened)
            elif kind == "signal":
                opened.signal(news[0])

    def _hear_version(self, logs: _AnyLogs, opened: Opened[Any], version: int) -> None:
        if version > opened.latest.version:
            self._background.start(self._catch_up(logs, opened))

    async def _catch_up(self, logs: _AnyLogs, opened: Opened[Any]) -> None:
        try:
            # A table that is gone or damaged has been closed, and its watchers told.
            with contextlib.suppress(Problem):
                await logs.catch_up(opened)
        except Unavailable:
            opened.doubtful = True
