"""Reading and appending tables' entries."""

import json
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from kalooki.store.database import Database
from kalooki.store.notices import send_notices
from kalooki.store.schema import entries, tables
from kalooki.tables.events import Entry

_READ = (
    sa.select(entries.c.version, entries.c.at, entries.c.events)
    .where(entries.c.table_id == sa.bindparam("id"), entries.c.version > sa.bindparam("after"))
    .order_by(entries.c.version)
)
_LATEST = sa.select(sa.func.max(entries.c.version)).where(entries.c.table_id == tables.c.id)
_VERSIONS = sa.select(tables.c.id, _LATEST.scalar_subquery()).where(
    tables.c.id.in_(sa.bindparam("ids", expanding=True))
)


class Append(NamedTuple):
    table: str
    entry: Entry


class Log:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._add_tables = database.insert_new(tables).returning(tables.c.id)
        self._add_entries = database.insert_new(entries).returning(entries.c.table_id)

    def read(self, table: str, after: int = 0) -> list[Entry]:
        with self.database.connect() as connection:
            rows = connection.execute(_READ, {"id": table, "after": after}).all()
        return [Entry(version, at, json.loads(events)) for version, at, events in rows]

    def versions(self, ids: Sequence[str]) -> dict[str, int]:
        found: dict[str, int] = {}
        with self.database.connect() as connection:
            for start in range(0, len(ids) or 1, 500):
                rows = connection.execute(_VERSIONS, {"ids": ids[start : start + 500]})
                found |= {row[0]: row[1] for row in rows}
        return found

    def find(self, code: str) -> str | None:
        with self.database.connect() as connection:
            found: str | None = connection.scalar(
                sa.select(tables.c.id).where(tables.c.code == code)
            )
        return found

    def append(self, batch: Sequence[Append], sender: str = "") -> set[str]:
        """Commit at most one entry for each table. Returns the tables whose version was free."""
        # One order on every server, so that two batches cannot wait for each other.
        batch = sorted(batch, key=lambda append: append.table)
        new = [
            {"id": t, "code": entry.events[0]["code"]} for t, entry in batch if entry.version == 1
        ]
        with self.database.connect() as connection:
            founded = set(connection.scalars(self._add_tables, new)) if new else set()
            rows = [
                {"table_id": table, "version": version, "at": at, "events": json.dumps(events)}
                for table, (version, at, events) in batch
                if version > 1 or table in founded
            ]
            stored = set(connection.scalars(self._add_entries, rows)) if rows else set()
            if self.database.shared:
                notices = [["version", t, entry.version] for t, entry in batch if t in stored]
                send_notices(connection, sender, notices)
        return stored
