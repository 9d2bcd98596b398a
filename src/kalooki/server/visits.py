"""Noting when each device is used, which says who is around."""

import asyncio
import contextlib

from kalooki.service.callers import SignedIn
from kalooki.service.ports import StorageError
from kalooki.service.service import Service
from kalooki.store.database import Database
from kalooki.store.people.visits import save_visit

_NOTE_SECONDS = 45


class Visits:
    """Each device costs at most one write in `_NOTE_SECONDS`, for which no request waits."""

    def __init__(self, service: Service, database: Database) -> None:
        self._service, self._database = service, database
        self._period = 0
        self._noted: set[str] = set()

    def note(self, caller: SignedIn) -> None:
        now = self._service.config.unix_time()
        if self._period != (period := now // _NOTE_SECONDS):
            self._period, self._noted = period, set()
        if caller.device.token not in self._noted:
            self._noted.add(caller.device.token)
            self._service.background.start(self._save(caller, now))

    async def _save(self, caller: SignedIn, now: int) -> None:
        with contextlib.suppress(StorageError):
            await asyncio.to_thread(
                save_visit, self._database, caller.person.id, caller.device.id, now
            )
