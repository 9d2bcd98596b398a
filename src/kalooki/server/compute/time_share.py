"""Sharing a process's time among addresses. Requests differ too much in cost to count them."""

import asyncio
import types
from collections.abc import AsyncIterator, Callable, Coroutine, Generator
from contextlib import asynccontextmanager
from time import monotonic, thread_time
from typing import Any, TypeVar

from kalooki.service.client import AddressQueues, client_address

T = TypeVar("T")

# While others are about, an address has a burst of so many seconds, and then this share.
BURST_SECONDS, SHARE = 2, 0.1
MOST_WAITING = 256
_LONGEST_WAIT = 10  # seconds, however much one piece of work cost
_ACTIVE_SECONDS = 10


class TimeShare:
    """An address that has used more than its share is made to wait. One that is alone never is."""

    def __init__(self, enabled: bool, now: Callable[[], float] = monotonic) -> None:
        self._enabled, self._now = enabled, now
        self._repaid_at: dict[str, float] = {}  # when an address has its whole burst again
        self._next_sweep = 0.0
        self._latest, self._latest_at = "", -float("inf")
        self._other_at = -float("inf")  # when any address but the latest was last served
        self._waiting = AddressQueues(1, MOST_WAITING)
        self._running = AddressQueues(2)

    def charge(self, seconds: float) -> None:
        """Count time that was spent on the current address."""
        if not (self._enabled and (address := client_address.get())):
            return
        now = self._now()
        if address != self._latest:
            self._latest, self._other_at = address, self._latest_at
        self._latest_at = now
        latest = now + BURST_SECONDS / SHARE + _LONGEST_WAIT * self._has_company(address)
        repaid_at = max(now, self._repaid_at.get(address, now)) + seconds / SHARE
        self._repaid_at[address] = min(repaid_at, latest)
        if now > self._next_sweep:
            self._repaid_at = {each: at for each, at in self._repaid_at.items() if at > now}
            self._next_sweep = now + 60

    def delay(self) -> float:
        """How many seconds the current address has to wait."""
        address = client_address.get()
        if address not in self._repaid_at or not self._has_company(address):
            return 0
        return max(0, self._repaid_at[address] - self._now() - BURST_SECONDS / SHARE)

    async def wait(self) -> None:
        if self.delay():
            # One at a time, so that each is charged before the next is let through.
            async with self._waiting.turn():
                while seconds := self.delay():
                    await asyncio.sleep(seconds)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """For work in another thread or process, which is charged for as long as it lasts."""
        if not (self._enabled and client_address.get()):
            yield
            return
        async with self._running.turn():
            while seconds := self.delay():
                await asyncio.sleep(seconds)
            start = self._now()
            try:
                yield
            finally:
                self.charge(self._now() - start)

    async def metered(self, work: Coroutine[Any, Any, T]) -> T:
        """Run `work` on the event loop, and charge for the time between its awaits."""
        return await (self._step_through(work) if self._enabled else work)

    @types.coroutine
    def _step_through(self, work: Coroutine[Any, Any, T]) -> Generator[Any, Any, T]:
        resume: Callable[[Any], Any] = work.send
        value: Any = None
        while True:
            start = thread_time()
            try:
                awaited = resume(value)
            except StopIteration as finished:
                result: T = finished.value
                return result
            finally:
                self.charge(thread_time() - start)
            try:
                resume, value = work.send, (yield awaited)
            except BaseException as error:
                resume, value = work.throw, error

    def _has_company(self, address: str) -> bool:
        other_at = self._other_at if address == self._latest else self._latest_at
        return self._now() - other_at < _ACTIVE_SECONDS
