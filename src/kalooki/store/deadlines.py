"""The slow tables at which something is due, and the outages that put deadlines off."""

import sqlalchemy as sa

from kalooki.store.database import Database
from kalooki.store.schema import entries, outages, summaries
from kalooki.tables.pace import DAY, MOST_DAYS, Outage

# A running server says so this often, and a longer silence than `OUTAGE_SECONDS` is an outage.
_HEARTBEAT_SECONDS, OUTAGE_SECONDS = 30, 90
_RUNNING = outages.c.ended.is_(None)


def note_running(database: Database, now: int) -> tuple[Outage, ...]:
    """Returns the outages that can still matter, with one that has just ended."""
    with database.read() as connection:
        found, seen = _read(connection)
    if seen is not None and now < seen + _HEARTBEAT_SECONDS:
        return found
    with database.connect() as connection:
        if database.shared:
            connection.exec_driver_sql("LOCK TABLE outages IN EXCLUSIVE MODE")
        found, seen = _read(connection)
        if seen is not None and now <= seen:
            return found
        if seen is not None and now > seen + OUTAGE_SECONDS:
            connection.execute(sa.update(outages).where(_RUNNING).values(ended=now))
            _put_off(connection, outage := Outage(seen, now))
            found = _recent((*found, outage))
            connection.execute(sa.delete(outages).where(outages.c.began < found[0].began))
        connection.execute(sa.delete(outages).where(_RUNNING))
        connection.execute(sa.insert(outages).values(began=now))
    return found


def due_tables(database: Database, now: int) -> dict[str, int]:
    """With the time that is stored for each."""
    query = sa.select(summaries.c.table_id, summaries.c.deadline)
    with database.read() as connection:
        rows = connection.execute(query.where(summaries.c.deadline <= now))
        return {row.table_id: row.deadline for row in rows}


def reschedule(database: Database, table: str, stored: int, due: int | None) -> None:
    """It does nothing if a change to the table has stored another time meanwhile."""
    which = summaries.c.table_id == table, summaries.c.deadline == stored
    with database.connect() as connection:
        connection.execute(sa.update(summaries).where(*which).values(deadline=due))


def _read(connection: sa.Connection) -> tuple[tuple[Outage, ...], int | None]:
    rows = connection.execute(sa.select(outages).order_by(outages.c.began)).all()
    seen = next((row.began for row in rows if row.ended is None), None)
    return tuple(Outage(*row) for row in rows if row.ended is not None), seen


def _put_off(connection: sa.Connection, outage: Outage) -> None:
    """This only spares loading each table to find that out: a stored time may be too early."""
    later = sa.and_(entries.c.table_id == summaries.c.table_id, entries.c.at > outage.began)
    waiting = summaries.c.deadline > outage.began, ~sa.exists().where(later)
    moved = summaries.c.deadline + (outage.ended - outage.began)
    connection.execute(sa.update(summaries).where(*waiting).values(deadline=moved))


def _recent(found: tuple[Outage, ...]) -> tuple[Outage, ...]:
    """Without those after which servers have run for longer than any turn lasts."""
    ran, first = 0, len(found) - 1
    while first:
        ran += found[first].began - found[first - 1].ended
        if ran > 2 * MOST_DAYS * DAY:
            break
        first -= 1
    return found[first:]
