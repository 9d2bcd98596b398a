"""`kalooki` alone: serve this user's own games, and open them in the browser."""

import contextlib
import hashlib
import json
import logging
import os
import sys
import threading
import webbrowser
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Annotated, Any

import segno

from kalooki.cli.options import DatabaseOption, data_folder, database_address, option
from kalooki.cli.serve import PublicUrlOption, bound, checked_url, server_on
from kalooki.cli.terminal import Failure, say, tr
from kalooki.server.addresses import home_addresses, url_of
from kalooki.server.logs import log_as_json
from kalooki.server.settings import Settings

_USUAL_PORT = 8040


def command(
    lan: Annotated[
        bool, option("Let in phones on your network.", "Wpuść telefony z twojej sieci.", "--lan")
    ] = False,
    port: Annotated[
        int | None, option("A port of your choice.", "Wybrany port.", min=0, max=65535)
    ] = None,
    database: DatabaseOption = None,
    public_url: PublicUrlOption = None,
    browser: Annotated[bool, option("Open the browser.", "Otwórz przeglądarkę.")] = True,
) -> None:
    address = database_address(database)
    # A browser keeps its games by address, so each database stays on the port that it had.
    memo = data_folder() / f"server-{hashlib.sha256(address.encode()).hexdigest()[:8]}.json"
    last = _remembered(memo)
    if last and port in (None, last["port"]) and _is_running(last):
        if lan and not last["lan"]:
            raise Failure(
                tr(
                    "kalooki is already running without --lan; stop it with Ctrl-C and try again",
                    "kalooki już działa bez --lan; zatrzymaj go przez Ctrl-C i spróbuj ponownie",
                )
            )
        say(tr("Kalooki is already running.", "Kalooki już działa."))
        return _announce(last["port"], lan, browser, wait=True)
    host = "0.0.0.0" if lan else "127.0.0.1"
    try:
        listener = bound(host, port if port is not None else last.get("port", _USUAL_PORT))
    except Failure:
        if port is not None:
            raise
        listener = bound(host, 0)
    log_as_json(logging.ERROR)
    settings = Settings(host=host, public_url=checked_url(public_url))
    with server_on(listener, settings, address) as server:
        port = server.club.settings.port
        with contextlib.suppress(OSError):
            memo.parent.mkdir(parents=True, exist_ok=True)
            instance = server.club.hall.peers.name
            memo.write_text(json.dumps({"port": port, "lan": lan, "instance": instance}), "utf-8")
        _announce(port, lan, browser, wait=False)
        say(
            tr(
                "Ctrl-C stops the server. Games are saved.",
                "Ctrl-C zatrzymuje serwer. Gry są zapisane.",
            )
        )
        return server.run()


def _remembered(memo: Path) -> dict[str, Any]:
    try:
        last = json.loads(memo.read_bytes())
        return {"port": int(last["port"]) % 65536, "lan": last["lan"], "instance": last["instance"]}
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def _is_running(last: dict[str, Any]) -> bool:
    with contextlib.closing(HTTPConnection("127.0.0.1", last["port"], timeout=2)) as connection:
        try:
            connection.request("GET", "/ui/info")
            return bool(
                json.loads(connection.getresponse().read(999))["instance"] == last["instance"]
            )
        except (OSError, HTTPException, ValueError, KeyError, TypeError):
            return False


def _announce(port: int, lan: bool, browser: bool, wait: bool) -> None:
    here = url_of("127.0.0.1", port)
    say(tr(f"Play at {here}", f"Graj pod adresem {here}"))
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
    urls = [url_of(address, port) for address in home_addresses()]
    if not urls:
        say(tr("This machine is on no network.", "Ten komputer nie jest w żadnej sieci."))
        return
    say(tr("On your network: ", "W twojej sieci: ") + ", ".join(urls))
    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make(urls[0], micro=False).terminal(sys.stdout, border=2, compact=blocks)
    sys.stdout.flush()
