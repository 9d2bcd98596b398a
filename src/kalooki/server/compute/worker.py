"""A process that computes for the server, so that nothing heavy runs on the event loop."""

import asyncio
import contextlib
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Any, TypeVar

from kalooki.log.errors import RequestError

T = TypeVar("T")


class Worker:
    """It starts with its first task, and again if it dies or hangs."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._processes: set[Any] = set()
        self.waiting = 0

    def submit(self, task: Callable[..., T], *arguments: object) -> Future[T]:
        if self._pool:
            return self._pool.submit(task, *arguments)
        others = set(multiprocessing.active_children())
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(1, context, _init_process, (self._niceness,))
        answer = self._pool.submit(task, *arguments)
        # Before Python 3.14 a pool offers no way to end its process.
        self._processes = set(multiprocessing.active_children()) - others
        return answer

    async def run(self, task: Callable[..., T], *arguments: object, timeout: float = 120) -> T:
        self.waiting += 1
        pool = self._pool
        try:
            answer = asyncio.wrap_future(self.submit(task, *arguments))
            pool = self._pool
            async with asyncio.timeout(timeout):
                return await answer
        except (BrokenExecutor, TimeoutError):
            if pool is self._pool:
                self.stop()
            logging.getLogger("kalooki").error("a worker failed, and will be started again")
            raise RequestError("busy") from None
        finally:
            self.waiting -= 1

    def stop(self) -> None:
        """At once, even in the middle of compiling."""
        if pool := self._pool:
            self._pool = None
            for process in self._processes:
                process.kill()
            pool.shutdown()


def _init_process(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with contextlib.suppress(AttributeError, OSError):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
