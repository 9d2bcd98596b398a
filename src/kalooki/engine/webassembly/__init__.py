"""The kernels as one WebAssembly module, compiled from the same source by Numba's own LLVM."""

import contextlib
import hashlib
import os
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from kalooki.engine import cache
from kalooki.engine.limits import COMPACT_SWITCH

_DIGEST = hashlib.sha256().digest_size


class BuildError(RuntimeError):
    """This Numba's output could not be made into WebAssembly."""


def build() -> bytes:
    """The module, for `pocket.kernels`. The first call compiles it, in about a minute."""
    kept = _place()
    with contextlib.suppress(OSError):
        content = kept.read_bytes()
        if content == _sealed(content[_DIGEST:]):
            return content[_DIGEST:]
    module = _compile()
    with contextlib.suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(_sealed(module))
    return module


def _place() -> Path:
    sources = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))
    return cache.folder() / f"webassembly-{hashlib.sha256(sources).hexdigest()[:16]}"


def _sealed(module: bytes) -> bytes:
    return hashlib.sha256(module).digest() + module


def _compile() -> bytes:
    """In another process: kernels are compiled on import, and these have other sizes."""
    with tempfile.TemporaryDirectory() as scratch:
        environment = {name: text for name, text in os.environ.items() if "NUMBA_" not in name}
        # A cached kernel has no LLVM code to show, and optimised code assumes 64-bit addresses.
        environment |= {"KALOOKI_CACHE": scratch, "NUMBA_OPT": "0", COMPACT_SWITCH: "1"}
        module = Path(scratch) / "kernels.wasm"
        command = [sys.executable, "-P", "-m", f"{__name__}.translating", str(module)]
        done = subprocess.run(command, env=environment, capture_output=True, check=False)
        if done.returncode:
            cause = done.stderr.decode(errors="replace").strip() or f"status {done.returncode}"
            raise BuildError(
                f"The kernels could not be compiled to WebAssembly with Numba {version('numba')}"
                f" and llvmlite {version('llvmlite')}. The versions in uv.lock are known to work."
                f"\n{cause}"
            )
        return module.read_bytes()
