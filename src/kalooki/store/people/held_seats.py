"""The migration of the seats that format 2 kept under a browser's cookie.

Only that cookie opens them, so they cannot become a person's until their browser comes back.
"""

import hashlib
from collections.abc import Collection

import sqlalchemy as sa

from kalooki.store.database import Database
from kalooki.store.schema import held_seats


def read_held_seats(database: Database, cookie: str, most: int) -> dict[str, str | None]:
    """Each table's token, the oldest first. It is None where the row is damaged."""
    query = sa.select(held_seats.c.table_id, held_seats.c.sealed).where(_of(cookie))
    with database.read() as connection:
        rows = connection.execute(query.order_by(held_seats.c.since).limit(most)).all()
    return {table: _unseal(cookie, table, sealed) for table, sealed in rows}


def delete_held_seats(database: Database, cookie: str, tables: Collection[str]) -> None:
    with database.connect() as connection:
        done = held_seats.c.table_id.in_(tables)
        connection.execute(sa.delete(held_seats).where(_of(cookie), done))


def _of(cookie: str) -> sa.ColumnElement[bool]:
    return held_seats.c.browser == hashlib.sha256(cookie.encode()).hexdigest()


def _unseal(cookie: str, table: str, sealed: str) -> str | None:
    """A row is the start of the token's hash, and then the token under a mask."""
    try:
        content = bytes.fromhex(sealed)
        nonce, masked = content[:16], content[16:]
        mask = hashlib.shake_256(f"{cookie} {table} ".encode() + nonce).digest(len(masked))
        token = bytes(one ^ other for one, other in zip(masked, mask, strict=True))
        return token.decode() if hashlib.sha256(token).digest()[:16] == nonce else None
    except (ValueError, TypeError):
        return None
