"""The page's requests about who sits where, at a table and at its rematches."""

import contextlib
from functools import partial
from typing import Annotated, Any, TypedDict

from kalooki.cards import MOST_PLAYERS, HouseRules
from kalooki.log.errors import RequestError
from kalooki.log.tokens import chosen_token_hash, claim_code, new_token
from kalooki.records import MatchTerms
from kalooki.service.answers import Snapshot
from kalooki.service.client import client_owns_server
from kalooki.service.requests.api import DEALS, LIMITS, REBUYS, NewSeating
from kalooki.service.requests.declaring import GUESSES, NEW_TABLES, Short, Within, for_page
from kalooki.service.service import Service
from kalooki.tables import creating, ending, handover, seating
from kalooki.tables.events import TableChange
from kalooki.tables.table import Player


class Arrival(TypedDict):
    """With a `namesake`, no seat was taken: someone of that name has this one."""

    namesake: int | None


class Claim(TypedDict):
    number: str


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
    names, token, chosen = [name, *friends], new_token(), HouseRules.from_json(rules)
    terms = MatchTerms(deals, limit, rebuys or 0)
    cached = await service.tables.create(
        lambda: creating.on_one_device(names, token, seats, chosen, terms)
    )
    return {"table": cached.table.id, "seat": 0, "token": token}


@for_page
async def sit_down(service: Service, table: str, token: str, name: str, new: bool) -> Arrival:
    """With `new`, the guest has said that they are not someone who already sits here."""
    cached, hashed = await service.tables.get(table), chosen_token_hash(token)
    arrival: Arrival = {"namesake": None}

    def decide(change: TableChange) -> None:
        if not new and change.state.holder(hashed) is None:
            arrival["namesake"] = seating.namesake(change.state, name)
        if arrival["namesake"] is None:
            seating.sit_down(change, name, hashed)

    await service.tables.change(cached, decide)
    return arrival


@for_page
async def vacate(service: Service, table: str, token: str, seat: int, player: Player) -> Snapshot:
    visit = await service.visit(table, token)
    await visit.change(seating.vacate, seat, player)
    return visit.snapshot()


@for_page
async def stand_up(service: Service, table: str, token: str) -> Snapshot:
    """The token then opens nothing, so the answer is a spectator's."""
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
async def relink(service: Service, table: str, token: str, seat: int, new_token: str) -> Snapshot:
    visit, hashed = await service.visit(table, token), chosen_token_hash(new_token)
    present = visit.cached.waiting.present
    await visit.change(handover.relink, seat, hashed, present, client_owns_server.get())
    return visit.snapshot()


@for_page
@GUESSES
async def claim_seat(service: Service, table: str, token: str, seat: int) -> Claim:
    """Ask the table to give a seat to this token."""
    cached, hashed = await service.tables.get(table), chosen_token_hash(token)
    await service.tables.change(cached, lambda change: handover.claim(change, seat, hashed))
    return {"number": claim_code(hashed)}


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
    """Make the rematch if there is none, or it was removed. A spectator can only follow one.

    The old table points to it first. Its seats then stop changing hands, so both have the same.
    """
    visit = await service.visit(table, token)
    if not visit.table.rematch:
        await visit.change(seating.point_to_rematch, creating.rematch_id(table))
    again = visit.table.rematch or ""
    if not await service.store.versions([again]):
        await service.tables.create(partial(creating.rematch, visit.table))
    # Whoever asks is there to play it, unless their seat has been given away there.
    with contextlib.suppress(RequestError):
        await (await service.visit(again, token)).change(seating.come_back)
    return visit.snapshot()
