"""The parts of a running service, and how a request gets at a table or a pad."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec

from kalooki.log.errors import RequestError
from kalooki.log.events import S
from kalooki.log.ids import is_well_formed
from kalooki.log.kinds import LogKind
from kalooki.people.events import PERSON
from kalooki.service.answers import Snapshot
from kalooki.service.background import Background
from kalooki.service.cached_log import CachedLog
from kalooki.service.cached_table import CachedTable
from kalooki.service.callers import Caller, Callers
from kalooki.service.club_cache import ClubCache
from kalooki.service.computer_turns import ComputerTurns
from kalooki.service.housekeeping import Housekeeping
from kalooki.service.log_cache import LogCache
from kalooki.service.pad_cache import CachedPad, PadCache
from kalooki.service.ports import Compute, ServiceConfig, Store
from kalooki.service.presence.chat_watchers import ChatWatchers
from kalooki.service.registry import KINDS, kind_of
from kalooki.service.reviews import Reviews
from kalooki.service.table_cache import TableCache
from kalooki.tables import handover, seating
from kalooki.tables.events import TableChange
from kalooki.tables.table import Table

P = ParamSpec("P")


class Service:
    def __init__(self, store: Store, compute: Compute, config: ServiceConfig | None = None) -> None:
        self.store, self.compute, self.config = store, compute, config or ServiceConfig()
        self.background = Background()
        parts = store, compute, self.config
        self.tables, self.pads, self.clubs = TableCache(*parts), PadCache(*parts), ClubCache(*parts)
        self._caches: dict[LogKind[Any], LogCache[Any, Any]] = {
            **{kind: LogCache(kind, CachedLog, *parts) for kind in KINDS},
            **{cache.kind: cache for cache in (self.tables, self.pads, self.clubs)},
        }
        for cache in self._caches.values():
            cache.club_listeners.append(self.clubs.refresh)
        self.people = self.cache(PERSON)
        self.callers = Callers(self.people, self.clubs, self.config)
        self.chat_watchers = ChatWatchers()
        self.housekeeping = Housekeeping(
            self.tables, self._caches.values(), self.chat_watchers, store, self.background
        )
        self.reviews = Reviews(store, compute, self.background, self.config.now)
        turns = ComputerTurns(self.tables, compute, self.config, self.background)
        self.tables.listeners.append(turns.check)

    def start(self) -> None:
        self.housekeeping.start()

    async def close(self) -> None:
        await self.background.close()

    def cache(self, kind: LogKind[S]) -> LogCache[S, CachedLog[S]]:
        return self._caches[kind]

    def drop(self, log_ids: Collection[str]) -> None:
        """These have been deleted. Other services find that out by themselves."""
        for cache in self._caches.values():
            for log_id in cache.by_id.keys() & log_ids:
                cache.drop(cache.by_id[log_id], cache.kind.not_found)

    def announce_chat(self, place: str) -> None:
        """Tells the pages at a club or a chain of rematches, on every server, to read it again."""
        self.store.publish(["chat", place])
        self.chat_watchers.note(place)

    async def kind_of(self, log_id: str) -> LogKind[Any] | None:
        """None if there is no such log."""
        for cache in self._caches.values():
            if log_id in cache.by_id:
                return cache.kind
        entries = await self.store.read(log_id) if is_well_formed(log_id) else None
        return None if entries is None else kind_of(entries)

    async def table(self, table: str) -> Table:
        """Reads the table without marking a seat as present."""
        found = (await self.tables.get(table)).table
        if found.club:
            await self.caller_at(found, None)
        return found

    async def caller_at(self, table: Table, token: str | None) -> Caller | None:
        return await self.callers.at(table.first_table, table.club, token)

    async def visit(self, table: str, token: str | None) -> "Visit":
        """The token's seat, if it has one, is then present."""
        cached = await self.tables.get(table)
        return await self.visit_as(cached, await self.caller_at(cached.table, token))

    async def visit_as(self, cached: CachedTable, caller: Caller | None) -> "Visit":
        visit = Visit(self.tables, cached, caller)
        if (seat := visit.seat) is None:
            return visit
        cached.note_request(seat)
        if seat not in cached.present_here:
            self.tables.update_presence(cached)
        if visit.table.seats[seat].agreed_by is not None:
            await visit.change(handover.keep_seat)
            if visit.table.rematch:
                # The claim has gone on to the rematch, unless that is gone or already dealt.
                with suppress(RequestError):
                    await self.visit_as(await self.tables.get(visit.table.rematch), caller)
        if visit.table.is_abandoned:
            await visit.change(seating.resume)
        return visit

    async def visit_pad(self, pad: str, token: str | None) -> tuple[CachedPad, Caller | None]:
        """A token that is shown must be a keeper's."""
        cached = await self.pads.get(pad)
        caller = await self.callers.at(cached.latest.first_pad, cached.latest.club, token)
        if token is not None:
            cached.latest.check_keeper(caller.holder if caller else None)
        return cached, caller


class Visit:
    """One request at one table, from a seat or from a spectator."""

    def __init__(self, tables: TableCache, cached: CachedTable, caller: Caller | None) -> None:
        self._tables, self.cached, self.caller = tables, cached, caller

    @property
    def table(self) -> Table:
        return self.cached.table

    @property
    def seat(self) -> int | None:
        """Found again at each use, as the seat may have just moved, or gone to someone else."""
        return self.caller.seat_at(self.table) if self.caller else None

    @property
    def own_seat(self) -> int:
        if (seat := self.seat) is None:
            raise RequestError("bad-token")
        return seat

    async def change(
        self,
        decide: Callable[Concatenate[TableChange, int, P], object],
        /,
        *arguments: P.args,
        **named: P.kwargs,
    ) -> None:
        await self._tables.change(
            self.cached, lambda change: decide(change, self.own_seat, *arguments, **named)
        )

    def snapshot(self) -> Snapshot:
        return self.cached.snapshot(self.seat)
