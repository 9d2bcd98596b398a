"""Who the running request is for, and sharing the computing fairly among addresses."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar

from kalooki.log.errors import RequestError

# Empty in the pocket app, which has one client, and for work that no request has started.
client_address: ContextVar[str] = ContextVar("client_address", default="")
# True at the computer that runs `./play`, whose user can read the database anyway.
client_owns_server: ContextVar[bool] = ContextVar("client_owns_server", default=False)
# What the request has in `Authorization`. The served page always sends its person's token there.
client_token: ContextVar[str | None] = ContextVar("client_token", default=None)


class PerClientQueues:
    """A queue for each address, of which only the first `at_once` go ahead.

    So one IP address cannot fill a shared worker's queue, however many requests it sends.
    """

    def __init__(self, at_once: int, longest: int | None = None) -> None:
        self._at_once, self._longest = at_once, longest
        self._semaphores: dict[str, asyncio.Semaphore] = {}
        self._lengths: Counter[str] = Counter()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        address = client_address.get()
        if self._lengths[address] == self._longest:
            raise RequestError("too-many", seconds=1)
        self._lengths[address] += 1
        try:
            async with self._semaphores.setdefault(address, asyncio.Semaphore(self._at_once)):
                yield
        finally:
            self._lengths[address] -= 1
            if not self._lengths[address]:
                del self._lengths[address], self._semaphores[address]
