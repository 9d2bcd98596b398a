"""The page's requests for hints, replays, reviews and practice."""

from typing import TypedDict

from kalooki.cards import move_text, names_of
from kalooki.cards.building import is_locked
from kalooki.coach.danger import percent_risks
from kalooki.coach.hints import RunnerUp, advise
from kalooki.log.errors import RequestError
from kalooki.players import Level
from kalooki.records import Mark, RecordedDeal
from kalooki.rules import Result, View, mover
from kalooki.service.answers import Reviewing, SeatName
from kalooki.service.requests.declaring import HINTS, NEW_TABLES, for_page
from kalooki.service.requests.games import HeldSeat
from kalooki.service.requests.newcomers import applicant
from kalooki.service.requests.puzzles import Move
from kalooki.service.service import Service
from kalooki.service.states import seat_names
from kalooki.tables import creating, playing
from kalooki.words import Message


class Advice(TypedDict):
    nudge: Message
    move: str
    why: Message
    figures: list[Message]
    runner_up: RunnerUp | None


class ReplayTurn(TypedDict):
    seat: int
    turn: str
    by: Mark | None


class ReplayPosition(TypedDict):
    hands: list[list[str]]
    table: list[str]
    locked: list[bool]
    top: str
    stock_size: int
    gained: str | None


class Replay(TypedDict):
    seats: list[SeatName]
    deals: int
    turns: list[ReplayTurn]
    positions: list[ReplayPosition]
    result: Result
    names_spoilt: bool  # by the encoding of the record file that was opened


@for_page
@HINTS
async def hint(service: Service, table: str, token: str) -> Advice:
    mover(view := await _view_for_hints(service, table, token, names_a_move=True))
    advice = await service.compute.coach("expert", advise, view)
    return {
        "nudge": advice.nudge,
        "move": move_text(advice.move),
        "why": advice.why,
        "figures": advice.figures,
        "runner_up": advice.runner_up,
    }


@for_page
@HINTS
async def risks(service: Service, table: str, token: str) -> dict[str, int]:
    """For each card that this turn could throw, how often in 100 the next player takes it."""
    mover(view := await _view_for_hints(service, table, token, names_a_move=False))
    found = await service.compute.coach("expert", percent_risks, view)
    return {str(card): percent for card, percent in found.items()}


async def _view_for_hints(service: Service, table: str, token: str, names_a_move: bool) -> View:
    visit = await service.visit(table, token)
    if visit.own_seat not in visit.table.hinted:
        raise RequestError("hints-off", "hints-daily" if visit.table.daily else "")
    if not visit.table.deal:
        raise RequestError("stale")
    # A club compares its members, so there even the risks count as help.
    if names_a_move or visit.table.club:
        await visit.change(playing.note_help)
    return visit.table.deal.view(visit.own_seat)


@for_page
async def replay(service: Service, table: str, deal: int) -> Replay:
    found = await service.table(table)
    recorded = found.finished_deal(deal)
    return {
        "seats": seat_names(found),
        "deals": len(found.finished_deals),
        "turns": [
            {"seat": past.seat, "turn": past.turn, "by": recorded.marks.get(place)}
            for place, past in enumerate(recorded.deal.history)
        ],
        "positions": await service.compute.in_thread(_positions, recorded),
        "result": recorded.result,
        "names_spoilt": bool(found.imported and found.imported.names_spoilt),
    }


def _positions(recorded: RecordedDeal) -> list[ReplayPosition]:
    """The deal as dealt, and after each turn."""
    deals = [deal for deal in recorded.deal.replay() if deal.phase != "play"]
    turns = zip(deals, recorded.deal.history, strict=False)
    gains = [None, *(str(past.taken or before.stock[0]) for before, past in turns)]
    return [
        {
            "hands": [names_of(hand) for hand in deal.hands],
            "table": list(map(str, deal.table)),
            "locked": [is_locked(meld, deal.rules) for meld in deal.table],
            "top": str(deal.discards[-1]),
            "stock_size": len(deal.stock),
            "gained": gained,
        }
        for deal, gained in zip(deals, gains, strict=True)
    ]


@for_page
async def review(service: Service, table: str, deal: int, seat: int) -> Reviewing:
    return await service.reviews.review(await service.table(table), deal, seat)


@for_page
@NEW_TABLES
async def practise(
    service: Service,
    table: str,
    deal: int,
    turns: int,
    seat: int,
    level: Level,
    name: str,
    then: Move = "",
) -> HeldSeat:
    """`then` is a turn of the player's own, which follows the deal's first `turns`."""
    source, player = await service.table(table), await applicant(service)
    cached = await service.tables.create(
        lambda: creating.practice(source, deal, turns, seat, level, player.named(name), then)
    )
    return {"table": cached.table.id, "token": player.token_for(cached.table.id)}
