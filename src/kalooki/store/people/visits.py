"""When each device was last used."""

from collections.abc import Collection, Mapping

import sqlalchemy as sa

from kalooki.store.database import Database
from kalooki.store.plain_sql import write_rows
from kalooki.store.schema import visits

_SAVE = (
    "INSERT INTO visits (person, device, at) VALUES {rows}"
    " ON CONFLICT (person, device) DO UPDATE SET at = excluded.at"
)


def save_visits(database: Database, times: Mapping[tuple[str, str], int]) -> None:
    """`times` is by person and device."""
    # One order on every server, so that two batches cannot wait for each other.
    rows = sorted((*key, at) for key, at in times.items())
    with database.connect() as connection:
        write_rows(connection, _SAVE, rows)


def last_visits(database: Database, person: str) -> dict[str, int]:
    """By device."""
    query = sa.select(visits.c.device, visits.c.at).where(visits.c.person == person)
    with database.read() as connection:
        return {row.device: row.at for row in connection.execute(query)}


def seen_since(database: Database, people: Collection[str], since: int) -> set[str]:
    query = sa.select(visits.c.person).where(visits.c.person.in_(people), visits.c.at >= since)
    with database.read() as connection:
        return set(connection.scalars(query))
