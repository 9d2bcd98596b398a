"""A club's results, and its standings, which are kept so that only new results need adding."""

import json
from datetime import UTC, datetime

import sqlalchemy as sa

from kalooki.clubs.standings import Standing, add_results, order_of
from kalooki.log.results import MatchResult
from kalooki.pads.events import PAD
from kalooki.store.clubs.ratings import rate
from kalooki.store.database import Database
from kalooki.store.schema import holdings, listings, results, standings

ALL_TIME = 0


def year_of(time: int) -> int:
    return datetime.fromtimestamp(time, UTC).year


def in_year(column: sa.ColumnElement[int], year: int) -> sa.ColumnElement[bool]:
    if year == ALL_TIME:
        return sa.true()
    start, end = (int(datetime(each, 1, 1, tzinfo=UTC).timestamp()) for each in (year, year + 1))
    return sa.and_(column >= start, column < end)


def first_year(database: Database, club: str, default: int) -> int:
    with database.read() as connection:
        first = connection.scalar(
            sa.select(sa.func.min(results.c.at)).where(results.c.club == club)
        )
    return default if first is None else year_of(first)


def read_standings(database: Database, club: str, year: int) -> dict[str, Standing]:
    """Adds any new results to the year's stored standings, and returns them by person.

    Any server may store them, since they say which results they have counted.
    """
    key, own = {"club": club, "year": year}, results.c.club == club
    with database.read() as connection:
        kept = connection.execute(sa.select(standings).filter_by(**key)).first()
        newest = connection.scalar(sa.select(sa.func.max(results.c.number)).where(own)) or 0
        # The body is a pair: the place in order of the last result counted, and a row by person.
        counted, (last, rows) = (kept.number, json.loads(kept.body)) if kept else (0, (None, {}))
        found = {person: Standing(*row) for person, row in rows.items()}
        if newest == counted:
            return found
        # With "+ 0", the database finds the new ones by number, and does not scan the whole year.
        query = sa.select(results.c.body).where(own, in_year(results.c.at + 0, year))
        query = query.where(results.c.number <= newest)
        new = _read(connection, query.where(results.c.number > counted))
        if last and any(order_of(result) <= tuple(last) for result in new):
            # A pad was corrected, or two matches ended together or by clocks that differ.
            found, new = {}, _read(connection, query)
    add_results(found, new, rate)
    row = {"number": newest, "body": json.dumps([max(map(order_of, new), default=last), found])}
    with database.connect() as connection:
        connection.execute(database.insert_or_set(standings, key, row))
    return found


def standings_by_kind(database: Database, club: str, year: int, kind: str) -> dict[str, Standing]:
    """At tables alone, or on pads alone. They are seldom asked for, and are not kept."""
    found: dict[str, Standing] = {}
    with database.read() as connection:
        add_results(found, _read(connection, _of_kind(club, year, kind)), rate)
    return found


def results_of(database: Database, club: str, person: str, year: int) -> list[MatchResult]:
    """Their tables, and all the pads, since a pad is listed only for its keepers."""
    query = (
        sa.select(results.c.body)
        .join(holdings, holdings.c.table_id == results.c.table_id)
        .where(holdings.c.person == person, holdings.c.kind != PAD.name)
        .where(results.c.club == club, in_year(results.c.at, year))
    )
    with database.read() as connection:
        return _read(connection, query) + _read(connection, _of_kind(club, year, PAD.name))


def _of_kind(club: str, year: int, kind: str) -> sa.Executable:
    return (
        sa.select(results.c.body)
        .join(listings, listings.c.table_id == results.c.table_id)
        .where(listings.c.club == club, listings.c.kind == kind, in_year(results.c.at, year))
    )


def _read(connection: sa.Connection, query: sa.Executable) -> list[MatchResult]:
    return list(map(json.loads, connection.scalars(query)))
