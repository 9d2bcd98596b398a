"""A `cloudflared` quick tunnel to this server, started again whenever it dies."""

import asyncio
import contextlib
import os
import re
import sys
from asyncio.subprocess import PIPE, STDOUT, Process
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Protocol

from kalooki.server.sharing import watchdog
from kalooki.server.sharing.addresses import listen_on, url_of
from kalooki.words import Message

CONNECT_SECONDS = 60  # seconds for the tunnel to connect
FIRST_PAUSE, LONGEST_PAUSE = 1, 60
# A failure names api.trycloudflare.com, where tunnels are asked for.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
# The address is logged before it works. The second wording is that of 2023 and before.
_CONNECTED = re.compile(r" INF (Registered tunnel connection|Connection \S+ registered) ")
# cloudflared tries again for ever, even once Cloudflare has dropped the tunnel, as after a sleep.
_REFUSED = re.compile(r' ERR Register tunnel error from server side error="Unauthorized: ([^"]*)')


class TunnelNews(Protocol):
    def opened(self, url: str) -> None: ...

    def closed(self, cause: Message, pause: float) -> None: ...


class Tunnel:
    """It has its own port, so that remote visitors can be told apart from this computer's user."""

    def __init__(self, program: str, news: TunnelNews) -> None:
        self.listener = listen_on("127.0.0.1", 0)
        self.port: int = self.listener.getsockname()[1]
        self.url: str | None = None
        self._program, self._news = program, news

    async def keep_open(self) -> None:
        """Until it is cancelled, which ends the program too."""
        pause = FIRST_PAUSE
        while True:
            started = monotonic()
            try:
                with TemporaryDirectory(prefix="kalooki-") as folder:
                    cause = await self._run(Path(folder, "config.yml"))
            except OSError as error:
                cause = Message("cli.share.cannot-run", cause=error.strerror or str(error))
            if self.url and monotonic() - started > LONGEST_PAUSE:
                pause = FIRST_PAUSE
            self.url = None
            # Ctrl-C ends cloudflared too. Wait, so that we are cancelled before reporting that.
            await asyncio.sleep(FIRST_PAUSE / 4)
            with contextlib.suppress(OSError):  # Nobody reads the terminal any more.
                self._news.closed(cause, pause)
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    async def _run(self, config: Path) -> Message:
        """One life of the program. Returns why it ended."""
        # The user's own config file or variables could publish some other service instead of ours.
        config.write_text("{}\n", "utf-8")
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-I", watchdog.__file__, self._program, "tunnel"),
            *("--config", str(config), "--url", url_of("127.0.0.1", self.port)),
            # QUIC, the default, needs UDP, which many networks block.
            *("--protocol", "http2"),
            # An update would download a binary, and start it out of our reach.
            "--no-autoupdate",
            stdin=PIPE,
            stdout=PIPE,
            stderr=STDOUT,
            env={name: text for name, text in os.environ.items() if not name.startswith("TUNNEL_")},
        )
        try:
            return await self._follow(process)
        finally:
            await _end(process)

    async def _follow(self, process: Process) -> Message:
        last, address = "-", None
        try:
            async with asyncio.timeout(CONNECT_SECONDS) as waiting:
                # It is read to the end, or the program would stall on a full pipe.
                while (line := await _line_from(process)) is not None:
                    last = line[:300] or last
                    if not address and (found := _ADDRESS.search(line)):
                        address = found[0]
                    elif address and _CONNECTED.search(line):
                        waiting.reschedule(None)
                        self._announce(address)
                    elif self.url and (refusal := _REFUSED.search(line)):
                        if "not found" in refusal[1]:
                            return Message("cli.share.dropped")
                        # Other refusals may be temporary, so wait: a restart changes the address.
                        if waiting.when() is None:
                            waiting.reschedule(asyncio.get_running_loop().time() + CONNECT_SECONDS)
                status = await process.wait()
        except TimeoutError:
            return Message("cli.share.silent", seconds=CONNECT_SECONDS, last=last)
        if status == watchdog.CANNOT_RUN:
            return Message("cli.share.cannot-run", cause=last)
        return Message("cli.share.ended", status=str(status), last=last)

    def _announce(self, address: str) -> None:
        if not self.url:
            self.url = address
            with contextlib.suppress(OSError):
                self._news.opened(address)


async def _line_from(process: Process) -> str | None:
    assert process.stdout
    try:
        line = await process.stdout.readline()
    except ValueError:  # It was too long, and has been dropped.
        return ""
    return line.decode("utf-8", "replace").strip() if line else None


async def _end(process: Process) -> None:
    """The watchdog ends the program once its input is closed."""
    assert process.stdin
    process.stdin.close()
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(process.wait(), 2 * watchdog.GRACE_SECONDS)
