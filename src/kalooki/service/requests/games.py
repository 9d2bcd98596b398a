"""The page's requests for finding tables: by code, from a browser's list, or in a record file."""

import base64
import binascii
import unicodedata
from functools import partial
from typing import Annotated, TypedDict

from kalooki.cards import HouseRules
from kalooki.records import LARGEST_RECORD, read_record
from kalooki.service.answers import MatchState, Score, SeatName
from kalooki.service.requests.asking import Short, Within, for_page
from kalooki.service.service import Service
from kalooki.service.states import match_state, score, seat_names
from kalooki.tables import creating
from kalooki.tables.problems import Problem
from kalooki.tables.table import Kind, Status, Table


class FoundTable(TypedDict):
    table: str


class HeldSeat(FoundTable):
    """An opened record is listed with an empty token."""

    token: str


class Game(FoundTable):
    kind: Kind
    one_device: bool
    seat: int | None
    status: Status
    seats: list[SeatName]
    my_turn: bool
    rules: HouseRules
    match: MatchState
    score: Score
    updated: int


class Games(TypedDict):
    games: list[Game]
    damaged: list[str]


@for_page
async def find_table(service: Service, code: Short) -> FoundTable:
    typed = unicodedata.normalize("NFKC", code).upper()
    table = await service.log.find("".join(s for s in typed if s.isascii() and s.isalnum()))
    if not table:
        raise Problem("no-such-table")
    return {"table": table}


@for_page
async def my_games(service: Service, held: Annotated[list[HeldSeat], Within(0, 30)]) -> Games:
    """Tables that are gone, or no longer the browser's own, are left out."""
    found: Games = {"games": [], "damaged": []}
    for seat in held:
        try:
            found["games"].append(_game(await service.table(seat["table"]), seat["token"]))
        except Problem as problem:
            if problem.code == "damaged":
                found["damaged"].append(seat["table"])
    return found


def _game(table: Table, token: str) -> Game:
    seat = None if table.imported else table.seat_of(token)
    return {
        "table": table.id,
        "kind": table.kind,
        "one_device": table.one_device,
        "seat": seat,
        "status": table.status,
        "seats": seat_names(table),
        "my_turn": table.status == "playing" and seat in table.waiting_for,
        "rules": table.rules,
        "match": match_state(table.match),
        "score": score(table.match),
        "updated": table.updated,
    }


@for_page
async def open_record(
    service: Service, file: Annotated[str, Within(0, LARGEST_RECORD * 4 // 3 + 4)]
) -> FoundTable:
    """The file, in base64, becomes a table with no seats to take, so its replays have links."""
    try:
        content = base64.b64decode(file.encode("ascii", "replace"))
    except binascii.Error:
        raise Problem("bad-request", cause="file: not base64") from None
    record = await service.compute.study(None, read_record, content)
    if not record.deals:
        raise Problem("no-such-deal")
    return {"table": (await service.tables.create(partial(creating.imported, record))).table.id}
