"""Where compiled kernels are kept, and whether what is there can be trusted."""

import contextlib
import hashlib
import os
import sys
import zlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

from kalooki.engine import limits

_SEAL = "seal"
_ENGINE = Path(__file__).parent


@cache
def folder() -> Path:
    sizes = [value for name, value in vars(limits).items() if name.isupper()]
    root = os.environ.get("KALOOKI_CACHE") or user_cache_path("kalooki", appauthor=False)
    return Path(root) / "kernels" / _name(_ENGINE, f"{sys.version} {version('numba')} {sizes}")


@cache
def _name(package: Path, setting: str = "") -> str:
    """For all the source, as Numba misses a change in a kernel that another file calls."""
    digest = hashlib.sha256(f"{package} {setting}".encode())
    for source in sorted(package.glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def shelf(source: Path, kernel: str) -> Path | None:
    """One kernel's folder, emptied unless it is as it was sealed; None if it cannot be written.

    Numba trusts its files: one cut short raises, and one with a wrong byte may crash.
    """
    package = "" if source.parent == _ENGINE else _name(source.parent)
    place = folder() / package / f"{source.stem}.{kernel}"
    try:
        place.mkdir(parents=True, exist_ok=True)
        if not _is_sealed(place):
            for file in _files(place):
                file.unlink(missing_ok=True)
    except OSError:
        return None
    return place if os.access(place, os.W_OK) else None


def seal(place: Path) -> None:
    with contextlib.suppress(OSError):
        (place / _SEAL).write_bytes(_checksum(place))


def holds(part: str) -> bool:
    """Whether this part of the engine has been compiled before, so that importing it is quick."""
    return (folder() / f"{part}.done").exists()


def mark(part: str) -> None:
    # With nowhere to write, every start compiles, and says so.
    with contextlib.suppress(OSError):
        (folder() / f"{part}.done").touch()


def _is_sealed(place: Path) -> bool:
    try:
        return (place / _SEAL).read_bytes() == _checksum(place)
    except OSError:
        return False


def _files(place: Path) -> list[Path]:
    return sorted(place.glob("*/*.nb[ic]"))


def _checksum(place: Path) -> bytes:
    return b" ".join(b"%08x" % zlib.crc32(file.read_bytes()) for file in _files(place))
