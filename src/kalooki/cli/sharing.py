"""What the terminal says about reaching the table from other devices."""

import io
import shutil
import sys

import segno
import typer

from kalooki.cli.terminal import CommandError, language, note, printable, say, worded
from kalooki.words import Message

_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
_WHITE, _BLACK = 231, 16  # Unlike the first sixteen colours, no theme changes these.
_INSTALL = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    how = _INSTALL.get(sys.platform, "https://pkg.cloudflare.com")
    raise CommandError(worded("cli.share.missing", how=how, downloads=_DOWNLOADS))


def show_public_address(url: str, private: bool) -> None:
    say(worded("cli.share.address", address=url))
    show_qr_code(url)
    say(worded("cli.share.private" if private else "cli.share.exposed"))
    say(worded("cli.share.will-not-last"))


def show_qr_code(url: str) -> None:
    """In colours of its own, so that it is dark on light whatever the terminal's background."""
    code = segno.make(url, micro=False)
    if (sys.stdout.encoding or "").lower().startswith("utf"):
        code.terminal(blocks := io.StringIO(), border=2, compact=True)
        lines = [typer.style(line, _WHITE, _BLACK) for line in blocks.getvalue().splitlines()]
    else:
        squares = [typer.style("  ", bg=colour) for colour in (_WHITE, _BLACK)]
        lines = ["".join(squares[dark] for dark in row) for row in code.matrix_iter(border=2)]
    typer.echo("\n".join(lines), color=True)


class PrintedNews:
    def __init__(self, private: bool) -> None:
        self._private, self._opened_before = private, False

    def opened(self, url: str) -> None:
        show_public_address(url, self._private)
        say(worded("cli.share.moved" if self._opened_before else "cli.share.invite"))
        self._opened_before = True

    def closed(self, cause: Message, pause: float) -> None:
        note(printable(worded("cli.share.closed", cause=cause.text(language()), seconds=pause)))
