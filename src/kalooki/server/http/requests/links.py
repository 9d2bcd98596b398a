"""Which server this is, and how other devices reach it."""

import hmac
from importlib.metadata import version
from typing import Literal, TypedDict

import segno

from kalooki.pads.events import PAD
from kalooki.server.http.context import RequestContext
from kalooki.server.http.requests.declaring import for_served_page
from kalooki.server.sharing.addresses import EVERYWHERE, guest_address
from kalooki.service.callers import SignedIn


class Sharing(TypedDict):
    """Whether the server keeps a tunnel, and its address while it is open."""

    shared: bool
    tunnel: str | None
    owner: bool  # the asker is at the computer that runs the server


class Info(Sharing):
    app: Literal["kalooki"]
    version: str
    instance: str
    private: bool


class Remedy(TypedDict):
    """`command` is to be run with `--lan`. That would not restart a `serve`, so it is then null."""

    command: str | None


class Address(Sharing):
    """It has a `remedy` if no other device can reach it."""

    url: str
    remedy: Remedy | None


class Link(Address):
    qr: str
    code: str | None  # a table's invitation, short enough to say aloud


async def info(call: RequestContext) -> Info:
    name = call.site.store.name
    return {
        "app": "kalooki",
        "version": version("kalooki"),
        "instance": name,
        "private": call.site.settings.private,
        **await sharing(call),
    }


@for_served_page
async def sharing(call: RequestContext) -> Sharing:
    tunnel = call.site.tunnel
    owner = call.site.is_from_owner(call.request)
    return {"shared": tunnel is not None, "tunnel": tunnel.url if tunnel else None, "owner": owner}


async def prove_address(call: RequestContext, person: str) -> list[str]:
    """For each of a person's devices, this server's public address signed with its token's hash.

    A page at the tunnel's old address checks this before it takes its token to a new one. An
    impostor can pass the answer on, but it then names this server's address and not theirs.
    """
    call.headers["Access-Control-Allow-Origin"] = "*"
    url, found = call.site.public_url or "", (await call.service.people.get(person)).latest
    hashes = [device.token for device in found.devices]
    return [hmac.digest(hashed.encode(), url.encode(), "sha256").hex() for hashed in hashes]


@for_served_page
async def address(call: RequestContext) -> Address:
    """The base URL for invitations and other links that are opened on another device."""
    site, host = call.site, call.request.headers.get("Host", "")
    # Whatever host a visitor through the tunnel names, the home network's address is not for them.
    on_lan = site.settings.host in EVERYWHERE and not site.is_tunnelled(call.request)
    if site.public_url:
        base, reachable = site.public_url, True
    else:
        lan_port = site.settings.port if on_lan else None
        base, reachable = guest_address(site.scheme(call.request), host, lan_port)
    remedy: Remedy = {"command": site.settings.command if site.settings.personal else None}
    return {"url": base, "remedy": None if reachable else remedy, **await sharing(call)}


@for_served_page
async def invitation(call: RequestContext, table: str) -> Link:
    """To a table and all its rematches, or to follow a pad."""
    if await call.service.kind_of(table) is PAD:
        await call.service.visit_pad(table, None)
        return await link_to(call, f"/p/{table}")
    found = await call.service.table(table)
    return {**await link_to(call, f"/t/{found.first_table}"), "code": found.code}


@for_served_page
async def invitation_to_write(call: RequestContext, pad: str, token: str) -> Link:
    cached, caller = await call.service.visit_pad(pad, token)
    pad = cached.latest.first_pad
    shared = caller.token_for(pad) if isinstance(caller, SignedIn) else token
    return await link_to(call, f"/p/{pad}#token={shared}")


async def link_to(call: RequestContext, place: str) -> Link:
    base = await address(call)
    url = base["url"] + place
    qr = segno.make(url, micro=False).svg_data_uri(light="#fff", border=3, omitsize=True)
    return {**base, "url": url, "qr": qr, "code": None}
