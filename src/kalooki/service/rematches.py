"""A chain of rematches, which people know by one address."""

from collections.abc import Callable
from itertools import accumulate

from kalooki.log.ids import is_well_formed
from kalooki.pads import keeping
from kalooki.service.service import Service
from kalooki.tables import creating, seating
from kalooki.tables.table import Table

_AT_ONCE = 500


async def newest_id(service: Service, table: str) -> str:
    """The chain's last table, even if the given one was pruned. It folds only that one.

    The caller must check that the asker may see it.
    """
    if (cached := service.tables.by_id.get(table)) and not (
        cached.table.rematch or service.store.shared
    ):
        return table
    table = await _last_stored(service, table, creating.rematch_id)
    # A restored copy in the pocket app has another id, to which its table points.
    seen = {table}
    while (again := (await service.tables.get(table)).table.rematch) and again not in seen:
        if not await service.store.versions([again]):
            break
        seen.add(table := again)
    return table


async def newest_pad_id(service: Service, pad: str) -> str:
    """The same for a score pad."""
    seen = {pad := await _last_stored(service, pad, keeping.rematch_id)}
    while (again := (await service.pads.get(pad)).latest.rematch) and again not in seen:
        if not await service.store.versions([again]):
            break
        seen.add(pad := again)
    return pad


async def _last_stored(service: Service, log_id: str, following: Callable[[str], str]) -> str:
    """Each rematch's id follows from the last one's, so one query finds the end of a long chain."""
    while is_well_formed(log_id):
        chain = list(accumulate(range(_AT_ONCE), lambda at, _: following(at), initial=log_id))
        stored = await service.store.versions(chain)
        log_id = next((each for each in reversed(chain) if each in stored), log_id)
        if log_id != chain[-1]:
            break
    return log_id


async def make_rematch(service: Service, table: str) -> str:
    """Makes the rematch if there is none, or it was removed.

    The old table points to it first. Its seats then stop changing hands, so both have the same.
    """
    cached = await service.tables.get(table)
    await service.tables.change(
        cached, lambda c: seating.point_to_rematch(c, creating.rematch_id(table))
    )
    again = cached.table.rematch or ""
    if not await service.store.versions([again]):
        gone = await _gone_for_good(service, cached.table)
        await service.tables.create(lambda: creating.rematch(cached.table, gone))
    return again


async def _gone_for_good(service: Service, table: Table) -> list[int]:
    """The seats of people who were erased, or are no longer in the table's club."""
    people = [person for seat in table.seats for person in seat.people]
    if table.club:
        there = set((await service.clubs.get(table.club)).latest.members)
    else:
        there = set(await service.store.versions(people) if people else ())
    seats = enumerate(table.seats)
    return [n for n, seat in seats if seat.people and there.isdisjoint(seat.people)]
