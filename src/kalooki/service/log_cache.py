"""The logs of one kind that are in memory. A change is checked, stored, and only then announced."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from kalooki.log.change import Change
from kalooki.log.entries import Entry
from kalooki.log.errors import RequestError, damaged
from kalooki.log.events import S
from kalooki.log.ids import is_well_formed
from kalooki.log.kinds import LogKind
from kalooki.log.state import News, Summary
from kalooki.service.cached_log import CachedLog
from kalooki.service.ports import Append, Compute, ServiceConfig, StorageError, Store
from kalooki.service.registry import kind_of

C = TypeVar("C", bound=CachedLog[Any])

_TRIES = 8

logger = logging.getLogger("kalooki")


class LogCache(Generic[S, C]):
    def __init__(
        self,
        kind: LogKind[S],
        make_cached: Callable[[S, ServiceConfig], C],
        store: Store,
        compute: Compute,
        config: ServiceConfig,
    ) -> None:
        self.kind, self._make_cached = kind, make_cached
        self._store, self._compute, self._config = store, compute, config
        self.by_id: dict[str, C] = {}
        # Each is called when a log comes into memory, and after each commit, here or elsewhere.
        # A table's listeners are also called whenever its presence is checked.
        self.listeners: list[Callable[[C], object]] = []
        # Each is called with a club's id, once this service has stored a change to its lists.
        self.club_listeners: list[Callable[[str], object]] = []
        self._loading: dict[str, asyncio.Task[C]] = {}

    async def get(self, log_id: str) -> C:
        if cached := self.by_id.get(log_id):
            # Another server may have acknowledged a change whose notice is still on its way.
            if self._store.shared or (cached.may_be_behind and not cached.lock.locked()):
                await self.catch_up(cached)
        else:
            if log_id not in self._loading:
                self._loading[log_id] = asyncio.create_task(self._load(log_id))
            # One visitor who gives up must not stop the others' loading.
            cached = await asyncio.shield(self._loading[log_id])
        cached.used = self._config.now()
        return cached

    async def create(self, make: Callable[[], Change[S]]) -> C:
        """Store a new log. `make` is called again if the short code that it drew is taken."""
        for _ in range(_TRIES):
            change = await self._compute.in_thread(make)
            if await self._append(change, None, None):
                return self._add(change.state)
            if await self._store.versions([change.state.id]):
                return await self.get(change.state.id)
        raise RequestError("unavailable")

    async def change(self, cached: C, decide: Callable[[Change[S]], object]) -> None:
        """`decide` adds the events. It is called again if another server has written first."""
        async with cached.lock:
            for _ in range(_TRIES):
                if cached.may_be_behind:
                    await self.catch_up(cached)
                    cached.may_be_behind = False
                decide(change := Change(before := cached.latest))
                if not change.events:
                    return
                # It stays set if the version was taken, or the commit's outcome is unknown.
                cached.may_be_behind = True
                try:
                    stored = await self._append(change, before, cached.stored_summary)
                except StorageError:
                    cached.note_outage()
                    raise
                if stored:
                    cached.may_be_behind = False
                    return self._update(cached, change.state, stored)
                await self._expect_version(cached, change.state.version)
        raise RequestError("unavailable")

    async def catch_up(self, cached: C) -> None:
        try:
            entries = await self._read(cached.latest.id, cached.latest.version)
            if entries := [entry for entry in entries if entry.version > cached.latest.version]:
                self._update(cached, self._fold(entries, cached.latest), None)
        except RequestError as error:
            self.drop(cached, _logged(error).code)
            raise

    def drop(self, cached: C, code: str) -> None:
        """The log is gone, or cannot be read. Its watchers get this error."""
        self.by_id.pop(cached.latest.id, None)
        for watcher in cached.watchers:
            watcher.dismiss(code)
        for guard in list(cached.guards):
            guard()

    def notify(self, cached: C) -> None:
        for listener in self.listeners:
            # The commit stands, so its request must succeed and the other listeners must hear.
            try:
                listener(cached)
            except Exception:
                logger.exception("a listener failed")

    def _news(self, state: S, before: S | None) -> Sequence[News]:
        """It is stored with the change, so that a crash cannot lose it."""
        return ()

    async def _append(
        self, change: Change[S], before: S | None, stored_summary: Summary | None
    ) -> Summary | None:
        """The log's summary now, or None if the change was not stored."""
        entry, state = change.entry(self._config.unix_time()), change.state
        summary, listing = state.summary(), state.new_listing(before)
        changed, news = None if summary == stored_summary else summary, self._news(state, before)
        append = Append(state.id, self.kind.name, entry, changed, listing, news)
        if not await self._store.append(append):
            return None
        if listing and listing.club:
            for listener in self.club_listeners:
                listener(listing.club)
        return summary

    async def _expect_version(self, cached: C, refused: int) -> None:
        """Catches up after a refused append. If that version is missing, an entry was lost."""
        await self.catch_up(cached)
        if cached.latest.version < refused:
            self.drop(cached, "damaged")
            raise _logged(damaged())
        cached.may_be_behind = False

    def _update(self, cached: C, latest: S, summary: Summary | None) -> None:
        """`summary` is None for a version that another service has stored."""
        if latest.version > cached.latest.version:
            cached.stored_summary = summary
            cached.update(latest, own=summary is not None)
            for guard in list(cached.guards):
                guard()
            self.notify(cached)

    def _add(self, latest: S) -> C:
        cached = self.by_id.setdefault(latest.id, self._make_cached(latest, self._config))
        self.notify(cached)
        return cached

    async def _read(self, log_id: str, after: int = 0) -> list[Entry]:
        entries = await self._store.read(log_id, after) if is_well_formed(log_id) else None
        if entries is None:
            raise RequestError(self.kind.not_found)
        return entries

    def _fold(self, entries: Sequence[Entry], before: S | None = None) -> S:
        try:
            return self.kind.fold(entries, before)
        except RequestError:
            raise
        except Exception:
            logger.exception("applying a stored event failed")
            raise RequestError("failed") from None

    async def _load(self, log_id: str) -> C:
        try:
            entries = await self._read(log_id)
            if kind_of(entries) is not self.kind:
                raise RequestError(self.kind.not_found)
            loaded = await self._compute.in_thread(self._fold, entries)
            self._store.publish(["loaded", log_id])
            return self._add(loaded)
        except RequestError as error:
            _logged(error)
            raise
        finally:
            del self._loading[log_id]


def _logged(error: RequestError) -> RequestError:
    # The id is not logged, as it lets anyone watch the table. Nor is the cause: it may name cards.
    if error.code == "damaged":
        logger.error("a stored log is damaged; on SQLite, kalooki backup names it")
    return error
