"""Backing up a live SQLite file, and checking the copy."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from kalooki.log.entries import decode_rows
from kalooki.log.errors import RequestError
from kalooki.service.registry import kind_of
from kalooki.store.database import forgiving_text, unavailable

# Backing up only reads the source, so these can only come from the target.
_WRITING = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_FSYNC", "SQLITE_IOERR_TRUNCATE")


def back_up(source: Path, target: Path) -> None:
    """A consistent copy. The target appears whole or not at all."""
    if not source.is_file():
        raise unavailable("no-database", name=source)
    if target.exists():
        raise unavailable("exists", name=target)
    if not target.parent.is_dir():
        raise unavailable("no-folder", name=target.parent)
    handle, name = tempfile.mkstemp(dir=target.parent, suffix=".partial")
    os.close(handle)
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(name)) as copy:
            live.backup(copy)
            # One file, with no side files to forget when it is carried away.
            copy.execute("PRAGMA journal_mode = DELETE")
        put_in_place(Path(name), target)
    except sqlite3.Error as error:
        culprit = target if error.sqlite_errorname in _WRITING else source
        raise unavailable("failed", name=culprit, cause=error) from None
    finally:
        for ending in ("", "-journal", "-wal", "-shm"):
            Path(name + ending).unlink(missing_ok=True)


def put_in_place(new: Path, target: Path) -> None:
    """Renames a file, so that after a power cut the target is either all new or as it was."""
    with new.open("rb+") as file:
        os.fsync(file.fileno())
    new.replace(target)
    if os.name != "nt":  # Windows cannot open a folder.
        handle = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def damaged_tables(copy: Path) -> list[str]:
    """Replays every table and pad. Raises `StorageError` for damage outside any one log."""
    try:
        with closing(sqlite3.connect(copy)) as database:
            database.text_factory = forgiving_text
            ids = database.execute("SELECT id FROM tables UNION SELECT table_id FROM entries")
            damaged = [str(table) for (table,) in ids.fetchall() if not _is_sound(database, table)]
            (verdict,) = database.execute("PRAGMA integrity_check").fetchone()
            if verdict != "ok" and not damaged:
                raise sqlite3.DatabaseError(verdict)
            return damaged
    except sqlite3.Error as error:
        raise unavailable("copy-damaged", name=copy, cause=error) from None


def _is_sound(database: sqlite3.Connection, table: str) -> bool:
    query = (
        "SELECT version, at, events FROM tables JOIN entries ON table_id = id"
        " WHERE id = ? ORDER BY version"
    )
    try:
        entries = decode_rows(database.execute(query, [table]))
        kind_of(entries).fold(entries)
    except (RequestError, sqlite3.DatabaseError):
        return False
    return True
