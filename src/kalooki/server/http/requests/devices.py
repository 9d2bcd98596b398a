"""A person's devices, and the links that add one."""

from contextlib import suppress
from functools import partial
from typing import TypedDict

from kalooki.clubs import membership
from kalooki.clubs.events import CLUB
from kalooki.log.errors import RequestError
from kalooki.log.ids import new_id
from kalooki.log.names import same_name
from kalooki.log.tokens import chosen_token_hash
from kalooki.people import devices, recovery
from kalooki.people.events import PERSON
from kalooki.people.person import DeviceKind, Person
from kalooki.people.tokens import device_token
from kalooki.server.http.context import RequestContext
from kalooki.server.http.requests.cookie import Secret
from kalooki.server.http.requests.declaring import CHANGES, for_served_page
from kalooki.server.http.requests.links import Link, link_to
from kalooki.server.http.requests.me import Profile, profile_of
from kalooki.server.http.requests.my_seats import adopt
from kalooki.service.callers import SignedIn
from kalooki.service.client import client_owns_server, client_token
from kalooki.service.requests.declaring import Short
from kalooki.store.people import holdings
from kalooki.store.people.visits import last_visits
from kalooki.store.push.subscriptions import unsubscribe_device
from kalooki.store.upkeep import delete_logs


class ListedDevice(TypedDict):
    device: str
    kind: DeviceKind
    added: int
    used: int
    is_this: bool


class Devices(TypedDict):
    """`on_trial` says that an admin's link brought this one in, not long ago."""

    devices: list[ListedDevice]
    on_trial: bool


class LinkOffer(Profile):
    """`replaces` is who else this device is now, and would stop being."""

    replaces: Profile | None
    is_their_last: bool
    is_mine: bool


class NewDevice(TypedDict):
    token: str
    keeps_belongings: bool


@for_served_page
async def my_devices(call: RequestContext) -> Devices:
    caller = await call.service.callers.person()
    used = await call.query(last_visits, caller.person.id)
    listed: list[ListedDevice] = [
        {
            "device": device.id,
            "kind": device.kind,
            "added": device.added,
            "used": used.get(device.id, device.added),
            "is_this": device == caller.device,
        }
        for device in caller.person.devices
    ]
    return {"devices": listed, "on_trial": caller.device.vouched}


@for_served_page
async def sign_out(call: RequestContext, device: Short) -> None:
    caller = await call.service.callers.person()
    if any(each.id == device and not each.vouched for each in caller.person.devices):
        recovery.refuse_on_trial(caller.device)
    await _sign_out(call, caller.person, device)


@for_served_page
@CHANGES
async def device_link(call: RequestContext) -> Link:
    caller = await call.service.callers.person()
    cached, key = await call.service.people.get(caller.person.id), new_key(caller.person.id)
    await call.service.people.change(
        cached, lambda c: devices.make_link(c, key, caller.device, call.now)
    )
    return await _link(call, key)


@for_served_page
@CHANGES
async def device_link_for_seat(call: RequestContext, table: str, seat: int) -> Link:
    """For a friend whose browser knows only a tunnel's old address.

    Whoever makes it can use it, so only the server's owner may, who can read the database anyway.
    """
    visit = await call.service.visit(table, None)
    if not client_owns_server.get():
        raise RequestError("host-only", "own-computer-only")
    if not (person := visit.table.seat(seat).person):
        raise RequestError("no-such-seat")
    cached, key = await call.service.people.get(person), new_key(person)
    await call.service.people.change(
        cached, lambda change: devices.make_link(change, key, None, call.now)
    )
    return await link_to(call, f"/device/{visit.table.first_table}#key={key}")


@for_served_page
@CHANGES
async def recovery_link(call: RequestContext, club: str, person: Short) -> Link:
    """For a member who has lost every device."""
    (caller, cached), key = await call.service.callers.member(club), new_key(club)
    by = caller.person.id
    if by == person:
        raise RequestError("no-such-person", "no-such-member")
    await call.service.clubs.change(
        cached, lambda c: membership.make_recovery_link(c, by, person, key, call.now)
    )
    return await _link(call, key)


@for_served_page
@CHANGES
async def link_offer(call: RequestContext, key: Short) -> LinkOffer:
    """Who a link would make this device. It does not use the link up."""
    person, now = await _person_of(call, key, None), await call.service.callers.signed_in()
    is_mine = bool(now and now.person.id == person.id)
    other = now.person if now and not (is_mine or await _is_same_human(call, now, person)) else None
    return {
        **profile_of(person),
        "replaces": profile_of(other) if other else None,
        "is_their_last": bool(other and len(other.devices) == 1),
        "is_mine": is_mine and not (now and now.device.vouched),
    }


