"""Group commit: whatever is appended during one commit goes to disk together in the next."""

import asyncio
import contextlib
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

from kalooki.service.client import client_address
from kalooki.service.ports import Append
from kalooki.store.entries import MOST_AT_ONCE, Entries

# A commit costs much the same for one entry as for twenty, and so does waking up to announce
# them. So while several tables are moving, commits start at least this many seconds apart.
_BATCH_SECONDS = 0.02
# That delay is skipped on a quiet server, so that one client with many tables cannot slow the
# others. A write is urgent if, in this second, few addresses have written and its own wrote to few
# logs.
_FEW_ADDRESSES, _FEW_LOGS = 8, 4


class Writer:
    def __init__(self, entries: Entries, sender: str) -> None:
        self._entries, self._sender = entries, sender
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._thread = ThreadPoolExecutor(1, "writer")
        self._flushing: asyncio.Task[None] | None = None
        self._last_logs: Collection[str] = ()
        self._last_start = 0.0
        self._urgent = asyncio.Event()
        self._second = 0
        self._logs_by_address: dict[str, set[str]] = {}  # written to in this second

    async def append(self, append: Append) -> bool:
        """True once the entry is on disk; False if its version was taken."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((append, done))
        if self._is_urgent(append.log_id):
            self._urgent.set()
        if not self._flushing or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return bool(await done)

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._thread.shutdown()

    def _is_urgent(self, log_id: str) -> bool:
        if self._second != (second := int(monotonic())):
            self._second, self._logs_by_address = second, {}
        logs = self._logs_by_address.setdefault(client_address.get(), set())
        logs.add(log_id)
        return len(self._logs_by_address) <= _FEW_ADDRESSES and len(logs) <= _FEW_LOGS

    async def _flush(self) -> None:
        while self._waiting:
            if len({*self._last_logs, *(append.log_id for append, _ in self._waiting)}) > 1:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(self._last_start + _BATCH_SECONDS - monotonic()):
                        await self._urgent.wait()
            self._urgent.clear()
            waiting, self._waiting = self._waiting[:MOST_AT_ONCE], self._waiting[MOST_AT_ONCE:]
            batch: dict[str, tuple[Append, asyncio.Future[bool]]] = {}
            for append, done in waiting:
                if batch.setdefault(append.log_id, (append, done))[1] is not done:
                    self._waiting.append((append, done))
            self._last_logs, self._last_start = list(batch), monotonic()
            appends = [append for append, _ in batch.values()]
            commit = self._thread.submit(self._entries.append, appends, self._sender)
            await asyncio.wait([outcome := asyncio.wrap_future(commit)])
            failure = outcome.exception()
            for log_id, (_, done) in batch.items():
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(log_id in outcome.result())
