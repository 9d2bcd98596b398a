"""Kernels, typed by their annotations, and the two operations that Python lacks."""

import contextlib
import ctypes
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast, get_type_hints

import numba
import numpy as np
from numba.core import cgutils
from numba.extending import intrinsic, typeof_impl

from kalooki.engine.cache import seal, shelf
from kalooki.engine.structs import Struct

F = TypeVar("F", bound=Callable[..., Any])

_config: Any = numba.config
INTERPRETED = bool(_config.DISABLE_JIT)

_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "error_model": "numpy",
    "fastmath": {"reassoc", "contract", "nsz"},
    # These two leave out a C entry point and reference counting, which no kernel needs.
    "no_cfunc_wrapper": True,
    "_nrt": False,
}
_SCALARS: dict[object, Any] = {
    int: numba.int64,
    bool: numba.boolean,
    float: numba.float64,
    type(None): numba.void,
}


def kernel(function: F) -> F:
    """Compile now, for the annotated types. Kernels allocate nothing: they work in structs."""
    if INTERPRETED:
        return function
    hints = get_type_hints(function)
    signature = _numba_type(hints.pop("return"))(*map(_numba_type, hints.values()))
    compiled: Any = numba.njit(**_OPTIONS)(function)
    if place := shelf(Path(function.__code__.co_filename), function.__name__):
        _compile_or_load(compiled, signature, place)
    compiled.compile(signature)
    compiled.disable_compile()
    return cast(F, compiled)


def direct(function: Any) -> Callable[..., int]:
    """A kernel without Numba's check of its arguments' types, which costs more than most calls."""
    called = function if INTERPRETED else function.get_overload(function.signatures[0])
    return cast(Callable[..., int], called)


def _compile_or_load(compiled: Any, signature: Any, place: Path) -> None:
    theirs, _config.CACHE_DIR = _config.CACHE_DIR, str(place)
    # On a full disk the kernel is compiled all the same, and only not kept.
    with contextlib.suppress(OSError, RuntimeError):
        try:
            compiled.enable_caching()
        finally:
            _config.CACHE_DIR = theirs
        compiled.compile(signature)
        if compiled.stats.cache_misses:
            seal(place)


@cache
def _numba_type(hint: Any) -> Any:
    return _SCALARS[hint] if hint in _SCALARS else numba.from_dtype(_dtype(hint))


def _dtype(kind: Any) -> Any:
    if issubclass(kind, ctypes.Array):
        item = _dtype(kind._type_)
        return np.dtype((item.base, (kind._length_, *item.shape)))
    if issubclass(kind, Struct):
        return np.dtype([(name, _dtype(field)) for name, field, *_ in kind._fields_], align=True)
    return np.dtype(kind)


def _type_of_struct(value: Any, _context: Any) -> Any:
    return _numba_type(cast(Any, type(value)))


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


typeof_impl.register(Struct, _type_of_struct)
count = cast(Callable[[int], int], _count_in_python if INTERPRETED else intrinsic(_count_bits))
copy = cast(Callable[[Any, Any], None], _copy_in_python if INTERPRETED else intrinsic(_copy_struct))
