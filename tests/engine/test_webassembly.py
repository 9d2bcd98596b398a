"""The module as it is built. `tests/pocket/test_kernels.py` runs it."""

import json
import os
import subprocess
import sys

import pytest

from benchmarks.search_size import LARGEST, ROOM, size
from kalooki.engine import cache, webassembly
from kalooki.engine.webassembly.binary import imports

pytestmark = [pytest.mark.xdist_group("webassembly"), pytest.mark.timeout(900)]

SAFARI_15 = {"bulk-memory", "bulk-memory-opt", "mutable-globals", "nontrapping-fptoint", "sign-ext"}


@pytest.mark.slow
def test_the_module_is_small_and_asks_little_of_a_browser():
    module = webassembly.build()
    assert len(module) < 150_000
    assert imports(module).keys() == {"__linear_memory", "__stack_pointer"}
    # LLVM lists the features that it used: how many, then for each a sign, a length and a name.
    listed, features = module.partition(b"target_features")[2], set()
    rest = listed[1:]
    for _ in range(listed[0]):
        features.add(rest[2 : 2 + rest[1]].decode())
        rest = rest[2 + rest[1] :]
    assert {"sign-ext"} <= features <= SAFARI_15


@pytest.mark.slow
def test_the_module_is_kept_and_rebuilt_if_damaged(monkeypatch, tmp_path):
    module, compilations = webassembly.build(), []
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "new")
    monkeypatch.setattr(webassembly, "_compile", lambda: compilations.append(1) or module)
    assert (webassembly.build(), webassembly.build(), len(compilations)) == (module, module, 1)
    [kept] = (tmp_path / "new").iterdir()
    kept.write_bytes(kept.read_bytes()[:-1])
    assert (webassembly.build(), webassembly.build(), len(compilations)) == (module, module, 2)
    monkeypatch.setattr(cache, "folder", lambda: kept / "no folder")
    assert webassembly.build() == module


@pytest.mark.slow
def test_a_build_that_fails_names_the_versions_and_the_cause(monkeypatch, tmp_path):
    (tmp_path / "llvmlite.py").write_text("raise ImportError('no such target')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(cache, "folder", lambda: tmp_path)
    with pytest.raises(webassembly.BuildError, match=r"(?s)with Numba 0\.\d+.*no such target"):
        webassembly.build()


CALLS_A_LIBRARY = """
import math
from kalooki.engine.compiling import kernel
from kalooki.engine.interface import Question
from kalooki.engine.webassembly.translating import translated

@kernel
def wave(question: Question) -> int:
    return int(9 * math.sin(question.hurry))

translated({"wave": wave})
"""


def test_a_kernel_that_calls_a_library_is_refused_by_the_build(tmp_path):
    environment = os.environ | {"KALOOKI_CACHE": str(tmp_path)}
    command = [sys.executable, "-c", CALLS_A_LIBRARY]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "They call sin, which a browser does not have.\n")


@pytest.mark.parametrize("what", ROOM)
def test_a_compact_search_has_twice_the_room_of_the_largest_known(what):
    assert 2 * size(json.loads(LARGEST.read_text())[what], what) < ROOM[what]
