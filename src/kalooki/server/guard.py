"""What every request passes through: the rate, the body's size and depth, and safety headers."""

import asyncio
import re
from itertools import accumulate

from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kalooki.server.answers import address, refuse
from kalooki.server.limits import BODY_KB, BODY_SECONDS, DEPTH, RECORD_KB, Limits
from kalooki.tables.problems import Problem

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
    " connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]
_KEPT = (b"cache-control", b"public, max-age=31536000, immutable")
_NOT_KEPT = (b"cache-control", b"no-store")
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


class Guard:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app, self._limits = app, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                kept = scope["path"].startswith("/assets/") and message["status"] < 400
                message["headers"] = [*message["headers"], *_HEADERS, _KEPT if kept else _NOT_KEPT]
            await send(message)

        request = Request(scope, receive)
        try:
            self._limits.spend("requests", address(request))
            bodies = [await _body(request)] if scope["method"] == "POST" else []
        except Problem as problem:
            return await refuse(request, problem)(scope, receive, send_safely)
        except ClientDisconnect:
            return None

        async def receive_again() -> Message:
            return {"type": "http.request", "body": bodies.pop()} if bodies else await receive()

        # Bodies are JSON whatever they are labelled: `curl -d` calls them forms.
        headers = [header for header in scope["headers"] if header[0] != b"content-type"]
        scope["headers"] = [*headers, (b"content-type", b"application/json")]
        return await self._app(scope, receive_again, send_safely)


async def _body(request: Request) -> bytes:
    is_record = request.scope["path"] == "/ui/records"
    size, body = RECORD_KB if is_record else BODY_KB, b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > size * 1024:
                    raise Problem("too-large", size=size)
    except TimeoutError:
        raise Problem("too-slow") from None
    if not is_record and body.count(b"[") + body.count(b"{") > DEPTH:
        brackets = re.findall(rb"[\[\]{}]", _STRING.sub(b"", body))
        if max(accumulate(1 if sign in b"[{" else -1 for sign in brackets), default=0) > DEPTH:
            raise Problem("too-deep", depth=DEPTH)
    return body
