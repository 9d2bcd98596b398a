"""The computer players and the coach, at work in their own processes."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from typing import TypeVar

from kalooki.cards import Move
from kalooki.players import LEVELS, choose, is_compiled, warm_up
from kalooki.rules import View
from kalooki.server.worker import Worker

T = TypeVar("T")

_BUSY = 8  # moves waiting
_COMPILE_SECONDS = 900
_QUICK = ("easy", "normal")  # they need the solver alone

log = logging.getLogger("kalooki")


class Workers:
    """The service's way to compute, on a server."""

    def __init__(self) -> None:
        # Reviews have a process of their own, so that no live table waits behind one.
        self.live, self.background = Worker(niceness=5), Worker(niceness=10)
        self._ready: dict[str, asyncio.Event] = {level: asyncio.Event() for level in LEVELS}
        self._can_review = asyncio.Event()
        self._warming: asyncio.Task[None] | None = None

    def get_a_head_start(self) -> None:
        """Load the kernels on another core, while this process is still loading the server."""
        self.live.submit(warm_up, "normal")

    def start(self) -> None:
        self._warming = asyncio.create_task(self._warm_up())

    def close(self) -> None:
        if self._warming:
            self._warming.cancel()
        self.live.stop()
        self.background.stop()

    def is_ready(self, levels: Iterable[str]) -> bool:
        if self._warming and self._warming.done():
            return True
        return all(self._ready[level].is_set() for level in levels if level in self._ready)

    async def move(self, view: View, level: str) -> Move:
        return await self.think(level, choose, view, level, self.live.waiting >= _BUSY)

    async def think(self, level: str, task: Callable[..., T], *arguments: object) -> T:
        await self._ready[level].wait()
        return await self.live.run(task, *arguments)

    async def study(self, level: str | None, task: Callable[..., T], *arguments: object) -> T:
        if level:
            await (self._can_review if level == "review" else self._ready[level]).wait()
        return await self.background.run(task, *arguments)

    async def aside(self, task: Callable[..., T], *arguments: object) -> T:
        return await asyncio.to_thread(task, *arguments)

    async def _warm_up(self) -> None:
        for level, ready in self._ready.items():
            try:
                if level not in _QUICK and not is_compiled(level):
                    # Compiling holds a process up, so it is done away from the other levels.
                    await self.background.run(warm_up, level, patience=_COMPILE_SECONDS)
                    if not self.background.waiting:
                        self.background.stop()
                await self.live.run(warm_up, level, patience=_COMPILE_SECONDS)
            except Exception:
                log.exception("a computer player could not get ready", extra={"player": level})
            ready.set()
        log.info("the computer players are ready")
        try:
            if not is_compiled("review"):
                await self.background.run(warm_up, "review", patience=_COMPILE_SECONDS)
        except Exception:
            log.exception("reviews could not get ready")
        self._can_review.set()
