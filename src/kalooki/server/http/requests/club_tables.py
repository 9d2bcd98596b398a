"""A club's tables as its page lists them, and the one that Play leads to."""

from collections.abc import Collection, Sequence
from typing import TypedDict

from kalooki.cards import MOST_PLAYERS
from kalooki.clubs.club import Club
from kalooki.log.errors import RequestError
from kalooki.log.ids import derived_id
from kalooki.log.state import Status
from kalooki.server.http.context import RequestContext
from kalooki.server.http.requests.declaring import for_served_page
from kalooki.service.answers import SeatName
from kalooki.service.requests.declaring import NEW_TABLES
from kalooki.service.requests.newcomers import applicant
from kalooki.service.requests.seating import sit_down
from kalooki.store.listings import ClubLog, logs_of_club
from kalooki.store.people.visits import seen_since
from kalooki.tables import creating
from kalooki.tables.events import TABLE

_MOST_OPEN, _MOST_FINISHED = 200, 20  # tables and pads in a club's lists
_AROUND_SECONDS = 120


class ClubSeat(SeatName):
    person: str | None


class ClubTable(TypedDict):
    """`awaited` are the seats that have to act. `begun` says that cards have been dealt."""

    table: str
    status: Status
    begun: bool
    has_room: bool
    days: int | None
    at: int
    seats: list[ClubSeat]
    awaited: list[int]
    left: list[int]
    totals: list[int]
    winners: list[int]


class MyTable(TypedDict):
    table: str


async def logs_of(call: RequestContext, club: str) -> list[ClubLog]:
    """Its open tables and pads, and then the latest finished ones."""
    going = await call.query(logs_of_club, club, False, _MOST_OPEN)
    return going + await call.query(logs_of_club, club, True, _MOST_FINISHED)


async def members_around(call: RequestContext, club: Club) -> set[str]:
    return await call.query(seen_since, club.members, call.now - _AROUND_SECONDS)


def tables_among(logs: Sequence[ClubLog]) -> list[ClubTable]:
    return [_table(log) for log in logs if log.kind == TABLE.name and not _was_closed(log)]


def table_to_play(tables: Sequence[ClubTable], me: str, around: Collection[str]) -> str | None:
    """Of the live tables: mine where someone else is around, theirs with room, or my empty one."""
    shared, theirs, alone = [], [], []
    for table in (table for table in tables if table["status"] != "finished" and not table["days"]):
        seats = [seat for at, seat in enumerate(table["seats"]) if at not in table["left"]]
        people = {seat["person"] for seat in seats} - {None}
        if any(person in around for person in people - {me}):
            if me in people:
                shared.append(table["table"])
            elif table["has_room"]:
                theirs.append(table["table"])
        elif people == {me} and not table["begun"]:
            alone.append(table["table"])
    return next(iter(shared + theirs + alone), None)


@for_served_page
@NEW_TABLES
async def play_in_club(call: RequestContext, club: str) -> MyTable:
    """Seats the member where `table_to_play` says, or at a new table with the usual game."""
    service, (caller, cached) = call.service, await call.service.callers.member(club)
    found, logs = cached.latest, await logs_of(call, club)
    host = (await applicant(service, club)).named(None)

    async def create(table_id: str | None) -> str:
        game = found.rules, found.terms
        made = await service.tables.create(
            lambda: creating.new_match(host, ["human"] * 2, *game, club=club, table_id=table_id)
        )
        return made.table.id

    table = table_to_play(tables_among(logs), caller.person.id, await members_around(call, found))
    # Members who ask at once see the same list, so they make the same table, on any server.
    table = table or await create(derived_id(" ".join([club, *sorted(log.id for log in logs)])))
    try:
        await sit_down(service, table, new=True)
    except RequestError as error:
        if error.code not in ("full", "started"):
            raise
        table = await create(None)
    return {"table": table}


def _was_closed(table: ClubLog) -> bool:
    return table.status == "finished" and not table.details["winners"]


def _table(log: ClubLog) -> ClubTable:
    details = log.details
    taken = sum(name is not None for name, *_ in details["seats"])
    return {
        "table": log.id,
        "status": log.status,
        "begun": details["begun"],
        "has_room": not details["begun"] and taken < MOST_PLAYERS,
        "days": details.get("days"),
        "at": log.at,
        "seats": [
            {"name": name, "player": player, "person": person}
            for name, player, person in details["seats"]
        ],
        "awaited": log.awaited,
        "left": details["left"],
        "totals": details["totals"],
        "winners": details["winners"],
    }
