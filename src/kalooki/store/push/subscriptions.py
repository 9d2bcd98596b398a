"""Where each device's notifications go, and the key that signs them."""

import json
from typing import NamedTuple

import sqlalchemy as sa

from kalooki.log.ids import derived_id
from kalooki.store.database import Database
from kalooki.store.schema import notifications, server_keys, subscriptions

MOST_SUBSCRIPTIONS = 20  # for each person


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    contact: str  # this server's address, which push services ask for
    zone: str
    language: str
    quiet: list[int] | None  # the hours at which quiet begins and ends


def subscribe(database: Database, person: str, device: str, new: Subscription, at: int) -> None:
    """The language and the quiet hours are the person's, so their other devices get them too."""
    own, mine = derived_id(new.endpoint), subscriptions.c.person == person
    with database.connect() as connection:
        others = notifications.c.subscription == own, notifications.c.person != person
        connection.execute(sa.delete(notifications).where(*others))
        row = {"person": person, "device": device, "at": at, "details": _encoded(new)}
        connection.execute(database.insert_or_set(subscriptions, {"id": own}, row))
        query = sa.select(subscriptions).where(mine, subscriptions.c.id != own)
        older = connection.execute(query.order_by(subscriptions.c.at.desc())).all()
        for each in older[: MOST_SUBSCRIPTIONS - 1]:
            kept = decoded(each.details)._replace(language=new.language, quiet=new.quiet)
            update = sa.update(subscriptions).filter_by(id=each.id)
            connection.execute(update.values(details=_encoded(kept)))
        _delete(connection, [each.id for each in older[MOST_SUBSCRIPTIONS - 1 :]])
        # Those that wait for the end of quiet hours are looked at again.
        waiting = sa.update(notifications).filter_by(person=person, tries=0)
        connection.execute(waiting.values(due=at))


def unsubscribe_device(database: Database, person: str, device: str) -> None:
    query = sa.select(subscriptions.c.id).filter_by(person=person, device=device)
    with database.connect() as connection:
        _delete(connection, list(connection.scalars(query)))


def unsubscribe(database: Database, subscription: str) -> None:
    with database.connect() as connection:
        _delete(connection, [subscription])


def decoded(details: str) -> Subscription:
    return Subscription(**json.loads(details))


def server_key(database: Database, name: str, offered: str) -> str:
    """The stored key of that name. If there is none yet, the `offered` one becomes it."""
    with database.connect() as connection:
        connection.execute(database.insert_new(server_keys).values(name=name, secret=offered))
        query = sa.select(server_keys.c.secret).filter_by(name=name)
        return str(connection.execute(query).scalar_one())


def _encoded(subscription: Subscription) -> str:
    return json.dumps(subscription._asdict())


def _delete(connection: sa.Connection, ids: list[str]) -> None:
    for column in (notifications.c.subscription, subscriptions.c.id) if ids else ():
        connection.execute(sa.delete(column.table).where(column.in_(ids)))
