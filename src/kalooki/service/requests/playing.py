"""The page's requests at a table where it holds a seat."""

from typing import Annotated

from kalooki.log.errors import RequestError
from kalooki.service.answers import PageState, Snapshot
from kalooki.service.cached_log import Watcher
from kalooki.service.cached_table import TableWatcher
from kalooki.service.requests.api import DAYS, Cut
from kalooki.service.requests.declaring import for_page
from kalooki.service.service import Service
from kalooki.service.states import own_page_state, page_state, public_state
from kalooki.tables import ending, playing, seating
from kalooki.tables.events import TableChange
from kalooki.tables.table import EarlyEnd


@for_page
async def look(service: Service, table: str, token: str | None) -> Snapshot:
    return (await service.visit(table, token)).snapshot()


@for_page
async def ready(
    service: Service, table: str, token: str, cut: Cut, commitment: str | None
) -> Snapshot:
    visit = await service.visit(table, token)
    await visit.change(playing.ready, cut, commitment, service.config.dealer)
    return visit.snapshot()


@for_page
async def move(service: Service, table: str, token: str, number: int, move: str) -> Snapshot:
    visit = await service.visit(table, token)
    await visit.change(playing.send_move, number, move)
    return visit.snapshot()


async def move_while_watching(service: Service, page: Watcher, number: int, move: str) -> None:
    """A page that is sent each new state needs no other answer.

    Nor is its token checked again, as it would have been dismissed if that had stopped working.
    """
    if not isinstance(page, TableWatcher):
        raise RequestError("no-such-table")
    cached = await service.tables.get(page.table.latest.id)
    if page.dismissed:
        raise RequestError(page.dismissed)
    service.callers.note_request(page.caller)
    visit = await service.visit_as(cached, page.caller)
    await visit.change(playing.send_move, number, move)


@for_page
async def deal_before(service: Service, table: str, token: str | None) -> PageState:
    """A slow table as it was between the last deal and the running one."""
    visit = await service.visit(table, token)
    if not (before := visit.table.before_deal):
        raise RequestError("no-such-deal")
    return own_page_state(before, visit.seat, page_state(before, public_state(before)))


@for_page
async def put_off(service: Service, table: str, token: str, days: Annotated[int, DAYS]) -> Snapshot:
    visit = await service.visit(table, token)
    await visit.change(playing.put_off, days)
    return visit.snapshot()


@for_page
async def stand_in(service: Service, table: str, token: str, seat: int) -> Snapshot:
    """Anyone who is playing may let the computer play for someone who is overdue."""
    visit = await service.visit(table, token)

    def decide(change: TableChange, by: int) -> None:
        if by == seat or by not in visit.cached.waiting.playing:
            raise RequestError("not-playing")
        seating.stand_in(change, seat, visit.cached.replaceable())

    await visit.change(decide)
    return visit.snapshot()


@for_page
async def leave(service: Service, table: str, token: str) -> Snapshot:
    visit = await service.visit(table, token)
    await visit.change(seating.leave)
    return visit.snapshot()


@for_page
async def come_back(service: Service, table: str, token: str) -> Snapshot:
    visit = await service.visit(table, token)
    await visit.change(seating.come_back)
    return visit.snapshot()


@for_page
async def propose_end(service: Service, table: str, token: str, how: EarlyEnd) -> Snapshot:
    visit = await service.visit(table, token)
    await visit.change(ending.propose, how)
    return visit.snapshot()


@for_page
async def answer_proposal(
    service: Service, table: str, token: str, how: EarlyEnd, agreed: bool
) -> Snapshot:
    visit = await service.visit(table, token)
    await visit.change(ending.answer, how, agreed)
    return visit.snapshot()
