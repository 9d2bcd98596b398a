"""Group commit: whatever is appended during one commit goes to disk together in the next."""

import asyncio
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

from kalooki.store.entries import MOST_AT_ONCE, Append, Entries

# A commit costs much the same for one entry as for twenty, and so does waking up to announce
# them. So while several tables are moving, commits start at least this many seconds apart.
_GATHERING = 0.02


class Writer:
    def __init__(self, entries: Entries, sender: str) -> None:
        self._entries, self._sender = entries, sender
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._thread = ThreadPoolExecutor(1, "writer")
        self._flushing: asyncio.Task[None] | None = None
        self._last_tables: Collection[str] = ()
        self._last_start = 0.0

    async def append(self, append: Append) -> bool:
        """True once the entry is on disk; False if its version was taken."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((append, done))
        if not self._flushing or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return bool(await done)

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._thread.shutdown()

    async def _flush(self) -> None:
        while self._waiting:
            if len({*self._last_tables, *(append.table for append, _ in self._waiting)}) > 1:
                await asyncio.sleep(self._last_start + _GATHERING - monotonic())
            waiting, self._waiting = self._waiting[:MOST_AT_ONCE], self._waiting[MOST_AT_ONCE:]
            batch: dict[str, tuple[Append, asyncio.Future[bool]]] = {}
            for append, done in waiting:
                if batch.setdefault(append.table, (append, done))[1] is not done:
                    self._waiting.append((append, done))
            self._last_tables, self._last_start = list(batch), monotonic()
            appends = [append for append, _ in batch.values()]
            commit = self._thread.submit(self._entries.append, appends, self._sender)
            await asyncio.wait([outcome := asyncio.wrap_future(commit)])
            failure = outcome.exception()
            for table, (_, done) in batch.items():
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(table in outcome.result())
