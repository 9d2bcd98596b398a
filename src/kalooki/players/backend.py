"""The players' only access to the kernels."""

import threading
from collections.abc import Callable
from importlib import import_module
from typing import Protocol, get_args

from kalooki.engine.luck.interface import FaceUpQuestion
from kalooki.engine.parts import EntryPoint, Part
from kalooki.engine.runtime.structs import reader, size_of, to_bytes
from kalooki.engine.state.interface import Answer, Question
from kalooki.players.weights import packed_luck_weights, packed_weights


class Backend(Protocol):
    """Whatever runs the kernels. `engine.state.interface` gives the layout of the bytes."""

    def is_compiled(self, part: Part) -> bool:
        """Whether the part is compiled already, so that loading it is quick."""

    def load(self, part: Part, weights: bytes) -> None:
        """Get a part ready. The earlier parts are loaded first. The solver's weights are empty."""

    def ask(self, entry_point: EntryPoint, question: bytes) -> bytes:
        """Call an entry point with a `Question`, and return its `Answer`s one after another."""

    def face_up(self, question: bytes) -> bytes:
        """Take a `FaceUpQuestion`, and return it with its answer filled in."""


_read_answer, _ANSWER_SIZE = reader(Answer), size_of(Answer)
_WEIGHTS: dict[Part, Callable[[], bytes]] = {
    "solver": bytes,
    "expert": packed_weights,
    "luck": packed_luck_weights,
}

_backend: Backend | None = None
_loaded: set[Part] = set()
_backend_lock = threading.Lock()


def use_backend(backend: Backend | None) -> None:
    """Use another back end, where Numba cannot run. None goes back to Numba's."""
    global _backend
    _backend = backend
    _loaded.clear()


def current() -> Backend:
    global _backend
    with _backend_lock:
        if _backend is None:
            _backend = import_module("kalooki.engine.native").NativeBackend()
        return _backend


def load(part: Part) -> None:
    parts = get_args(Part)
    for needed in parts[: parts.index(part) + 1]:
        if needed not in _loaded:
            current().load(needed, _WEIGHTS[needed]())
            _loaded.add(needed)


def ask(part: Part, entry_point: EntryPoint, question: Question) -> list[Answer]:
    if part not in _loaded:
        load(part)
    answers = (_backend or current()).ask(entry_point, to_bytes(question))
    return [_read_answer(answers, start) for start in range(0, len(answers), _ANSWER_SIZE)]


def ask_face_up(question: FaceUpQuestion) -> FaceUpQuestion:
    """The only call that gives the kernels every hand: a finished deal's, or guessed ones."""
    load("luck")
    return reader(FaceUpQuestion)(current().face_up(to_bytes(question)))
