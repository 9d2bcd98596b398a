"""The notifications that are still to be sent: at most one for each subscription and place."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from kalooki.log.ids import new_id
from kalooki.log.state import News
from kalooki.store.database import Database
from kalooki.store.push.subscriptions import Subscription, decoded
from kalooki.store.schema import holdings, mutes, notifications, subscriptions

_KEY = sa.tuple_(notifications.c.subscription, notifications.c.place)


class Notification(NamedTuple):
    subscription_id: str
    serial: str
    person: str
    device: str
    expires: int
    tries: int  # with this one
    subscription: Subscription
    news: News


def add_news(
    database: Database, connection: sa.Connection, dated: Sequence[tuple[News, int]]
) -> None:
    """Each comes with its time."""
    rows: dict[tuple[str, str], dict[str, Any]] = {}
    for news, at in dated:
        for subscription, person in connection.execute(_subscribers(news)):
            rows[subscription, news.place] = {
                "person": person,
                "serial": new_id(),
                "due": at,
                "expires": at + news.seconds,
                "tries": 0,
                "news": json.dumps(news._replace(people=None)),
            }
    # One order on every server, so that two commits cannot wait for each other.
    for (subscription, place), row in sorted(rows.items()):
        key = {"subscription": subscription, "place": place}
        connection.execute(database.insert_or_set(notifications, key, row))


def claim_due(database: Database, now: int, until: int, most: int) -> list[Notification]:
    """No other server takes these before `until`. If this one dies, they are then due again."""
    due = sa.select(*_KEY.clauses).where(notifications.c.due <= now)
    with database.read() as connection:
        if not connection.execute(due.limit(1)).first():
            return []
    free = due.order_by(notifications.c.due).limit(most).with_for_update(skip_locked=True)
    with database.connect() as connection:
        keys = [tuple(key) for key in connection.execute(free)]
        update = sa.update(notifications).where(_KEY.in_(keys))
        connection.execute(update.values(due=until, tries=notifications.c.tries + 1))
        query = sa.select(notifications, subscriptions.c.device, subscriptions.c.details)
        query = query.outerjoin(subscriptions, subscriptions.c.id == notifications.c.subscription)
        rows = connection.execute(query.where(_KEY.in_(keys))).all()
        # Its subscription was deleted just as it was written.
        if orphans := [(row.subscription, row.place) for row in rows if not row.details]:
            connection.execute(sa.delete(notifications).where(_KEY.in_(orphans)))
    return [
        Notification(
            *(row.subscription, row.serial, row.person, row.device, row.expires, row.tries),
            decoded(row.details),
            News(*json.loads(row.news)),
        )
        for row in rows
        if row.details
    ]


def finish(database: Database, notification: Notification) -> None:
    with database.connect() as connection:
        connection.execute(sa.delete(notifications).where(_is(notification)))


def postpone(database: Database, notification: Notification, due: int, tries: int) -> None:
    with database.connect() as connection:
        update = sa.update(notifications).where(_is(notification))
        connection.execute(update.values(due=due, tries=tries))


def dismiss(database: Database, place: str, person: str) -> None:
    """The person has seen for themselves. There is seldom anything to delete."""
    which = notifications.c.person == person, notifications.c.place == place
    with database.read() as connection:
        if not connection.execute(sa.select(notifications.c.serial).where(*which)).first():
            return
    with database.connect() as connection:
        connection.execute(sa.delete(notifications).where(*which))


def _subscribers(news: News) -> sa.Executable:
    members = sa.select(holdings.c.person).where(holdings.c.table_id == news.club)
    person = subscriptions.c.person
    query = sa.select(subscriptions.c.id, person)
    query = query.where(person.in_(members if news.people is None else news.people))
    if news.by:
        has_muted = sa.exists().where(mutes.c.person == person, mutes.c.author == news.by)
        query = query.where(person != news.by, ~has_muted)
    return query


def _is(notification: Notification) -> sa.ColumnElement[bool]:
    """Not a later one that has replaced it meanwhile."""
    key = notification.subscription_id, notification.news.place
    return sa.and_(_KEY.in_([key]), notifications.c.serial == notification.serial)
