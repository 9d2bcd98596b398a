"""The built page, at each of its addresses."""

from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from kalooki.server.answers import refuse
from kalooki.tables.problems import Problem

PAGE = Path(__file__).with_name("page")
_ADDRESSES = ("/", "/new", "/rules", "/learn", "/t/{table}", "/t/{table}/deals/{deal}")


class _Assets(StaticFiles):
    # Windows takes these types from its registry, where other programs may have spoilt them.
    def file_response(self, full_path: Any, *arguments: Any, **options: Any) -> Response:
        response = super().file_response(full_path, *arguments, **options)
        kinds = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
        if kind := kinds.get(Path(full_path).suffix):
            response.headers["content-type"] = f"{kind}; charset=utf-8"
        return response


def page(request: Request, status: int = 200) -> Response:
    try:
        return Response((PAGE / "index.html").read_bytes(), status, media_type="text/html")
    except FileNotFoundError:
        return refuse(request, Problem("no-page"))


def add_pages(app: FastAPI) -> None:
    for path in _ADDRESSES:
        app.add_route(path, page, include_in_schema=False)
    app.mount("/assets", GZipMiddleware(_Assets(directory=PAGE / "assets", check_dir=False)))
