"""The `@kernel` decorator, which has Numba compile a function for the types in its annotations.

With NUMBA_DISABLE_JIT=1 kernels run as plain Python, so a debugger works and indexes are checked.
"""

import ctypes
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar, cast, get_type_hints

import numba
import numpy as np
from numba.core import cgutils, compiler
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.core.typing import templates
from numba.extending import intrinsic, lower_builtin

from kalooki.engine.runtime import machine_code
from kalooki.engine.runtime.cache import cached, name_for
from kalooki.engine.runtime.settings import INTERPRETED

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {
    "nopython": True,
    "error_model": "numpy",
    "fastmath": {"reassoc", "contract", "nsz"},
    # These leave out entry points for Python and C, and reference counting, which no kernel needs.
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "_nrt": False,
}
_SCALARS: dict[object, Any] = {
    int: numba.int64,
    bool: numba.boolean,
    float: numba.float64,
    type(None): numba.void,
}
_C_SCALARS: dict[object, Any] = {
    int: ctypes.c_int64,
    bool: ctypes.c_bool,
    float: ctypes.c_double,
    type(None): None,
}


def kernel(function: F) -> F:
    """Compile the function when it is first used. It cannot allocate, so it works in structs."""
    return function if INTERPRETED else cast(F, Kernel(function))


class Kernel:
    """A function that both Python and other kernels can call.

    Machine code is made, and cached, only for a kernel that Python calls. The kernels that it calls
    in turn are linked into it as LLVM code. `numba.njit` would optimise each of those and make its
    machine code too, and again inside every caller, which takes nearly three times as long.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._name = f"{function.__module__}.{function.__name__}"
        register: Any = lower_builtin(self, numba.types.VarArg(numba.types.Any))
        register(self._emit_call)

    def __call__(self, *arguments: Any) -> Any:
        return self._callable(*arguments)

    @cached_property
    def signature(self) -> Any:
        hints = get_type_hints(self._function)
        return _numba_type(hints.pop("return"))(*map(_numba_type, hints.values()))

    def compile(self) -> machine_code.MachineCode:
        """Compiles this kernel, with all those that it calls."""
        with global_compiler_lock:
            compiled = self._compile(JITCodeLibrary)
            compiled.library._ensure_finalized()
        return compiled.fndesc.mangled_name, compiled.library._get_compiled_object()

    @cached_property
    def lowered(self) -> Any:
        """Numba's result of translating this kernel to LLVM code, with no machine code."""
        return self._compile(_LinkOnlyLibrary)

    @cached_property
    def _callable(self) -> Callable[..., Any]:
        name = name_for(Path(self._function.__code__.co_filename), self._name)
        *parameters, result = (
            _C_SCALARS[hint] if hint in _C_SCALARS else ctypes.POINTER(hint)
            for hint in get_type_hints(self._function).values()
        )
        code = cached(name, machine_code.processor(), self.compile)
        return machine_code.load(code, result, parameters)

    def _compile(self, kind: Any) -> Any:
        flags: Any = compiler.Flags()
        cpu_target.options.parse_as_flags(flags, dict(_OPTIONS))
        flags.no_compile = True
        with global_compiler_lock:
            context = cpu_target.target_context
            library = kind(context.codegen(), self._name)
            library.enable_object_caching()
            return compiler.compile_extra(
                cpu_target.typing_context,
                context,
                self._function,
                self.signature.args,
                self.signature.return_type,
                flags,
                locals={},
                library=library,
            )

    def llvm_code(self) -> str:
        """This kernel and all those that it calls."""
        with global_compiler_lock:
            self.lowered.library._ensure_finalized()
        return str(self.lowered.library.get_llvm_str())

    @cached_property
    def _numba_type_(self) -> Any:
        """Numba reads this attribute to find the type of a kernel that another one calls."""
        template = templates.make_concrete_template(self._name, self, [self.signature])
        return numba.types.Function(template)

    def _emit_call(self, context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        context.add_linking_libs([self.lowered.library])
        return context.call_internal(builder, self.lowered.fndesc, signature, arguments)


class _LinkOnlyLibrary(JITCodeLibrary):
    """LLVM code that is only linked into other libraries, which then optimise it."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


@cache
def _numba_type(hint: Any) -> Any:
    return _SCALARS[hint] if hint in _SCALARS else numba.from_dtype(_dtype(hint))


def _dtype(kind: Any) -> Any:
    """The NumPy type with the same memory layout as a ctypes type."""
    if issubclass(kind, ctypes.Array):
        item = _dtype(kind._type_)
        return np.dtype((item.base, (kind._length_, *item.shape)))
    if issubclass(kind, ctypes.Structure | ctypes.Union):
        names, types = zip(*kind._fields_, strict=True)
        layout: Any = {
            "names": names,
            "formats": list(map(_dtype, types)),
            "offsets": [getattr(kind, name).offset for name in names],
            "itemsize": ctypes.sizeof(kind),
        }
        return np.dtype(layout, align=True)
    return np.dtype(kind)


def _count_bits(_typing: Any, _mask: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return numba.int64(numba.int64), build


def _copy_struct(_typing: Any, source: Any, _to: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        size = context.get_constant(numba.intp, source.size)
        cast(Any, cgutils).raw_memcpy(builder, arguments[1], arguments[0], size, 1)
        return context.get_dummy_value()

    return numba.void(source, source), build


def _count_in_python(mask: int) -> int:
    return (mask % 2**64).bit_count()


def _copy_in_python(source: Any, to: Any) -> None:
    ctypes.pointer(to)[0] = source


# Two operations that Numba lacks: `bit_count(mask)`, and `copy(source, to)` for structs.
bit_count = cast(Callable[[int], int], _count_in_python if INTERPRETED else intrinsic(_count_bits))
copy = cast(Callable[[Any, Any], None], _copy_in_python if INTERPRETED else intrinsic(_copy_struct))
