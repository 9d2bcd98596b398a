"""Waking the slow tables at which something is due. The others are not in memory."""

import asyncio
import contextlib
import logging

from kalooki.log.errors import RequestError
from kalooki.service.ports import StorageError
from kalooki.service.service import Service
from kalooki.store.database import Database
from kalooki.store.deadlines import due_tables, note_running, reschedule

_LOOK_SECONDS = 5
# Enough to share their commits, and few enough to leave room for people's moves.
_AT_ONCE = 20

logger = logging.getLogger("kalooki")


class Deadlines:
    """Each server does this. A table's log takes each version once, so only one of them acts."""

    def __init__(self, service: Service, database: Database) -> None:
        self._service, self._database = service, database
        self._waking: asyncio.Task[None] | None = None

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            await self.check()

    async def check(self) -> None:
        now = self._service.config.unix_time()
        with contextlib.suppress(StorageError):
            outages = await asyncio.to_thread(note_running, self._database, now)
            self._service.tables.update_uptime(outages, now)
            # Not waited for, since a long silence would count as an outage.
            if not self._waking or self._waking.done():
                self._waking = self._service.background.start(self._wake_all(now))

    async def _wake_all(self, now: int) -> None:
        async def work() -> None:
            while due:
                with contextlib.suppress(StorageError):
                    await self._wake(*due.popitem(), now)

        try:
            due = await asyncio.to_thread(due_tables, self._database, now)
            await asyncio.gather(*(work() for _ in range(min(_AT_ONCE, len(due)))))
        except StorageError:
            pass
        except Exception:
            logger.exception("waking slow tables failed")

    async def _wake(self, table: str, stored: int, now: int) -> None:
        tables, alarm = self._service.tables, None
        try:
            cached = await tables.get(table)
        except RequestError as error:
            if error.may_pass:
                return
        else:
            tables.notify(cached)
            while cached.acting:
                await asyncio.wait([cached.acting])
            alarm = cached.table.next_alarm(tables.uptime.outages)
            # A move that has failed stays due, and is tried again.
            if alarm is not None and alarm <= now:
                return
        await asyncio.to_thread(reschedule, self._database, table, stored, alarm)
