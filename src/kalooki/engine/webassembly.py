"""The kernels as one WebAssembly module, compiled from the same source by Numba's own LLVM."""

import json
import os
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any, get_args

from kalooki.engine.parts import LAYOUT_SECTION, NO_ROOM, Layout, Part, import_part
from kalooki.engine.runtime import cache
from kalooki.engine.runtime.settings import COMPACT_SWITCH
from kalooki.engine.runtime.structs import size_of
from kalooki.engine.runtime.wasm_binary import MEMORY_IMPORT, custom_section, imports

# No kernel is recursive or keeps an array on the stack, so one page of stack is plenty.
_PAGE_SIZE = _STACK_SIZE = 1 << 16


class BuildError(RuntimeError):
    """This Numba's output could not be made into WebAssembly."""


def build() -> bytes:
    """The module, for `pocket.kernels`. The first call compiles it, in about half a minute."""
    return cache.cached("webassembly", "wasm32", _compile)


def _compile() -> bytes:
    """Run this file as a program, because the build's settings are read when modules import."""
    with tempfile.TemporaryDirectory() as scratch:
        environment = {name: text for name, text in os.environ.items() if "NUMBA_" not in name}
        # Code that Numba has optimised assumes 64-bit addresses, and WebAssembly's have 32 bits.
        environment |= {"NUMBA_OPT": "0", COMPACT_SWITCH: "1"}
        module = Path(scratch) / "kernels.wasm"
        command = [sys.executable, "-P", "-m", __name__, str(module)]
        done = subprocess.run(command, env=environment, capture_output=True, check=False)
        if done.returncode:
            cause = done.stderr.decode(errors="replace").strip() or f"status {done.returncode}"
            raise BuildError(
                f"The kernels could not be compiled to WebAssembly with Numba {version('numba')}"
                f" and llvmlite {version('llvmlite')}. The versions in uv.lock are known to work."
                f"\n{cause}"
            )
        return module.read_bytes()


def _whole_module() -> bytes:
    from kalooki.engine.runtime.wasm_compiling import compile_module

    sizes: dict[Part, int] = {}
    exports: dict[str, Any] = {}
    for part in get_args(Part):
        workspace, entry_points = import_part(part)
        sizes[part] = size_of(workspace)
        exports |= entry_points
    module = compile_module(exports, on_error=NO_ROOM)
    layout = _layout(imports(module)[MEMORY_IMPORT] * _PAGE_SIZE, sizes)
    return module + custom_section(LAYOUT_SECTION, json.dumps(layout).encode())


def _layout(constants_size: int, sizes: dict[Part, int]) -> Layout:
    stack = end = constants_size + _STACK_SIZE
    structs = {}
    for part, size in sizes.items():
        structs[part] = end
        end += size + -size % _PAGE_SIZE
    return Layout(stack=stack, structs=structs, pages=end // _PAGE_SIZE)


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(_whole_module())
