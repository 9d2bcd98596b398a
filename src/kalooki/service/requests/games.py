"""The page's requests for finding tables: by code, from a browser's list, or in a record file."""

import base64
import binascii
import hashlib
import unicodedata
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal, TypedDict
from weakref import WeakKeyDictionary

from kalooki.cards import HouseRules, spaced
from kalooki.coach.review import REVIEW_VERSION
from kalooki.log.errors import RequestError
from kalooki.log.names import bare_name
from kalooki.log.state import Status
from kalooki.records import LARGEST_RECORD, RecordedDeal, RecordLimit, read_record
from kalooki.rules import Result
from kalooki.service.answers import MatchState, Score, SeatName
from kalooki.service.cached_table import CachedTable
from kalooki.service.rematches import newest_id
from kalooki.service.requests.declaring import GUESSES, NEW_TABLES, Short, Within, for_page
from kalooki.service.service import Service
from kalooki.service.states import match_state, score, seat_names
from kalooki.tables import creating
from kalooki.tables.table import Kind, Table

# A table's match ends by 100 scored deals or 100 void ones, so real games fit in both limits.
MOST_DEALS_LISTED = 200
IMPORTED_RECORD = RecordLimit(deals=200, turns=20_000)


class FoundTable(TypedDict):
    table: str


class RematchNews(TypedDict):
    """Whether a rematch is waiting for its players, and if not, whether to ask again."""

    news: Literal["waiting", "none-yet", "never"]


class HeldSeat(FoundTable):
    """An imported record is listed with an empty token."""

    token: str


class FinishedDeal(TypedDict):
    """`own_turns` are each seat's `turns` less those of the clock and a stand-in.

    Two copies of a game, from two devices, have the same `key` for each deal that they share.
    """

    key: str
    ended: int
    penalties: tuple[int | None, ...]
    void: bool
    kalooki: int | None  # the seat that went Kalooki, if its owner made that turn
    turns: list[int]
    own_turns: list[int]


class DailyScores(TypedDict):
    """Each score is the opponent's penalty less the seat's own, or null until it is known."""

    day: str
    zone: int
    mine: int | None
    experts: int | None


class Game(FoundTable):
    """`people` has each person's name without capitals and accents, and null for the computer.
    `persons` has their ids, where they have one.

    An imported record's `deals` are nobody's own, and are not listed.
    """

    kind: Kind
    one_device: bool
    seat: int | None
    status: Status
    seats: list[SeatName]
    my_turn: bool
    to_move: int | None
    turn_left: int | None  # in seconds, at a slow table
    rules: HouseRules
    match: MatchState
    score: Score
    winners: list[int]
    people: list[str | None]
    persons: list[str | None]
    faces: list[str | None]
    deals: list[FinishedDeal]
    daily: DailyScores | None
    begun: int
    updated: int


class Games(TypedDict):
    """Reviews of another `review_version` were made by another expert, or another method."""

    games: list[Game]
    damaged: list[str]
    review_version: str


@for_page
@GUESSES
async def find_table(service: Service, code: Short) -> FoundTable:
    typed = unicodedata.normalize("NFKC", code).upper()
    table = await service.store.find("".join(s for s in typed if s.isascii() and s.isalnum()))
    if not table:
        raise RequestError("no-such-table")
    return {"table": table}


@for_page
async def newest_table(service: Service, table: str) -> FoundTable:
    """Where the people of this table play now: itself, or its latest rematch."""
    return {"table": (await service.table(await newest_id(service, table))).id}


@for_page
async def rematch_news(service: Service, table: str) -> RematchNews:
    if not (found := await service.table(table)).invites:
        return {"news": "never"}
    if not found.rematch or (newest := await newest_id(service, table)) == table:
        return {"news": "none-yet"}
    again = await service.table(newest)
    return {"news": "never" if again.shuffled or again.ended else "waiting"}


@for_page
async def my_games(service: Service, held: Annotated[list[HeldSeat], Within(0, 30)]) -> Games:
    """Tables that are gone, or no longer the browser's own, are left out."""
    found: Games = {"games": [], "damaged": [], "review_version": REVIEW_VERSION}
    for table, token in dict.fromkeys((seat["table"], seat["token"]) for seat in held):
        try:
            found["games"].append(await _my_game(service, table, token))
        except RequestError as error:
            if error.code == "damaged":
                found["damaged"].append(table)
            elif error.code == "failed":
                raise
    return found


