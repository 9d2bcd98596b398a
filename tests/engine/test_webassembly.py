"""The module as it is built. `tests/pocket/test_kernels.py` runs it."""

import json
import os
import subprocess
import sys

import pytest

from benchmarks.search_size import LARGEST, ROOM, size
from kalooki.engine import webassembly
from kalooki.engine.runtime import cache
from kalooki.engine.runtime.settings import COMPACT_SWITCH
from kalooki.engine.runtime.wasm_binary import imports
from tests.support.cases import cases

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
    monkeypatch.setattr(cache, "cache_dir", lambda: tmp_path / "new")
    monkeypatch.setattr(webassembly, "_compile", lambda: compilations.append(1) or module)
    assert (webassembly.build(), webassembly.build(), len(compilations)) == (module, module, 1)
    [kept] = (tmp_path / "new").iterdir()
    kept.write_bytes(kept.read_bytes()[:-1])
    assert (webassembly.build(), webassembly.build(), len(compilations)) == (module, module, 2)
    monkeypatch.setattr(cache, "cache_dir", lambda: kept / "no folder")
    assert webassembly.build() == module


@pytest.mark.slow
def test_a_build_that_fails_names_the_versions_and_the_cause(monkeypatch, tmp_path):
    (tmp_path / "llvmlite.py").write_text("raise ImportError('no such target')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(cache, "cache_dir", lambda: tmp_path)
    with pytest.raises(webassembly.BuildError, match=r"(?s)with Numba 0\.\d+.*no such target"):
        webassembly.build()


CALLS_A_LIBRARY = """
import math
from kalooki.engine.runtime.compiling import kernel
from kalooki.engine.state.interface import Question
from kalooki.engine.runtime.wasm_compiling import compile_module

@kernel
def wave(question: Question) -> int:
    return int(9 * math.sin(question.hurry))

compile_module({"wave": wave}, on_error=-1)
"""


def test_a_kernel_that_calls_a_library_is_refused_by_the_build(tmp_path):
    environment = os.environ | {"KALOOKI_CACHE": str(tmp_path)}
    command = [sys.executable, "-c", CALLS_A_LIBRARY]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "They call sin, which a browser does not have.\n")


@pytest.mark.parametrize("what", ROOM)
def test_a_compact_search_has_three_times_the_room_of_the_largest_known(what):
    assert 3 * size(json.loads(LARGEST.read_text())[what], what) < ROOM[what]


IN_A_TINY_SEARCH = """
import json, sys
from kalooki.engine.state import limits
limits.COMPACT_PLAYS, limits.COMPACT_STATES = json.loads(sys.argv[1])
from kalooki import Position, solve

for case in json.load(sys.stdin):
    try:
        best = solve(Position.from_json(case["position"]), case["source"])
        print(best and best.penalty)
    except MemoryError:
        print("no-room")
"""


@pytest.mark.parametrize("room", [(8, 10_000), (10_000, 0)], ids=["plays", "states"])
def test_a_compact_search_is_right_or_fails_within_its_arrays(room):
    """As plain Python, where an index past an array's end raises another error."""
    shared = cases("solve.jsonl")
    environment = os.environ | {"NUMBA_DISABLE_JIT": "1", COMPACT_SWITCH: "1"}
    command = [sys.executable, "-c", IN_A_TINY_SEARCH, json.dumps(room)]
    found = subprocess.check_output(command, input=json.dumps(shared), env=environment, text=True)
    for case, penalty in zip(shared, found.split(), strict=True):
        assert penalty in ("no-room", str(case["expect"]["penalty"])), case["name"]
    assert 5 < found.count("no-room") < len(shared) / 2
