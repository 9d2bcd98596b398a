"""Running the server: its settings as a process, and its signals."""

import contextlib
import gc
import signal
import socket
import sys
import threading
import time
from dataclasses import replace
from itertools import count

import uvicorn

from kalooki.server.app import create_app
from kalooki.server.club import Club
from kalooki.server.settings import Settings
from kalooki.server.thinkers import Thinkers
from kalooki.store.database import Database


class Server:
    def __init__(
        self, settings: Settings, database: Database, listener: socket.socket, thinkers: Thinkers
    ) -> None:
        self.club = Club(replace(settings, port=listener.getsockname()[1]), database, thinkers)
        self._database, self._listener = database, listener
        config = uvicorn.Config(
            create_app(self.club),
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=list(settings.trusted_proxies),
            ws="websockets-sansio",
            ws_max_size=1024,
            ws_ping_interval=30,
            ws_ping_timeout=15,
            ws_per_message_deflate=False,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=5,
        )
        self._uvicorn = uvicorn.Server(config)

    def run(self) -> None:
        """Serve until SIGTERM, Ctrl-C or `stop`; requests under way are answered first."""
        if threading.current_thread() is threading.main_thread():
            # Uvicorn raises the signal again once it has stopped; a clean stop should exit with 0.
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, lambda *_: self.stop())
            _tune_process()
        try:
            self._uvicorn.run([self._listener])
        finally:
            self._database.close()

    def stop(self) -> None:
        self._uvicorn.should_exit = True


def _collect_garbage() -> None:
    """Little and often. Python's own timing lets work pile up, then stalls every table at once."""
    for tick in count(1):
        time.sleep(0.25)
        gc.collect(1 if tick % 2400 else 2)


def _tune_process() -> None:
    # The writer's thread needs the interpreter several times a commit, and should not wait long.
    sys.setswitchinterval(0.001)
    gc.freeze()
    gc.disable()
    threading.Thread(target=_collect_garbage, daemon=True).start()
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most if most > 0 else 10_240, most))
