"""The players' one way to the kernels."""

import threading
from collections.abc import Callable
from importlib import import_module
from typing import Protocol, get_args

from kalooki.engine.interface import Answer, Entry, Part, Question
from kalooki.engine.open_interface import OpenTurn
from kalooki.engine.structs import reader, size_of, to_bytes
from kalooki.players.weights import packed_open_weights, packed_weights


class Backend(Protocol):
    """Whatever runs the kernels. `engine.interface` lays out the bytes."""

    def is_compiled(self, part: Part) -> bool:
        """Whether the part will load in a moment."""

    def load(self, part: Part, weights: bytes) -> None:
        """Get a part ready, after those before it. The solver has no weights."""

    def ask(self, entry: Entry, question: bytes) -> bytes:
        """The answers of one entry point, one after another."""

    def look_back(self, turn: bytes) -> bytes:
        """An `OpenTurn`, with its luck filled in."""


_read_answer, _ANSWER = reader(Answer), size_of(Answer)
_WEIGHTS: dict[Part, Callable[[], bytes]] = {
    "solver": bytes,
    "expert": packed_weights,
    "luck": packed_open_weights,
}

_backend: Backend | None = None
_loaded: set[Part] = set()
_choosing = threading.Lock()


def use_backend(backend: Backend | None) -> None:
    """Where Numba cannot run, give another back end first. None stands for Numba's."""
    global _backend
    _backend = backend
    _loaded.clear()


def current() -> Backend:
    global _backend
    with _choosing:
        if _backend is None:
            _backend = import_module("kalooki.engine.native").NativeBackend()
        return _backend


def load(part: Part) -> None:
    parts = get_args(Part)
    for needed in parts[: parts.index(part) + 1]:
        if needed not in _loaded:
            current().load(needed, _WEIGHTS[needed]())
            _loaded.add(needed)


def ask(part: Part, entry: Entry, question: Question) -> list[Answer]:
    if part not in _loaded:
        load(part)
    answers = (_backend or current()).ask(entry, to_bytes(question))
    return [_read_answer(answers, start) for start in range(0, len(answers), _ANSWER)]


def look_back(turn: OpenTurn) -> OpenTurn:
    """The one way in for hidden cards. No player takes it."""
    load("luck")
    return reader(OpenTurn)(current().look_back(to_bytes(turn)))
