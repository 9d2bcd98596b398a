"""The page's routes for hints, replays, reviews and practice."""

import asyncio
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, Request, Response

from kalooki.coach.hints import Hint, hint
from kalooki.players import best_melds
from kalooki.records import RecordError, read_record
from kalooki.rules import Deal, View, mover
from kalooki.server import bodies, page_models
from kalooki.server.answers import address, answer, language
from kalooki.server.club import club_of, visit
from kalooki.tables import founding
from kalooki.tables.problems import Problem
from kalooki.tables.table import Table

router = APIRouter(prefix="/ui")


async def _view_for_hints(request: Request, table: str) -> View:
    at = await visit(request, table)
    if not at.room.table.has_hints(at.own_seat):
        raise Problem("hints-off")
    if not at.room.table.deal:
        raise Problem("stale")
    at.club.limits.spend("hints", address(request))
    return at.room.table.deal.view(at.own_seat)


@router.get("/tables/{table}/hint", response_model=Hint)
async def give_hint(table: str, request: Request) -> Response:
    mover(view := await _view_for_hints(request, table))
    return answer(await club_of(request).thinkers.ask("expert", hint, view, language(request)))


@router.get("/tables/{table}/melds", response_model=page_models.BestMelds)
async def sort_into_melds(table: str, request: Request) -> Response:
    view = await _view_for_hints(request, table)
    melds = await club_of(request).thinkers.ask("normal", best_melds, view.hand, view.rules)
    return answer({"melds": [list(map(str, meld.cards)) for meld in melds]})


@router.get("/tables/{table}/deals/{number}", response_model=page_models.Replay)
async def replay(table: str, number: int, request: Request) -> Response:
    room = await club_of(request).hall.open(table)
    return answer(await asyncio.to_thread(_replay, room.table, number))


def _replay(table: Table, number: int) -> dict[str, Any]:
    record, deal = table.record(), table.finished_deal(number)

    def positions() -> Iterator[dict[str, Any]]:
        before: Deal | None = None
        for now in (each for each in deal.deal.replay() if each.phase != "play"):
            past = now.history[-1] if now.history else None
            yield {
                "hands": [list(map(str, hand)) for hand in now.hands],
                "table": list(map(str, now.table)),
                "locked": [meld.locked for meld in now.table],
                "top": str(now.discards[-1]),
                "stock_size": len(now.stock),
                "gained": str(past.taken or before.stock[0]) if past and before else None,
            }
            before = now

    return {
        "seats": [{"name": seat.name, "player": seat.player} for seat in record.seats],
        "deals": len(record.deals),
        "turns": [
            {"seat": past.seat, "turn": past.turn, "by": deal.marks.get(place)}
            for place, past in enumerate(deal.deal.history)
        ],
        "positions": list(positions()),
        "result": deal.result.to_json(),
    }


@router.get("/tables/{table}/deals/{number}/reviews/{seat}", response_model=page_models.Reviewing)
async def review(table: str, number: int, seat: int, request: Request) -> Response:
    club = club_of(request)
    progress, made = await club.reviewer.review((await club.hall.open(table)).table, number, seat)
    return answer({"progress": progress, "review": made and asdict(made)})


@router.post(
    "/tables/{table}/deals/{number}/practice", status_code=201, response_model=page_models.Practice
)
async def try_again(table: str, number: int, body: bodies.TryAgain, request: Request) -> Response:
    club, token = club_of(request), founding.new_token()
    source = (await club.hall.open(table)).table
    club.limits.spend("new tables", address(request))
    room = await club.hall.found(
        lambda: founding.practice(
            source, number, body.turns, body.seat, body.level, body.name, token
        )
    )
    return answer({"table": room.table.id, "token": token}, 201)


@router.post("/records", status_code=201, response_model=page_models.FoundTable)
async def open_record(request: Request) -> Response:
    """The file becomes a table with no seats to take, so its replays have links like any other."""
    club = club_of(request)
    club.limits.spend("new tables", address(request))
    try:
        record = await club.thinkers.background.run(read_record, await request.body())
    except RecordError as error:
        raise Problem("bad-record", english=error.message(), polish=error.message("pl")) from None
    if not record.deals:
        raise Problem("no-such-deal")
    room = await club.hall.found(lambda: founding.imported(record))
    return answer({"table": room.table.id}, 201)
