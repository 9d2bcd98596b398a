"""A person's tables, pads and clubs."""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from kalooki.store.database import Database
from kalooki.store.listings import read_details
from kalooki.store.schema import holdings, listings, summaries

# A person's lists show so many, and they may keep so many records and others' pads there.
MOST_LISTED, MOST_FOLLOWED = 10_000, 2000


class Holding(NamedTuple):
    id: str
    kind: str
    seat: int | None
    club: str | None
    finished: bool


_COLUMNS = holdings.c["table_id", "kind", "seat", "club", "finished"]


def listed(
    database: Database, person: str, kind: str, most: int = MOST_LISTED, daily: bool = False
) -> list[Holding]:
    """Those that go on, and then those that are finished: the latest `most` of each."""
    query = sa.select(*_COLUMNS).where(holdings.c.person == person, ~holdings.c.hidden)
    query = query.where(holdings.c.day > "" if daily else holdings.c.kind == kind)
    query = query.order_by(holdings.c.at.desc()).limit(most)
    with database.read() as connection:
        parts = (query.where(holdings.c.finished == finished) for finished in (False, True))
        return [Holding(*row) for part in parts for row in connection.execute(part)]


def everything_of(database: Database, person: str) -> list[Holding]:
    """The hidden ones too, the oldest first."""
    query = sa.select(*_COLUMNS).where(holdings.c.person == person).order_by(holdings.c.at)
    with database.read() as connection:
        return [Holding(*row) for row in connection.execute(query)]


def clubs_of(database: Database, person: str) -> dict[str, str]:
    """Each one's name, the oldest club first."""
    query = (
        sa.select(listings.c.table_id, listings.c.details)
        .join(holdings, holdings.c.table_id == listings.c.table_id)
        .where(holdings.c.person == person, holdings.c.kind == "club")
    )
    with database.read() as connection:
        rows = connection.execute(query.order_by(holdings.c.at, holdings.c.table_id))
        return {club: json.loads(details)["name"] for club, details in rows}


def turns_of(database: Database, person: str) -> list[Holding]:
    """The tables at which the person is to move, the longest-waiting first."""
    query = (
        sa.select(*_COLUMNS, summaries.c.awaited)
        .join(summaries, summaries.c.table_id == holdings.c.table_id)
        .where(holdings.c.person == person, holdings.c.kind == "table")
        .where(holdings.c.finished == sa.false(), summaries.c.status == "playing")
    )
    with database.read() as connection:
        rows = connection.execute(query.order_by(holdings.c.at))
        return [Holding(*row[:-1]) for row in rows if row.seat in json.loads(row.awaited)]


def awaited_turns(database: Database, person: str) -> list[Holding]:
    """Those of `turns_of` at which time is running, or another person is waiting."""
    turns = turns_of(database, person)
    details = read_details(database, [each.id for each in turns])

    def is_awaited(table: dict[str, Any]) -> bool:
        return bool(table.get("days") or table.get("invites"))

    return [each for each in turns if is_awaited(details.get(each.id, {}))]


def daily_details(database: Database, people: Collection[str], day: str) -> dict[str, Any]:
    """The listing's details of each person's first finished attempt at a day's deal."""
    query = (
        sa.select(holdings.c.person, listings.c.details)
        .join(listings, listings.c.table_id == holdings.c.table_id)
        .where(holdings.c.person.in_(people), holdings.c.day == day, listings.c.finished)
    )
    with database.read() as connection:
        rows = connection.execute(query.order_by(listings.c.at.desc()))
        return {person: json.loads(details) for person, details in rows}


def set_hidden(database: Database, person: str, log_ids: Sequence[str], hidden: bool) -> None:
    which = [holdings.c.person == person, holdings.c.table_id.in_(log_ids)]
    which += [holdings.c.kind != "club", holdings.c.hidden != hidden]
    # Every visit to a table asks to have it listed, and that should seldom cost a write.
    with database.read() as connection:
        if not connection.scalar(sa.select(holdings.c.table_id).where(*which).limit(1)):
            return
    with database.connect() as connection:
        connection.execute(sa.delete(holdings).where(*which, holdings.c.seat.is_(None)))
        connection.execute(sa.update(holdings).where(*which).values(hidden=hidden))


def follow(
    database: Database, person: str, log_id: str, kind: str, club: str | None, at: int
) -> None:
    """Lists an opened record, or someone else's pad. Past the limit, the oldest is dropped."""
    row = {"person": person, "table_id": log_id, "kind": kind, "club": club, "at": at}
    followed = holdings.c.person == person, holdings.c.seat.is_(None)
    oldest = sa.select(holdings.c.table_id).where(*followed).order_by(holdings.c.at.desc())
    with database.connect() as connection:
        connection.execute(database.insert_new(holdings).values(**row, hidden=False, finished=True))
        dropped = holdings.c.table_id.in_(oldest.offset(MOST_FOLLOWED))
        connection.execute(sa.delete(holdings).where(*followed, dropped))
