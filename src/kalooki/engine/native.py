"""The back end that runs the kernels in this process, compiled by Numba."""

import threading
from collections.abc import Callable
from importlib import import_module
from typing import Any, get_args

from kalooki.engine import cache
from kalooki.engine.interface import STRUCTS, Answer, Entry, Part, Question
from kalooki.engine.open_interface import LOOK_BACK, OpenWeights
from kalooki.engine.structs import new, size_of

_QUESTION, _ANSWER = size_of(Question), size_of(Answer)


class _ThreadMemory(threading.local):
    """Each thread searches in memory of its own, so kernels can run side by side."""

    def __init__(self) -> None:
        self.structs: list[Any] = []
        self.exchange = memoryview(b"")


class NativeBackend:
    def __init__(self) -> None:
        # An entry takes the struct of its own part, and those of the parts before it.
        self._structs: dict[Part, tuple[type, bytes]] = {}
        self._entries: dict[str, tuple[Callable[..., int], int]] = {}
        self._memory = _ThreadMemory()

    def is_compiled(self, part: Part) -> bool:
        return cache.holds(part)

    def load(self, part: Part, weights: bytes) -> None:
        from kalooki.engine.compiling import INTERPRETED, direct

        module = import_module(f"kalooki.engine.{part}_entries")
        self._structs[part] = (getattr(module, STRUCTS[part]), weights)
        for entry in vars(module).keys() & {*get_args(Entry), LOOK_BACK}:
            self._entries[entry] = direct(getattr(module, entry)), get_args(Part).index(part) + 1
        if not INTERPRETED:
            cache.mark(part)

    def ask(self, entry: Entry, question: bytes) -> bytes:
        run, needed = self._entries[entry]
        memory = self._memory
        if len(memory.structs) < needed:
            self._allocate(needed)
        memory.exchange[:_QUESTION] = question
        answers = run(*memory.structs[:needed])
        return memory.exchange[_QUESTION : _QUESTION + answers * _ANSWER].tobytes()

    def look_back(self, turn: bytes) -> bytes:
        run, needed = self._entries[LOOK_BACK]
        self._allocate(needed)
        structs = self._memory.structs
        exchange = memoryview(structs[-1]).cast("B")[size_of(OpenWeights) :][: len(turn)]
        exchange[:] = turn
        run(*structs)
        return exchange.tobytes()

    def _allocate(self, needed: int) -> None:
        structs = self._memory.structs
        for kind, weights in list(self._structs.values())[len(structs) : needed]:
            structs.append(new(kind))
            memoryview(structs[-1]).cast("B")[: len(weights)] = weights
        self._memory.exchange = memoryview(structs[0]).cast("B")
