"""The folder that keeps compiled kernels, and the checks that they are current and undamaged."""

import contextlib
import hashlib
import marshal
import os
import sys
import tempfile
from collections.abc import Callable, Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

from kalooki.engine.runtime.settings import COMPACT

T = TypeVar("T")

_DIGEST_SIZE = hashlib.sha256().digest_size
_ENGINE = Path(__file__).parents[1]
# Kernels are compiled with constants from `cards`, the only other folder that the engine imports.
_SOURCE_FOLDERS = (_ENGINE, _ENGINE.with_name("cards"))


def source_files() -> list[Path]:
    """Every file whose content can change the engine's compiled code."""
    return [file for folder in _SOURCE_FOLDERS for file in sorted(folder.rglob("*.py"))]


@cache
def cache_dir() -> Path:
    """The folder for this version of the kernels, named by a hash of all that they depend on."""
    root = os.environ.get("KALOOKI_CACHE") or user_cache_path("kalooki", appauthor=False)
    settings = f"{sys.version} {version('numba')} {version('llvmlite')} {COMPACT}"
    return Path(root) / "kernels" / _hash(source_files(), settings)


def cached(name: str, target: str, make: Callable[[], T]) -> T:
    """What was made under this name for this `target`, or else what `make` gives, which is kept.

    A folder that is read-only is still read. Machine code with a wrong byte could crash, so a
    file that fails its checksum is made again.
    """
    file = cache_dir() / name
    with contextlib.suppress(OSError):
        content = file.read_bytes()
        if content == _with_checksum(content[_DIGEST_SIZE:], target):
            found: T = marshal.loads(content[_DIGEST_SIZE:])
            return found
    made = make()
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        # Another process may be reading it, so it appears whole.
        with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
            new = Path(scratch, "new")
            new.write_bytes(_with_checksum(marshal.dumps(made), target))  # type: ignore[arg-type]
            new.replace(file)
    return made


def has(name: str) -> bool:
    return (cache_dir() / name).exists()


def name_for(source: Path, kernel: str) -> str:
    """For one kernel, which may be outside the engine."""
    return kernel if source.is_relative_to(_ENGINE) else f"{_package_hash(source.parent)}/{kernel}"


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


def _with_checksum(content: bytes, target: str) -> bytes:
    return hashlib.sha256(target.encode() + content).digest() + content
