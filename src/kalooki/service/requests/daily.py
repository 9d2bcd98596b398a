"""The page's requests for the deal of the day."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Annotated

from kalooki.log.errors import RequestError
from kalooki.log.tokens import chosen_token_hash
from kalooki.players import choose
from kalooki.rules import Deal, Result
from kalooki.service.ports import Compute
from kalooki.service.requests.declaring import HINTS, NEW_TABLES, Short, Within, for_page
from kalooki.service.requests.games import Game, HeldSeat, game_at, held_seat
from kalooki.service.requests.newcomers import applicant
from kalooki.service.service import Service
from kalooki.tables import creating, events
from kalooki.tables.events import TableChange

_MINUTES_A_DAY = 24 * 60
# The clocks that are furthest behind UTC, and furthest ahead.
_WEST, _EAST = timedelta(hours=-12), timedelta(hours=14)


def todays(now: datetime) -> set[str]:
    """The two or three dates that are today somewhere, at this time in UTC."""
    return {str(moment.date()) for moment in (now + _WEST, now, now + _EAST)}


@for_page
@NEW_TABLES
async def create_daily(
    service: Service,
    name: str,
    day: Short,
    zone: Annotated[int, Within(-_MINUTES_A_DAY, _MINUTES_A_DAY)],
    token: str,
) -> HeldSeat:
    """`zone` is in minutes east of UTC. A person, or else a token, has one table each day."""
    if day not in todays(now := datetime.fromtimestamp(service.config.unix_time(), UTC)):
        raise RequestError("not-today", today=str(now.date()))
    player = replace(await applicant(service), token=token)
    secret = player.caller.person.salt if player.caller else chosen_token_hash(token)
    cached = await service.tables.create(
        lambda: creating.daily(day, zone, player.named(name), secret)
    )
    return {"table": cached.table.id, "token": player.token_for(cached.table.id)}


@for_page
@HINTS
async def compare_with_expert(service: Service, table: str, token: str) -> Game:
    """A finished deal of the day, with what the expert scores from the same seat."""
    cached = await service.tables.get(table)
    seat = await held_seat(service, cached.table, token)
    if not (cached.table.daily and cached.table.finished_deals):
        raise RequestError("no-such-deal")
    if not cached.table.daily.experts_result:
        start = next(iter(cached.table.finished_deal(1).deal.replay()))
        result = await _played_by_experts(service.compute, start)

        def keep(change: TableChange) -> None:
            # It is stored, so that a stronger expert in a later release changes no past result.
            if change.state.daily and not change.state.daily.experts_result:
                change.add(events.Compared(**result.to_json()))

        await service.tables.change(cached, keep)
    return game_at(cached.table, seat)


async def _played_by_experts(compute: Compute, deal: Deal) -> Result:
    """A move at a time, as the pocket app answers nothing else meanwhile."""
    while not deal.result:
        deal = deal.play(await compute.coach("expert", choose, deal.view(deal.to_move), "expert"))
    return deal.result
