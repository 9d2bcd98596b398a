"""The little of WebAssembly's binary format that the build reads and writes."""

from collections.abc import Iterator
from io import BytesIO

_HEADER = 8
_CUSTOM, _IMPORTS = 0, 2
_FUNCTION, _TABLE, _MEMORY, _GLOBAL = range(4)


def custom_section(name: str, content: bytes) -> bytes:
    """A section to put at a module's end."""
    return bytes([_CUSTOM]) + _with_length(_with_length(name.encode()) + content)


def imports(module: bytes) -> dict[str, int]:
    """The name of all that a module imports, with the least size of a memory or a table."""
    found = {}
    for section in _sections(module, _IMPORTS):
        for _ in range(_number(section)):
            _, name, kind = _sized(section), _sized(section).decode(), _number(section)
            if kind != _MEMORY:
                _number(section)  # its type
            found[name] = 0
            if kind == _GLOBAL:
                _number(section)  # whether it may change
            elif kind in (_TABLE, _MEMORY):
                bounded, found[name] = _number(section), _number(section)
                if bounded:
                    _number(section)
    return found


def _sections(module: bytes, wanted: int) -> Iterator[BytesIO]:
    stream = BytesIO(module[_HEADER:])
    while kind := stream.read(1):
        content = _sized(stream)
        if kind[0] == wanted:
            yield BytesIO(content)


def _sized(stream: BytesIO) -> bytes:
    return stream.read(_number(stream))


def _number(stream: BytesIO) -> int:
    """Seven bits a byte, the lowest first. The eighth says that more follow."""
    [byte] = stream.read(1)
    return byte if byte < 128 else byte - 128 + (_number(stream) << 7)


def _with_length(content: bytes) -> bytes:
    length, written = len(content), b""
    while length >= 128:
        length, low = divmod(length, 128)
        written += bytes([low + 128])
    return written + bytes([length]) + content
