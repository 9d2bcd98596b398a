"""Running the server: its settings as a process, and its signals."""

import asyncio
import contextlib
import logging
import signal
import socket
import sys
import threading
from collections.abc import AsyncIterator, Callable
from dataclasses import replace

from aiohttp import web

from kalooki.server.backups import Backups
from kalooki.server.club_reviews import review_club_matches
from kalooki.server.compute.workers import Workers
from kalooki.server.deadlines import Deadlines
from kalooki.server.garbage import collect_garbage
from kalooki.server.http.app import create_app
from kalooki.server.http.context import ServerContext
from kalooki.server.http.limits import HEADER_BYTES, HEADERS, Limits
from kalooki.server.http.settings import Settings
from kalooki.server.push.sender import Sender
from kalooki.server.sharing.tunnel import Tunnel
from kalooki.server.visits import Visits
from kalooki.service.ports import ServiceConfig
from kalooki.service.service import Service
from kalooki.store.database import Database
from kalooki.store.database_store import DatabaseStore

_LAST_ANSWERS = 5  # seconds for the requests under way at a stop
# aiohttp would log malformed requests, and with them tables' addresses.
_SILENT = logging.Logger("aiohttp", logging.CRITICAL)


class Server:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        listener: socket.socket,
        workers: Workers,
        config: ServiceConfig | None = None,
        tunnel: Tunnel | None = None,
        metrics: socket.socket | None = None,
    ) -> None:
        settings, store = replace(settings, port=listener.getsockname()[1]), DatabaseStore(database)
        service = Service(store, workers, config)
        limits, sender = Limits(settings.rate_limit), Sender(service, store, settings.push_hosts)
        backups = Backups(database, service.config)
        self.site = ServerContext(settings, service, store, limits, sender, backups, tunnel)
        self.deadlines = Deadlines(service, database)
        service.callers.listeners.append(Visits(service, database).note)
        self._listener, self._workers, self._metrics = listener, workers, metrics
        self._loop = _new_loop()
        self._stopping = asyncio.Event()

    def run(self) -> None:
        """Serve until SIGTERM, Ctrl-C or `stop`; requests under way are answered first."""
        if owns_process := threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, lambda *_: self.stop())
            _tune_process()
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._serve(owns_process))
        finally:
            self.site.store.database.close()

    def stop(self) -> None:
        with contextlib.suppress(RuntimeError):  # It has stopped already.
            self._loop.call_soon_threadsafe(self._stopping.set)

    async def _serve(self, owns_process: bool) -> None:
        async with _metrics_served(self.site, self._metrics):
            await self._serve_site(owns_process)

    async def _serve_site(self, owns_process: bool) -> None:
        site = self.site
        runner = web.AppRunner(
            create_app(site),
            logger=_SILENT,
            access_log=None,
            auto_decompress=False,
            max_headers=HEADERS,
            max_field_size=HEADER_BYTES,
            max_line_size=HEADER_BYTES,
            # This timer runs until a request's headers are complete, so it ends slow ones too.
            keepalive_timeout=site.settings.request_seconds,
            shutdown_timeout=_LAST_ANSWERS,
        )
        await runner.setup()
        self._workers.start(site.limits.server_time, site.limits.move_time)
        site.service.start()
        await self.deadlines.check()
        site.service.background.start(self.deadlines.run())
        site.service.background.start(site.sender.run())
        site.service.background.start(review_club_matches(site.service, site.store.database))
        if site.settings.backups:
            site.service.background.start(site.backups.run())
        if owns_process:
            site.service.background.start(collect_garbage(lambda: site.limits.all_sockets))
        try:
            await (main_site := web.SockSite(runner, self._listener, backlog=2048)).start()
            async with _tunnel_running(site.tunnel, runner):
                await self._stopping.wait()
                await main_site.stop()
                # Once it is cleaning up, aiohttp reads no more from any connection.
                if site.arriving:
                    await asyncio.wait(set(site.arriving), timeout=_LAST_ANSWERS)
        finally:
            await runner.cleanup()
            await site.service.close()
            self._workers.close()
            await site.store.close()


@contextlib.asynccontextmanager
async def _metrics_served(
    site: ServerContext, listener: socket.socket | None
) -> AsyncIterator[None]:
    if not listener:
        yield
        return
    from kalooki.server.metrics import metrics_app

    runner = web.AppRunner(metrics_app(site), logger=_SILENT, access_log=None)
    await runner.setup()
    await web.SockSite(runner, listener).start()
    try:
        yield
    finally:
        await runner.cleanup()


@contextlib.asynccontextmanager
async def _tunnel_running(tunnel: Tunnel | None, runner: web.AppRunner) -> AsyncIterator[None]:
    if not tunnel:
        yield
        return
    await web.SockSite(runner, tunnel.listener, backlog=2048).start()
    task = asyncio.create_task(tunnel.keep_open())
    try:
        yield
    finally:
        task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await task


def _new_loop() -> asyncio.AbstractEventLoop:
    make: Callable[[], asyncio.AbstractEventLoop] = asyncio.new_event_loop
    with contextlib.suppress(ImportError):  # Windows has none.
        from uvloop import new_event_loop as make
    return make()


def _tune_process() -> None:
    # The writer's thread needs the interpreter several times a commit, and should not wait long.
    sys.setswitchinterval(0.0002)
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most if most > 0 else 10_240, most))
