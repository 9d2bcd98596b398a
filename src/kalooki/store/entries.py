"""Reading and appending tables' entries."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from kalooki.store.database import Corrupt, Database
from kalooki.store.notices import send_notices
from kalooki.store.schema import entries, tables
from kalooki.tables.change import Entry
from kalooki.tables.problems import Problem

_ID = sa.bindparam("id", type_=sa.String)
_IDS = tables.c.id.in_(sa.bindparam("ids", expanding=True))
_NEWER = sa.and_(entries.c.table_id == tables.c.id, entries.c.version > sa.bindparam("after"))
_READ = (
    sa.select(entries.c.version, entries.c.at, entries.c.events)
    .select_from(tables.outerjoin(entries, _NEWER))
    .where(tables.c.id == _ID)
    .order_by(entries.c.version)
)
_ANY_ENTRY = sa.select(entries.c.version).where(entries.c.table_id == _ID).limit(1)
_LATEST = sa.select(sa.func.max(entries.c.version)).where(entries.c.table_id == tables.c.id)
_VERSIONS = sa.select(tables.c.id, _LATEST.scalar_subquery()).where(_IDS)
_STILL_THERE = sa.select(tables.c.id).where(_IDS).order_by(tables.c.id)
_STILL_THERE = _STILL_THERE.with_for_update(read=True, key_share=True)


class Append(NamedTuple):
    table: str
    entry: Entry


def decoded(rows: Iterable[Any]) -> list[Entry]:
    try:
        return [Entry(version, int(at), json.loads(events)) for version, at, events in rows]
    except (ValueError, TypeError, RecursionError) as error:
        raise Problem("damaged") from error


class Entries:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._add_tables = database.insert_new(tables).returning(tables.c.id)
        self._add_entries = database.insert_new(entries).returning(entries.c.table_id)

    def read(self, table: str, after: int = 0) -> list[Entry]:
        try:
            with self._database.connect() as connection:
                rows = connection.execute(_READ, {"id": table, "after": after}).all()
                if not rows:
                    orphaned = connection.scalar(_ANY_ENTRY, {"id": table})
                    raise Problem("damaged" if orphaned else "no-such-table")
        except Corrupt as error:
            raise Problem("damaged") from error
        return decoded(row for row in rows if row[0] is not None)

    def versions(self, ids: Sequence[str]) -> dict[str, int]:
        found: dict[str, int] = {}
        with self._database.connect() as connection:
            for start in range(0, len(ids) or 1, 500):
                rows = connection.execute(_VERSIONS, {"ids": ids[start : start + 500]})
                found |= {row[0]: row[1] or 0 for row in rows}
        return found

    def find(self, code: str) -> str | None:
        with self._database.connect() as connection:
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
        with self._database.connect() as connection:
            created = set(connection.scalars(self._add_tables, new)) if new else set()
            rows = [
                {"table_id": table, "version": version, "at": at, "events": json.dumps(events)}
                for table, (version, at, events) in batch
                if version > 1 or table in created
            ]
            written = list(connection.scalars(self._add_entries, rows)) if rows else []
            # Asked after writing, and so under the lock that pruning needs too.
            stored = set(connection.scalars(_STILL_THERE, {"ids": written}))
            for table, entry in batch:
                if table not in stored and table in written:
                    own = entries.c.table_id == table, entries.c.version == entry.version
                    connection.execute(sa.delete(entries).where(*own))
            if self._database.shared:
                notices = [["version", t, entry.version] for t, entry in batch if t in stored]
                send_notices(connection, sender, notices)
        return stored
