"""The computer players and the coach, at work in their own processes."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterable
from typing import Any, TypeVar, get_args

from kalooki.cards import Move
from kalooki.engine.native import compile_part
from kalooki.engine.parts import Part
from kalooki.engine.runtime import cache
from kalooki.players import LEVELS, choose, warm_up
from kalooki.players.levels import needs_only_the_solver
from kalooki.rules import View
from kalooki.server.compute.time_share import TimeShare
from kalooki.server.compute.worker import Worker
from kalooki.service.client import PerClientQueues

T = TypeVar("T")

COACH_QUEUE = 64  # hints, puzzles and records that one address has waiting
_BUSY = 8  # moves waiting
_COMPILE_SECONDS = 900
_COACH_DELAY = 2  # seconds, in which the first page and the first moves have the machine

logger = logging.getLogger("kalooki")


class Workers:
    """The service's way to compute, on a server.

    Moves have a process to themselves. The coach has two of lower priority, of which an address
    uses one at a time, so the other is free for everyone else. The second starts once it is needed.
    """

    def __init__(self) -> None:
        self.moves = Worker(niceness=5)
        self.first_coach, self.second_coach = Worker(niceness=10), Worker(niceness=10)
        # Of the server's own process, and of the one that makes the computer's moves.
        self._server_time, self._move_time = TimeShare(enabled=False), TimeShare(enabled=False)
        self._coach_queues = PerClientQueues(1, COACH_QUEUE)
        # The one used last goes first, since it has the latest puzzles in its cache.
        self._idle_coaches: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()
        self._coach_was_busy = asyncio.Event()
        self._ready: dict[str, asyncio.Event] = {level: asyncio.Event() for level in LEVELS}
        self._can_review = asyncio.Event()
        self._warming: list[asyncio.Task[None]] = []

    def get_a_head_start(self) -> None:
        """Load the kernels on another core, while this process is still loading the server."""
        if cache.has("solver"):
            self.moves.submit(warm_up, "normal")

    def start(self, server_time: TimeShare, move_time: TimeShare) -> None:
        self._server_time, self._move_time = server_time, move_time
        self._idle_coaches.put_nowait(self.first_coach)
        steps: list[Coroutine[Any, Any, None]] = [
            self._warm_up_players(),
            self._warm_up_first_coach(),
            self._add_second_coach(),
        ]
        self._warming = list(map(asyncio.create_task, steps))

    def close(self) -> None:
        for task in self._warming:
            task.cancel()
        self._stop_processes()

    def _stop_processes(self) -> None:
        for worker in (self.moves, self.first_coach, self.second_coach):
            worker.stop()

    def is_ready(self, levels: Iterable[str]) -> bool:
        if self._can_review.is_set():
            return True
        return all(self._ready[level].is_set() for level in levels if level in self._ready)

    async def move(self, view: View, level: str, may_hurry: bool = True) -> Move:
        await self._ready[level].wait()
        async with self._move_time.turn():
            hurry = may_hurry and self.moves.waiting >= _BUSY
            return await self.moves.run(choose, view, level, hurry)

    async def coach(self, level: str | None, task: Callable[..., T], *arguments: object) -> T:
        if level:
            await (self._can_review if level == "review" else self._ready[level]).wait()
        async with self._coach_queues.turn():
            if self._idle_coaches.empty():
                self._coach_was_busy.set()
            worker = await self._idle_coaches.get()
            try:
                return await worker.run(task, *arguments)
            finally:
                self._idle_coaches.put_nowait(worker)

    async def in_thread(self, task: Callable[..., T], *arguments: object) -> T:
        async with self._server_time.turn():
            return await asyncio.to_thread(task, *arguments)

    async def _warm_up_players(self) -> None:
        compiled = {part: asyncio.Event() for part in get_args(Part)}

        async def compile_in_turn(*parts: Part) -> None:
            """Compiling takes much memory, so it has a process that ends afterwards."""
            worker = Worker(niceness=5)
            try:
                for part in parts:
                    if not cache.has(part):
                        await _prepare(worker, compile_part, part)
                    compiled[part].set()
            finally:
                worker.stop()

        async with asyncio.TaskGroup() as group:
            # The expert takes as long as the other two, so that keeps two cores busy.
            group.create_task(compile_in_turn("solver", "luck"))
            group.create_task(compile_in_turn("expert"))
            for level, ready in self._ready.items():
                await compiled["solver" if needs_only_the_solver(level) else "expert"].wait()
                await _prepare(self.moves, warm_up, level)
                ready.set()
            logger.info("the computer players are ready")
        self._can_review.set()

    async def _warm_up_first_coach(self) -> None:
        await self._ready["expert"].wait()
        await asyncio.sleep(_COACH_DELAY)
        await _prepare(self.first_coach, warm_up, "expert")

    async def _add_second_coach(self) -> None:
        await self._coach_was_busy.wait()
        await self._can_review.wait()
        for level in ("expert", "review"):
            await _prepare(self.second_coach, warm_up, level)
        self._idle_coaches.put_nowait(self.second_coach)


async def _prepare(worker: Worker, task: Callable[[Any], object], level: str) -> None:
    try:
        await worker.run(task, level, timeout=_COMPILE_SECONDS)
    except Exception:
        logger.exception("a computer player could not get ready", extra={"player": level})
