"""Reading a WebAssembly module's imports, and writing a custom section."""

from collections.abc import Iterator
from io import BytesIO

# The names under which LLVM's output imports its memory and its stack pointer.
MEMORY_IMPORT, STACK_POINTER_IMPORT = "__linear_memory", "__stack_pointer"

_HEADER_SIZE = 8
_CUSTOM, _IMPORTS = 0, 2
_FUNCTION, _TABLE, _MEMORY, _GLOBAL = range(4)


def custom_section(name: str, content: bytes) -> bytes:
    """A section to put at a module's end."""
    return bytes([_CUSTOM]) + _with_length(_with_length(name.encode()) + content)


def imports(module: bytes) -> dict[str, int]:
    """The name of everything that a module imports, with its minimum size if it has one."""
    found = {}
    for section in _sections(module, _IMPORTS):
        for _ in range(_read_number(section)):
            _, name, kind = (
                _read_sized(section),
                _read_sized(section).decode(),
                _read_number(section),
            )
            if kind != _MEMORY:
                _read_number(section)  # its type
            found[name] = 0
            if kind == _GLOBAL:
                _read_number(section)  # whether it may change
            elif kind in (_TABLE, _MEMORY):
                bounded, found[name] = _read_number(section), _read_number(section)
                if bounded:
                    _read_number(section)
    return found


def _sections(module: bytes, wanted: int) -> Iterator[BytesIO]:
    stream = BytesIO(module[_HEADER_SIZE:])
    while kind := stream.read(1):
        content = _read_sized(stream)
        if kind[0] == wanted:
            yield BytesIO(content)


def _read_sized(stream: BytesIO) -> bytes:
    return stream.read(_read_number(stream))


def _read_number(stream: BytesIO) -> int:
    """Read an unsigned LEB128 number."""
    [byte] = stream.read(1)
    return byte if byte < 128 else byte - 128 + (_read_number(stream) << 7)


def _with_length(content: bytes) -> bytes:
    length, written = len(content), b""
    while length >= 128:
        length, low = divmod(length, 128)
        written += bytes([low + 128])
    return written + bytes([length]) + content
