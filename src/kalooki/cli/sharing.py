"""What the terminal says about reaching the table from other devices."""

import shutil
import sys
from contextlib import suppress
from pathlib import Path

import segno

from kalooki.cli.terminal import Failure, language, note, printable, say, worded
from kalooki.words import Message

_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
_INSTALL = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    how = _INSTALL.get(sys.platform, "https://pkg.cloudflare.com")
    raise Failure(worded("cli.share.missing", how=how, downloads=_DOWNLOADS))


def announce_tunnel() -> None:
    say(worded("cli.share.opening"))
    with suppress(RuntimeError, OSError):  # There may be no home folder.
        for name in ("config.yml", "config.yaml"):
            if (file := Path.home() / ".cloudflared" / name).exists():
                note(worded("cli.share.configured", file=str(file)))


def show_public_address(url: str) -> None:
    say(worded("cli.share.address", address=url))
    show_qr_code(url)
    say(worded("cli.share.exposed"))


def show_qr_code(url: str) -> None:
    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make(url, micro=False).terminal(sys.stdout, border=2, compact=blocks)
    sys.stdout.flush()


class PrintedNews:
    def __init__(self) -> None:
        self._opened_before = False

    def opened(self, url: str) -> None:
        show_public_address(url)
        say(worded("cli.share.moved" if self._opened_before else "cli.share.invite"))
        self._opened_before = True

    def closed(self, cause: Message, pause: float) -> None:
        note(printable(worded("cli.share.closed", cause=cause.text(language()), seconds=pause)))
