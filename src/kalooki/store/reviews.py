"""Stored reviews, and the claims that keep two servers from making the same one."""

import time
from typing import NamedTuple

import sqlalchemy as sa

from kalooki.store.database import Database
from kalooki.store.schema import reviews

CLAIM_SECONDS = 10


class Stored(NamedTuple):
    progress: float
    body: str | None


def _of(table: str, deal: int) -> sa.ColumnElement[bool]:
    return sa.and_(reviews.c.table_id == table, reviews.c.deal == deal)


def read_review(database: Database, table: str, deal: int) -> Stored:
    with database.connect() as connection:
        query = sa.select(reviews.c.progress, reviews.c.body).where(_of(table, deal))
        row = connection.execute(query).first()
    return Stored(*row) if row else Stored(0, None)


def claim_review(database: Database, table: str, deal: int) -> bool:
    now = int(time.time())
    claim = database.insert_new(reviews).values(table_id=table, deal=deal, touched=now, progress=0)
    lapsed = sa.and_(reviews.c.body.is_(None), reviews.c.touched < now - CLAIM_SECONDS)
    with database.connect() as connection:
        connection.execute(sa.delete(reviews).where(_of(table, deal), lapsed))
        return connection.execute(claim.returning(reviews.c.deal)).first() is not None


def save_review(database: Database, table: str, deal: int, review: Stored) -> None:
    update = sa.update(reviews).where(_of(table, deal), reviews.c.body.is_(None))
    with database.connect() as connection:
        connection.execute(update.values(touched=int(time.time()), **review._asdict()))
