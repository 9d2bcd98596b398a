"""The page's requests about who sits where, at a table and at its rematches."""

from typing import Annotated, Any, TypedDict

from kalooki.cards import MOST_PLAYERS, HouseRules
from kalooki.log.errors import RequestError
from kalooki.players import Level
from kalooki.records import MatchTerms
from kalooki.service.answers import Snapshot
from kalooki.service.callers import SignedIn
from kalooki.service.client import client_owns_server
from kalooki.service.rematches import make_rematch
from kalooki.service.requests.api import DEALS, LIMITS, REBUYS, Cut, NewSeating
from kalooki.service.requests.declaring import GUESSES, NEW_TABLES, Short, Within, for_page
from kalooki.service.requests.newcomers import applicant
from kalooki.service.service import Service
from kalooki.tables import creating, ending, handover, playing, seating
from kalooki.tables.events import TableChange
from kalooki.tables.seat import Player


class Arrival(TypedDict):
    """With a `namesake`, no seat was taken: someone of that name has this one."""

    namesake: int | None


@for_page
@NEW_TABLES
async def create_on_one_device(
    service: Service,
    name: str,
    friends: Annotated[list[str], Within(0, MOST_PLAYERS - 1)],
    seats: Annotated[list[Player], Within(2, MOST_PLAYERS)],
    rules: Any = None,
    deals: Annotated[int, DEALS] | None = None,
    limit: Annotated[int, LIMITS] | None = None,
    rebuys: Annotated[int, REBUYS] | None = None,
) -> NewSeating:
    """As `create_table`, with the names of the other people, who all use this device."""
    host, chosen = await applicant(service), HouseRules.from_json(rules)
    terms = MatchTerms(deals, limit, rebuys or 0)
    cached = await service.tables.create(
        lambda: creating.on_one_device(host.named(name), friends, seats, chosen, terms)
    )
    return {"table": cached.table.id, "seat": 0, "token": host.token_for(cached.table.id)}


@for_page
async def sit_down(service: Service, table: str, new: bool) -> Arrival:
    """With `new`, the person has said that they are not someone who already sits here."""
    await service.callers.person()
    cached = await service.tables.get(table)
    guest = (await applicant(service, cached.table.club)).named(None)
    arrival: Arrival = {"namesake": None}

    def decide(change: TableChange) -> None:
        if not (new or change.state.club) and change.state.seat_held_by(guest.holder) is None:
            arrival["namesake"] = seating.namesake(change.state, guest.name)
        if arrival["namesake"] is None:
            seating.sit_down(change, guest, may_add_seat=True)

    await service.tables.change(cached, decide)
    return arrival


@for_page
async def add_computer(service: Service, table: str, token: str, level: Level) -> Snapshot:
    visit = await service.visit(table, token)
    await visit.change(seating.add_computer, level)
    return visit.snapshot()


@for_page
async def deal_now(service: Service, table: str, token: str, cut: Cut, commitment: str) -> Snapshot:
    """The host is ready, and waits for nobody who has not come."""
    visit = await service.visit(table, token)

    def decide(change: TableChange, by: int) -> None:
        playing.ready(change, by, cut, commitment, dealer := service.config.dealer)
        if not change.state.shuffled:
            seating.close_empty_seats(change, by, visit.cached.not_come())
            playing.deal_if_ready(change, dealer)

    await visit.change(decide)
    return visit.snapshot()


@for_page
async def vacate(service: Service, table: str, token: str, seat: int) -> Snapshot:
    visit = await service.visit(table, token)
    await visit.change(seating.vacate, seat)
    return visit.snapshot()


@for_page
async def stand_up(service: Service, table: str, token: str) -> Snapshot:
    """The answer is a spectator's."""
    visit = await service.visit(table, token)
    await visit.change(seating.stand_up)
    return visit.cached.snapshot(None)


@for_page
async def allow_hints(
    service: Service, table: str, token: str, seat: int, allowed: bool
) -> Snapshot:
    visit = await service.visit(table, token)
    await visit.change(seating.allow_hints, seat, allowed)
    return visit.snapshot()


@for_page
async def close_table(service: Service, table: str, token: str) -> Snapshot:
    visit = await service.visit(table, token)
    await visit.change(ending.close_lobby)
    return visit.snapshot()


@for_page
@GUESSES
async def claim_seat(service: Service, table: str, seat: int) -> Snapshot:
    """Ask the table to give a seat to the request's person."""
    holder, visit = (await service.callers.person()).holder, await service.visit(table, None)
    await service.tables.change(visit.cached, lambda change: handover.claim(change, seat, holder))
    return visit.snapshot()


@for_page
async def answer_claim(
    service: Service, table: str, token: str, seat: int, number: Short, agreed: bool
) -> None:
    """It has no answer, since those who agree to a claim on their own seat lose it."""
    visit = await service.visit(table, token)
    present, owns_server = visit.cached.waiting.present, client_owns_server.get()
    await visit.change(handover.answer_claim, seat, number, agreed, present, owns_server)


@for_page
@NEW_TABLES
async def rematch(service: Service, table: str, token: str | None) -> Snapshot:
    """A person with no seat may ask too, in order to sit down there."""
    visit = await service.visit(table, token)
    is_invited = isinstance(visit.caller, SignedIn) and visit.table.invites
    if visit.seat is None and not (is_invited or visit.table.rematch):
        raise RequestError("bad-token")
    if visit.seat is not None and visit.table.status == "finished" and not visit.table.rematch:
        await visit.change(seating.come_back)
    await make_rematch(service, table)
    return visit.snapshot()
