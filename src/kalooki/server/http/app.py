"""The application: every address, and an error body for everything that can go wrong."""

from collections.abc import Awaitable, Callable
from functools import cache, partial
from time import monotonic

from aiohttp import web

from kalooki.clubs.events import CLUB
from kalooki.log.errors import RequestError
from kalooki.pads.events import PAD
from kalooki.server.http import pages
from kalooki.server.http.context import ServerContext
from kalooki.server.http.limits import ALL_REQUESTS, client_key
from kalooki.server.http.responses import (
    SECURITY_HEADERS,
    error_response,
    json_response,
    public_error,
)
from kalooki.server.http.routes import PAGE_ROUTES, PUBLIC_ROUTES
from kalooki.server.http.schema import public_schema
from kalooki.server.http.sockets import Sockets
from kalooki.service.client import client_address, client_owns_server
from kalooki.tables.events import TABLE

Handler = Callable[[ServerContext, web.Request], Awaitable[web.StreamResponse]]

_schema = cache(public_schema)


def create_app(site: ServerContext) -> web.Application:
    app, sockets = web.Application(), Sockets()

    def add(method: str, path: str, handler: Handler) -> None:
        async def guarded(request: web.Request) -> web.StreamResponse:
            try:
                site.refuse_other_sites(request)
                client_owns_server.set(site.is_from_owner(request))
                client_address.set(client_key(address := site.address(request)))
                site.limits.spend(ALL_REQUESTS, address)
                return await handler(site, request)
            except Exception as error:
                return error_response(request, public_error(error))

        async def timed(request: web.Request) -> web.StreamResponse:
            began, response = monotonic(), await guarded(request)
            for timer in site.timers if response.status != 101 else ():
                timer(path, response.status, monotonic() - began)
            return response

        app.router.add_routes([web.route(method, path, timed if site.timers else guarded)])

    for route in PUBLIC_ROUTES + PAGE_ROUTES:
        add(route.method, route.path, route.handle)
    for kind in (TABLE, PAD, CLUB):
        add("GET", f"/ui/{kind.name}s/{{id}}/socket", partial(sockets.watch, kind))
    add("GET", "/openapi.json", _describe)
    add("GET", pages.ASSETS, pages.asset)
    for path in pages.page_paths():
        add("GET", path, pages.page)
    add("*", "/{anything:(?s:.*)}", _elsewhere)
    app.on_shutdown.append(sockets.close_all)
    return app


async def _describe(site: ServerContext, request: web.Request) -> web.Response:
    return json_response(_schema())


async def _elsewhere(site: ServerContext, request: web.Request) -> web.Response:
    if allowed := await _methods(request.app, request):
        response = error_response(request, RequestError("bad-method"))
        response.headers["Allow"] = ", ".join(sorted(allowed))
        return response
    trimmed = "/" + request.rel_url.raw_path.strip("/")
    if request.path.endswith("/") and await _methods(request.app, request.clone(rel_url=trimmed)):
        query = f"?{request.rel_url.raw_query_string}".removesuffix("?")
        return web.Response(status=307, headers=SECURITY_HEADERS | {"Location": trimmed + query})
    if request.headers.get("Accept", "").startswith("text/html"):
        # A person has followed a broken link, and the page can say so in their language.
        return await pages.page(site, request, 404)
    raise RequestError("not-found")


async def _methods(app: web.Application, request: web.Request) -> set[str]:
    """The methods that this address does take."""
    *resources, _this_one = app.router.resources()
    return {method for each in resources for method in (await each.resolve(request))[1]}
