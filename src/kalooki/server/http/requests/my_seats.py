"""A person's list of games and pads, and making a seat's token theirs."""

from contextlib import suppress
from typing import Annotated, Literal, TypedDict

from kalooki.log.errors import RequestError
from kalooki.log.holders import Holder
from kalooki.pads import keeping
from kalooki.pads.events import ID_PREFIX, PAD
from kalooki.server.http.context import RequestContext
from kalooki.server.http.requests.declaring import for_served_page
from kalooki.server.http.requests.me import open_clubs
from kalooki.service.callers import MINE, SignedIn
from kalooki.service.rematches import newest_id
from kalooki.service.requests.declaring import Short, Within
from kalooki.service.requests.games import HeldSeat
from kalooki.service.service import Service
from kalooki.store.people import holdings
from kalooki.tables import seating
from kalooki.tables.events import TABLE

_RECENT = 30


class MySeats(TypedDict):
    """The page keeps the tokens of `unknown` tables, which a backup may bring back."""

    seats: list[HeldSeat]
    unknown: list[str]


@for_served_page
async def my_seats(
    call: RequestContext,
    hold: Annotated[list[HeldSeat], Within(0, 25)],
    forget: Annotated[list[Short], Within(0, 100)],
    which: Literal["none", "recent", "games", "dailies", "pads"],
) -> MySeats:
    """The list after these changes: first what goes on, and then the latest."""
    caller = await call.service.callers.person()
    person = caller.person.id
    unknown = [
        each["table"]
        for each in reversed(hold)
        if not await hold_seat(call, caller, each["table"], each["token"])
    ]
    for log_ids, hidden in (([seat["table"] for seat in hold], False), (forget, True)):
        if log_ids := [each for each in log_ids if each.isalnum()]:
            await call.query(holdings.set_hidden, person, log_ids, hidden)
    if which == "none":
        return {"seats": [], "unknown": unknown}
    kind, most = (
        PAD if which == "pads" else TABLE,
        _RECENT if which == "recent" else holdings.MOST_LISTED,
    )
    found = await call.query(holdings.listed, person, kind.name, most, daily=which == "dailies")
    if which == "recent":
        found = list(dict.fromkeys([*await call.query(holdings.awaited_turns, person), *found]))
    clubs = await open_clubs(call, caller) if any(each.club for each in found) else {}
    seats: list[HeldSeat] = [
        {"table": each.id, "token": "" if each.seat is None else MINE}
        for each in found
        if not each.club or each.club in clubs
    ]
    return {"seats": seats, "unknown": unknown}


async def hold_seat(call: RequestContext, caller: SignedIn, log_id: str, token: str) -> bool:
    """False if there is no such table or pad. With no token, it is only listed."""
    try:
        if token != MINE:
            await _hold(call, caller.person.id, log_id, token)
    except RequestError as error:
        if error.code == "damaged":
            # It stays in the list, where the page says what is wrong with it.
            kind = PAD if log_id.startswith(ID_PREFIX) else TABLE
            await call.query(holdings.follow, caller.person.id, log_id, kind.name, None, call.now)
        elif error.may_pass:
            raise
        return error.code != TABLE.not_found
    return True


async def _hold(call: RequestContext, person: str, log_id: str, token: str) -> None:
    service = call.service
    if await service.kind_of(log_id) is PAD:
        pad = (await service.visit_pad(log_id, None))[0].latest
        kind, place, club, may_follow = PAD.name, pad.first_pad, pad.club, True
    else:
        table = await service.table(log_id)
        kind, place, club, may_follow = (
            TABLE.name,
            table.first_table,
            table.club,
            bool(table.imported),
        )
    if token and (shown := await service.callers.at(place, club, token)):
        await adopt(service, log_id, shown.holder, person)
    elif may_follow:
        await call.query(holdings.follow, person, log_id, kind, club, call.now)


async def adopt(
    service: Service, log_id: str, shown: Holder, person: str, replaces: str | None = None
) -> None:
    """Gives a person what `shown` holds at a pad, or at a table and its newest rematch."""
    if await service.kind_of(log_id) is PAD:
        pad = await service.pads.get(log_id)
        await service.pads.change(
            pad, lambda change: keeping.adopt(change, shown, person, replaces)
        )
        return
    cached = await service.tables.get(log_id)
    await service.tables.change(
        cached, lambda change: seating.adopt(change, shown, person, replaces)
    )
    if cached.table.rematch and (newest := await newest_id(service, log_id)) != log_id:
        with suppress(RequestError):
            await adopt(service, newest, shown, person, replaces)
