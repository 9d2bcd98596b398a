"""When each device was last used."""

from collections.abc import Collection

import sqlalchemy as sa

from kalooki.store.database import Database
from kalooki.store.schema import visits


def save_visit(database: Database, person: str, device: str, at: int) -> None:
    with database.connect() as connection:
        key = {"person": person, "device": device}
        connection.execute(database.insert_or_set(visits, key, {"at": at}))


def last_visits(database: Database, person: str) -> dict[str, int]:
    """By device."""
    query = sa.select(visits.c.device, visits.c.at).where(visits.c.person == person)
    with database.read() as connection:
        return {row.device: row.at for row in connection.execute(query)}


def seen_since(database: Database, people: Collection[str], since: int) -> set[str]:
    query = sa.select(visits.c.person).where(visits.c.person.in_(people), visits.c.at >= since)
    with database.read() as connection:
        return set(connection.scalars(query))
