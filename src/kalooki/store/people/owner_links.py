"""The single-use links that make someone the server's owner. Only their hashes are kept."""

import json

import sqlalchemy as sa

from kalooki.log.ids import derived_id, new_id
from kalooki.store.database import Database
from kalooki.store.schema import server_keys

LINK_SECONDS = 7 * 86_400
_PREFIX = "owner "


def make_key(database: Database, now: int) -> str:
    key = new_id() + new_id()
    with database.connect() as connection:
        links = sa.select(server_keys).where(server_keys.c.name.startswith(_PREFIX))
        for name, stored in connection.execute(links).all():
            if json.loads(stored)[0] < now:
                connection.execute(sa.delete(server_keys).filter_by(name=name))
        stored = json.dumps([now + LINK_SECONDS, None])
        connection.execute(sa.insert(server_keys).values(name=_name(key), secret=stored))
    return key


def is_open(database: Database, key: str, now: int, person: str | None = None) -> bool:
    """Whether it is unused, or was used by this `person`, who may be asking again."""
    with database.read() as connection:
        stored = connection.scalar(sa.select(server_keys.c.secret).filter_by(name=_name(key)))
    expires, used_by = json.loads(stored or "[0, null]")
    return bool(now < expires and used_by in (None, person))


def use_key(database: Database, key: str, now: int, person: str) -> bool:
    """Of two people who try at once, one succeeds."""
    if not is_open(database, key, now, person):
        return False
    with database.connect() as connection:
        own = server_keys.c.name == _name(key)
        stored = connection.scalar(sa.select(server_keys.c.secret).where(own).with_for_update())
        expires, used_by = json.loads(stored or "[0, false]")
        if used_by is None:
            used = json.dumps([expires, person])
            connection.execute(sa.update(server_keys).where(own).values(secret=used))
    return used_by in (None, person)


def spend_key(database: Database, key: str) -> bool:
    """Ends it even for the person who used it. False if that has been done already."""
    with database.connect() as connection:
        return bool(connection.execute(sa.delete(server_keys).filter_by(name=_name(key))).rowcount)


def _name(key: str) -> str:
    return _PREFIX + derived_id(key.strip().lower().encode("ascii", "replace").decode())
