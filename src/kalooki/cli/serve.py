"""`kalooki serve`."""

import ipaddress
import logging
import os
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

from kalooki.cli.options import DatabaseOption, database_address, option
from kalooki.cli.terminal import CommandError, command_line, worded
from kalooki.server.compute.workers import Workers
from kalooki.server.http.settings import Settings
from kalooki.server.json_logging import log_as_json
from kalooki.server.push.endpoints import is_host_and_port
from kalooki.server.sharing.addresses import listen_on, url_of
from kalooki.server.sharing.tunnel import Tunnel
from kalooki.service.ports import StorageError

if TYPE_CHECKING:
    from kalooki.server.running import Server

DEFAULT_PORT = 8040
PortOption = Annotated[int, option("cli.serve.port", min=0, max=65535, envvar="KALOOKI_PORT")]
PublicUrlOption = Annotated[
    str | None,
    option(
        "cli.option.public-url",
        envvar="KALOOKI_PUBLIC_URL",
    ),
]


def command(
    host: Annotated[str, option("cli.serve.host", envvar="KALOOKI_HOST")] = "127.0.0.1",
    port: PortOption = DEFAULT_PORT,
    database: DatabaseOption = None,
    public_url: PublicUrlOption = None,
    trusted_proxy: Annotated[
        list[str] | None,
        option(
            "cli.serve.trusted-proxy",
            envvar="KALOOKI_TRUSTED_PROXY",
        ),
    ] = None,
    rate_limit: Annotated[
        bool,
        option("cli.serve.rate-limit", envvar="KALOOKI_RATE_LIMIT"),
    ] = True,
    private: Annotated[bool, option("cli.option.private", envvar="KALOOKI_PRIVATE")] = False,
    metrics_port: Annotated[
        int | None,
        option("cli.serve.metrics-port", min=1, max=65535, envvar="KALOOKI_METRICS_PORT"),
    ] = None,
    metrics_host: Annotated[
        str, option("cli.serve.metrics-host", envvar="KALOOKI_METRICS_HOST")
    ] = "127.0.0.1",
) -> None:
    settings = Settings(
        host=host,
        public_url=checked_url(public_url),
        trusted_proxies=_networks(trusted_proxy or []),
        rate_limit=rate_limit,
        private=private,
    )
    log_as_json(logging.INFO)
    listener, metrics = bound(host, port), metrics_port and bound(metrics_host, metrics_port)
    with server_on(listener, settings, database_address(database), None, metrics or None) as server:
        name = server.site.store.database.name
        where = {"address": url_of(host, server.site.settings.port), "database": name}
        logging.getLogger("kalooki").info("listening", extra=where)
        server.run()
    logging.getLogger("kalooki").info("stopped")


@contextmanager
def server_on(
    listener: socket.socket,
    settings: Settings,
    database: str,
    tunnel: Tunnel | None = None,
    metrics: socket.socket | None = None,
) -> Iterator["Server"]:
    with listener, closing(Workers()) as workers:
        push_hosts = _push_hosts()
        workers.get_a_head_start()
        # These take a second to import.
        from kalooki.cli.upkeep import open_database
        from kalooki.server.running import Server

        settings = replace(settings, command=command_line(), push_hosts=push_hosts, backups=True)
        failed: list[StorageError] = []
        connected = open_database(database, serve=True, on_failed_backup=failed.append)
        server = Server(settings, connected, listener, workers, tunnel=tunnel, metrics=metrics)
        for error in failed:
            server.site.backups.note_failure(error.words)
        yield server


def bound(host: str, port: int) -> socket.socket:
    try:
        return listen_on(host, port)
    except (OSError, UnicodeError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else error
        text = worded("cli.serve.cannot-listen", address=f"{host}:{port}", cause=str(cause))
        raise CommandError(text) from None


def checked_url(typed: str | None) -> str | None:
    if not typed:
        return None
    url = typed.strip().rstrip("/").lower()
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and url.endswith(parts.netloc):
            return url
    except ValueError:
        pass
    raise CommandError(worded("cli.serve.bad-url", example="https://cards.example.org"))


def _networks(written: list[str]) -> tuple[str, ...]:
    names = [name for text in written for name in text.replace(",", " ").split()]
    try:
        return tuple(str(ipaddress.ip_network(name, strict=False)) for name in names)
    except ValueError as error:
        raise CommandError(f"--trusted-proxy: {error}") from None


def _push_hosts() -> tuple[str, ...]:
    hosts = tuple(os.environ.get("KALOOKI_PUSH_HOSTS", "").lower().replace(",", " ").split())
    if wrong := next((host for host in hosts if not is_host_and_port(host)), None):
        raise CommandError(worded("cli.serve.bad-push-host", host=wrong))
    return hosts
