"""The built page, at each of its addresses."""

import gzip
from functools import lru_cache
from pathlib import Path

from aiohttp.web import Request, Response

from kalooki.server.answers import SAFE, TUNNEL_POLICY
from kalooki.server.site import Site
from kalooki.tables.problems import Problem

PAGE = Path(__file__).with_name("page")
ADDRESSES = (
    *("/", "/new", "/choose", "/choose/{code}", "/rules", "/advice", "/learn"),
    *("/today", "/progress"),
    *("/t/{table}", "/T/{table}", "/t/{table}/rules", "/t/{table}/deals/{deal}"),
    *("/pad", "/p/{pad}", "/P/{pad}", "/p/{pad}/rules"),
    *("/t/{table}/deals/{deal}/turns/{turn}", "/t/{table}/deals/{deal}/turns/{turn}/try"),
    *("/puzzles", "/puzzles/{puzzle}"),
)
ASSETS = r"/assets/{name:\w[\w.-]{0,99}}"

# Windows takes types from its registry, where other programs may have spoilt them.
_KINDS = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml; charset=utf-8",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
# An asset's name holds its content's hash.
_KEPT = SAFE | {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}


async def page(site: Site, request: Request, status: int = 200) -> Response:
    try:
        text = (PAGE / "index.html").read_text("utf-8")
    except FileNotFoundError:
        raise Problem("no-page") from None
    headers = SAFE | TUNNEL_POLICY if site.is_tunnelled(request) else SAFE
    return Response(text=text, status=status, content_type="text/html", headers=headers)


async def asset(site: Site, request: Request) -> Response:
    file = PAGE / "assets" / request.match_info["name"]
    if file.suffix not in _KINDS or not file.is_file():
        raise Problem("not-found")
    headers = _KEPT | {"Content-Type": _KINDS[file.suffix]}
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return Response(body=file.read_bytes(), headers=headers)
    return Response(body=_compressed(file), headers=headers | {"Content-Encoding": "gzip"})


@lru_cache(maxsize=64)
def _compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes())
