"""Running a kernel that has been compiled. It needs LLVM's loader, but not Numba.

Numba takes a second to import and 60 MB to hold, in each process that plays or coaches.
"""

import ctypes
import os
import threading
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import llvmlite.binding as llvm

# The name of a kernel's function, and the object file that has it.
MachineCode = tuple[str, bytes]

# An engine owns the memory of the code that it has loaded.
_engines: list[Any] = []
_lock = threading.Lock()


@cache
def processor() -> str:
    """What code is compiled for. With NUMBA_CPU_NAME=generic, that is any of this architecture."""
    name, features = (os.environ.get(f"NUMBA_CPU_{part}") for part in ("NAME", "FEATURES"))
    if name != "generic":
        try:
            features = f"{features} {llvm.get_host_cpu_features().flatten()}"
        except RuntimeError:  # Numba then uses none either.
            features = ""
    return f"{llvm.get_process_triple()} {name or llvm.get_host_cpu_name()} {features}"


def load(code: MachineCode, result: Any, parameters: Sequence[Any]) -> Callable[..., Any]:
    """The types are ctypes' own, and a `result` of None is no result."""
    symbol, content = code
    with _lock:
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(jit=True)
        _engines.append(engine := llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine))
        engine.add_object_file(llvm.ObjectFileRef.from_data(content))
        engine.finalize_object()
        address = engine.get_function_address(symbol)
    # By Numba's convention, room for the result and an exception comes first. It returns a status.
    slot, pointer = result or ctypes.c_void_p, ctypes.POINTER
    first = pointer(slot), pointer(ctypes.c_void_p)
    function = ctypes.CFUNCTYPE(ctypes.c_int32, *first, *parameters)(address)

    def call(*arguments: Any) -> Any:
        if function(returned := slot(), ctypes.c_void_p(), *arguments) > 0:
            raise MemoryError  # the only exception that a kernel raises
        return returned.value if result else None

    return call
