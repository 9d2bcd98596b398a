"""The back end that runs the kernels in this process, compiled by Numba."""

import ctypes
import threading
from collections.abc import Callable
from typing import Any, get_args

from kalooki.engine.luck.interface import LuckWeights
from kalooki.engine.parts import LUCK_ENTRY_POINT, EntryPoint, Part, import_part
from kalooki.engine.runtime import cache
from kalooki.engine.runtime.settings import INTERPRETED
from kalooki.engine.runtime.structs import new, size_of
from kalooki.engine.state.interface import Answer, Question

_QUESTION_SIZE, _ANSWER_SIZE = size_of(Question), size_of(Answer)


def compile_part(part: Part) -> tuple[int, dict[str, tuple[str, bytes]]]:
    """Its workspace's size and its entry points' code. Only the first time needs Numba."""
    from kalooki.engine.runtime.machine_code import processor

    def make() -> tuple[int, dict[str, tuple[str, bytes]]]:
        workspace, kernels = import_part(part)
        return size_of(workspace), {name: each.compile() for name, each in kernels.items()}

    return cache.cached(part, processor(), make)


def _load_part(part: Part, workspaces: int) -> tuple[type, dict[str, Callable[..., int]]]:
    from kalooki.engine.runtime.machine_code import load

    size, codes = compile_part(part)
    types = ctypes.c_int64, [ctypes.c_void_p] * workspaces
    return ctypes.c_char * size, {name: load(code, *types) for name, code in codes.items()}


class _ThreadMemory(threading.local):
    """Each thread has workspaces of its own, so that kernels can run in parallel."""

    def __init__(self) -> None:
        self.workspaces: list[Any] = []
        self.solver_bytes = memoryview(b"")


class NativeBackend:
    def __init__(self) -> None:
        # For each loaded part: its workspace's type, and the weights to put at its start.
        self._parts: dict[Part, tuple[type, bytes]] = {}
        # For each entry point: its function, and how many workspaces it takes. It takes those of
        # the earlier parts, and then its own.
        self._entry_points: dict[str, tuple[Callable[..., int], int]] = {}
        self._memory = _ThreadMemory()

    def is_compiled(self, part: Part) -> bool:
        return cache.has(part)

    def load(self, part: Part, weights: bytes) -> None:
        needed = get_args(Part).index(part) + 1
        workspace, entry_points = import_part(part) if INTERPRETED else _load_part(part, needed)
        self._parts[part] = workspace, weights
        self._entry_points |= {name: (function, needed) for name, function in entry_points.items()}

    def ask(self, entry_point: EntryPoint, question: bytes) -> bytes:
        run, needed = self._entry_points[entry_point]
        memory = self._memory
        if len(memory.workspaces) < needed:
            self._allocate(needed)
        memory.solver_bytes[:_QUESTION_SIZE] = question
        end = _QUESTION_SIZE + run(*memory.workspaces[:needed]) * _ANSWER_SIZE
        return memory.solver_bytes[_QUESTION_SIZE:end].tobytes()

    def face_up(self, question: bytes) -> bytes:
        run, needed = self._entry_points[LUCK_ENTRY_POINT]
        self._allocate(needed)
        workspaces = self._memory.workspaces
        exchange = memoryview(workspaces[-1]).cast("B")[size_of(LuckWeights) :][: len(question)]
        exchange[:] = question
        run(*workspaces)
        return exchange.tobytes()

    def _allocate(self, needed: int) -> None:
        workspaces = self._memory.workspaces
        for kind, weights in list(self._parts.values())[len(workspaces) : needed]:
            workspaces.append(new(kind))
            memoryview(workspaces[-1]).cast("B")[: len(weights)] = weights
        self._memory.solver_bytes = memoryview(workspaces[0]).cast("B")
