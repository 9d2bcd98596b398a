"""Regular work on the logs in memory, and acting on other servers' notices."""

import asyncio
import contextlib
import logging
from collections.abc import Collection, Iterator
from itertools import count
from typing import Any

from kalooki.log.errors import RequestError
from kalooki.service.background import Background
from kalooki.service.cached_log import CachedLog
from kalooki.service.cached_table import CachedTable
from kalooki.service.log_cache import LogCache
from kalooki.service.ports import Notice, StorageError, Store
from kalooki.service.presence.chat_watchers import ChatWatchers
from kalooki.service.table_cache import TableCache

_TICK_SECONDS = 0.5
_SLOW_TICKS = 4  # between two checks of a table that only waits for a person
_PRESENCE_TICKS = 10
_BATCH, _PAUSE_SECONDS = 500, 0.05
_AnyCache = LogCache[Any, Any]

logger = logging.getLogger("kalooki")


class Housekeeping:
    def __init__(
        self,
        tables: TableCache,
        caches: Collection[_AnyCache],
        chat_watchers: ChatWatchers,
        store: Store,
        background: Background,
    ) -> None:
        self._tables, self._caches, self._chat_watchers = tables, caches, chat_watchers
        self._store, self._background = store, background

    def start(self) -> None:
        self._store.subscribe(self._receive)
        self._background.start(self._tick())
        self._background.start(self._compare_versions())

    async def _tick(self) -> None:
        for tick in count():
            await asyncio.sleep(_TICK_SECONDS)
            for place, cached in enumerate(list(self._tables.by_id.values())):
                timed = cached.table.clock or cached.not_before or cached.warming
                if timed or (tick + place) % _SLOW_TICKS == 0:
                    # This notices who has gone, and whose time is up.
                    self._tables.update_presence(cached)
                if self._store.shared and cached.present_here and tick % _PRESENCE_TICKS == 0:
                    self._tables.publish_presence(cached)
                if place % 100 == 99:
                    await asyncio.sleep(0)
            if self._store.shared and tick % _PRESENCE_TICKS == 0:
                self._tables.attention.repeat()
            if tick % _SLOW_TICKS == 0:
                await self._evict_idle()

    def _in_batches(self) -> Iterator[tuple[_AnyCache, list[str]]]:
        """The ids of the logs in memory. Going through all at once would hold up the moves."""
        for cache in self._caches:
            ids = list(cache.by_id)
            for start in range(0, len(ids), _BATCH):
                yield cache, ids[start : start + _BATCH]

    async def _evict_idle(self) -> None:
        for cache, ids in self._in_batches():
            for log_id in ids:
                if (cached := cache.by_id.get(log_id)) and cached.is_idle:
                    del cache.by_id[log_id]
            await asyncio.sleep(0)

    async def _compare_versions(self) -> None:
        """This makes up for a lost notice, and finds the logs that were pruned."""
        reachable = True
        while True:
            await asyncio.sleep(1 if self._store.shared else 5)
            try:
                # With no log in memory, it still finds out whether the database is there.
                for cache, ids in list(self._in_batches()) or [(self._tables, [])]:
                    await self._compare(cache, ids)
                    await asyncio.sleep(_PAUSE_SECONDS if len(ids) == _BATCH else 0)
                reachable = True
            except StorageError as error:
                if reachable:
                    logger.error("the database is unavailable", extra={"cause": str(error)})
                reachable = False
                for cached in self._tables.by_id.values():
                    cached.note_outage()

    async def _compare(self, cache: _AnyCache, ids: list[str]) -> None:
        known = [cache.by_id.get(log_id) for log_id in ids]
        versions = await self._store.versions(ids)
        for log_id, cached in zip(ids, known, strict=True):
            if cached and log_id not in versions:
                cache.drop(cached, cache.kind.not_found)
            elif cached:
                self._reach_version(cache, cached, versions[log_id])

    def _receive(self, sender: str, notices: list[Notice]) -> None:
        for topic, log_id, *values in notices:
            if topic == "looking":
                self._tables.attention.hear(sender, log_id, *values)
            elif topic == "chat":
                self._chat_watchers.note(log_id)
            else:
                self._receive_for_log(log_id, sender, topic, values)

    def _receive_for_log(self, log_id: str, sender: str, topic: str, values: list[Any]) -> None:
        for cache in self._caches:
            if not (cached := cache.by_id.get(log_id)):
                continue
            if topic == "version":
                self._reach_version(cache, cached, values[0])
            elif topic == "refresh":
                cached.refresh()
            elif cache is self._tables:
                self._receive_for_table(cached, sender, topic, values)

    def _receive_for_table(
        self, cached: CachedTable, sender: str, topic: str, values: list[Any]
    ) -> None:
        if topic == "here":
            cached.note_elsewhere(sender, values[0])
            self._tables.update_presence(cached)
        elif topic == "loaded" and cached.present_here:
            self._tables.publish_presence(cached)

    def _reach_version(self, cache: _AnyCache, cached: CachedLog[Any], version: int) -> None:
        if version > cached.latest.version:
            self._background.start(self._catch_up(cache, cached))

    async def _catch_up(self, cache: _AnyCache, cached: CachedLog[Any]) -> None:
        try:
            # The cache has dropped a log that is gone or damaged, and has told its watchers.
            with contextlib.suppress(RequestError):
                await cache.catch_up(cached)
        except StorageError:
            cached.may_be_behind = True
