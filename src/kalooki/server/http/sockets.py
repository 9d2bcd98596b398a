"""The page's socket. It opens with `{"token", "person", "hidden"}`, and is sent each new state.

After a plain move, it is sent only what that changed.

It may ping, say `hidden` or `shown`, or send `{"number", "move"}`, which costs half of what a
request does. A move that is not made gets `refused`, and the page sends it again as a request to
learn why.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Any

from aiohttp import WSCloseCode, WSMsgType
from aiohttp.web import Application, Request, WebSocketResponse
from msgspec import DecodeError
from msgspec.json import decode

from kalooki.log.errors import RequestError
from kalooki.log.kinds import LogKind
from kalooki.server.http.arguments import Arguments
from kalooki.server.http.context import ServerContext
from kalooki.server.http.limits import (
    ALL_REQUESTS,
    MESSAGE_BYTES,
    MESSAGES_A_SECOND,
)
from kalooki.server.http.responses import encode, public_error, status_of
from kalooki.service.cached_log import Watcher
from kalooki.service.client import client_token
from kalooki.service.requests.playing import move_while_watching
from kalooki.service.watching import watching
from kalooki.words import KalookiError

_GREETING_SECONDS, _HEARTBEAT_SECONDS, _CLOSE_SECONDS = 10, 30, 2
_ENDS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED, WSMsgType.ERROR)
_MOVE = Arguments(move_while_watching, ("page",))
_REFUSED = '{"type":"refused"}'
_Hearer = Callable[[str], Awaitable[None]]


class Sockets:
    def __init__(self) -> None:
        self._open: set[WebSocketResponse] = set()

    async def watch(
        self, kind: LogKind[Any], site: ServerContext, request: Request
    ) -> WebSocketResponse:
        if not site.is_own_origin(request):
            raise RequestError("foreign-page")
        # Pings are answered below, where they are counted.
        socket = WebSocketResponse(
            timeout=_CLOSE_SECONDS,
            heartbeat=_HEARTBEAT_SECONDS,
            autoping=False,
            compress=False,
            max_msg_size=MESSAGE_BYTES,
        )
        if not socket.can_prepare(request):
            raise RequestError("not-found")
        address = site.address(request)
        admitted = site.limits.open_socket(address)
        self._open.add(socket)
        try:
            await socket.prepare(request)
            if not admitted:
                raise RequestError("too-many", seconds=_GREETING_SECONDS)
            await _serve(site, socket, kind, request.match_info["id"], address)
        except ConnectionError:
            pass  # There is nobody left to tell.
        except Exception as error:
            error = public_error(error)
            await _close(socket, 4000 + status_of(error), error.code)
        finally:
            self._open.discard(socket)
            if admitted:
                site.limits.close_socket(address)
            if request.transport:
                # A peer that has stopped reading would keep a closed connection for good.
                asyncio.get_running_loop().call_later(_CLOSE_SECONDS, request.transport.abort)
        return socket

    async def close_all(self, app: Application) -> None:
        await asyncio.gather(*(_close(each, WSCloseCode.SERVICE_RESTART) for each in self._open))


async def _close(socket: WebSocketResponse, code: int, reason: str = "") -> None:
    with contextlib.suppress(TimeoutError, RuntimeError):
        async with asyncio.timeout(_CLOSE_SECONDS):
            await socket.close(code=code, message=reason.encode())


async def _greeting(socket: WebSocketResponse) -> tuple[str | None, bool]:
    """The token, and whether the page is hidden.

    A browser cannot put its person's token in a socket's header, so it comes here too.
    """
    try:
        greeting = decode((await socket.receive(_GREETING_SECONDS)).data)
        token, person = greeting["token"], greeting.get("person")
    except (TimeoutError, DecodeError, UnicodeError, KeyError, TypeError, RecursionError):
        raise RequestError("bad-request", "not-json") from None
    client_token.set(None if person is None else str(person))
    return None if token is None else str(token), bool(greeting.get("hidden"))


async def _serve(
    site: ServerContext, socket: WebSocketResponse, kind: LogKind[Any], log_id: str, address: str
) -> None:
    (token, hidden), woken = await _greeting(socket), asyncio.Event()

    async def make_move(text: str) -> None:
        began, status = monotonic(), 200
        try:
            site.limits.spend(ALL_REQUESTS, address)
            await move_while_watching(site.service, watcher, **_MOVE.read(decode(text)))
        except (KalookiError, DecodeError, RecursionError):
            status = 422
            await socket.send_str(_REFUSED)
        for timer in site.timers:
            timer("move", status, monotonic() - began)

    async with watching(site.service, kind, log_id, token, woken.set) as (watcher, set_looking):

        async def hear(text: str) -> None:
            if text.startswith("{"):
                return await make_move(text)
            if text in ("hidden", "shown"):
                set_looking(text == "shown")
            await socket.send_str('{"type":"pong"}')

        set_looking(not hidden)
        await _exchange(site, socket, watcher, woken, hear)


async def _exchange(
    site: ServerContext,
    socket: WebSocketResponse,
    watcher: Watcher,
    woken: asyncio.Event,
    hear: _Hearer,
) -> None:
    # A socket's time counts against its address, but only requests are made to wait.
    metered = site.limits.server_time.metered
    tasks = [
        asyncio.create_task(metered(_send_updates(socket, watcher, woken))),
        asyncio.create_task(metered(_receive(socket, hear))),
    ]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        ends = await asyncio.gather(*tasks, return_exceptions=True)
    for end in ends:
        if isinstance(end, Exception):
            raise end


async def _send_updates(socket: WebSocketResponse, watcher: Watcher, woken: asyncio.Event) -> None:
    while True:
        woken.clear()
        while message := watcher.next_message():
            await socket.send_frame(encode(message), WSMsgType.TEXT)
        await woken.wait()


async def _receive(socket: WebSocketResponse, hear: _Hearer) -> None:
    second, received = 0, 0
    while (message := await socket.receive()).type not in _ENDS:
        now = int(monotonic())
        second, received = now, received + 1 if now == second else 1
        if received > MESSAGES_A_SECOND:
            raise RequestError("too-many", seconds=1)
        if message.type == WSMsgType.PING:
            await socket.pong(message.data)
        elif message.type != WSMsgType.PONG:
            await hear(message.data if message.type == WSMsgType.TEXT else "")
