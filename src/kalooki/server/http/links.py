"""The requests that only a server can answer: which one it is, and how others reach a table."""

import hmac
from importlib.metadata import version
from typing import Literal, TypedDict

import segno

from kalooki.pads.events import PAD
from kalooki.server.http.context import RequestContext
from kalooki.server.sharing.addresses import EVERYWHERE, guest_address


class Sharing(TypedDict):
    """Whether the server keeps a tunnel, and its address while it is open."""

    shared: bool
    tunnel: str | None
    owner: bool  # the asker is at the computer that runs the server


class Info(Sharing):
    app: Literal["kalooki"]
    version: str
    instance: str


class Address(Sharing):
    """Where no other device can reach the address, `remedy` is the command that lets them in."""

    url: str
    remedy: str | None


class Link(Address):
    qr: str
    code: str | None


async def info(call: RequestContext) -> Info:
    name = call.site.store.name
    return {
        "app": "kalooki",
        "version": version("kalooki"),
        "instance": name,
        **await sharing(call),
    }


async def sharing(call: RequestContext) -> Sharing:
    tunnel = call.site.tunnel
    owner = call.site.is_from_owner(call.request)
    return {"shared": tunnel is not None, "tunnel": tunnel.url if tunnel else None, "owner": owner}


async def prove_address(call: RequestContext, table: str) -> list[str]:
    """For each token of a table or pad, this server's public address signed with its hash.

    A page at the tunnel's old address checks this before it takes its token to a new one. An
    impostor can pass the answer on, but it then names this server's address and not theirs.
    """
    call.headers["Access-Control-Allow-Origin"] = "*"
    service, url = call.site.service, call.site.public_url or ""
    if await service.kind_of(table) is PAD:
        hashes = [(await service.pads.get(table)).latest.token]
    else:
        hashes = [seat.token for seat in (await service.table(table)).seats if seat.token]
    return [hmac.digest(hashed.encode(), url.encode(), "sha256").hex() for hashed in hashes]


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
    remedy = None if reachable else f"{site.settings.command} --lan"
    return {"url": base, "remedy": remedy, **await sharing(call)}


async def link(call: RequestContext, table: str, token: str | None) -> Link:
    """The invitation or, with a token, the private link to that seat. Likewise for a pad."""
    if await call.site.service.kind_of(table) is PAD:
        await call.site.service.pads.visit(table, token)
        place, code = f"/p/{table}", None
    else:
        found = await call.site.service.table(table)
        place, code = f"/t/{found.id}", found.code
        if token is not None:
            found.seat_of(token)
    base = await address(call)
    url = base["url"] + place + ("" if token is None else f"#token={token}")
    return {
        **base,
        "url": url,
        "qr": segno.make(url, micro=False).svg_data_uri(light="#fff", border=3, omitsize=True),
        "code": code,
    }
