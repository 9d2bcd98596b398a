"""A page that watches a table, a pad or a club, for as long as it may."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

from kalooki.clubs.events import CLUB
from kalooki.log.errors import RequestError
from kalooki.log.kinds import LogKind
from kalooki.pads.events import PAD
from kalooki.service.cached_log import CachedLog, Watcher
from kalooki.service.cached_table import CachedTable, TableWatcher
from kalooki.service.callers import Caller, SignedIn
from kalooki.service.club_cache import ClubWatcher
from kalooki.service.pad_cache import PadWatcher
from kalooki.service.service import Service

MOST_SPECTATORS = 200


@asynccontextmanager
async def watching(
    service: Service, kind: LogKind[Any], log_id: str, token: str | None, wake: Callable[[], object]
) -> AsyncIterator[tuple[Watcher, Callable[[bool], None]]]:
    """`wake` is called whenever the watcher has a message.

    The function that comes with the watcher is to be told whether the page is on screen.
    """
    place = log_id
    cached: CachedLog[Any]
    watcher: Watcher
    caller: Caller | None
    club: str | None
    if kind is CLUB:
        caller, cached = await service.callers.member(log_id)
        watcher, club, takes_part = ClubWatcher(wake), log_id, True
    elif kind is PAD:
        cached, caller = await service.visit_pad(log_id, token)
        watcher, club, takes_part = PadWatcher(cached, wake), cached.latest.club, token is not None
    else:
        visit = await service.visit(log_id, token)
        cached, caller, club = visit.cached, visit.caller, visit.table.club
        watcher, takes_part = TableWatcher(visit.cached, caller, wake), visit.seat is not None
        place = visit.table.first_table
    if not takes_part and len(cached.watchers) >= MOST_SPECTATORS:
        raise RequestError("too-many", seconds=10)
    async with _guarded(service, watcher, caller, club):
        with (
            _added(service, cached, watcher),
            service.chat_watchers.added(place, watcher),
            _looking(service, place, caller) as set_looking,
        ):
            yield watcher, set_looking


@contextmanager
def _looking(
    service: Service, place: str, caller: Caller | None
) -> Iterator[Callable[[bool], None]]:
    attention, is_looking = service.tables.attention, False

    def set_looking(looking: bool) -> None:
        nonlocal is_looking
        if looking != is_looking and isinstance(caller, SignedIn):
            (attention.begin if looking else attention.end)(place, caller.person.id)
        is_looking = looking

    try:
        yield set_looking
    finally:
        set_looking(False)


@contextmanager
def _added(service: Service, cached: CachedLog[Any], watcher: Watcher) -> Iterator[None]:
    cached.watchers.add(watcher)
    try:
        if isinstance(watcher, TableWatcher):
            watcher.find_seat()
        _note_presence(service, cached)
        yield
    finally:
        cached.remove_watcher(watcher)
        _note_presence(service, cached)


def _note_presence(service: Service, cached: CachedLog[Any]) -> None:
    if isinstance(cached, CachedTable):
        service.tables.update_presence(cached)


@asynccontextmanager
async def _guarded(
    service: Service, watcher: Watcher, caller: Caller | None, club: str | None
) -> AsyncIterator[None]:
    """Dismisses the watcher once its device is signed out, or its person leaves the club."""
    if not isinstance(caller, SignedIn):
        yield
        return
    me = caller.person
    person = await service.people.get(me.id)
    clubs = [await service.clubs.get(club)] if club else []

    def check() -> None:
        now, exists = person.latest, service.people.by_id.get(me.id) is person
        # After a recovery, the page connects again and so learns which hands it may see.
        if not (exists and now.device(caller.device.token) and now.recovery == me.recovery):
            watcher.dismiss("bad-token")
        elif any(me.id not in each.latest.members for each in clubs):
            watcher.dismiss("members-only")

    guards = [person.guards, *(each.guards for each in clubs)]
    for each in guards:
        each.add(check)
    try:
        check()
        yield
    finally:
        for each in guards:
            each.discard(check)
