"""The page's own routes for getting to a table and playing at it."""

import asyncio
import unicodedata
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

import segno
from fastapi import APIRouter, Request, Response

from kalooki.server import bodies, page_models
from kalooki.server.addresses import guest_address
from kalooki.server.answers import address, answer
from kalooki.server.club import Visit, club_of, visit
from kalooki.tables import founding, playing, seating
from kalooki.tables.events import Event
from kalooki.tables.problems import Problem
from kalooki.tables.showing import match_state
from kalooki.tables.table import Table

router = APIRouter(prefix="/ui")


@router.get("/info", response_model=page_models.Info)
async def info(request: Request) -> Response:
    instance = club_of(request).hall.peers.name
    return answer({"app": "kalooki", "version": version("kalooki"), "instance": instance})


@router.get("/tables/{table}", response_model=page_models.Snapshot)
async def snapshot(table: str, request: Request) -> Response:
    at = await visit(request, table)
    return answer(at.club.snapshot(at.room, at.seat))


@router.post("/tables/{table}/actions", response_model=page_models.Snapshot)
async def act(table: str, body: bodies.Act, request: Request) -> Response:
    at, action = await visit(request, table), body.action
    seat = at.own_seat
    if isinstance(action, bodies.Signal):
        at.club.limits.spend("reactions", address(request))
        at.club.hall.signal(at.room, {"type": "signal", "seat": seat, "sign": action.sign})
    elif action.do == "rematch":
        if not at.room.table.rematch:
            at.club.limits.spend("new tables", address(request))
        again = await at.club.hall.found(lambda: founding.rematch(at.room.table))
        await at.change(
            lambda t, _: [] if t.rematch else [{"type": "rematch", "table": again.table.id}]
        )
    else:
        await at.change(_decision(at, action))
    return answer(at.club.snapshot(at.room, seat))


def _decision(at: Visit, action: bodies.Change) -> Callable[[Table, int], list[Event]]:
    room, settings = at.room, at.club.settings
    match action:
        case bodies.DoMove():
            return lambda t, seat: playing.move(t, seat, action.number, action.move)
        case bodies.DoReady():
            return lambda t, seat: playing.ready(
                t, seat, action.cut, action.commitment, settings.dealer
            )
        case bodies.Vacate():
            return lambda t, seat: seating.vacate(t, seat, action.seat, action.player)
        case bodies.AllowHints():
            return lambda t, seat: seating.allow_hints(t, seat, action.seat, action.allowed)
        case bodies.Vote():
            return lambda t, seat: seating.vote_stand_in(
                t, seat, action.seat, room.waited >= settings.patience, room.present
            )
        case _:
            return seating.leave if action.do == "leave" else seating.come_back


@router.get("/tables/{table}/invitation", response_model=page_models.Invitation)
async def invitation(table: str, request: Request) -> Response:
    at = await visit(request, table)
    own = _link(request, at, at.token) if at.token else None
    return answer({"table": _link(request, at, None), "seat": own, "code": at.room.table.code})


@router.post("/tables/{table}/links", response_model=page_models.Link)
async def new_seat_link(table: str, body: bodies.Relink, request: Request) -> Response:
    at, token = await visit(request, table), founding.new_token()
    await at.change(lambda t, seat: seating.relink(t, seat, body.seat, token, at.room.present))
    return answer(_link(request, at, token))


def _link(request: Request, at: Visit, token: str | None) -> dict[str, Any]:
    base, reachable = guest_address(at.club.settings, request.url.scheme, request.url.netloc)
    url = f"{base}/t/{at.room.table.id}" + (f"#token={token}" if token else "")
    qr = segno.make(url, micro=False).svg_data_uri(light="#fff", border=3, omitsize=True)
    return {"url": url, "qr": qr, "reachable": reachable}


@router.post("/codes", response_model=page_models.FoundTable)
async def find_by_code(body: bodies.Code, request: Request) -> Response:
    club = club_of(request)
    club.limits.spend("guesses at a code", address(request))
    typed = unicodedata.normalize("NFKC", body.code).upper()
    code = "".join(sign for sign in typed if sign.isascii() and sign.isalnum())
    if not (table := await asyncio.to_thread(club.hall.log.find, code)):
        raise Problem("no-such-table")
    return answer({"table": table})


@router.post("/games", response_model=page_models.Games)
async def my_games(body: bodies.MyGames, request: Request) -> Response:
    """The browser keeps the list; tables that are gone, or no longer its own, are left out."""
    games = []
    for game in body.games:
        try:
            table = (await club_of(request).hall.open(game.table)).table
            seat = table.seat_of(game.token)
        except Problem:
            continue
        games.append(
            {
                "table": table.id,
                "kind": table.kind,
                "seat": seat,
                "status": table.status,
                "seats": [{"name": chair.name, "player": chair.player} for chair in table.chairs],
                "my_turn": table.status == "playing" and seat in table.waiting_for,
                "match": match_state(table),
                "deals": len(table.finished_deals),
                "updated": table.updated,
            }
        )
    return answer({"games": games})
