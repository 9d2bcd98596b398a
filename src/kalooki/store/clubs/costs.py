"""What members' own turns cost in each reviewed deal."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from kalooki.clubs.skill import DealCost
from kalooki.store.clubs.results import in_year
from kalooki.store.database import Database
from kalooki.store.schema import costs, listings, results
from kalooki.tables.events import TABLE


def unreviewed(database: Database, version: str, most: int) -> list[str]:
    """Tables whose results have no costs of this version, the latest first."""
    other = sa.or_(results.c.reviewed < version, results.c.reviewed > version)
    at_table = sa.exists().where(
        listings.c.table_id == results.c.table_id, listings.c.kind == TABLE.name
    )
    query = sa.select(results.c.table_id).where(other, at_table)
    query = query.order_by(results.c.at.desc()).limit(most)
    with database.read() as connection:
        return list(connection.scalars(query))


def save_costs(database: Database, table: str, found: Sequence[DealCost], version: str) -> None:
    mark = sa.update(results).where(results.c.table_id == table).values(reviewed=version)
    with database.connect() as connection:
        # This locks the row, so two servers that have reviewed one match take turns.
        if result := connection.execute(mark.returning(results.c.club, results.c.at)).first():
            connection.execute(sa.delete(costs).where(costs.c.table_id == table))
            if rows := [
                {"table_id": table, **result._asdict(), **each._asdict()} for each in found
            ]:
                connection.execute(sa.insert(costs), rows)


def latest_costs(
    database: Database, club: str, people: Collection[str], year: int, most: int
) -> dict[str, list[DealCost]]:
    """Each person's latest deals of the year."""
    query = (
        sa.select(*costs.c["deal", "person", "turns", "cost"])
        .where(costs.c.club == club, costs.c.person == sa.bindparam("person"))
        .where(in_year(costs.c.at, year))
        .order_by(costs.c.at.desc())
        .limit(most)
    )
    with database.read() as connection:
        return {
            person: [DealCost(*row) for row in connection.execute(query, {"person": person})]
            for person in people
        }


def costs_of(database: Database, person: str) -> list[dict[str, object]]:
    query = sa.select(*costs.c["at", "deal", "turns", "cost"]).where(costs.c.person == person)
    with database.read() as connection:
        return [row._asdict() for row in connection.execute(query)]
