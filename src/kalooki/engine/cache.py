"""Where compiled kernels are kept."""

import hashlib
import os
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path


@cache
def folder() -> Path:
    """Named for all the source, as Numba misses a change in a kernel that another file calls."""
    here = Path(__file__).parent
    digest = hashlib.sha256(f"{here} {sys.version} {version('numba')}".encode())
    for source in sorted(here.glob("*.py")):
        digest.update(source.read_bytes())
    root = os.environ.get("KALOOKI_CACHE") or user_cache_path("kalooki", appauthor=False)
    return Path(root) / "kernels" / digest.hexdigest()[:16]


def holds(part: str) -> bool:
    """Whether this part of the engine has been compiled before, so that importing it is quick."""
    return (folder() / f"{part}.done").exists()


def mark(part: str) -> None:
    try:
        (folder() / f"{part}.done").touch()
    except OSError:
        # With nowhere to write, every start compiles, and says so.
        return
