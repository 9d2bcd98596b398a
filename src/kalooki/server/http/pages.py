"""The built page, at each of its addresses."""

import json
from pathlib import Path

from aiohttp.web import FileResponse, Request, Response

from kalooki.log.errors import RequestError
from kalooki.server.http.context import ServerContext
from kalooki.server.http.responses import SECURITY_HEADERS, TUNNEL_POLICY

PAGE = Path(__file__).parents[1] / "page"
ASSETS = r"/assets/{name:\w[\w.-]{0,99}}"

# An asset's name holds its content's hash.
_ASSET_HEADERS = SECURITY_HEADERS | {"Cache-Control": "public, max-age=31536000, immutable"}


def page_paths() -> list[str]:
    """The paths in `web/src/app/routes.ts`, which the page's build writes out."""
    try:
        paths: list[str] = json.loads((PAGE / "routes.json").read_bytes())
    except FileNotFoundError:
        return ["/"]
    # A link may have been typed or pasted in capitals.
    return [*paths, *(path[:2].upper() + path[2:] for path in paths if path[2:4] == "/{")]


async def page(site: ServerContext, request: Request, status: int = 200) -> Response:
    try:
        text = (PAGE / "index.html").read_text("utf-8")
    except FileNotFoundError:
        raise RequestError("no-page") from None
    headers = SECURITY_HEADERS | TUNNEL_POLICY if site.is_tunnelled(request) else SECURITY_HEADERS
    return Response(text=text, status=status, content_type="text/html", headers=headers)


async def asset(site: ServerContext, request: Request) -> FileResponse:
    """aiohttp sends the `.gz` file beside it to a browser that takes those."""
    file = PAGE / "assets" / request.match_info["name"]
    if not file.is_file():
        raise RequestError("not-found")
    return FileResponse(file, headers=_ASSET_HEADERS)