# A finished deal never changes, so it is summed up once while its table is in memory.
_LISTED_DEALS: WeakKeyDictionary[CachedTable, list[FinishedDeal]] = WeakKeyDictionary()


async def _my_game(service: Service, table: str, token: str) -> Game:
    known = _LISTED_DEALS.get(cached := await service.tables.get(table), [])
    seat = None if cached.table.imported else await held_seat(service, cached.table, token)
    game = await service.compute.in_thread(game_at, cached.table, seat, known)
    _LISTED_DEALS[cached] = game["deals"]
    return {**game, "turn_left": cached.turn_left()}


async def held_seat(service: Service, table: Table, token: str) -> int:
    """It does not mark the seat as present, and holds even where its cards are not to be shown."""
    caller = await service.caller_at(table, token)
    if not caller or (seat := table.seat_held_by(caller.holder)) is None:
        raise RequestError("bad-token")
    return seat


def game_at(table: Table, seat: int | None, known: Sequence[FinishedDeal] = ()) -> Game:
    """`known` are its first deals, where they have been summed up before."""
    new = () if table.imported else table.finished_deals[len(known) : MOST_DEALS_LISTED]
    return {
        "table": table.id,
        "kind": table.kind,
        "one_device": table.one_device,
        "seat": seat,
        "status": table.status,
        "seats": seat_names(table),
        "my_turn": table.status == "playing" and seat in table.waiting_for,
        "to_move": next(iter(table.waiting_for), None) if table.status == "playing" else None,
        "turn_left": None,
        "rules": table.rules,
        "match": match_state(table.match),
        "score": score(table.match),
        "winners": table.winners,
        "people": [
            bare_name(each.name) if each.name and each.player == "human" else None
            for each in table.seats
        ],
        "persons": [each.person for each in table.seats],
        "faces": [each.face for each in table.seats],
        "deals": [*known, *map(_finished_deal, new, table.deals_ended[len(known) :])],
        "daily": _daily_scores(table),
        "begun": table.begun,
        "updated": table.last_played,
    }


def _finished_deal(recorded: RecordedDeal, ended: int) -> FinishedDeal:
    result, movers = recorded.result, [past.seat for past in recorded.deal.history]
    in_person = [seat for place, seat in enumerate(movers) if place not in recorded.marks]
    own_kalooki = result.ending == "kalooki" and len(movers) - 1 not in recorded.marks
    seats = range(len(result.penalties))
    played = [spaced(recorded.pack), *(past.turn for past in recorded.deal.history)]
    return {
        "key": hashlib.sha256("\n".join(played).encode()).hexdigest()[:16],
        "ended": ended,
        "penalties": result.penalties,
        "void": result.ending == "void",
        "kalooki": result.winner if own_kalooki else None,
        "turns": list(map(movers.count, seats)),
        "own_turns": list(map(in_person.count, seats)),
    }


def _daily_scores(table: Table) -> DailyScores | None:
    if not table.daily:
        return None
    day, zone, experts = table.daily
    mine = table.deal.result if table.deal else None
    return {"day": day, "zone": zone, "mine": _margin(mine), "experts": _margin(experts)}


def _margin(result: Result | None) -> int | None:
    return (result.penalties[1] or 0) - (result.penalties[0] or 0) if result else None


@for_page
@NEW_TABLES
async def import_record(
    service: Service, file: Annotated[str, Within(0, LARGEST_RECORD * 4 // 3 + 4)]
) -> FoundTable:
    """The file, in base64, becomes a table with no seats to take, so its replays have links.

    The same record always leads to the same table.
    """
    try:
        content = base64.b64decode(file.encode("ascii", "replace"))
    except binascii.Error:
        raise RequestError("bad-request", cause="file: not base64") from None
    record = await service.compute.coach(None, read_record, content, IMPORTED_RECORD)
    if not record.deals:
        raise RequestError("no-such-deal")
    return {"table": (await service.tables.create(partial(creating.imported, record))).table.id}
