"""Reading a request's body, within the limits on its size, depth and time."""

import asyncio
import json
import re
from itertools import accumulate

from aiohttp.http import HttpProcessingError
from aiohttp.web import Request, RequestPayloadError

from kalooki.log.errors import RequestError
from kalooki.server.http.context import ServerContext
from kalooki.server.http.limits import DEPTH

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


async def read_json(site: ServerContext, request: Request, kilobytes: int) -> object:
    """Bodies are JSON whatever they are labelled: `curl -d` calls them forms."""
    try:
        body = await _read(site, request, kilobytes)
        if body.count(b"[") + body.count(b"{") > DEPTH:
            brackets = re.finditer(rb"[\[\]{}]", _STRING.sub(b"", body))
            depths = accumulate(1 if sign[0] in b"[{" else -1 for sign in brackets)
            if any(not 0 <= depth <= DEPTH for depth in depths):
                raise RequestError("too-deep", depth=DEPTH)
        return json.loads(body)
    except (ValueError, RecursionError, RequestPayloadError, HttpProcessingError):
        raise RequestError("bad-request", "not-json") from None
    except (TimeoutError, ConnectionError):
        raise RequestError("too-slow") from None


async def _read(site: ServerContext, request: Request, kilobytes: int) -> bytes:
    stream, most = request.content, kilobytes * 1024
    # Most bodies arrive with their head, and need no timer.
    if stream.is_eof():
        body = stream.read_nowait()
    else:
        parts = bytearray()
        site.arriving.add(arrived := asyncio.get_running_loop().create_future())
        try:
            async with asyncio.timeout(site.settings.request_seconds):
                while len(parts) <= most and (part := await stream.readany()):
                    parts += part
        finally:
            site.arriving.remove(arrived)
            arrived.set_result(None)
        body = bytes(parts)
    if len(body) > most:
        raise RequestError("too-large", size=kilobytes)
    return body
