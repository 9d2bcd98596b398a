"""Becoming the server's owner, and seeing how it is doing."""

from contextlib import suppress
from importlib.metadata import version
from typing import TypedDict

from kalooki.clubs.events import CLUB
from kalooki.log.errors import RequestError
from kalooki.people import devices
from kalooki.server.http.access import access_of
from kalooki.server.http.context import RequestContext
from kalooki.server.http.requests.declaring import CHANGES, for_served_page
from kalooki.server.http.requests.devices import new_key
from kalooki.server.http.requests.me import Profile, profile_of
from kalooki.service.requests.declaring import Short
from kalooki.store.counting import count_logs, disk_use
from kalooki.store.listings import open_logs
from kalooki.store.people import owner_links

_MOST_CLUBS = 10


class OwnerOffer(TypedDict):
    """After a move to a new address, the owner is likely to be one of the clubs' `admins`."""

    admins: list[Profile]


class Welcome(TypedDict):
    """The key of the link that makes this device that admin's."""

    device_key: str | None


class ServerStatus(TypedDict):
    version: str
    private: bool
    backs_up: bool
    last_backup: int | None
    backup_failure: str | None
    database_bytes: int
    free_bytes: int | None
    people: int
    clubs: int
    tables: int
    tables_going_on: int
    pads: int


@for_served_page
@CHANGES
async def owner_offer(call: RequestContext, key: Short) -> OwnerOffer:
    """It does not use the link up."""
    caller = await call.service.callers.signed_in()
    person = caller.person.id if caller else None
    if not await call.query(owner_links.is_open, key, call.now, person):
        raise RequestError("bad-link", "bad-owner-link")
    return {"admins": await _admins(call)}


@for_served_page
@CHANGES
async def use_owner_link(call: RequestContext, key: Short, admin: Short | None) -> Welcome:
    """For the request's person, or else for an `admin`. The owner can read the database anyway."""
    if admin and admin not in [each["person"] for each in await _admins(call)]:
        raise RequestError("bad-link", "bad-owner-link")
    person = admin or (await call.service.callers.person()).person.id
    if not await call.query(owner_links.use_key, key, call.now, person):
        raise RequestError("bad-link", "bad-owner-link")
    cached, link = await call.service.people.get(person), new_key(person)
    # The link is used once for a device too, or whoever found it later could become the admin.
    if admin and not await call.query(owner_links.spend_key, key):
        raise RequestError("bad-link", "bad-owner-link")
    await call.service.people.change(cached, devices.make_owner)
    if admin:
        await call.service.people.change(
            cached, lambda change: devices.make_link(change, link, None, call.now)
        )
    return {"device_key": link if admin else None}


@for_served_page
async def server_status(call: RequestContext, language: Short) -> ServerStatus:
    if await access_of(call, await call.service.callers.signed_in()) != "owner":
        raise RequestError("host-only", "owner-only")
    counts, (size, free) = await call.query(count_logs), await call.query(disk_use)
    last, failure = await call.service.compute.in_thread(call.site.backups.status)

    def count(kind: str, *but: str) -> int:
        return sum(n for (each, status), n in counts.items() if each == kind and status not in but)

    return {
        "version": version("kalooki"),
        "private": call.site.settings.private,
        "backs_up": not call.site.store.shared,
        "last_backup": last,
        "backup_failure": failure.text(language) if failure else None,
        "database_bytes": size,
        "free_bytes": free,
        "people": count("person"),
        "clubs": count("club", "finished"),
        "tables": count("table"),
        "tables_going_on": count("table", "finished"),
        "pads": count("pad"),
    }


async def _admins(call: RequestContext) -> list[Profile]:
    found: dict[str, Profile] = {}
    for club in (await call.query(open_logs, CLUB.name))[:_MOST_CLUBS]:
        with suppress(RequestError):
            for admin in sorted((await call.service.clubs.get(club)).latest.admins):
                found[admin] = profile_of((await call.service.people.get(admin)).latest)
    return list(found.values())
