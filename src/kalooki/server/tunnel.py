"""A `cloudflared` quick tunnel to this server, started again whenever it dies."""

import asyncio
import contextlib
import ctypes
import os
import re
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE, STDOUT, Process
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Protocol

from kalooki.server.addresses import listen_on, url_of
from kalooki.words import Message

PATIENCE = 60  # seconds for an address to be printed
FIRST_PAUSE, LONGEST_PAUSE = 1, 60
_GOODBYE = 2  # cloudflared would give open sockets half a minute
# A failure names api.trycloudflare.com, where tunnels are asked for.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
# An update would download a binary, and start it out of our reach. The address is logged as info.
_SETTINGS = {"NO_AUTOUPDATE": "true", "TUNNEL_LOGLEVEL": "info"}
_PR_SET_PDEATHSIG = 1


class TunnelNews(Protocol):
    def opened(self, url: str) -> None: ...

    def closed(self, cause: Message, pause: float) -> None: ...


class Tunnel:
    """It has a port to itself, so that its visitors are told from this computer's own user."""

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
                cause = await self._run()
            except OSError as error:
                cause = Message("cli.share.cannot-run", cause=error.strerror or str(error))
            if self.url and monotonic() - started > LONGEST_PAUSE:
                pause = FIRST_PAUSE
            self.url = None
            # Ctrl-C reaches the program too, and then its end is no news.
            await asyncio.sleep(FIRST_PAUSE / 4)
            with contextlib.suppress(OSError):  # Nobody reads the terminal any more.
                self._news.closed(cause, pause)
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    async def _run(self) -> Message:
        """One life of the program. Returns why it ended."""
        process = await asyncio.create_subprocess_exec(
            *(self._program, "tunnel", "--url", url_of("127.0.0.1", self.port)),
            stdin=DEVNULL,
            stdout=PIPE,
            stderr=STDOUT,
            env=os.environ | _SETTINGS,
            preexec_fn=_dying_with_us(),
        )
        last = ""
        try:
            async with asyncio.timeout(PATIENCE) as waiting:
                # It is read to the end, or the program would stall on a full pipe.
                while (line := await _line_from(process)) is not None:
                    last = line or last
                    if (found := _ADDRESS.search(line)) and not self.url:
                        waiting.reschedule(None)
                        self.url = found[0]
                        with contextlib.suppress(OSError):
                            self._news.opened(self.url)
                status = await process.wait()
            return Message("cli.share.ended", status=str(status), last=last[:300] or "-")
        except TimeoutError:
            return Message("cli.share.silent", seconds=PATIENCE, last=last[:300] or "-")
        finally:
            await _end(process)


async def _line_from(process: Process) -> str | None:
    assert process.stdout
    try:
        line = await process.stdout.readline()
    except ValueError:  # It was too long, and has been dropped.
        return ""
    return line.decode("utf-8", "replace").strip() if line else None


async def _end(process: Process) -> None:
    for stop in (process.terminate, process.kill):
        if process.returncode is None:
            with contextlib.suppress(ProcessLookupError, TimeoutError):
                stop()
                await asyncio.wait_for(process.wait(), _GOODBYE)


def _dying_with_us() -> Callable[[], object] | None:
    """Linux can end the program even if this process is killed outright."""
    if sys.platform != "linux":
        return None
    return partial(ctypes.CDLL(None).prctl, _PR_SET_PDEATHSIG, int(signal.SIGKILL))
