"""From Numba's LLVM code to WebAssembly. `build` runs this as a program.

Kernels allocate nothing and call no library, so LLVM's object file is a whole module as it stands,
and needs no linker.
"""

import json
import sys
from importlib import import_module
from pathlib import Path
from typing import Any, get_args

from llvmlite import binding as llvm

from kalooki.engine.interface import LAYOUT_SECTION, NO_ROOM, STRUCTS, Entry, Layout, Part
from kalooki.engine.open_interface import LOOK_BACK
from kalooki.engine.structs import size_of
from kalooki.engine.webassembly.binary import custom_section, imports

_TARGET = "wasm32-unknown-unknown"
# Safari 15 has these. It lacks SIMD.
_FEATURES = "+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"
_MEMORY, _STACK_POINTER = "__linear_memory", "__stack_pointer"
# No kernel calls itself or keeps an array on the stack, so a page is plenty.
_PAGE = _STACK = 1 << 16

# Numba's functions return a status, and pass their result and their exception through pointers.
_EXPORT = """
declare i32 @"{kernel}"(ptr, ptr, {parameters})

define i32 @{entry}({parameters}) "wasm-export-name"="{entry}" {{
  %result = alloca i64
  %exception = alloca ptr
  %status = call i32 @"{kernel}"(ptr %result, ptr %exception, {parameters})
  %returned = icmp eq i32 %status, 0
  %wide = load i64, ptr %result
  %count = trunc i64 %wide to i32
  %answers = select i1 %returned, i32 %count, i32 {no_room}
  ret i32 %answers
}}
"""


def whole_module() -> bytes:
    parts = {part: import_module(f"kalooki.engine.{part}_entries") for part in get_args(Part)}
    entries = {
        entry: getattr(source, entry)
        for source in parts.values()
        for entry in (*get_args(Entry), LOOK_BACK)
        if hasattr(source, entry)
    }
    module = translated(entries)
    sizes = {part: size_of(getattr(parts[part], name)) for part, name in STRUCTS.items()}
    layout = _layout(imports(module)[_MEMORY] * _PAGE, sizes)
    return module + custom_section(LAYOUT_SECTION, json.dumps(layout).encode())


def translated(entries: dict[str, Any]) -> bytes:
    """A module that exports these kernels, each of which takes structs and returns a count."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TARGET).create_target_machine(
        cpu="mvp", features=_FEATURES, opt=3, reloc="static", codemodel="default"
    )
    code = _for_machine("", machine)
    for entry, kernel in entries.items():
        [(signature, compiled)] = kernel.overloads.items()
        export = _EXPORT.format(
            entry=entry,
            kernel=compiled.fndesc.mangled_name,
            parameters=", ".join(f"ptr %struct{place}" for place in range(len(signature))),
            no_room=NO_ROOM,
        )
        code.link_in(_for_machine(export, machine))
        code.link_in(_for_machine(kernel.inspect_llvm(signature), machine))
    # What no entry reaches is then dropped, and with it the wrappers that Python calls.
    for value in (*code.functions, *code.global_variables):
        if not value.is_declaration and value.name not in entries:
            value.linkage = "internal"
    code.verify()
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(code, passes)
    module: bytes = machine.emit_object(code)
    if needed := sorted(imports(module).keys() - {_MEMORY, _STACK_POINTER}):
        raise SystemExit(f"They call {', '.join(needed)}, which a browser does not have.")
    return module


def _for_machine(text: str, machine: Any) -> Any:
    code = llvm.parse_assembly(text)
    code.triple, code.data_layout = _TARGET, str(machine.target_data)
    return code


def _layout(constants: int, sizes: dict[Any, int]) -> Layout:
    stack = end = constants + _STACK
    structs = {}
    for part, size in sizes.items():
        structs[part] = end
        end += size + -size % _PAGE
    return Layout(stack=stack, structs=structs, pages=end // _PAGE)


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(whole_module())
