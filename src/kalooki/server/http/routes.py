"""Which request each address stands for."""

import inspect
import re
from dataclasses import dataclass, field
from typing import Literal, TypedDict, get_type_hints

from aiohttp.web import Request, Response

from kalooki.log.errors import RequestError
from kalooki.server.http.access import check_access
from kalooki.server.http.arguments import Arguments
from kalooki.server.http.bodies import read_json
from kalooki.server.http.context import RequestContext, ServerContext
from kalooki.server.http.requests import (
    SERVED_PAGE_REQUESTS,
    chat,
    clubs,
    cookie,
    links,
    me,
    notifications,
)
from kalooki.server.http.responses import SECURITY_HEADERS, json_response
from kalooki.service.client import client_token
from kalooki.service.requests import PAGE_REQUESTS, api, declaring, pads
from kalooki.service.service import Service


class Health(TypedDict):
    status: Literal["ok"]


async def readiness(call: RequestContext) -> Health:
    """200 once games can be played, and 503 while the database cannot be written."""
    await call.site.service.compute.in_thread(call.site.store.database.probe)
    return {"status": "ok"}


async def liveness(call: RequestContext) -> Health:
    """200 as long as the process answers, whatever the database does."""
    return {"status": "ok"}


@dataclass
class Route:
    """A request gets the service or, if it is the server's own, the whole call.

    A public route takes the table or pad from its path and the token from a header; the page's
    own take everything from the body. On either, the header says which person is asking.
    """

    method: Literal["GET", "POST", "PUT", "DELETE"]
    path: str
    request: declaring.Request
    status: int = 200
    needs_person: bool = False
    arguments: Arguments = field(init=False)

    def __post_init__(self) -> None:
        first, *names = inspect.signature(self.request).parameters
        hints = get_type_hints(self.request)
        self._of_service = hints[first] is Service
        self._rate = declaring.rate_of(self.request)
        self.in_path = {name: hints[name] for name in re.findall(r"{(\w+)}", self.path)}
        self._numbers = [name for name, kind in self.in_path.items() if kind is int]
        self.bearer = bool(self.in_path) and "token" in names
        self.arguments = Arguments(self.request, given := [*self.in_path, *["token"] * self.bearer])
        # A public request that needs nothing more may be sent with no body at all.
        self.has_body = self.method in ("POST", "PUT") and (len(names) > len(given) or not given)

    async def handle(self, site: ServerContext, request: Request) -> Response:
        return await site.limits.server_time.serve(lambda: self._handle(site, request))

    async def _handle(self, site: ServerContext, request: Request) -> Response:
        client_token.set(_bearer_token(request))
        if self.needs_person:
            await site.service.callers.person()
        arguments: dict[str, object] = dict(request.match_info)
        for name in self._numbers:
            if not re.fullmatch("-?[0-9]{1,18}", text := request.match_info[name]):
                raise RequestError("bad-request", cause=f"{name}: not a whole number")
            arguments[name] = int(text)
        if self.has_body:
            body = await read_json(site, request, self.arguments.kilobytes)
            arguments |= self.arguments.read(body)
        if self.bearer:
            arguments["token"] = client_token.get()
        if site.settings.private:
            call = RequestContext(site, request)
            await check_access(call, self.request.__name__, arguments.get("table"))
        if self._rate:
            site.limits.spend(self._rate, site.address(request))
        if self._of_service:
            return self._response(request, await self.request(site.service, **arguments))
        call = RequestContext(site, request)
        response = self._response(request, await self.request(call, **arguments))
        response.headers.extend(call.headers)
        return response

    def _response(self, request: Request, content: object) -> Response:
        if not isinstance(content, str):
            return json_response(content, self.status)
        saved_as = f'attachment; filename="kalooki-{request.match_info["table"][:6]}.txt"'
        return Response(text=content, headers=SECURITY_HEADERS | {"Content-Disposition": saved_as})


def _bearer_token(request: Request) -> str | None:
    if (header := request.headers.get("Authorization")) is None:
        return None
    scheme, _, token = header.strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


PUBLIC_ROUTES = [
    Route("GET", "/healthz", readiness),
    Route("GET", "/livez", liveness),
    Route("POST", "/api/tables", api.create_table, 201),
    Route("POST", "/api/tables/{table}/moves", api.make_move),
    Route("GET", "/api/tables/{table}", api.look_at_table),
    Route("POST", "/api/tables/{table}/seats", api.take_seat, 201),
    Route("POST", "/api/tables/{table}/start", api.start_table),
    Route("POST", "/api/tables/{table}/ready", api.be_ready),
    Route("GET", "/api/tables/{table}/record", api.download_record),
    Route("GET", "/api/tables/{table}/messages", chat.read_at_table),
    Route("POST", "/api/tables/{table}/messages", chat.write_at_table, 201),
    Route("POST", "/api/pads", pads.create_pad, 201),
    Route("GET", "/api/pads/{pad}", pads.look_at_pad),
    Route("PUT", "/api/pads/{pad}/deals/{number}", pads.put_deal),
    Route("DELETE", "/api/pads/{pad}/deals/{number}", pads.delete_deal),
    Route("PUT", "/api/pads/{pad}/terms", pads.put_terms),
    Route("POST", "/api/pads/{pad}/players", pads.add_player),
    Route("DELETE", "/api/pads/{pad}/players/{seat}", pads.remove_player),
    Route("POST", "/api/people", me.create_person, 201),
    Route("GET", "/api/me", me.look_at_me, needs_person=True),
    Route("GET", "/api/me/push", notifications.push_key, needs_person=True),
    Route("PUT", "/api/me/push", notifications.subscribe, needs_person=True),
    Route("DELETE", "/api/me/push", notifications.unsubscribe, needs_person=True),
    Route("POST", "/api/clubs", clubs.create_club, 201, needs_person=True),
    Route("GET", "/api/clubs/{club}", clubs.look_at_club, needs_person=True),
    Route("POST", "/api/clubs/{club}/members", clubs.join_club, needs_person=True),
    Route("DELETE", "/api/clubs/{club}/members/{person}", clubs.remove_member, needs_person=True),
    Route("GET", "/api/clubs/{club}/messages", chat.read_in_club, needs_person=True),
    Route("POST", "/api/clubs/{club}/messages", chat.write_in_club, 201, needs_person=True),
]
PAGE_ROUTES = [
    Route("GET", "/ui/info", links.info),
    Route("GET", "/ui/proof/{person}", links.prove_address),
    Route("POST", cookie.PATH, cookie.sign_in),
    *(
        Route("POST", f"/ui/{name}", request)
        for name, request in (PAGE_REQUESTS | SERVED_PAGE_REQUESTS).items()
    ),
]
