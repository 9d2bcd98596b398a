"""The operator's chores: backing up, copying and pruning."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from kalooki.store.database import Database, Unavailable
from kalooki.store.schema import entries, metadata, reviews, tables

_ROWS_AT_ONCE = 500


def back_up(source: Path, target: Path) -> None:
    """A consistent copy of a live SQLite file. The target appears whole or not at all."""
    if not source.is_file():
        raise Unavailable(f"{source}: there is no such database")
    if target.exists():
        raise Unavailable(f"{target} exists already, and was not changed")
    if not target.parent.is_dir():
        raise Unavailable(f"{target.parent}: there is no such folder")
    handle, name = tempfile.mkstemp(dir=target.parent, suffix=".partial")
    os.close(handle)
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(name)) as copy:
            live.backup(copy)
            # One file, with no side files to forget when it is carried away.
            copy.execute("PRAGMA journal_mode = DELETE")
            if (verdict := copy.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(verdict)
        Path(name).replace(target)
    except sqlite3.Error as error:
        raise Unavailable(f"{source}: {error}") from None
    finally:
        Path(name).unlink(missing_ok=True)


def copy_all(source: Database, target: Database) -> int:
    """Copy every row and read each back, in one transaction. Returns the number of tables."""
    with target.connect() as writing, source.connect() as reading:
        snapshot = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if source.shared else "BEGIN"
        reading.exec_driver_sql(snapshot)
        if writing.scalar(sa.select(tables.c.id).limit(1)):
            raise Unavailable(f"{target.name} already holds tables, and was not changed")
        for kind in metadata.sorted_tables:
            for rows in _pages(reading, kind):
                writing.execute(sa.insert(kind), [row._asdict() for row in rows])
                keys = [tuple(row[: len(kind.primary_key)]) for row in rows]
                copied = writing.execute(
                    sa.select(kind).where(sa.tuple_(*kind.primary_key).in_(keys))
                )
                if set(copied) != set(rows):
                    raise Unavailable(f"the copy of '{kind.name}' differs, so nothing was kept")
        return int(writing.scalar(sa.select(sa.func.count()).select_from(tables)) or 0)


def _pages(connection: sa.Connection, kind: sa.Table) -> Iterator[Any]:
    query = sa.select(kind).order_by(*kind.primary_key).execution_options(yield_per=_ROWS_AT_ONCE)
    yield from connection.execute(query).partitions()


def prune(database: Database, before: int, dry_run: bool) -> int:
    """Delete the tables last changed before a time, a few at once so that play goes on."""
    latest = sa.select(entries.c.at).where(entries.c.table_id == tables.c.id)
    changed = latest.order_by(entries.c.version.desc()).limit(1).scalar_subquery()
    count, after = 0, ""
    while True:
        page = sa.select(tables.c.id, changed).where(tables.c.id > after).order_by(tables.c.id)
        with database.connect() as connection:
            rows = connection.execute(page.limit(100)).all()
            old = [table for table, at in rows if at < before]
            if old and not dry_run:
                for column in (tables.c.id, entries.c.table_id, reviews.c.table_id):
                    connection.execute(sa.delete(column.table).where(column.in_(old)))
        if not rows:
            return count
        count, after = count + len(old), rows[-1][0]
