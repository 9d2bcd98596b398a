"""Making a club, joining it, looking at it, and what its admins do."""

from functools import partial
from typing import Annotated, Any, TypedDict

from kalooki.cards import HouseRules
from kalooki.clubs import membership
from kalooki.clubs.club import MOST_CLUBS, Club
from kalooki.log.errors import RequestError
from kalooki.log.names import same_name
from kalooki.log.state import Status
from kalooki.pads.events import PAD
from kalooki.people.recovery import TRIAL_SECONDS
from kalooki.records import MatchTerms
from kalooki.server.http.context import RequestContext
from kalooki.server.http.requests.club_tables import (
    ClubTable,
    logs_of,
    members_around,
    table_to_play,
    tables_among,
)
from kalooki.server.http.requests.declaring import CHANGES, for_served_page
from kalooki.server.http.requests.links import Link, link_to
from kalooki.server.http.requests.me import open_clubs
from kalooki.server.http.requests.standings import PersonName, StandingRow, named, standing_rows
from kalooki.service.callers import SignedIn
from kalooki.service.requests.api import DEALS, LIMITS, REBUYS
from kalooki.service.requests.declaring import Short
from kalooki.store.clubs.results import first_year, year_of
from kalooki.store.listings import read_details
from kalooki.store.people import holdings
from kalooki.tables import seating
from kalooki.tables.events import TABLE


class NewClub(TypedDict):
    club: str
    invitation: str


class ClubName(TypedDict):
    club: str
    name: str


class Invited(ClubName):
    """A namesake may be the same person, on a new device."""

    has_namesake: bool


class Member(PersonName):
    admin: bool
    around: bool


class ClubPad(TypedDict):
    pad: str
    status: Status
    at: int
    names: list[str]


class Return(TypedDict):
    """An admin has brought a member back."""

    person: str
    by: str
    at: int


class UsualGame(TypedDict):
    rules: HouseRules
    deals: int | None
    limit: int | None
    rebuys: int


class ClubState(ClubName):
    """The standings are this `year`'s. Only an admin is given the `invitation`."""

    members: list[Member]
    tables: list[ClubTable]
    to_play: str | None  # the table that Play leads to, unless it would open one
    pads: list[ClubPad]
    standings: list[StandingRow]
    year: int
    first_year: int
    game: UsualGame
    returns: list[Return]
    invitation: str | None


@for_served_page
@CHANGES
async def create_club(call: RequestContext, name: str) -> NewClub:
    """Its maker is an admin."""
    person = await _able_to_join(call, await call.service.callers.person())
    club = (await call.service.clubs.create(lambda: membership.new_club(name, person))).latest
    return {"club": club.id, "invitation": club.invitation}


@for_served_page
async def my_clubs(call: RequestContext) -> list[ClubName]:
    clubs = await open_clubs(call, await call.service.callers.person())
    return [{"club": club, "name": name} for club, name in clubs.items()]


@for_served_page
@CHANGES
async def invited_to(call: RequestContext, club: str, invitation: Short, name: Short) -> Invited:
    found = (await call.service.clubs.get(club)).latest
    membership.check_invitation(found, invitation)
    people = await call.query(read_details, found.members)
    has_namesake = any(same_name(each["name"], name.strip()) for each in people.values())
    return {"club": club, "name": found.name, "has_namesake": has_namesake}


@for_served_page
@CHANGES
async def join_club(call: RequestContext, club: str, invitation: Short) -> ClubState:
    """Harmless when repeated."""
    caller, cached = await call.service.callers.person(), await call.service.clubs.get(club)
    if (person := caller.person.id) not in cached.latest.members:
        await _able_to_join(call, caller)
    await call.service.clubs.change(
        cached, lambda change: membership.join(change, person, invitation)
    )
    return await look_at_club(call, club)


