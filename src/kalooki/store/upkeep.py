"""Copying a database, and deleting logs from it."""

from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from kalooki.store.database import Database, unavailable
from kalooki.store.schema import (
    entries,
    holdings,
    listings,
    metadata,
    outages,
    results,
    server_keys,
    standings,
    tables,
    visits,
)
from kalooki.store.summaries import add_missing_summaries

_ROWS_AT_ONCE = 500


def copy_all(source: Database, target: Database) -> int:
    """Copy every row and read each back, in one transaction. Returns the number of tables."""
    with target.connect() as writing, source.read() as reading:
        snapshot = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if source.shared else "BEGIN"
        reading.exec_driver_sql(snapshot)
        if writing.scalar(sa.select(tables.c.id).limit(1)):
            raise unavailable("not-empty", name=target.name)
        there = sa.inspect(reading).get_table_names()  # An older format has fewer.
        for table in (table for table in metadata.sorted_tables if table.name in there):
            if table in (outages, server_keys):
                writing.execute(sa.delete(table))  # A server may have been started on the target.
            for rows in _pages(reading, table):
                writing.execute(sa.insert(table), [row._asdict() for row in rows])
                keys = [tuple(row[: len(table.primary_key)]) for row in rows]
                copied = writing.execute(
                    sa.select(table).where(sa.tuple_(*table.primary_key).in_(keys))
                )
                if set(copied) != set(rows):
                    raise unavailable("copy-differs", name=table.name)
        add_missing_summaries(writing)
        return int(writing.scalar(sa.select(sa.func.count()).select_from(tables)) or 0)


def _pages(connection: sa.Connection, table: sa.Table) -> Iterator[Any]:
    query = sa.select(table).order_by(*table.primary_key).execution_options(yield_per=_ROWS_AT_ONCE)
    yield from connection.execute(query).partitions()


def prune(database: Database, before: int, dry_run: bool) -> int:
    """Delete the logs last changed before a time, a few at once so that play goes on."""
    count, after = 0, ""
    with database.read() as connection:
        # A dry run upgrades nothing, and older formats have no people or clubs.
        spares = sa.inspect(connection).has_table(listings.name)
    while True:
        page = sa.select(tables.c.id).where(tables.c.id > after).order_by(tables.c.id).limit(100)
        with database.read() as connection:
            ids = list(connection.scalars(page))
            old = _unchanged(connection, ids, before, spares)
        if not ids:
            break
        count += len(old) if dry_run or not old else _delete(database, old, before)
        after = ids[-1]
    if not dry_run:
        with database.read() as connection:
            orphans = entries.c.table_id.not_in(sa.select(tables.c.id))
            query = sa.select(entries.c.table_id).where(orphans, entries.c.at < before)
            stale = set(connection.scalars(query))
        for table in stale:
            with database.connect() as connection:
                connection.execute(sa.delete(entries).where(entries.c.table_id == table, orphans))
    return count


def _unchanged(
    connection: sa.Connection, ids: list[str], before: int, spares: bool = True
) -> list[str]:
    latest = sa.select(entries.c.at).where(entries.c.table_id == tables.c.id)
    changed = latest.order_by(entries.c.version.desc()).limit(1).scalar_subquery()
    old = sa.select(tables.c.id).where(tables.c.id.in_(ids), sa.func.coalesce(changed, 0) < before)
    return list(connection.scalars(old.where(~_is_needed(before)) if spares else old))


def _is_needed(before: int) -> sa.ColumnElement[bool]:
    """A club with members, and its results. A person seen since, or with a club or a game."""
    log = tables.c.id
    has_members = sa.and_(listings.c.kind == "club", ~listings.c.finished)
    its_club = listings.c.table_id == results.c.club
    return sa.or_(
        sa.exists().where(listings.c.table_id == log, has_members),
        sa.exists().where(results.c.table_id == log, its_club, has_members),
        sa.exists().where(visits.c.person == log, visits.c.at >= before),
        sa.exists().where(holdings.c.person == log),
    )


def delete_logs(database: Database, ids: list[str]) -> None:
    for start in range(0, len(ids), 100):
        _delete(database, ids[start : start + 100], None)
    database.scrub()


def _delete(database: Database, ids: list[str], before: int | None) -> int:
    with database.connect() as connection:
        # Under the lock they are looked at again, as one may just have had a move.
        if database.shared:
            lock = sa.select(tables.c.id).where(tables.c.id.in_(ids)).order_by(tables.c.id)
            connection.execute(lock.with_for_update())
        else:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        old = ids if before is None else _unchanged(connection, ids, before)
        owned = [each.c.table_id for each in metadata.sorted_tables if "table_id" in each.c]
        personal = [each.c.person for each in metadata.sorted_tables if "person" in each.c]
        for column in (tables.c.id, *owned, *personal, standings.c.club):
            connection.execute(sa.delete(column.table).where(column.in_(old)))
    return len(old)
