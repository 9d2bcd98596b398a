"""The built page, at each of its addresses."""

import json
from html import escape
from pathlib import Path

from aiohttp.web import FileResponse, Request, Response

from kalooki.log.errors import RequestError
from kalooki.server.http.context import ServerContext
from kalooki.server.http.responses import SECURITY_HEADERS, TUNNEL_POLICY
from kalooki.words import LANGUAGES, Message

PAGE = Path(__file__).parents[1] / "page"
ASSETS = r"/assets/{name:\w[\w.-]{0,99}}"
_PREVIEWS = {"t": "table", "c": "club", "p": "pad", "device": "device"}

# An asset's name holds its content's hash.
_ASSET_HEADERS = SECURITY_HEADERS | {
    "Cache-Control": "public, max-age=31536000, immutable",
    "Service-Worker-Allowed": "/",
}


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
    text = text.replace("</head>", f"{_preview(site, request)}</head>")
    headers = SECURITY_HEADERS | TUNNEL_POLICY if site.is_tunnelled(request) else SECURITY_HEADERS
    return Response(text=text, status=status, content_type="text/html", headers=headers)


def _preview(site: ServerContext, request: Request) -> str:
    """What a chat program shows of a link. It follows from the path alone, so it tells no secret.

    The program that fetches it does not know its reader's language, so it is in all of them.
    """
    subject = _PREVIEWS.get(request.path.lower().split("/")[1], "site")
    lines = (Message(f"hosting.preview-{subject}").text(language) for language in LANGUAGES)
    base = site.public_url or f"{site.scheme(request)}://{request.headers.get('Host', '')}"
    tags = {"title": "Kalooki", "type": "website", "description": " · ".join(lines)}
    if icon := next(PAGE.glob("assets/preview-*.png"), None):
        tags["image"] = f"{base}/assets/{icon.name}"
    return "".join(
        f'<meta property="og:{name}" content="{escape(text)}">' for name, text in tags.items()
    )


async def asset(site: ServerContext, request: Request) -> FileResponse:
    """aiohttp sends the `.gz` file beside it to a browser that takes those."""
    file = PAGE / "assets" / request.match_info["name"]
    if not file.is_file():
        raise RequestError("not-found")
    return FileResponse(file, headers=_ASSET_HEADERS)
