"""A person's requests about themselves: their name, and what they keep."""

import secrets
from typing import Annotated, TypedDict

from kalooki.clubs import membership
from kalooki.log.names import clean_name
from kalooki.people import devices
from kalooki.people.person import DeviceKind, Person
from kalooki.people.tokens import device_token
from kalooki.server.http.context import RequestContext
from kalooki.server.http.requests.declaring import CHANGES, NEW_PEOPLE, for_served_page
from kalooki.server.http.requests.entering import check_key
from kalooki.service.callers import SignedIn
from kalooki.service.requests.declaring import Rate, Short, Within
from kalooki.store.people import holdings, owner_links
from kalooki.store.people.belongings import read_belongings, save_belongings

LONGEST_BELONGINGS = 128 * 1024
# Anyone can make people, and the room for belongings is shared by all.
FIRST_BELONGINGS = Rate(100, 86_400)


class NewPerson(TypedDict):
    person: str
    token: str


class Profile(TypedDict):
    person: str
    name: str | None
    face: str


class Me(Profile):
    """`clubs` are the ids of their clubs, and `turns` of the tables where they are to move."""

    clubs: list[str]
    turns: list[str]


class Belongings(TypedDict):
    text: str | None
    version: int


@NEW_PEOPLE
async def create_person(call: RequestContext, name: str, key: Short | None = None) -> NewPerson:
    """The token proves the person, and each of their seats and pads.

    A private server needs a `key`: the owner's, a club's invitation, which also joins that club, or
    the id of a table to sit at.
    """
    secret, name = secrets.token_hex(24), clean_name(name)
    club = await check_key(call, key, person := devices.person_id(secret))
    is_owner = bool(key) and await call.query(owner_links.use_key, key or "", call.now, person)
    if not (club or is_owner):
        await check_key(call, key, person)  # Someone else may just have used the owner's.
    made = await make_person(call, name, secret, "program")
    if is_owner:
        await call.service.people.change(await call.service.people.get(person), devices.make_owner)
    if club:
        cached = await call.service.clubs.get(club.id)
        await call.service.clubs.change(cached, lambda c: membership.join(c, person, key or ""))
    return made


async def make_person(
    call: RequestContext, name: str | None, secret: str, kind: DeviceKind
) -> NewPerson:
    cached = await call.service.people.create(
        lambda: devices.new_person(name, secret, kind, call.now)
    )
    return {"person": cached.latest.id, "token": device_token(cached.latest.id, secret)}


async def look_at_me(call: RequestContext) -> Me:
    """Who the token's person is."""
    caller = await call.service.callers.person()
    clubs, turns = (
        await open_clubs(call, caller),
        await call.query(holdings.turns_of, caller.person.id),
    )
    mine = [each.id for each in turns if not each.club or each.club in clubs]
    return {**profile_of(caller.person), "clubs": list(clubs), "turns": mine}


async def open_clubs(call: RequestContext, caller: SignedIn) -> dict[str, str]:
    """The names of the clubs that this device may see."""
    clubs = await call.query(holdings.clubs_of, caller.person.id)
    return {club: name for club, name in clubs.items() if caller.may_enter(club)}


def profile_of(person: Person) -> Profile:
    return {"person": person.id, "name": person.name, "face": person.face}


@for_served_page
@CHANGES
async def describe_me(
    call: RequestContext,
    name: str | None = None,
    face: Short | None = None,
    hides_cost: bool | None = None,
) -> Profile:
    people = call.service.people
    cached = await people.get((await call.service.callers.person()).person.id)
    await people.change(cached, lambda change: devices.describe(change, name, face, hides_cost))
    return profile_of(cached.latest)


@for_served_page
async def belongings(call: RequestContext) -> Belongings:
    text, version = await call.query(
        read_belongings, (await call.service.callers.person()).person.id
    )
    return {"text": text, "version": version}


@for_served_page
@Rate(200, 600)
async def keep_belongings(
    call: RequestContext,
    text: Annotated[str, Within(0, LONGEST_BELONGINGS)],
    replaced: Annotated[int, Within(0, 2**30)],
) -> None:
    person = (await call.service.callers.person()).person.id
    if not replaced:
        call.site.limits.spend(FIRST_BELONGINGS, call.site.address(call.request))
    await call.query(save_belongings, person, text, replaced)