@for_served_page
@CHANGES
async def use_link(call: RequestContext, key: Short, secret: Secret, kind: DeviceKind) -> NewDevice:
    """The page chooses the new device's secret, so it can ask again if the answer is lost."""
    service, hashed, before = call.service, chosen_token_hash(secret), None
    with suppress(RequestError):  # On a repeat, it has been signed out already.
        before = await service.callers.signed_in()
    person = await _person_of(call, key, hashed)
    cached, is_mine = (
        await service.people.get(person.id),
        bool(before and before.person.id == person.id),
    )
    if (club := _log_of(key)) == person.id:
        await service.people.change(
            cached, lambda c: devices.use_link(c, key, hashed, kind, call.now)
        )
    else:
        others = set(await call.query(holdings.clubs_of, person.id)) - {club}
        # The club is told first, so that nobody comes back unseen.
        await service.clubs.change(
            await service.clubs.get(club),
            lambda c: membership.use_recovery_link(c, key, hashed, call.now),
        )
        if before and is_mine:
            await service.people.change(cached, lambda change: recovery.open_club(change, club))
            return {"token": client_token.get() or "", "keeps_belongings": True}
        await service.people.change(
            cached, lambda c: recovery.begin(c, others, hashed, kind, call.now)
        )
    is_same = not before or is_mine or await _is_same_human(call, before, person)
    if before and is_same and not is_mine:
        await _merge(call, before, person)
    elif before and before.device.token != hashed:
        await _sign_out(call, before.person, before.device.id)
    return {"token": device_token(person.id, secret), "keeps_belongings": is_same}


def new_key(log_id: str) -> str:
    """It names the log that knows it: the person's, or for a recovery the club's."""
    return f"{log_id}-{new_id()}{new_id()}"


def _log_of(key: str) -> str:
    return key.partition("-")[0]


async def _link(call: RequestContext, key: str) -> Link:
    return await link_to(call, f"/device#key={key}")


async def _person_of(call: RequestContext, key: str, hashed: str | None) -> Person:
    """`hashed` is the device that may have used the link already."""
    service, log_id = call.service, _log_of(key)
    if (kind := await service.kind_of(log_id)) is CLUB:
        club = (await service.clubs.get(log_id)).latest
        return (
            await service.people.get(membership.person_of_link(club, key, call.now, hashed))
        ).latest
    if kind is not PERSON:
        raise RequestError("bad-link")
    person = (await service.people.get(log_id)).latest
    if not person.device(hashed or ""):
        devices.open_link(person, key, call.now)
    return person


async def _is_same_human(call: RequestContext, before: SignedIn, person: Person) -> bool:
    """Someone who has played on a new device before linking it must not lose those games."""
    old = before.person
    if len(old.devices) > 1 or (old.name and not same_name(old.name, person.name or old.name)):
        return False
    # Joining one's own club again by mistake is undone, unless that member has played there.
    theirs = await call.query(holdings.clubs_of, person.id)
    held = await call.query(holdings.everything_of, old.id)
    return not any(each.club or (each.kind == CLUB.name and each.id not in theirs) for each in held)


async def _merge(call: RequestContext, before: SignedIn, person: Person) -> None:
    old = before.person.id
    for each in await call.query(holdings.everything_of, old):
        if each.kind == CLUB.name:
            club = await call.service.clubs.get(each.id)
            await call.service.clubs.change(club, partial(membership.merge, old=old, new=person.id))
            continue
        if each.seat is None:
            await call.query(holdings.follow, person.id, each.id, each.kind, each.club, call.now)
            continue
        try:
            await adopt(call.service, each.id, before.holder, person.id, replaces=old)
        except RequestError as error:
            if error.may_pass:
                raise
    if before.person.owns_server:
        people = call.service.people
        await people.change(await people.get(person.id), devices.make_owner)
    await _sign_out(call, before.person, before.device.id)
    await call.query(delete_logs, [old])
    call.service.drop([old])


async def _sign_out(call: RequestContext, person: Person, device: str) -> None:
    cached = await call.service.people.get(person.id)
    await call.service.people.change(cached, lambda change: devices.sign_out(change, device))
    if device.isalnum():
        await call.query(unsubscribe_device, person.id, device)
