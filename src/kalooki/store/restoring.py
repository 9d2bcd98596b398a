"""Putting a backup in a SQLite database's place. At every moment, one of the two is whole there."""

import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from kalooki.service.ports import StorageError
from kalooki.store.backup import back_up, damaged_tables, put_in_place
from kalooki.store.backup_folder import BackupFolder
from kalooki.store.database import Database, unavailable
from kalooki.store.sqlite_files import SqliteFiles
from kalooki.words import Message


class Restored(NamedTuple):
    kept: Path | None  # what was there before
    damaged: list[str]  # the backup's logs that cannot be read


def restore(backup: Path, database: Path, now: int) -> Restored:
    if database.exists() and backup.exists() and database.samefile(backup):
        raise unavailable("same-file", name=backup)
    database.parent.mkdir(parents=True, exist_ok=True)
    real, unfinished = database.resolve(), f".{database.name}-restoring-"
    with closing(files := SqliteFiles(real)):
        files.lock_for_server("hosting.stop-first")
        for left_by_a_kill in real.parent.iterdir():
            if left_by_a_kill.name.startswith(unfinished):
                shutil.rmtree(left_by_a_kill, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=unfinished, dir=real.parent) as name:
            damaged = _checked_copy(backup, copy := Path(name, "copy"))
            with files.writing():
                kept = _keep(real, BackupFolder(database), Path(name), now)
                # SQLite would apply the old database's log to the new one.
                for ending in ("-wal", "-shm", "-journal"):
                    Path(f"{real}{ending}").unlink(missing_ok=True)
                put_in_place(copy, real)
    return Restored(kept, damaged)


def _checked_copy(backup: Path, copy: Path) -> list[str]:
    try:
        if backup.is_file():
            # This refuses a later release's file, and another program's.
            Database(str(backup), create=False, upgrade=False).close()
        back_up(backup, copy)
    except StorageError as error:
        if error.words.key != "hosting.failed":
            raise
        raise StorageError(Message("hosting.not-restored", why=error.words)) from None
    try:
        return damaged_tables(copy)
    except StorageError:
        raise unavailable("no-backup", name=backup) from None


def _keep(database: Path, folder: BackupFolder, scratch: Path, now: int) -> Path | None:
    """Byte for byte, since it may be too damaged for SQLite to read."""
    if not database.exists():
        return None
    with suppress(sqlite3.Error), closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    kept = folder.new_file("replaced", now)
    for ending in ("-wal", "-journal", ""):
        if (file := Path(f"{database}{ending}")).exists():
            shutil.copy(file, scratch / "kept")
            put_in_place(scratch / "kept", Path(f"{kept}{ending}"))
    return kept
