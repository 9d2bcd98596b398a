"""Reading and appending logs' entries."""

import json
from collections.abc import Sequence

import sqlalchemy as sa

from kalooki.log.entries import Entry, decode_rows
from kalooki.log.errors import damaged
from kalooki.service.ports import Append
from kalooki.store.database import CorruptionError, Database
from kalooki.store.listings import write_listings
from kalooki.store.notices import send_notices
from kalooki.store.plain_sql import write_rows
from kalooki.store.push.outbox import add_news
from kalooki.store.schema import entries, tables
from kalooki.store.summaries import write_summaries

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
_VERSION = sa.cast(sa.func.coalesce(_LATEST.scalar_subquery(), 0), sa.String)
_VERSIONS = sa.select(sa.func.aggregate_strings(tables.c.id + " " + _VERSION, " ")).where(_IDS)
# It skips a log that has been pruned, leaves no gap after a lost row, and holds the lock that
# pruning needs.
_APPEND = (
    "INSERT INTO entries (table_id, version, at, events) SELECT * FROM (VALUES {rows}) AS made"
    " WHERE EXISTS (SELECT 1 FROM tables WHERE id = made.column1 {lock})"
    " AND (made.column2 = 1 OR EXISTS (SELECT 1 FROM entries"
    " WHERE table_id = made.column1 AND version = made.column2 - 1))"
    " ON CONFLICT DO NOTHING"
)
MOST_AT_ONCE = 1000


class _NotAllStoredError(Exception):
    """It rolls a batch back."""


class Entries:
    """Its frequent queries return one row at most, for the reason that `plain_sql` gives."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._add_tables = database.insert_new(tables).returning(tables.c.id)
        self._append = _APPEND.replace("{lock}", "FOR KEY SHARE" if database.shared else "")

    def read(self, log_id: str, after: int = 0) -> list[Entry] | None:
        try:
            with self._database.read() as connection:
                rows = connection.execute(_READ, {"id": log_id, "after": after}).all()
                if not rows and connection.scalar(_ANY_ENTRY, {"id": log_id}):
                    raise damaged()
        except CorruptionError as error:
            raise damaged() from error
        return decode_rows(row for row in rows if row[0] is not None) if rows else None

    def versions(self, ids: Sequence[str]) -> dict[str, int]:
        words: list[str] = []
        with self._database.read() as connection:
            for start in range(0, len(ids) or 1, 500):
                found = connection.scalar(_VERSIONS, {"ids": ids[start : start + 500]})
                words += (found or "").split()
        return dict(zip(words[::2], map(int, words[1::2]), strict=True))

    def find(self, code: str) -> str | None:
        with self._database.read() as connection:
            found: str | None = connection.scalar(
                sa.select(tables.c.id).where(tables.c.code == code)
            )
        return found

    def append(self, batch: Sequence[Append], sender: str = "") -> set[str]:
        """Commit at most one entry for each log. Returns the logs whose version was free."""
        try:
            # One order on every server, so that two batches cannot wait for each other.
            self._append_all(sorted(batch, key=lambda append: append.log_id), sender)
        except _NotAllStoredError:
            if not (half := len(batch) // 2):
                return set()
            return self.append(batch[:half], sender) | self.append(batch[half:], sender)
        return {append.log_id for append in batch}

    def _append_all(self, batch: Sequence[Append], sender: str) -> None:
        new = [
            {"id": append.log_id, "code": append.entry.events[0].get("code")}
            for append in batch
            if append.entry.version == 1
        ]
        with self._database.connect() as connection:
            if new and len(connection.scalars(self._add_tables, new).all()) < len(new):
                raise _NotAllStoredError
            rows = [
                (log_id, version, at, json.dumps(events))
                for log_id, _, (version, at, events), *_ in batch
            ]
            if write_rows(connection, self._append, rows) < len(rows):
                raise _NotAllStoredError
            changed = [(each.log_id, each.kind, each.summary) for each in batch if each.summary]
            write_summaries(connection, changed)
            listed = [(each.log_id, each.kind, each.listing) for each in batch if each.listing]
            write_listings(self._database, connection, listed)
            news = [(news, each.entry.at) for each in batch for news in each.news]
            add_news(self._database, connection, news)
            if self._database.shared:
                notices = [["version", each.log_id, each.entry.version] for each in batch]
                send_notices(connection, sender, notices)
