"""The application: its routes, and an error body for everything that can go wrong."""

import logging
from collections.abc import AsyncIterator
from concurrent.futures import BrokenExecutor
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.openapi.utils import get_openapi
from starlette.exceptions import HTTPException

from kalooki.cards import Refusal
from kalooki.server import api, models, sockets, ui_coach, ui_learning, ui_tables
from kalooki.server.answers import answer, refuse
from kalooki.server.club import Club
from kalooki.server.guard import Guard
from kalooki.server.pages import add_pages, page
from kalooki.store.database import Unavailable
from kalooki.tables.problems import Problem

_PAGE_ROUTERS = (ui_tables.router, ui_learning.router, ui_coach.router)

_STUCK = (BrokenExecutor, TimeoutError)

log = logging.getLogger("kalooki")


def create_app(club: Club) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        club.start()
        yield
        await club.close()

    async def public_schema(_request: Request) -> Response:
        return answer(schema(api.router))

    # Traces would carry tables' addresses to whatever collector the environment names.
    silent: Any = dict.fromkeys(["tracing", "metrics", "logs", "auto_configure"], False)
    app = FastAPI(lifespan=lifespan, openapi_url=None, telemetry=silent)
    app.state.club = club
    for router in (api.router, sockets.router, *_PAGE_ROUTERS):
        app.include_router(router)
    app.add_route("/openapi.json", public_schema)
    add_pages(app)
    app.add_middleware(Guard, limits=club.limits)
    for kind in (Problem, Refusal, Unavailable, RequestValidationError, HTTPException, *_STUCK):
        app.add_exception_handler(kind, _explain)
    return app


def schema(*routers: APIRouter) -> dict[str, Any]:
    errors: dict[int | str, Any] = {code: {"model": models.Error} for code in ("4XX", 422, 503)}
    together = FastAPI(openapi_url=None)
    for router in routers:
        together.include_router(router, responses=errors)
    found = get_openapi(title="kalooki", version=version("kalooki"), routes=together.routes)
    found["components"]["securitySchemes"] = {"seat": {"type": "http", "scheme": "bearer"}}
    return found


def whole_schema() -> dict[str, Any]:
    """With the page's own routes: the page's types are generated from this."""
    return schema(api.router, *_PAGE_ROUTERS)


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, Problem | Refusal):
        return refuse(request, error)
    if isinstance(error, Unavailable):
        log.warning("the database is unavailable", extra={"cause": str(error)})
        return refuse(request, Problem("unavailable"))
    if isinstance(error, _STUCK):
        log.error("a worker failed, and will be started again")
        return refuse(request, Problem("busy"))
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"][1:])) if fault["type"] != "json_invalid" else ""
        cause = f"{where or 'body'}: {fault['msg']}".encode("ascii", "replace").decode()
        return refuse(request, Problem("bad-request", cause=cause))
    assert isinstance(error, HTTPException)
    if error.status_code == 404 and request.headers.get("accept", "").startswith("text/html"):
        # A person has followed a broken link, and the page can say so in their language.
        return page(request, 404)
    code = {404: "not-found", 405: "bad-method"}.get(error.status_code, "bad-request")
    response = refuse(request, Problem(code, cause="the body is not JSON"))
    response.headers.update(error.headers or {})
    return response
