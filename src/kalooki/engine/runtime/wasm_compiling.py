"""Compiling kernels to WebAssembly, from the LLVM code that Numba makes of them.

Kernels allocate nothing and call no library, so LLVM's object file is already a whole module, and
needs no linker.
"""

from typing import Any

from llvmlite import binding as llvm

from kalooki.engine.runtime.wasm_binary import MEMORY_IMPORT, STACK_POINTER_IMPORT, imports

_TARGET = "wasm32-unknown-unknown"
# Safari 15 has these. It lacks SIMD.
_FEATURES = "+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"

# Numba's functions return a status, and pass their result and their exception through pointers.
_EXPORT = """
declare i32 @"{kernel}"(ptr, ptr, {parameters})

define i32 @{name}({parameters}) "wasm-export-name"="{name}" {{
  %result = alloca i64
  %exception = alloca ptr
  %status = call i32 @"{kernel}"(ptr %result, ptr %exception, {parameters})
  %returned = icmp eq i32 %status, 0
  %wide = load i64, ptr %result
  %count = trunc i64 %wide to i32
  %answers = select i1 %returned, i32 %count, i32 {on_error}
  ret i32 %answers
}}
"""


def compile_module(exports: dict[str, Any], on_error: int) -> bytes:
    """A module that exports these kernels, each of which takes structs and returns a count.

    An export returns `on_error` if its kernel raises an exception.
    """
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TARGET).create_target_machine(
        cpu="mvp", features=_FEATURES, opt=3, reloc="static", codemodel="default"
    )
    code = _for_machine("", machine)
    for name, kernel in exports.items():
        export = _EXPORT.format(
            name=name,
            kernel=kernel.lowered.fndesc.mangled_name,
            parameters=", ".join(
                f"ptr %struct{place}" for place in range(len(kernel.signature.args))
            ),
            on_error=on_error,
        )
        code.link_in(_for_machine(export, machine))
        code.link_in(_for_machine(kernel.llvm_code(), machine))
    # Making the other functions internal lets LLVM inline them and drop the unused ones.
    for value in (*code.functions, *code.global_variables):
        if not value.is_declaration and value.name not in exports:
            value.linkage = "internal"
    code.verify()
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(code, passes)
    module: bytes = machine.emit_object(code)
    if needed := sorted(imports(module).keys() - {MEMORY_IMPORT, STACK_POINTER_IMPORT}):
        raise SystemExit(f"They call {', '.join(needed)}, which a browser does not have.")
    return module


def _for_machine(text: str, machine: Any) -> Any:
    code = llvm.parse_assembly(text)
    code.triple, code.data_layout = _TARGET, str(machine.target_data)
    return code
