"""The requests that only a server can answer: which one it is, and how others reach a table."""

from importlib.metadata import version
from typing import Literal, TypedDict

import segno

from kalooki.server.addresses import guest_address
from kalooki.server.site import Call


class Info(TypedDict):
    app: Literal["kalooki"]
    version: str
    instance: str


class Link(TypedDict):
    """Where no other device can reach the address, `remedy` is the command that lets them in."""

    url: str
    qr: str
    code: str | None
    remedy: str | None


async def info(call: Call) -> Info:
    return {"app": "kalooki", "version": version("kalooki"), "instance": call.site.log.name}


async def link(call: Call, table: str, token: str | None) -> Link:
    """The invitation or, with a token, the private link to that seat."""
    site, found = call.site, await call.site.service.table(table)
    host = call.request.headers.get("Host", "")
    base, reachable = guest_address(site.settings, site.scheme(call.request), host)
    url = f"{base}/t/{found.id}"
    if token is not None:
        found.seat_of(token)
        url += f"#token={token}"
    return {
        "url": url,
        "qr": segno.make(url, micro=False).svg_data_uri(light="#fff", border=3, omitsize=True),
        "code": found.code,
        "remedy": None if reachable else f"{site.settings.command} --lan",
    }
