"""Kernels and their records, both declared by plain annotations."""

import mmap
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
import numpy as np

from kalooki.engine.cache import folder

F = TypeVar("F", bound=Callable[..., Any])
R = TypeVar("R")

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


@cache
def layout(record: type) -> np.dtype[Any]:
    """A record's fields: `int`, `float`, or `Annotated[Any, dtype, *shape]` for an array."""
    fields: list[Any] = []
    for name, hint in get_type_hints(record, include_extras=True).items():
        if get_origin(hint) is Annotated:
            _, kind, *shape = get_args(hint)
            fields.append((name, kind, tuple(shape)))
        else:
            fields.append((name, np.float64 if hint is float else np.int64))
    return np.dtype((np.record, np.dtype(fields, align=True)))


def new(record: type[R]) -> R:
    """A zeroed record. It is mapped, so the room kept for the worst case costs no memory."""
    kind = layout(cast(type, record))
    return cast(R, np.frombuffer(mmap.mmap(-1, kind.itemsize, access=mmap.ACCESS_COPY), kind)[0])


def _numba_type(hint: Any) -> Any:
    return _SCALARS[hint] if hint in _SCALARS else numba.from_dtype(layout(hint))


def kernel(function: F) -> F:
    """Compile now, for the annotated types. Kernels allocate nothing: they work in records."""
    hints = get_type_hints(function)
    signature = _numba_type(hints.pop("return"))(*map(_numba_type, hints.values()))
    compiled: Any = numba.njit(**_OPTIONS)(function)
    config: Any = numba.config
    theirs, config.CACHE_DIR = config.CACHE_DIR, str(folder())
    try:
        folder().mkdir(parents=True, exist_ok=True)
        compiled.enable_caching()
    except (OSError, RuntimeError):
        pass  # No folder can be written: compile at each start.
    finally:
        config.CACHE_DIR = theirs
    compiled.compile(signature)
    compiled.disable_compile()
    return cast(F, compiled)
