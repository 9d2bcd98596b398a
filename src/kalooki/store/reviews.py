"""Stored reviews."""

import sqlalchemy as sa

from kalooki.store.database import Database
from kalooki.store.schema import reviews


def read_review(database: Database, table: str, deal: int) -> str | None:
    query = sa.select(reviews.c.body).where(reviews.c.table_id == table, reviews.c.deal == deal)
    with database.read() as connection:
        body: str | None = connection.scalar(query)
    return body


def save_review(database: Database, table: str, deal: int, body: str) -> None:
    with database.connect() as connection:
        connection.execute(
            database.insert_or_set(reviews, {"table_id": table, "deal": deal}, {"body": body})
        )
