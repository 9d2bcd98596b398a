"""The other servers on the same PostgreSQL. On SQLite there are none, and this does nothing."""

import asyncio
import contextlib
import secrets
import threading
from collections.abc import Callable

from kalooki.service.ports import Notice, StorageError
from kalooki.store.database import Database
from kalooki.store.notices import listen, send_notices


class Peers:
    def __init__(self, database: Database) -> None:
        self.name = secrets.token_hex(6)
        self._database = database
        self._outbox: list[Notice] = []
        self._sending: asyncio.Task[None] | None = None
        self._stop = threading.Event()
        self._listener: threading.Thread | None = None

    def start(self, receive: Callable[[str, list[Notice]], object]) -> None:
        loop = asyncio.get_running_loop()

        def pass_on(sender: str, notices: list[Notice]) -> None:
            loop.call_soon_threadsafe(receive, sender, notices)

        if self._database.shared:
            arguments = (self._database, self.name, pass_on, self._stop)
            self._listener = threading.Thread(target=listen, args=arguments, daemon=True)
            self._listener.start()

    async def close(self) -> None:
        self._stop.set()
        if self._sending:
            await self._sending
        if self._listener:
            await asyncio.to_thread(self._listener.join, 5)

    def publish(self, notice: Notice) -> None:
        if self._database.shared:
            self._outbox.append(notice)
            if not self._sending or self._sending.done():
                self._sending = asyncio.create_task(self._flush())

    async def _flush(self) -> None:
        while self._outbox:
            notices, self._outbox = self._outbox, []
            await asyncio.to_thread(self._send, notices)

    def _send(self, notices: list[Notice]) -> None:
        # Errors are ignored: presence is sent again every few seconds, and a reaction can be lost.
        with contextlib.suppress(StorageError), self._database.connect() as connection:
            send_notices(connection, self.name, notices)
