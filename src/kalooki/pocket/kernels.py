"""The back end that runs the kernels as WebAssembly, beside Pyodide and in memory of their own."""

import json
from typing import Any

from js import Object, Uint8Array, WebAssembly
from pyodide.ffi import to_js

from kalooki.engine.luck.interface import LuckWeights
from kalooki.engine.parts import (
    ENTRY_POINTS,
    LAYOUT_SECTION,
    LUCK_ENTRY_POINT,
    NO_ROOM,
    EntryPoint,
    Layout,
    Part,
)
from kalooki.engine.runtime.structs import size_of
from kalooki.engine.state.interface import Answer, Question

_QUESTION, _ANSWER = size_of(Question), size_of(Answer)


class WebAssemblyBackend:
    """`module` is a `WebAssembly.Module` of the bytes that `engine.webassembly.build` gives."""

    def __init__(self, module: Any) -> None:
        sections = WebAssembly.Module.customSections(module, LAYOUT_SECTION)
        if not sections.length:
            raise ValueError("this WebAssembly module does not hold Kalooki's kernels")
        layout: Layout = json.loads(sections[0].to_bytes())
        pages = layout["pages"]
        memory = WebAssembly.Memory.new(_js({"initial": pages, "maximum": pages}))
        stack = WebAssembly.Global.new(_js({"value": "i32", "mutable": True}), layout["stack"])
        given = _js({"env": {"__linear_memory": memory, "__stack_pointer": stack}})
        exports = WebAssembly.Instance.new(module, given).exports
        self._entry_points = {name: getattr(exports, name) for name in ENTRY_POINTS}
        self._structs = layout["structs"]
        self._bytes = Uint8Array.new(memory.buffer)
        self.memory_bytes: int = memory.buffer.byteLength

    def is_compiled(self, part: Part) -> bool:
        return True

    def load(self, part: Part, weights: bytes) -> None:
        self._at(self._structs[part], len(weights)).assign(weights)

    def ask(self, entry_point: EntryPoint, question: bytes) -> bytes:
        """Raises `MemoryError` for a search that does not fit. Later ones are none the worse."""
        work = self._structs["solver"]
        self._at(work, _QUESTION).assign(question)
        return bytes(self._at(work + _QUESTION, self._run(entry_point) * _ANSWER).to_bytes())

    def face_up(self, question: bytes) -> bytes:
        exchange = self._at(self._structs["luck"] + size_of(LuckWeights), len(question))
        exchange.assign(question)
        self._run(LUCK_ENTRY_POINT)
        return bytes(exchange.to_bytes())

    def _run(self, entry_point: str) -> int:
        # An entry point ignores the structs of later parts.
        answers: int = self._entry_points[entry_point](*self._structs.values())
        if answers == NO_ROOM:
            raise MemoryError("this position needs a larger search than the kernels have room for")
        return answers

    def _at(self, start: int, length: int) -> Any:
        return self._bytes.subarray(start, start + length)


def _js(fields: dict[str, Any]) -> Any:
    return to_js(fields, dict_converter=Object.fromEntries)
