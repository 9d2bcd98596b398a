"""Running the server: its socket, its logs and its signals."""

import contextlib
import gc
import json
import logging
import signal
import socket
import sys
import threading
import time
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count

import uvicorn

from kalooki.server.app import create_app
from kalooki.server.club import Club
from kalooki.server.settings import Settings
from kalooki.store.database import Database

_LOGGED = ("address", "database", "cause", "player", "code")


class JsonLines(logging.Formatter):
    """Only listed fields are written. No request is logged: a table's address lets one watch it."""

    def format(self, record: logging.LogRecord) -> str:
        when = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {"time": when, "level": record.levelname.lower(), "event": record.getMessage()}
        line |= {name: getattr(record, name) for name in _LOGGED if hasattr(record, name)}
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def log_as_json(level: int) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("kalooki").setLevel(level)


def listen_on(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    # Accepted sockets inherit this; without it a small answer can be held back for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Server:
    def __init__(self, settings: Settings, database: Database, listener: socket.socket) -> None:
        self.club = Club(replace(settings, port=listener.getsockname()[1]), database)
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
