"""Computing in the worker itself, which is already apart from the page."""

import asyncio
from collections.abc import Callable, Iterable
from typing import TypeVar

from kalooki.cards import Move
from kalooki.log.errors import RequestError
from kalooki.players import choose
from kalooki.rules import View

T = TypeVar("T")


class InlineCompute:
    def is_ready(self, levels: Iterable[str]) -> bool:
        return True

    async def move(self, view: View, level: str, may_hurry: bool = True) -> Move:
        return await self.coach(level, choose, view, level)

    async def coach(self, level: str | None, task: Callable[..., T], *arguments: object) -> T:
        # There is one thread, so whatever the page has asked meanwhile goes first.
        await asyncio.sleep(0)
        try:
            return task(*arguments)
        except MemoryError:
            raise RequestError("no-room") from None

    async def in_thread(self, task: Callable[..., T], *arguments: object) -> T:
        return task(*arguments)
