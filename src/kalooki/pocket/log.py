"""The log in the browser's database. Each tab runs a service on it, as servers share PostgreSQL."""

import json
import secrets
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol

from kalooki.service.needs import Notice, Unavailable
from kalooki.tables.change import Entry, decoded
from kalooki.tables.problems import Problem
from kalooki.words import Message


class Browser(Protocol):
    """What `web/src/pocket/worker.ts` lends. All that crosses is JSON text."""

    def store(self, operation: str, arguments: str) -> Awaitable[str]:
        """An operation of `store.ts`: its `value`, or the `trouble` that stopped it."""

    def to_page(self, message: str) -> None: ...

    def to_other_tabs(self, message: str) -> None: ...


class BrowserLog:
    shared = True

    def __init__(self, browser: Browser) -> None:
        self._browser, self._name = browser, secrets.token_hex(8)
        self._heard: Callable[[str, list[Notice]], object] | None = None

    async def read(self, table: str, after: int = 0) -> list[Entry]:
        if (rows := await self._do("read", table, after)) is None:
            raise Problem("no-such-table")
        return decoded(rows)

    async def append(self, table: str, entry: Entry) -> bool:
        return await self.extend(table, [entry])

    async def extend(self, table: str, entries: Sequence[Entry]) -> bool:
        """All of them are stored, or none."""
        rows = [(version, at, json.dumps(events)) for version, at, events in entries]
        if stored := bool(await self._do("extend", table, rows)):
            self.tell(["version", table, entries[-1].version])
        return stored

    async def versions(self, tables: Sequence[str]) -> dict[str, int]:
        return dict(await self._do("versions", tables)) if tables else {}

    async def find(self, code: str) -> str | None:
        """Codes are for guests, and none can reach this device."""
        return None

    async def read_review(self, table: str, deal: int) -> str | None:
        review: str | None = await self._do("readReview", table, deal)
        return review

    async def save_review(self, table: str, deal: int, review: str) -> None:
        await self._do("saveReview", table, deal, review)

    def tell(self, notice: Notice) -> None:
        self._browser.to_other_tabs(json.dumps([self._name, [notice]]))

    def listen(self, heard: Callable[[str, list[Notice]], object]) -> None:
        self._heard = heard

    def hear(self, message: str) -> None:
        if self._heard:
            self._heard(*json.loads(message))

    async def _do(self, operation: str, *arguments: object) -> Any:
        outcome = json.loads(await self._browser.store(operation, json.dumps(arguments)))
        if "trouble" in outcome:
            raise Unavailable(Message(f"pocket.{outcome['trouble']}"))
        return outcome.get("value")
