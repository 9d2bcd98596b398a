"""Noting when each device is used, which says who is around."""

import asyncio
import contextlib

from kalooki.service.callers import SignedIn
from kalooki.service.ports import StorageError
from kalooki.service.service import Service
from kalooki.store.database import Database
from kalooki.store.people.visits import save_visits

_NOTE_SECONDS, _BATCH_SECONDS = 45, 0.25
_FEW = 2


class Visits:
    """Each device is noted at most once in `_NOTE_SECONDS`, and no request waits for that.

    They are written in batches, as a commit for each would hold up the moves of a busy server.
    """

    def __init__(self, service: Service, database: Database) -> None:
        self._service, self._database = service, database
        self._period = 0
        self._noted: set[str] = set()
        self._unsaved: dict[tuple[str, str], int] = {}
        self._is_saving = False

    def note(self, caller: SignedIn) -> None:
        now = self._service.config.unix_time()
        if self._period != (period := now // _NOTE_SECONDS):
            self._period, self._noted = period, set()
        if caller.device.token not in self._noted:
            self._noted.add(caller.device.token)
            self._unsaved[caller.person.id, caller.device.id] = now
            if not self._is_saving:
                self._is_saving = True
                self._service.background.start(self._save())

    async def _save(self) -> None:
        try:
            while batch := self._unsaved:
                self._unsaved = {}
                with contextlib.suppress(StorageError):
                    await asyncio.to_thread(save_visits, self._database, batch)
                # Only a crowd is made to wait, so that a family's visits show at once.
                await asyncio.sleep(_BATCH_SECONDS if len(batch) > _FEW else 0)
        finally:
            self._is_saving = False
