"""The page's socket. It opens with `{"token": …}`, and is sent each new state.

It may then ping, or send `{"number", "move"}`, which costs half of what a request does. A move that
is not made gets `refused`, and the page sends it again as a request to learn why.
"""

import asyncio
import contextlib
import json
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Any

from aiohttp import WSCloseCode, WSMsgType
from aiohttp.web import Application, Request, WebSocketResponse

from kalooki.server.answers import encode, for_the_asker, status_of
from kalooki.server.arguments import Arguments
from kalooki.server.limits import ALL_REQUESTS, MESSAGE_BYTES, MESSAGES_A_SECOND, SOCKETS_A_TABLE
from kalooki.server.site import Site
from kalooki.service.open_logs import Follower, Opened
from kalooki.service.requests.playing import move_while_watching
from kalooki.tables.problems import Problem
from kalooki.words import Explained

_PATIENCE, _HEARTBEAT, _GOODBYE = 10, 30, 2  # seconds
_ENDS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED, WSMsgType.ERROR)
_MOVE = Arguments(move_while_watching, ("table", "token"))
_REFUSED = '{"type":"refused"}'
_Mover = Callable[[str], Awaitable[None]]


class Sockets:
    def __init__(self) -> None:
        self._open: set[WebSocketResponse] = set()

    async def watch(self, site: Site, request: Request) -> WebSocketResponse:
        if not site.is_own_origin(request):
            raise Problem("foreign-page")
        # Pings are answered below, where they are counted.
        socket = WebSocketResponse(
            timeout=_GOODBYE,
            heartbeat=_HEARTBEAT,
            autoping=False,
            compress=False,
            max_msg_size=MESSAGE_BYTES,
        )
        if not socket.can_prepare(request):
            raise Problem("not-found")
        address = site.address(request)
        admitted = site.limits.open_socket(address)
        self._open.add(socket)
        try:
            await socket.prepare(request)
            if not admitted:
                raise Problem("too-many", seconds=_PATIENCE)
            token = await _greeting(socket)
            if pad := request.match_info.get("pad"):
                await _serve_pad(site, socket, pad, token)
            else:
                await _serve_table(site, socket, request.match_info["table"], token, address)
        except ConnectionError:
            pass  # There is nobody left to tell.
        except Exception as error:
            problem = for_the_asker(error)
            await _close(socket, 4000 + status_of(problem), problem.code)
        finally:
            self._open.discard(socket)
            if admitted:
                site.limits.close_socket(address)
            if request.transport:
                # A peer that has stopped reading would keep a closed connection for good.
                asyncio.get_running_loop().call_later(_GOODBYE, request.transport.abort)
        return socket

    async def close_all(self, app: Application) -> None:
        await asyncio.gather(*(_close(each, WSCloseCode.SERVICE_RESTART) for each in self._open))


async def _close(socket: WebSocketResponse, code: int, reason: str = "") -> None:
    with contextlib.suppress(TimeoutError, RuntimeError):
        async with asyncio.timeout(_GOODBYE):
            await socket.close(code=code, message=reason.encode())


async def _greeting(socket: WebSocketResponse) -> str | None:
    try:
        token = json.loads((await socket.receive(_PATIENCE)).data)["token"]
    except (TimeoutError, ValueError, KeyError, TypeError, RecursionError):
        raise Problem("bad-request", "not-json") from None
    return None if token is None else str(token)


def _check_room(opened: Opened[Any], token: str | None) -> None:
    if token is None and len(opened.watchers) >= SOCKETS_A_TABLE:
        raise Problem("too-many", seconds=_PATIENCE)


async def _serve_pad(site: Site, socket: WebSocketResponse, pad: str, token: str | None) -> None:
    opened, woken = await site.service.pads.visit(pad, token), asyncio.Event()
    _check_room(opened, token)
    with opened.watching(woken.set) as watcher:
        await _converse(site, socket, watcher, woken, lambda text: socket.send_str(_REFUSED))


async def _serve_table(
    site: Site, socket: WebSocketResponse, table: str, token: str | None, address: str
) -> None:
    visit, woken = await site.service.visit(table, token), asyncio.Event()
    _check_room(visit.opened, token)

    async def make_move(text: str) -> None:
        try:
            site.limits.spend(ALL_REQUESTS, address)
            await move_while_watching(
                site.service, table, str(token), **_MOVE.read(json.loads(text))
            )
        except (Explained, ValueError, RecursionError):
            await socket.send_str(_REFUSED)

    with visit.watching(woken.set) as watcher:
        await _converse(site, socket, watcher, woken, make_move)


async def _converse(
    site: Site,
    socket: WebSocketResponse,
    watcher: Follower,
    woken: asyncio.Event,
    make_move: _Mover,
) -> None:
    # A socket's time counts against its address, but only requests are made to wait.
    metered = site.limits.server_time.metered
    sides = [
        asyncio.create_task(metered(_speak(socket, watcher, woken))),
        asyncio.create_task(metered(_listen(socket, make_move))),
    ]
    try:
        await asyncio.wait(sides, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for side in sides:
            side.cancel()
        ends = await asyncio.gather(*sides, return_exceptions=True)
    for end in ends:
        if isinstance(end, Exception):
            raise end


async def _speak(socket: WebSocketResponse, watcher: Follower, woken: asyncio.Event) -> None:
    while True:
        woken.clear()
        while news := watcher.news():
            await socket.send_frame(encode(news), WSMsgType.TEXT)
        await woken.wait()


async def _listen(socket: WebSocketResponse, make_move: _Mover) -> None:
    second, heard = 0, 0
    while (message := await socket.receive()).type not in _ENDS:
        now = int(monotonic())
        second, heard = now, heard + 1 if now == second else 1
        if heard > MESSAGES_A_SECOND:
            raise Problem("too-many", seconds=1)
        if message.type == WSMsgType.PING:
            await socket.pong(message.data)
        elif message.type == WSMsgType.TEXT and message.data.startswith("{"):
            await make_move(message.data)
        elif message.type != WSMsgType.PONG:
            await socket.send_str('{"type":"pong"}')
