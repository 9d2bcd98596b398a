"""A copy of each browser's settings, named rules and puzzle results. Only the page looks inside."""

import time

import sqlalchemy as sa

from kalooki.log.errors import RequestError
from kalooki.store.database import Database
from kalooki.store.held_seats import browser_of
from kalooki.store.schema import belongings

MOST_BROWSERS = 10_000
_DAY = 86_400


def read_belongings(database: Database, cookie: str) -> str | None:
    """Reading counts as use, so that pruning spares a browser that changes nothing."""
    own, now = belongings.c.browser == browser_of(cookie), int(time.time())
    with database.read() as connection:
        row = connection.execute(sa.select(belongings).where(own)).first()
    if row is None:
        return None
    if row.used < now - _DAY:
        with database.connect() as connection:
            connection.execute(sa.update(belongings).where(own).values(used=now))
    return str(row.content, "utf-8", "replace")


def save_belongings(database: Database, cookie: str, text: str) -> None:
    browser = browser_of(cookie)
    row = {"content": text.encode("utf-8", "replace"), "used": int(time.time())}
    others = sa.select(sa.func.count()).where(belongings.c.browser != browser)
    with database.connect() as connection:
        if connection.execute(others).scalar_one() >= MOST_BROWSERS:
            raise RequestError("full", "too-many-browsers", most=MOST_BROWSERS)
        connection.execute(database.insert_or_set(belongings, {"browser": browser}, row))
