"""An outside program as a player: a view goes in as a line of JSON, a move comes out as a line."""

import contextlib
import json
import os
import queue
import shlex
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator

from kalooki.arena.errors import EntrantError
from kalooki.notation.text import LONGEST
from kalooki.rules import View
from kalooki.words import Message

_LONGEST_TIMEOUT = 1e6  # seconds; a longer one means no limit, since some systems cannot time it


class Program:
    """A running player program. It has its own session, so its children can be ended with it."""

    def __init__(self, command: str, timeout: float) -> None:
        try:
            words = split_command(command, windows=sys.platform == "win32")
            if not words:
                raise EntrantError(Message("arena.no-command"))
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except (OSError, ValueError) as error:
            raise EntrantError(Message("arena.no-start", error=str(error))) from None
        self._timeout = timeout
        self._questions: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        # Windows cannot wait on a pipe with a time limit, so a thread does the reading and writing.
        threading.Thread(target=self._exchange_lines, daemon=True).start()

    def __call__(self, view: View) -> str:
        self._questions.put(json.dumps(view.to_json()).encode() + b"\n")
        try:
            answer = self._answers.get(
                True, self._timeout if self._timeout < _LONGEST_TIMEOUT else None
            )
        except queue.Empty:
            self.close(grace=0)
            raise EntrantError(Message("arena.no-answer", seconds=f"{self._timeout:g}")) from None
        if not answer:
            raise EntrantError(Message("arena.stopped", status=self.close()))
        return answer.decode("utf-8", "replace").strip()

    def close(self, grace: float = 1) -> int:
        """End the program's input, give it a moment, and then end it and all that it started."""
        if self._process.returncode is None:
            self._questions.put(b"")
            try:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    self._process.wait(grace)
            finally:
                self._end_all()
        return self._process.wait()

    def _end_all(self) -> None:
        with contextlib.suppress(OSError):
            if sys.platform != "win32":
                os.killpg(self._process.pid, signal.SIGKILL)
            elif self._process.poll() is None:
                tree = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
                subprocess.run(tree, capture_output=True, check=False)
        self._process.kill()

    def _exchange_lines(self) -> None:
        assert self._process.stdin
        assert self._process.stdout
        with contextlib.suppress(OSError), self._process.stdout, self._process.stdin:
            while question := self._questions.get():
                self._process.stdin.write(question)
                self._process.stdin.flush()
                self._answers.put(self._process.stdout.readline(LONGEST + 2))
        self._answers.put(b"")


def split_command(command: str, windows: bool) -> list[str]:
    """Split a command as a POSIX shell would, except that on Windows a backslash is no escape."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if windows:
        words.escape = ""
    return list(words)


class _SignalError(BaseException):
    """Unwinds the arena. It is no `Exception`, so that a player's own handlers do not catch it."""


@contextlib.contextmanager
def orderly_exit() -> Iterator[None]:
    """On SIGTERM or SIGHUP, run the cleanup of the enclosed code before the signal takes effect.

    The players' programs have their own sessions, so the signal does not reach them.
    """
    fatal = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    is_main = threading.current_thread() is threading.main_thread()
    ours = [each for each in fatal if is_main and signal.getsignal(each) == signal.SIG_DFL]
    received: list[int] = []

    def unwind(number: int, _frame: object) -> None:
        received.append(number)
        if len(received) == 1:
            raise _SignalError

    for each in ours:
        signal.signal(each, unwind)
    try:
        yield
    finally:
        for each in ours:
            signal.signal(each, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])
