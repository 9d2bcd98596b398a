"""Deriving every list and every club's results from the logs again."""

import sqlalchemy as sa

from kalooki.store.database import Database
from kalooki.store.listings import write_listings
from kalooki.store.schema import results, standings, tables
from kalooki.store.summaries import folded


def recount(database: Database) -> int:
    """Returns the number of matches that count in clubs. No server may be running."""
    with database.connect() as connection:
        for derived in (results, standings):
            connection.execute(sa.delete(derived))
        for kind, state in folded(connection, connection.scalars(sa.select(tables.c.id)).all()):
            if listing := state.listing():
                write_listings(database, connection, [(state.id, kind, listing)])
        return connection.execute(sa.select(sa.func.count()).select_from(results)).scalar_one()
