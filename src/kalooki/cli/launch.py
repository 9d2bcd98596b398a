"""`kalooki` alone: serve this user's own games, and open them in the browser."""

import contextlib
import hashlib
import json
import logging
import os
import socket
import sys
import threading
import time
import webbrowser
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Annotated, Any

from filelock import FileLock, Timeout

from kalooki.cli.options import DatabaseOption, data_folder, database_address, option
from kalooki.cli.serve import PublicUrlOption, bound, checked_url, server_on
from kalooki.cli.sharing import (
    PrintedNews,
    find_cloudflared,
    show_public_address,
    show_qr_code,
)
from kalooki.cli.terminal import CommandError, command_line, note, say, worded
from kalooki.server.http.settings import Settings
from kalooki.server.json_logging import log_as_json
from kalooki.server.sharing.addresses import lan_addresses, url_of
from kalooki.server.sharing.tunnel import Tunnel

_USUAL_PORT = 8040
_LONGEST_START = 120  # seconds


def command(
    lan: Annotated[bool, option("cli.launch.lan", "--lan")] = False,
    share: Annotated[bool, option("cli.launch.share", "--share")] = False,
    port: Annotated[int | None, option("cli.launch.port", min=0, max=65535)] = None,
    database: DatabaseOption = None,
    public_url: PublicUrlOption = None,
    browser: Annotated[bool, option("cli.launch.browser")] = True,
    private: Annotated[bool | None, option("cli.launch.private", show_default=False)] = None,
) -> None:
    if share and public_url:
        raise CommandError(worded("cli.share.own-address"))
    cloudflared = find_cloudflared() if share else None
    address = database_address(database)
    memo = data_folder() / f"server-{hashlib.sha256(address.encode()).hexdigest()[:8]}.json"
    # Whoever serves holds the lock to the end, and the system frees it after a crash.
    lock = FileLock(memo.with_suffix(".lock"))
    running = _wait_for_lock_or_server(lock, memo)
    last = _remembered(memo)
    if running and port in (None, last["port"]):
        return _open_running(last, lan, share, browser, bool(private))
    host = "0.0.0.0" if lan else "127.0.0.1"
    # Bookmarks and phones know the address, so each database has a port that it goes back to.
    usual = port or last.get("usual", _USUAL_PORT)
    listener = _first_free(host, [usual, last.get("port", usual), 0] if port is None else [port])
    log_as_json(logging.ERROR)
    private = share if private is None else private
    settings = Settings(
        host=host, public_url=checked_url(public_url), personal=True, private=private
    )
    tunnel = Tunnel(cloudflared, PrintedNews(private)) if cloudflared else None
    with server_on(listener, settings, address, tunnel) as server:
        port = server.site.settings.port
        with contextlib.suppress(OSError):
            facts = {"port": port, "usual": usual, "lan": lan, "instance": server.site.store.name}
            # A second server, asked for by another --port, leaves the first one's memo alone.
            if not running:
                memo.write_text(json.dumps(facts), "utf-8")
        _announce(port, lan, browser, wait=False)
        say(worded("cli.launch.stopping"))
        if tunnel:
            say(worded("cli.share.opening"))
        return server.run()


def _first_free(host: str, ports: list[int]) -> socket.socket:
    for port in ports[:-1]:
        with contextlib.suppress(CommandError):
            return bound(host, port)
    return bound(host, ports[-1])


def _open_running(
    last: dict[str, Any], lan: bool, share: bool, browser: bool, private: bool
) -> None:
    info = _info(last["port"])
    shared, url = info.get("shared"), info.get("tunnel")
    wanted = command_line(*["--lan"] * (lan or bool(last["lan"])), *["--share"] * share)
    if lan and not last["lan"]:
        raise CommandError(worded("cli.launch.without-lan", command=wanted))
    if share and not shared:
        raise CommandError(worded("cli.launch.without-share", command=wanted))
    if private and not info.get("private"):
        raise CommandError(worded("cli.launch.not-private"))
    say(worded("cli.launch.running"))
    _announce(last["port"], lan, browser, wait=True)
    if url:
        show_public_address(url, bool(info.get("private")))
    elif shared:
        say(worded("cli.share.not-yet"))


def _wait_for_lock_or_server(lock: FileLock, memo: Path) -> bool:
    """Whether a server already answers for these games. One that is starting is waited for."""
    deadline, told = time.monotonic() + _LONGEST_START, False
    while not ((last := _remembered(memo)) and _is_running(last)):
        try:
            memo.parent.mkdir(parents=True, exist_ok=True)
            lock.acquire(timeout=0.2)
            return False
        except Timeout:
            if time.monotonic() > deadline:
                raise CommandError(worded("cli.launch.stuck", command=command_line())) from None
            if not told:
                note(worded("cli.launch.waiting"))
                told = True
        except (OSError, NotImplementedError):
            # A data folder that cannot be written or locked is no reason not to play.
            return False
    return True


def _remembered(memo: Path) -> dict[str, Any]:
    try:
        last = json.loads(memo.read_bytes())
        # An earlier release stored no `usual`. Its port is kept, as browser storage is tied to it.
        ports = {name: int(last.get(name, last["port"])) % 65536 for name in ("port", "usual")}
        return {**ports, "lan": last["lan"], "instance": last["instance"]}
    except (OSError, ValueError, KeyError, TypeError, AttributeError, OverflowError):
        return {}


def _is_running(last: dict[str, Any]) -> bool:
    info = _info(last["port"])
    return "instance" in info and info["instance"] == last["instance"]


def _info(port: int) -> dict[str, Any]:
    with contextlib.closing(HTTPConnection("127.0.0.1", port, timeout=2)) as connection:
        try:
            connection.request("GET", "/ui/info")
            return dict(json.loads(connection.getresponse().read(999)))
        except (OSError, HTTPException, ValueError, TypeError):
            return {}


def _announce(port: int, lan: bool, browser: bool, wait: bool) -> None:
    here = url_of("127.0.0.1", port)
    say(worded("cli.launch.address", address=here))
    if lan:
        _invite(port)
    # With no display, Python would start a text browser in this very terminal.
    can_show = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(
        os.environ
    )
    if browser and can_show:
        opener = threading.Thread(target=webbrowser.open, args=(here,), daemon=True)
        opener.start()
        opener.join(5 if wait else 0)


def _invite(port: int) -> None:
    urls = [url_of(address, port) for address in lan_addresses()]
    if not urls:
        say(worded("cli.launch.no-network"))
        return
    say(worded("cli.launch.network", addresses=", ".join(urls)))
    show_qr_code(urls[0])
