"""The store in the browser's IndexedDB. Tabs share it as servers share PostgreSQL."""

import json
import secrets
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol

from kalooki.log.entries import Entry, decode_rows
from kalooki.service.ports import Append, Notice, StorageError
from kalooki.words import Message


class Browser(Protocol):
    """What `web/src/pocket/worker.ts` provides. Only JSON text is passed either way."""

    def store(self, operation: str, arguments: str) -> Awaitable[str]:
        """An operation of `store.ts`: its `value`, or the `error` that stopped it."""

    def to_page(self, message: str) -> None: ...

    def to_other_tabs(self, message: str) -> None: ...


class BrowserStore:
    shared = True

    def __init__(self, browser: Browser) -> None:
        self._browser, self._name = browser, secrets.token_hex(8)
        self._receive: Callable[[str, list[Notice]], object] | None = None

    async def read(self, log_id: str, after: int = 0) -> list[Entry] | None:
        rows = await self._do("read", log_id, after)
        return None if rows is None else decode_rows(rows)

    async def append(self, append: Append) -> bool:
        """The summary is not kept, as nothing on one device asks across logs."""
        return await self.extend(append.log_id, [append.entry])

    async def extend(self, log_id: str, entries: Sequence[Entry]) -> bool:
        """All of them are stored, or none."""
        rows = [(version, at, json.dumps(events)) for version, at, events in entries]
        if stored := bool(await self._do("extend", log_id, rows)):
            self.publish(["version", log_id, entries[-1].version])
        return stored

    async def versions(self, log_ids: Sequence[str]) -> dict[str, int]:
        return dict(await self._do("versions", log_ids)) if log_ids else {}

    async def find(self, code: str) -> str | None:
        """Codes are for guests, and none can reach this device."""
        return None

    async def read_review(self, table: str, deal: int) -> str | None:
        review: str | None = await self._do("readReview", table, deal)
        return review

    async def save_review(self, table: str, deal: int, review: str) -> None:
        await self._do("saveReview", table, deal, review)

    def publish(self, notice: Notice) -> None:
        self._browser.to_other_tabs(json.dumps([self._name, [notice]]))

    def subscribe(self, receive: Callable[[str, list[Notice]], object]) -> None:
        self._receive = receive

    def hear(self, message: str) -> None:
        if self._receive:
            self._receive(*json.loads(message))

    async def _do(self, operation: str, *arguments: object) -> Any:
        outcome = json.loads(await self._browser.store(operation, json.dumps(arguments)))
        if "error" in outcome:
            raise StorageError(Message(f"pocket.{outcome['error']}"))
        return outcome.get("value")
