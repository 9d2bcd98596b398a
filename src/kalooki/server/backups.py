"""A backup each day, for as long as the server runs on SQLite."""

import asyncio
import logging
from pathlib import Path

from kalooki.log.errors import RequestError
from kalooki.server.compute.worker import Worker
from kalooki.service.ports import ServiceConfig, StorageError
from kalooki.store.backup_folder import BackupFolder
from kalooki.store.counting import count_logs
from kalooki.store.database import Database
from kalooki.words import Message

# A little under a day, so that a laptop that is opened each evening has one each evening.
_EVERY = 20 * 3600
_FIRST_LOOK, _LOOK_EVERY = 3, 600
_TIMEOUT = 6 * 3600

logger = logging.getLogger("kalooki")


class Backups:
    def __init__(self, database: Database, config: ServiceConfig) -> None:
        self._database, self._config = database, config
        self._folder = BackupFolder(database.path) if database.path else None
        self._failure: Message | None = None

    def status(self) -> tuple[int | None, Message | None]:
        """When the last sound one was made, and why the latest try failed, if it did."""
        made = self._folder.listed() if self._folder else []
        sound = next((each.at for each in made if each.kind in ("daily", "upgrade")), None)
        if not self._failure and made and made[0].kind == "damaged":
            return sound, Message("hosting.backup-damaged", name=str(made[0].file))
        return sound, self._failure

    def note_failure(self, cause: Message) -> None:
        self._failure = cause
        logger.error("a backup failed", extra={"cause": cause.text()})

    async def run(self) -> None:
        await asyncio.sleep(_FIRST_LOOK)
        while self._folder:
            await self.look()
            await asyncio.sleep(_LOOK_EVERY)

    async def look(self) -> None:
        """Makes one if it is due. Checking it replays every game, so that has its own process."""
        worker, now = Worker(niceness=5), self._config.unix_time()
        try:
            if path := await asyncio.to_thread(self._due, now):
                if cause := await worker.run(_make, path, now, timeout=_TIMEOUT):
                    return self.note_failure(cause)
                self._failure = None
                logger.info("backed up")
        except (StorageError, RequestError) as error:
            self.note_failure(error.words)
        finally:
            worker.stop()

    def _due(self, now: int) -> Path | None:
        """The database, if it holds anything and has no fresh backup."""
        made = self._folder.listed() if self._folder else []
        times = (each.at for each in made if each.kind in ("daily", "damaged"))
        # One that is dated far ahead was made by a wrong clock.
        is_fresh = any(abs(now - at) < _EVERY for at in times)
        return None if is_fresh or not count_logs(self._database) else self._database.path


def _make(database: Path, now: int) -> Message | None:
    try:
        BackupFolder(database).make("daily", now)
    except StorageError as error:
        return error.words
    return None
