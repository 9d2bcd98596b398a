"""The service's log, in a database. Every query runs away from the event loop."""

from asyncio import to_thread
from collections.abc import Callable, Sequence

from kalooki.service.needs import Notice
from kalooki.store import reviews
from kalooki.store.database import Database
from kalooki.store.entries import Append, Entries
from kalooki.store.peers import Peers
from kalooki.store.writer import Writer
from kalooki.tables.change import Entry


class StoredLog:
    def __init__(self, database: Database) -> None:
        self.database, self.shared = database, database.shared
        self._entries, self._peers = Entries(database), Peers(database)
        self.name = self._peers.name
        self._writer = Writer(self._entries, self.name)

    async def read(self, table: str, after: int = 0) -> list[Entry]:
        return await to_thread(self._entries.read, table, after)

    async def append(self, table: str, entry: Entry) -> bool:
        return await self._writer.append(Append(table, entry))

    async def versions(self, tables: Sequence[str]) -> dict[str, int]:
        return await to_thread(self._entries.versions, tables)

    async def find(self, code: str) -> str | None:
        return await to_thread(self._entries.find, code)

    async def read_review(self, table: str, deal: int) -> str | None:
        return await to_thread(reviews.read_review, self.database, table, deal)

    async def save_review(self, table: str, deal: int, review: str) -> None:
        await to_thread(reviews.save_review, self.database, table, deal, review)

    def tell(self, notice: Notice) -> None:
        self._peers.tell(notice)

    def listen(self, heard: Callable[[str, list[Notice]], object]) -> None:
        self._peers.start(heard)

    async def close(self) -> None:
        await self._writer.close()
        await self._peers.close()
