"""The folder that keeps compiled kernels, and the checks that they are current and undamaged."""

import contextlib
import hashlib
import os
import sys
import zlib
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

from kalooki.engine.runtime.settings import COMPACT

_CHECKSUM_FILE = "checksum"
_ENGINE = Path(__file__).parents[1]
# Kernels are compiled with constants from `cards`, the only other folder that the engine imports.
_SOURCE_FOLDERS = (_ENGINE, _ENGINE.with_name("cards"))


def source_files() -> list[Path]:
    """Every file whose content can change the engine's compiled code."""
    return [file for folder in _SOURCE_FOLDERS for file in sorted(folder.rglob("*.py"))]


@cache
def cache_dir() -> Path:
    """The folder for this version of the kernels, named by a hash of all that they depend on.

    Numba's own check looks only at a kernel's own file, so it would load stale code after a change
    to a kernel or a constant in another file.
    """
    root = os.environ.get("KALOOKI_CACHE") or user_cache_path("kalooki", appauthor=False)
    settings = f"{sys.version} {version('numba')} {version('llvmlite')} {COMPACT}"
    return Path(root) / "kernels" / _hash(source_files(), settings)


def kernel_dir(source: Path, kernel: str) -> Path | None:
    """One kernel's folder, emptied if its checksum is wrong. None if it cannot be written.

    Numba does not check its files: a truncated one raises, and one with a wrong byte may crash.
    """
    outside = "" if source.is_relative_to(_ENGINE) else _package_hash(source.parent)
    folder = cache_dir() / outside / kernel
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not _checksum_matches(folder):
            for file in _numba_files(folder):
                file.unlink(missing_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


def write_checksum(folder: Path) -> None:
    with contextlib.suppress(OSError):
        (folder / _CHECKSUM_FILE).write_bytes(_checksum(folder))


def is_compiled(part: str) -> bool:
    """Whether this part of the engine has been compiled before, so that loading it is quick."""
    return (cache_dir() / f"{part}.done").exists()


def mark_compiled(part: str) -> None:
    # If the cache cannot be written, every start compiles again, and `is_compiled` stays false.
    with contextlib.suppress(OSError):
        (cache_dir() / f"{part}.done").touch()


@cache
def _package_hash(folder: Path) -> str:
    """For kernels outside the engine, such as training's: a hash of their package's source."""
    if not (folder / "__init__.py").exists():
        return _hash(sorted(folder.glob("*.py")))
    if (folder.parent / "__init__.py").exists():
        return _package_hash(folder.parent)
    return _hash(sorted(folder.rglob("*.py")))


def _hash(files: Iterable[Path], settings: str = "") -> str:
    digest = hashlib.sha256(settings.encode())
    for file in files:
        digest.update(bytes(file) + file.read_bytes())
    return digest.hexdigest()[:16]


def _checksum_matches(folder: Path) -> bool:
    try:
        return (folder / _CHECKSUM_FILE).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _numba_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*/*.nb[ic]"))


def _checksum(folder: Path) -> bytes:
    return b" ".join(b"%08x" % zlib.crc32(file.read_bytes()) for file in _numba_files(folder))
