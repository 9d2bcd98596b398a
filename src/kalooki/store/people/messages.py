"""Chat messages, how far each person has read, and whom they have muted."""

import json
from collections.abc import Collection
from typing import Any, NamedTuple

import sqlalchemy as sa

from kalooki.log.errors import RequestError
from kalooki.log.state import News
from kalooki.store.database import Database
from kalooki.store.push.outbox import add_news
from kalooki.store.schema import holdings, messages, mutes, read_marks

MOST_MESSAGES = 1000  # in each place; the oldest then go
MOST_MUTED = 500


class StoredMessage(NamedTuple):
    place: str
    number: int  # its time in Unix milliseconds, or one more than the last message's
    table_id: str
    person: str | None
    author: str
    name: str
    text: str
    phrase: str | None
    audience: list[str] | None
    key: str | None  # chosen by the sender, so that a repeat is recognised


def add_message(database: Database, message: StoredMessage, news: News) -> None:
    here = messages.c.place == message.place
    numbers = sa.select(messages.c.number).where(here).order_by(messages.c.number.desc())
    with database.connect() as connection:
        if database.shared:
            lock = sa.func.pg_advisory_xact_lock(sa.func.hashtext(f"chat {message.place}"))
            connection.execute(sa.select(lock))
        repeat = numbers.filter_by(author=message.author, key=message.key)
        if message.key and connection.scalar(repeat):
            return
        number = max(message.number, (connection.scalar(numbers.limit(1)) or 0) + 1)
        audience = None if message.audience is None else json.dumps(message.audience)
        row = message._asdict() | {"number": number, "audience": audience}
        connection.execute(sa.insert(messages).values(row))
        if dropped := connection.scalar(numbers.offset(MOST_MESSAGES).limit(1)):
            connection.execute(sa.delete(messages).where(here, messages.c.number <= dropped))
        news = news._replace(values={**news.values, "number": number})
        add_news(database, connection, [(news, message.number // 1000)])


def latest_messages(database: Database, place: str, most: int) -> list[StoredMessage]:
    """The newest last."""
    query = sa.select(messages).filter_by(place=place).order_by(messages.c.number.desc())
    with database.read() as connection:
        return [_message(row) for row in connection.execute(query.limit(most))][::-1]


def find_message(database: Database, place: str, number: int) -> StoredMessage | None:
    query = sa.select(messages).filter_by(place=place, number=number)
    with database.read() as connection:
        return next(map(_message, connection.execute(query)), None)


def messages_by(database: Database, person: str) -> list[StoredMessage]:
    query = sa.select(messages).filter_by(person=person).order_by(messages.c.number)
    with database.read() as connection:
        return list(map(_message, connection.execute(query)))


def delete_message(database: Database, place: str, number: int) -> None:
    with database.connect() as connection:
        connection.execute(sa.delete(messages).filter_by(place=place, number=number))
    database.scrub()


def read_up_to(database: Database, person: str, place: str) -> int:
    query = sa.select(read_marks.c.number).filter_by(person=person, table_id=place)
    with database.read() as connection:
        return connection.scalar(query) or 0


def mark_read(database: Database, person: str, place: str, number: int) -> None:
    key = {"person": person, "table_id": place}
    read = sa.select(sa.func.max(messages.c.number)).filter_by(place=place)
    with database.connect() as connection:
        number = connection.scalar(read.where(messages.c.number <= number)) or 0
        if number > (connection.scalar(sa.select(read_marks.c.number).filter_by(**key)) or 0):
            connection.execute(database.insert_or_set(read_marks, key, {"number": number}))


def with_unread(database: Database, person: str, clubs: Collection[str]) -> list[str]:
    """The person's tables, and those of these clubs, where something unread was written."""
    mark = sa.and_(read_marks.c.person == person, read_marks.c.table_id == messages.c.place)
    muted = sa.select(mutes.c.author).filter_by(person=person)
    is_open = holdings.c.club.in_(clubs) | holdings.c.table_id.in_(clubs)
    is_free = sa.and_(holdings.c.kind == "table", holdings.c.club.is_(None))
    query = (
        sa.select(messages.c.table_id)
        .join(holdings, holdings.c.table_id == messages.c.table_id)
        .outerjoin(read_marks, mark)
        .where(holdings.c.person == person, holdings.c.seat.is_not(None), is_open | is_free)
        .where(messages.c.number > sa.func.coalesce(read_marks.c.number, 0))
        .where(messages.c.author != person, messages.c.author.not_in(muted))
    )
    with database.read() as connection:
        return list(connection.scalars(query.distinct()))


def muted_by(database: Database, person: str) -> dict[str, str]:
    """Each author's name."""
    query = sa.select(mutes.c.author, mutes.c.name).filter_by(person=person)
    with database.read() as connection:
        return {row.author: row.name for row in connection.execute(query)}


def mute(database: Database, person: str, author: str, name: str) -> None:
    count = sa.select(sa.func.count()).select_from(mutes).filter_by(person=person)
    with database.connect() as connection:
        if connection.execute(count).scalar_one() >= MOST_MUTED:
            raise RequestError("full", "too-many-muted", most=MOST_MUTED)
        row = {"person": person, "author": author, "name": name}
        connection.execute(database.insert_new(mutes).values(row))


def unmute(database: Database, person: str, author: str) -> None:
    with database.connect() as connection:
        connection.execute(sa.delete(mutes).filter_by(person=person, author=author))


def _message(row: sa.Row[Any]) -> StoredMessage:
    return StoredMessage(**row._asdict() | {"audience": json.loads(row.audience or "null")})
