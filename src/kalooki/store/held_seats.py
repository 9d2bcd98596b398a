"""The seats that each browser holds, kept so that only that browser's cookie can read them."""

import hashlib
import time
from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from kalooki.store.database import Database
from kalooki.store.schema import held_seats, tables

MOST_SEATS = 1000
# Anyone can make up cookies, so this is what bounds the rows.
MOST_BROWSERS_A_TABLE = 100


def browser_of(cookie: str) -> str:
    return hashlib.sha256(cookie.encode()).hexdigest()


def update_held_seats(
    database: Database, cookie: str, hold: Mapping[str, str], forget: Sequence[str]
) -> dict[str, str]:
    """Each table's token after these changes. Both it and `hold` have the newest first."""
    browser, now = browser_of(cookie), time.time_ns()
    own = held_seats.c.browser == browser
    with database.connect() if hold or forget else database.read() as connection:
        if forget:
            connection.execute(sa.delete(held_seats).where(own, held_seats.c.table_id.in_(forget)))
        others = sa.select(sa.func.count()).where(held_seats.c.table_id == tables.c.id, ~own)
        has_room = others.scalar_subquery() < MOST_BROWSERS_A_TABLE
        wanted = sa.select(tables.c.id).where(tables.c.id.in_(hold), has_room)
        known = set(connection.scalars(wanted))
        for age, (table, token) in enumerate(hold.items()):
            if table in known:
                key = {"browser": browser, "table_id": table}
                seat = {"sealed": _seal(cookie, table, token), "since": now - age}
                connection.execute(database.insert_or_set(held_seats, key, seat))
        query = sa.select(held_seats.c.table_id, held_seats.c.sealed).where(own)
        rows = connection.execute(query.order_by(held_seats.c.since.desc()).limit(MOST_SEATS)).all()
    opened = ((table, _unseal(cookie, table, sealed)) for table, sealed in rows)
    return {table: token for table, token in opened if token is not None}


def _seal(cookie: str, table: str, token: str) -> str:
    """The token's own hash is the nonce, so no two tokens are masked alike."""
    nonce = hashlib.sha256(token.encode()).digest()[:16]
    return (nonce + _masked(cookie, table, nonce, token.encode())).hex()


def _unseal(cookie: str, table: str, sealed: str) -> str | None:
    """None for a damaged row."""
    try:
        content = bytes.fromhex(sealed)
        token = _masked(cookie, table, content[:16], content[16:]).decode()
    except (ValueError, TypeError):
        return None
    return token if _seal(cookie, table, token) == sealed else None


def _masked(cookie: str, table: str, nonce: bytes, content: bytes) -> bytes:
    mask = hashlib.shake_256(f"{cookie} {table} ".encode() + nonce).digest(len(content))
    return bytes(one ^ other for one, other in zip(content, mask, strict=True))
