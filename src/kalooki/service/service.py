"""The parts of a running service, and how a request gets at a table."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Concatenate, ParamSpec

from kalooki.log.errors import RequestError
from kalooki.log.events import S
from kalooki.log.ids import is_well_formed
from kalooki.log.kinds import LogKind
from kalooki.service.answers import Snapshot
from kalooki.service.background import Background
from kalooki.service.cached_log import CachedLog
from kalooki.service.cached_table import CachedTable, TableWatcher
from kalooki.service.computer_turns import ComputerTurns
from kalooki.service.housekeeping import Housekeeping
from kalooki.service.log_cache import LogCache
from kalooki.service.pad_cache import PadCache
from kalooki.service.ports import Compute, ServiceConfig, Store
from kalooki.service.registry import KINDS, kind_of
from kalooki.service.reviews import Reviews
from kalooki.service.table_cache import TableCache
from kalooki.tables import handover
from kalooki.tables.events import TableChange
from kalooki.tables.table import Table

P = ParamSpec("P")


class Service:
    def __init__(self, store: Store, compute: Compute, config: ServiceConfig | None = None) -> None:
        self.store, self.compute, self.config = store, compute, config or ServiceConfig()
        self.background = Background()
        parts = store, compute, self.config
        self.tables, self.pads = TableCache(*parts), PadCache(*parts)
        self._caches: dict[LogKind[Any], LogCache[Any, Any]] = {
            **{kind: LogCache(kind, CachedLog, *parts) for kind in KINDS},
            **{cache.kind: cache for cache in (self.tables, self.pads)},
        }
        self.housekeeping = Housekeeping(self.tables, self._caches.values(), store, self.background)
        self.reviews = Reviews(store, compute, self.background, self.config.now)
        turns = ComputerTurns(self.tables, compute, self.config, self.background)
        self.tables.listeners.append(turns.check)

    def start(self) -> None:
        self.housekeeping.start()

    async def close(self) -> None:
        await self.background.close()

    def cache(self, kind: LogKind[S]) -> LogCache[S, CachedLog[S]]:
        return self._caches[kind]

    async def kind_of(self, log_id: str) -> LogKind[Any] | None:
        """None if there is no such log."""
        for cache in self._caches.values():
            if log_id in cache.by_id:
                return cache.kind
        entries = await self.store.read(log_id) if is_well_formed(log_id) else None
        return None if entries is None else kind_of(entries)

    async def table(self, table: str) -> Table:
        """Reads the table without marking a seat as present."""
        return (await self.tables.get(table)).table

    async def visit(self, table: str, token: str | None) -> "Visit":
        visit = Visit(self.tables, await self.tables.get(table), token)
        if visit.seat is not None and visit.table.seats[visit.seat].agreed_by is not None:
            await visit.change(handover.keep_seat)
            if visit.table.rematch:
                # The claim has gone on to the rematch, unless that is gone or already dealt.
                with suppress(RequestError):
                    await self.visit(visit.table.rematch, token)
        return visit


class Visit:
    """One request at one table, from a seat or from a spectator. A seat is then present."""

    def __init__(self, tables: TableCache, cached: CachedTable, token: str | None) -> None:
        self._tables, self.cached = tables, cached
        self.seat = None if token is None else cached.table.seat_of(token)
        self._hashed = None if self.seat is None else cached.table.seats[self.seat].token
        if self.seat is not None:
            cached.note_request(self.seat)
            if self.seat not in cached.present_here:
                tables.update_presence(cached)

    @property
    def table(self) -> Table:
        return self.cached.table

    @property
    def own_seat(self) -> int:
        """Asked again at each use, as the seat may have just gone to someone else."""
        if self.seat is None or self.table.seats[self.seat].token != self._hashed:
            raise RequestError("bad-token")
        return self.seat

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
        return self.cached.snapshot(None if self.seat is None else self.own_seat)

    @contextmanager
    def watching(self, wake: Callable[[], object]) -> Iterator[TableWatcher]:
        """`wake` is called whenever the watcher has a message."""
        self.cached.watchers.add(watcher := TableWatcher(self.cached, self.seat, wake))
        try:
            self._tables.update_presence(self.cached)
            yield watcher
        finally:
            self.cached.remove_watcher(watcher)
            self._tables.update_presence(self.cached)
