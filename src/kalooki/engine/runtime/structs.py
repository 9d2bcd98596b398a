"""Structs, declared by plain annotations and laid out as C would.

Python reads and writes one through ctypes, and a kernel gets its address.
"""

import ctypes
import mmap
from collections.abc import Callable
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

S = TypeVar("S")

Int8 = Annotated[int, ctypes.c_int8]
Int32 = Annotated[int, ctypes.c_int32]
Bits32 = Annotated[int, ctypes.c_uint32]
Float32 = Annotated[float, ctypes.c_float]

to_bytes: Callable[[Any], bytes] = bytes


def struct(declared: type[S]) -> type[S]:
    """Make a C struct from a class's annotations.

    A field is a number, another struct, or `Annotated[list[...], *shape]` for an array.
    """
    return _c_class(declared, ctypes.Structure)


def union(declared: type[S]) -> type[S]:
    """As `struct`, but all the fields share the same memory."""
    return _c_class(declared, ctypes.Union)


def _c_class(declared: type[S], base: type) -> type[S]:
    hints = get_type_hints(declared, include_extras=True)
    body = {"__module__": declared.__module__, "__doc__": declared.__doc__, "__slots__": ()}
    fields = [(name, _c_type(hint)) for name, hint in hints.items()]
    return cast(type[S], type(declared.__name__, (base,), {**body, "_fields_": fields}))


def _c_type(hint: Any) -> Any:
    if get_origin(hint) is not Annotated:
        return {int: ctypes.c_int64, float: ctypes.c_double}.get(hint, hint)
    inner, *details = get_args(hint)
    if get_origin(inner) is not list:
        return details[0]
    length, *shape = details
    [item] = get_args(inner)
    return _c_type(Annotated[item, *shape] if shape else item) * length


def new(kind: type[S]) -> S:
    """A zeroed struct. Its memory is mapped, so pages that are never touched cost nothing."""
    memory = mmap.mmap(-1, size_of(kind), access=mmap.ACCESS_COPY)
    return cast(S, cast(Any, kind).from_buffer(memory))


def size_of(kind: type) -> int:
    return ctypes.sizeof(kind)


def reader(kind: type[S]) -> Callable[..., S]:
    """A function that copies a struct out of bytes, from their start or from a given offset."""
    return cast(Callable[..., S], cast(Any, kind).from_buffer_copy)