async def _able_to_join(call: RequestContext, caller: SignedIn) -> str:
    if caller.person.name is None:
        raise RequestError("bad-request", "no-name")
    if len(await call.query(holdings.clubs_of, caller.person.id)) >= MOST_CLUBS:
        raise RequestError("full", "too-many-clubs", most=MOST_CLUBS)
    return caller.person.id


@for_served_page
async def look_at_club(call: RequestContext, club: str) -> ClubState:
    """Its members, its open and its latest tables, and this year's standings."""
    caller, cached = await call.service.callers.member(club)
    found, me, year = cached.latest, caller.person.id, year_of(call.now)
    people = await call.query(read_details, found.members)
    logs, around = await logs_of(call, club), await members_around(call, found) | {me}
    tables = tables_among(logs)
    return {
        "club": club,
        "name": found.name,
        "members": _members(found, people, around),
        "tables": tables,
        "to_play": table_to_play(tables, me, around),
        "pads": [
            {"pad": log.id, "status": log.status, "at": log.at, "names": log.details["names"]}
            for log in logs
            if log.kind == PAD.name
        ],
        "standings": await standing_rows(call, found, year, people),
        "year": year,
        "first_year": await call.query(first_year, club, year),
        "game": {
            "rules": found.rules,
            "deals": found.terms.deals,
            "limit": found.terms.limit,
            "rebuys": found.terms.rebuys,
        },
        "returns": [
            {"person": person, "by": by, "at": at}
            for person, by, at in found.returns
            if call.now < at + TRIAL_SECONDS
        ],
        "invitation": found.invitation if me in found.admins else None,
    }


def _members(club: Club, people: dict[str, Any], around: set[str]) -> list[Member]:
    return [
        {
            **named(person, people),
            "admin": person in club.admins,
            "around": person in around,
        }
        for person in club.members
        if person in people
    ]


@for_served_page
async def remove_member(call: RequestContext, club: str, person: str) -> ClubName:
    """An admin removes anyone, and anyone themselves. It replaces the invitation.

    The computer plays on in their seats. If the last admin goes, the oldest member becomes one.
    """
    caller, cached = await call.service.callers.member(club)
    await call.service.clubs.change(
        cached, lambda c: membership.remove(c, caller.person.id, person)
    )
    for each in await call.query(holdings.everything_of, person) if person.isalnum() else ():
        if (each.club, each.kind, each.finished) == (club, TABLE.name, False):
            table = await call.service.tables.get(each.id)
            await call.service.tables.change(table, partial(seating.walk_out, person=person))
    return {"club": club, "name": cached.latest.name}


@for_served_page
@CHANGES
async def make_admin(call: RequestContext, club: str, person: Short) -> None:
    caller, cached = await call.service.callers.member(club)
    await call.service.clubs.change(
        cached, lambda c: membership.make_admin(c, caller.person.id, person)
    )


@for_served_page
@CHANGES
async def describe_club(
    call: RequestContext,
    club: str,
    name: str,
    rules: Any,
    deals: Annotated[int, DEALS] | None,
    limit: Annotated[int, LIMITS] | None,
    rebuys: Annotated[int, REBUYS],
) -> None:
    caller, cached = await call.service.callers.member(club)
    game = HouseRules.from_json(rules), MatchTerms(deals, limit, rebuys)
    await call.service.clubs.change(
        cached, lambda c: membership.describe(c, caller.person.id, name, *game)
    )


@for_served_page
@CHANGES
async def replace_invitation(call: RequestContext, club: str) -> None:
    caller, cached = await call.service.callers.member(club)
    await call.service.clubs.change(
        cached, lambda c: membership.replace_invitation(c, caller.person.id)
    )


@for_served_page
async def club_link(call: RequestContext, club: str) -> Link:
    caller, cached = await call.service.callers.member(club)
    cached.latest.check_admin(caller.person.id)
    # After a `#`, it reaches no server's log, and no chat program's preview.
    return await link_to(call, f"/c/{club}#key={cached.latest.invitation}")
