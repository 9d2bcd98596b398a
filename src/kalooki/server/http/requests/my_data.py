"""All of a person's data: downloading it, and erasing it."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Any, TypedDict

import msgspec

from kalooki.clubs import membership
from kalooki.log.errors import RequestError
from kalooki.pads.events import PAD
from kalooki.pads.pad import Pad
from kalooki.people.recovery import refuse_on_trial
from kalooki.records import write_record
from kalooki.server.http.context import RequestContext
from kalooki.server.http.requests.declaring import WHOLE_PERSON, for_served_page
from kalooki.server.http.requests.devices import my_devices
from kalooki.server.http.requests.me import profile_of
from kalooki.server.http.responses import encode
from kalooki.service.pad_states import pad_state
from kalooki.store.clubs.costs import costs_of
from kalooki.store.people import holdings
from kalooki.store.people.belongings import read_belongings
from kalooki.store.people.messages import messages_by
from kalooki.store.upkeep import delete_logs
from kalooki.tables import seating
from kalooki.tables.events import TABLE
from kalooki.tables.table import Table


class MyData(TypedDict):
    file: str


@for_served_page
@WHOLE_PERSON
async def my_data(call: RequestContext) -> MyData:
    """A game is its record, so no running deal is in it."""
    caller = await call.service.callers.person()
    refuse_on_trial(caller.device)
    person, games, pads = caller.person.id, [], []
    clubs = await call.query(holdings.clubs_of, person)
    async for seat, log in _logs_of(call, person):
        if log.club and log.club not in clubs:
            continue
        about = {"id": log.id, "club": log.club, "begun": log.begun}
        if isinstance(log, Pad):
            pads.append({**about, **pad_state(log)})
        else:
            record = await call.service.compute.in_thread(write_record, log.record())
            games.append({**about, "seat": seat, "record": record})
    data = {
        **profile_of(caller.person),
        "devices": (await my_devices(call))["devices"],
        "clubs": clubs,
        "belongings": _parsed((await call.query(read_belongings, person))[0]),
        "games": games,
        "pads": pads,
        "messages": [
            {"where": each.table_id, "at": each.number // 1000, "text": each.text}
            for each in await call.query(messages_by, person)
        ],
        "costs": await call.query(costs_of, person),
    }
    return {"file": encode(data).decode()}


@for_served_page
@WHOLE_PERSON
async def erase_me(call: RequestContext) -> None:
    """What was shared with others stays theirs. If it fails halfway, asking again finishes it."""
    service, caller = call.service, await call.service.callers.person()
    refuse_on_trial(caller.device)
    person, alone = caller.person.id, []
    for club in await call.query(holdings.clubs_of, person):
        cached = await service.clubs.get(club)
        await service.clubs.change(cached, partial(membership.remove, by=person, person=person))
    async for seat, log in _logs_of(call, person):
        if seat is not None and _is_theirs_alone(log, person):
            alone.append(log.id)
        elif isinstance(log, Table):
            table = await service.tables.get(log.id)
            await service.tables.change(table, partial(seating.walk_out, person=person))
    await call.query(delete_logs, [*alone, person])
    service.drop([*alone, person])


def _is_theirs_alone(log: Table | Pad, person: str) -> bool:
    if isinstance(log, Pad):
        return log.keepers == (person,) and not log.club
    held = [seat.people for seat in log.seats if seat.is_taken]
    return not log.club and held[: 1 if log.one_device else None] == [(person,)]


async def _logs_of(
    call: RequestContext, person: str
) -> AsyncIterator[tuple[int | None, Table | Pad]]:
    """Each with the person's seat there. A damaged one is skipped."""
    for each in await call.query(holdings.everything_of, person):
        try:
            if each.kind == TABLE.name:
                yield each.seat, (await call.service.tables.get(each.id)).latest
            elif each.kind == PAD.name:
                yield each.seat, (await call.service.pads.get(each.id)).latest
        except RequestError as error:
            if error.may_pass:
                raise


def _parsed(text: str | None) -> Any:
    try:
        return msgspec.json.decode(text or "null")
    except (msgspec.DecodeError, RecursionError):
        return text
