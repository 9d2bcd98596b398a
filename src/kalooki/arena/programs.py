"""An outside program as a player: a view goes in as a line of JSON, a move comes out as a line."""

import contextlib
import json
import queue
import shlex
import subprocess
import threading

from kalooki.notation.text import LONGEST
from kalooki.rules import View


class ProgramFailure(Exception):
    """The program could not start, stopped, or did not answer."""


class Program:
    def __init__(self, command: str, patience: float) -> None:
        try:
            words = shlex.split(command)
            if not words:
                raise ValueError("the command is empty")
            self._process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            raise ProgramFailure(f"could not start: {error}") from None
        self._patience = patience
        self._questions: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        # Pipes cannot be waited on with a time limit on Windows, so a thread does the talking.
        threading.Thread(target=self._talk, daemon=True).start()

    def __call__(self, view: View) -> str:
        self._questions.put(json.dumps(view.to_json()).encode() + b"\n")
        try:
            answer = self._answers.get(timeout=self._patience)
        except queue.Empty:
            self._process.kill()
            raise ProgramFailure(f"gave no answer within {self._patience:g} s") from None
        if not answer:
            raise ProgramFailure(f"stopped without answering (exit status {self.close()})")
        return answer.decode("utf-8", "replace").strip()

    def close(self) -> int:
        """End the program's input, and the program too if it does not take the hint."""
        self._questions.put(b"")
        try:
            return self._process.wait(1)
        except subprocess.TimeoutExpired:
            self._process.kill()
            return self._process.wait()

    def _talk(self) -> None:
        assert self._process.stdin
        assert self._process.stdout
        with contextlib.suppress(OSError), self._process.stdout, self._process.stdin:
            while question := self._questions.get():
                self._process.stdin.write(question)
                self._process.stdin.flush()
                self._answers.put(self._process.stdout.readline(LONGEST + 2))
        self._answers.put(b"")
