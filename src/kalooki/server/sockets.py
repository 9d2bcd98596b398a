"""The page's socket. It opens with `{"token": …}`, is sent each new state, and may ping."""

import asyncio
import contextlib
import json
from time import monotonic
from typing import Any
from urllib.parse import urlsplit

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from kalooki.server.answers import address
from kalooki.server.club import Club, club_of
from kalooki.server.limits import MESSAGES_A_SECOND, SOCKETS_A_TABLE
from kalooki.server.room import Room, Watcher
from kalooki.store.database import Unavailable
from kalooki.tables.problems import Problem

router = APIRouter()

_PATIENCE = 10


@router.websocket("/ui/tables/{table}/socket")
async def watch(socket: WebSocket, table: str) -> None:
    club = club_of(socket)
    if not _is_our_page(socket, club):
        return await socket.close()
    await socket.accept()
    admitted = club.limits.open_socket(address(socket))
    # Once the peer has gone, sending or closing raises; there is then nobody left to tell.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        try:
            if not admitted:
                raise Problem("too-many", kind="sockets", seconds=_PATIENCE)
            club.limits.spend("requests", address(socket))
            await _serve(socket, club, table)
        except Problem as problem:
            await socket.close(4000 + problem.status, problem.message()[:120])
        except Unavailable:
            await socket.close(4503, "the database is unavailable")
        finally:
            if admitted:
                club.limits.close_socket(address(socket))


def _is_our_page(socket: WebSocket, club: Club) -> bool:
    """Programs send no origin; a browser's must be this server's own."""
    origin = socket.headers.get("origin", "").lower()
    ours = (socket.headers.get("host", "").lower(), urlsplit(club.settings.public_url or "").netloc)
    return not origin or origin.partition("://")[2] in filter(None, ours)


async def _serve(socket: WebSocket, club: Club, table: str) -> None:
    try:
        token = json.loads(await asyncio.wait_for(socket.receive_text(), _PATIENCE))["token"]
    except (TimeoutError, ValueError, KeyError, TypeError, RecursionError):
        raise Problem("bad-request", cause="open with a token, or null") from None
    room = await club.hall.open(table)
    if len(room.watchers) >= SOCKETS_A_TABLE and token is None:
        raise Problem("too-many", kind="sockets", seconds=_PATIENCE)
    watcher = Watcher(None if token is None else room.table.seat_of(str(token)))
    room.watchers.add(watcher)
    club.hall.attend(room)
    sides = [
        asyncio.create_task(_speak(socket, club, room, watcher)),
        asyncio.create_task(_listen(socket, room, watcher)),
    ]
    try:
        done, _ = await asyncio.wait(sides, return_when=asyncio.FIRST_COMPLETED)
        for failure in [side.exception() for side in done]:
            if failure:
                raise failure
    finally:
        for side in sides:
            side.cancel()
        room.part(watcher)
        club.hall.attend(room)


async def _speak(socket: WebSocket, club: Club, room: Room, watcher: Watcher) -> None:
    async def send(message: dict[str, Any]) -> None:
        await socket.send_text(to_json(message).decode())

    while await watcher.wake.wait():
        watcher.wake.clear()
        if watcher.expelled:
            raise Problem("bad-token")
        if watcher.behind:
            watcher.behind = False
            await send(club.snapshot(room, watcher.seat))
        while watcher.signals:
            if (signal := watcher.signals.popleft())["type"] == "gone":
                raise Problem("no-such-table")
            await send(signal)


async def _listen(socket: WebSocket, room: Room, watcher: Watcher) -> None:
    second, heard = 0, 0
    while (await socket.receive())["type"] == "websocket.receive":
        now = int(monotonic())
        second, heard = now, heard + 1 if now == second else 1
        if heard > MESSAGES_A_SECOND:
            raise Problem("too-many", kind="messages", seconds=1)
        watcher.signal({"type": "pong", "version": room.table.version})
