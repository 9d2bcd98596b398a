"""Group commit: whatever is appended during one commit goes to disk together in the next."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from kalooki.store.entries import Append, Entries

# A commit costs much the same for one entry as for twenty, so a busy server lets them gather.
_GATHERING = 0.006


class Writer:
    def __init__(self, entries: Entries, sender: str) -> None:
        self._entries, self._sender = entries, sender
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._thread = ThreadPoolExecutor(1, "writer")
        self._flushing: asyncio.Task[None] | None = None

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
            waiting, self._waiting = self._waiting, []
            batch: dict[str, tuple[Append, asyncio.Future[bool]]] = {}
            for append, done in waiting:
                if batch.setdefault(append.table, (append, done))[1] is not done:
                    self._waiting.append((append, done))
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
            if self._waiting or len(batch) > 1:
                await asyncio.sleep(_GATHERING)
