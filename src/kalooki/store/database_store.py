"""The service's store, in a database. Every query runs away from the event loop."""

from asyncio import Event, to_thread
from collections.abc import Callable, Sequence

from kalooki.log.entries import Entry
from kalooki.service.ports import Append, Notice
from kalooki.store import reviews
from kalooki.store.database import Database
from kalooki.store.entries import Entries
from kalooki.store.peers import Peers
from kalooki.store.writer import Writer


class DatabaseStore:
    def __init__(self, database: Database) -> None:
        self.database, self.shared = database, database.shared
        self._entries, self._peers = Entries(database), Peers(database)
        self.name = self._peers.name
        self._writer = Writer(self._entries, self.name)
        self.has_news = Event()  # wakes whoever sends notifications

    async def read(self, log_id: str, after: int = 0) -> list[Entry] | None:
        return await to_thread(self._entries.read, log_id, after)

    async def append(self, append: Append) -> bool:
        stored = await self._writer.append(append)
        if append.news:
            self.has_news.set()
        return stored

    async def versions(self, log_ids: Sequence[str]) -> dict[str, int]:
        return await to_thread(self._entries.versions, log_ids)

    async def find(self, code: str) -> str | None:
        return await to_thread(self._entries.find, code)

    async def read_review(self, table: str, deal: int) -> str | None:
        return await to_thread(reviews.read_review, self.database, table, deal)

    async def save_review(self, table: str, deal: int, review: str) -> None:
        await to_thread(reviews.save_review, self.database, table, deal, review)

    def publish(self, notice: Notice) -> None:
        self._peers.publish(notice)

    def subscribe(self, receive: Callable[[str, list[Notice]], object]) -> None:
        self._peers.start(receive)

    async def close(self) -> None:
        await self._writer.close()
        await self._peers.close()
