"""Sharing a process's time among addresses. Requests differ too much in cost to count them."""

import asyncio
import types
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine, Generator
from contextlib import asynccontextmanager
from time import monotonic, thread_time
from typing import Any, TypeVar

from kalooki.service.client import PerClientQueues, client_address

T = TypeVar("T")

# While other IP addresses are active, one may use `BURST_SECONDS` at once, and then `SHARE` of the
# process's time.
BURST_SECONDS, SHARE = 0.5, 0.1
MOST_WAITING = 256
_LONGEST_WAIT = 10  # seconds, however much one piece of work cost
_ACTIVE_SECONDS = 10


class TimeShare:
    """An address that has used more than its share is made to wait. One that is alone never is."""

    def __init__(self, enabled: bool, now: Callable[[], float] = monotonic) -> None:
        self._enabled, self._now = enabled, now
        self._repaid_at: dict[str, float] = {}  # when an address has its whole burst again
        self._last_cost: dict[str, float] = {}  # of each address's latest request
        self._unfinished: Counter[str] = Counter()
        self._next_sweep = 0.0
        self._latest, self._latest_at = "", -float("inf")
        self._other_at = -float("inf")  # when any address but the latest was last served
        self._waiting = PerClientQueues(1, MOST_WAITING)
        self._running = PerClientQueues(2)

    def charge(self, seconds: float) -> None:
        """Count time that was spent on the current address."""
        if not (self._enabled and (address := client_address.get())):
            return
        now = self._now()
        if address != self._latest:
            self._latest, self._other_at = address, self._latest_at
        self._latest_at = now
        latest = now + BURST_SECONDS / SHARE + _LONGEST_WAIT * self._others_active(address)
        repaid_at = max(now, self._repaid_at.get(address, now)) + seconds / SHARE
        self._repaid_at[address] = min(repaid_at, latest)
        if now > self._next_sweep:
            self._repaid_at = {each: at for each, at in self._repaid_at.items() if at > now}
            self._last_cost = {k: v for k, v in self._last_cost.items() if k in self._repaid_at}
            self._next_sweep = now + 60

    def delay(self) -> float:
        """How many seconds the current address has to wait."""
        address = client_address.get()
        if address not in self._repaid_at or not self._others_active(address):
            return 0
        # Unfinished requests have not been charged yet. Without this, any number could get in.
        expected = min(self._unfinished[address] * self._last_cost.get(address, 0), BURST_SECONDS)
        return max(0, self._repaid_at[address] - self._now() + (expected - BURST_SECONDS) / SHARE)

    async def serve(self, request: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Run a request on the event loop, once its address has the time for it."""
        if not self._enabled:
            return await request()
        await self._wait()
        address, costs = client_address.get(), list[float]()
        self._unfinished[address] += 1
        try:
            return await self._step_through(request(), costs.append)
        finally:
            self._last_cost[address] = sum(costs)
            self._unfinished[address] -= 1
            if not self._unfinished[address]:
                del self._unfinished[address]

    async def _wait(self) -> None:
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
        return await (self._step_through(work, lambda _: None) if self._enabled else work)

    @types.coroutine
    def _step_through(
        self, work: Coroutine[Any, Any, T], on_step: Callable[[float], object]
    ) -> Generator[Any, Any, T]:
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
                self.charge(cost := thread_time() - start)
                on_step(cost)
            try:
                resume, value = work.send, (yield awaited)
            except BaseException as error:
                resume, value = work.throw, error

    def _others_active(self, address: str) -> bool:
        other_at = self._other_at if address == self._latest else self._latest_at
        return self._now() - other_at < _ACTIVE_SECONDS
