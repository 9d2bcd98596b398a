"""Each log's listing, and the rows that follow from it. They are written with the log's entry."""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from kalooki.log.state import Listing, Status
from kalooki.pads.events import PAD
from kalooki.store.database import Database
from kalooki.store.schema import holdings, listings, results, summaries


class ClubLog(NamedTuple):
    """One of a club's tables or pads."""

    id: str
    kind: str
    at: int
    details: Any
    status: Status
    awaited: list[int]


def write_listings(
    database: Database, connection: sa.Connection, changed: Sequence[tuple[str, str, Listing]]
) -> None:
    """Each is a log's id, its kind and its listing."""
    for log_id, kind, listing in changed:
        common = {
            "kind": kind,
            "club": listing.club,
            "finished": listing.finished,
            "at": listing.at,
        }
        details = {**common, "details": json.dumps(listing.details)}
        connection.execute(database.insert_or_set(listings, {"table_id": log_id}, details))
        _write_holdings(database, connection, log_id, listing, {**common, "day": listing.day})
    # One order on every server, so that two commits cannot wait for each other's clubs.
    counted = [
        (each.club, log_id, each.result, each.at)
        for log_id, kind, each in changed
        if each.result or (each.club and kind == PAD.name)
    ]
    for club, log_id, result, at in sorted(counted):
        _write_result(database, connection, club, log_id, result, at)


def _write_holdings(
    database: Database,
    connection: sa.Connection,
    log_id: str,
    listing: Listing,
    common: dict[str, Any],
) -> None:
    seated = holdings.c.table_id == log_id, holdings.c.seat.is_not(None)
    query = sa.select(holdings.c.person, holdings.c.seat).where(*seated)
    before = {(row.person, row.seat) for row in connection.execute(query)}
    if gone := [person for person, _ in before.difference(listing.people)]:
        connection.execute(sa.delete(holdings).where(*seated, holdings.c.person.in_(gone)))
    if before:
        connection.execute(sa.update(holdings).where(*seated).values(common))
    for person, seat in set(listing.people) - before:
        key, row = {"person": person, "table_id": log_id}, {**common, "seat": seat, "hidden": False}
        connection.execute(database.insert_or_set(holdings, key, row))


def _write_result(
    database: Database,
    connection: sa.Connection,
    club: str | None,
    log_id: str,
    result: Any,
    at: int,
) -> None:
    """A pad's result can be corrected or taken back. It then gets a new number, so it is seen."""
    own = results.c.table_id == log_id
    body = json.dumps(result or {"table": log_id, "at": at, "players": []})
    before = connection.scalar(sa.select(results.c.body).where(own))
    if before == body or not (before or result):
        return
    if database.shared:
        # A club's results are committed in the order of their numbers, so a reader misses none.
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtext(club))))
    last = connection.scalar(sa.select(sa.func.max(results.c.number)).where(results.c.club == club))
    row = {"number": (last or 0) + 1, "body": body}
    if before:
        connection.execute(sa.update(results).where(own).values(row))
    else:
        new = {"club": club, "table_id": log_id, "at": result["at"], "reviewed": ""}
        connection.execute(database.insert_new(results).values(**row, **new))


def read_details(database: Database, log_ids: Collection[str]) -> dict[str, Any]:
    query = sa.select(listings.c.table_id, listings.c.details).where(
        listings.c.table_id.in_(log_ids)
    )
    with database.read() as connection:
        return {log_id: json.loads(details) for log_id, details in connection.execute(query)}


def open_logs(database: Database, kind: str) -> list[str]:
    """The ids of those that have not finished, the oldest first."""
    query = sa.select(listings.c.table_id).where(listings.c.kind == kind, ~listings.c.finished)
    with database.read() as connection:
        return list(connection.scalars(query.order_by(listings.c.at)))


def logs_of_club(database: Database, club: str, finished: bool, most: int) -> list[ClubLog]:
    """The latest first."""
    query = (
        sa.select(
            *listings.c["table_id", "kind", "at", "details"], *summaries.c["status", "awaited"]
        )
        .join(summaries, summaries.c.table_id == listings.c.table_id)
        .where(listings.c.club == club, listings.c.finished == finished)
    )
    with database.read() as connection:
        rows = connection.execute(query.order_by(listings.c.at.desc()).limit(most))
        return [
            ClubLog(log_id, kind, at, json.loads(details), status, json.loads(awaited))
            for log_id, kind, at, details, status, awaited in rows
        ]
