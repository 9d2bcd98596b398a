"""The public routes."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response

from kalooki.cards import HouseRules
from kalooki.records import write_record
from kalooki.server import bodies, models
from kalooki.server.answers import address, answer
from kalooki.server.club import club_of, visit
from kalooki.tables import founding, playing, seating
from kalooki.tables.showing import public_state

router = APIRouter()

_SEAT: dict[str, Any] = {"security": [{"seat": []}]}
_SEAT_OR_SPECTATOR: dict[str, Any] = {"security": [{"seat": []}, {}]}


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", response_model=models.Health)
async def readiness(request: Request) -> Response:
    """200 once games can be played, and 503 while the database is out of reach."""
    await asyncio.to_thread(club_of(request).hall.log.versions, [])
    return answer({"status": "ok"})


@router.head("/livez", include_in_schema=False)
@router.get("/livez", response_model=models.Health)
async def liveness() -> Response:
    """200 as long as the process answers, whatever the database does."""
    return answer({"status": "ok"})


@router.post("/api/tables", status_code=201, response_model=models.NewSeating)
async def create_table(body: bodies.NewTable, request: Request) -> Response:
    club, token, rules = club_of(request), founding.new_token(), HouseRules.from_json(body.rules)
    club.limits.spend("new tables", address(request))
    terms = {"deals": body.deals, "limit": body.limit, "clock": body.clock}
    room = await club.hall.found(
        lambda: founding.new_match(body.name, token, body.seats, rules, **terms)
    )
    return answer({"table": room.table.id, "seat": 0, "token": token}, 201)


@router.post("/api/tables/{table}/seats", status_code=201, response_model=models.Seating)
async def sit_down(table: str, body: bodies.Guest, request: Request) -> Response:
    hall, token = club_of(request).hall, founding.new_token()
    after = await hall.change(
        await hall.open(table), lambda t: seating.sit_down(t, body.name, token)
    )
    return answer({"seat": after.seat_of(token), "token": token}, 201)


@router.post("/api/tables/{table}/ready", response_model=models.State, openapi_extra=_SEAT)
async def be_ready(table: str, body: bodies.Ready, request: Request) -> Response:
    at = await visit(request, table)
    dealer = at.club.settings.dealer
    after = await at.change(
        lambda t, seat: playing.ready(t, seat, body.cut, body.commitment, dealer)
    )
    return answer(public_state(after, at.seat))


@router.post("/api/tables/{table}/moves", response_model=models.State, openapi_extra=_SEAT)
async def make_move(table: str, body: bodies.Move, request: Request) -> Response:
    at = await visit(request, table)
    after = await at.change(lambda t, seat: playing.move(t, seat, body.number, body.move))
    return answer(public_state(after, at.seat))


@router.get("/api/tables/{table}", response_model=models.State, openapi_extra=_SEAT_OR_SPECTATOR)
async def look_at_table(table: str, request: Request) -> Response:
    at = await visit(request, table)
    return answer(public_state(at.room.table, at.seat))


@router.get(
    "/api/tables/{table}/record",
    response_class=Response,
    responses={200: {"content": {"text/plain": {"schema": {"type": "string"}}}}},
)
async def download_record(table: str, request: Request) -> Response:
    room = await club_of(request).hall.open(table)
    text = await asyncio.to_thread(write_record, room.table.record())
    saved_as = {"Content-Disposition": f'attachment; filename="kalooki-{room.table.id[:6]}.txt"'}
    return Response(text, media_type="text/plain", headers=saved_as)
