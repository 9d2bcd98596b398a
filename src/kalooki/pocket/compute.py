"""Computing in the worker itself, which is already apart from the page."""

import asyncio
from collections.abc import Callable, Iterable
from typing import TypeVar

from kalooki.cards import Move
from kalooki.players import choose
from kalooki.rules import View
from kalooki.tables.problems import Problem

T = TypeVar("T")


class InWorker:
    def is_ready(self, levels: Iterable[str]) -> bool:
        return True

    async def move(self, view: View, level: str) -> Move:
        return await self.think(level, choose, view, level)

    async def think(self, level: str | None, task: Callable[..., T], *arguments: object) -> T:
        # There is one thread, so whatever the page has asked meanwhile goes first.
        await asyncio.sleep(0)
        try:
            return task(*arguments)
        except MemoryError:
            raise Problem("no-room") from None

    study = think

    async def aside(self, task: Callable[..., T], *arguments: object) -> T:
        return task(*arguments)
