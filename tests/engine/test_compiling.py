import ast
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import get_args

import pytest

import kalooki
from kalooki.engine.native import compile_part
from kalooki.engine.parts import Part
from kalooki.engine.runtime.cache import source_files
from kalooki.players import warm_up
from tests.support.needs import missing

PACKAGE = Path(kalooki.__file__).parent


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, text=True, env=os.environ | environment)


PLAY = """
from kalooki import Deal, HouseRules, evaluate, legal_moves, solve
from kalooki.engine.runtime import structs
from kalooki.engine.solver import heuristics, search, simulator
from kalooki.engine.state import interface
from kalooki.players import choose, packing

deal = Deal.shuffled(3, seed=6, rules={"low_ace": True, "jokers": 4, "take": "use-card"})
while not deal.result:
    view = deal.view(deal.to_move)
    print(solve(view), legal_moves(view)[:50])
    if len(deal.history) == 7:
        print(choose(view, "expert", hurry=True))
    if len(view.hand) == 3:
        print([(candidate.move, round(candidate.value, 1)) for candidate in evaluate(view)])
    deal = deal.play(choose(view, "normal"))
game, seen = simulator.Game(), packing.pack_hand((), (), False, HouseRules()).seen
game.players, parts = 2, (interface.PackedView(), heuristics.Choice())
print(simulator.play_deals(game, structs.new(search.Search), seen, *parts, 2), game.penalties[:])
print(type(simulator.play_deals).__name__)
"""


def test_the_kernels_play_the_same_as_plain_python():
    *compiled, kernel = python(PLAY).splitlines()
    *plain, function = python(PLAY, NUMBA_DISABLE_JIT="1").splitlines()
    assert (kernel, function) == ("Kernel", "function")
    assert plain == compiled


# These few kernels stand for all, which take half a minute to compile.
COMPILED = """
from kalooki.engine.runtime.compiling import Kernel
from kalooki.engine.state import bits
compile = Kernel.compile
Kernel.compile = lambda self: print(self._function.__name__) or compile(self)
assert bits.points_of(1 << 14 | 1 << 5) == 16 and bits.cards_of(1 << 1) == 1 << 14
assert (bits.lowest(12), bits.rank_points(14)) == (2, 11)
"""


def test_a_cache_is_rebuilt_if_it_is_damaged_or_for_another_processor(tmp_path):
    def compiled(**more):
        return set(python(COMPILED, KALOOKI_CACHE=str(tmp_path), **more).split())

    def flipped(content):
        middle = len(content) // 3
        return content[:middle] + b"wrong" + content[middle + 5 :]

    damage = {"lowest": lambda _: b"", "cards_of": lambda all: all[:-100], "points_of": flipped}
    assert (everything := compiled()) > damage.keys()
    for name, change in damage.items():
        [file] = tmp_path.glob(f"kernels/*/*.bits.{name}")
        file.write_bytes(change(file.read_bytes()))
    assert compiled() == damage.keys()
    assert compiled() == set()
    assert compiled(NUMBA_CPU_NAME="generic") == everything


READ_ONLY = """
import sys
from kalooki import Deal, choose_move
from kalooki.players import warm_up

def refuse(event, arguments):
    writes = event == "open" and "w" in str(arguments[1])
    if (writes or event in ("os.mkdir", "os.rename")) and "kernels" in str(arguments[0]):
        raise PermissionError

sys.addaudithook(refuse)
warm_up("review")
deal = Deal.shuffled(seed=1)
print(choose_move(deal.view(deal.to_move), "expert"), {"numba", "numpy"} & set(sys.modules))
"""


def test_a_cache_that_cannot_be_written_loads_and_needs_no_numba():
    warm_up("review")
    assert python(READ_ONLY).endswith(" set()\n")


def test_compiled_code_needs_nothing_but_the_c_library():
    """Numba's own helpers are not there in a process that has only loaded the code."""
    needed, lister = set(), shutil.which("nm") or missing("nm")
    for part in get_args(Part):
        for _, content in compile_part(part)[1].values():
            with tempfile.NamedTemporaryFile(buffering=0) as file:
                file.write(content)
                needed |= set(
                    subprocess.check_output([lister, "-uj", file.name], text=True).split()
                )
    assert {name.lstrip("_") for name in needed} <= {
        "exp",
        "expf",
        "log",
        "logf",
        "memcpy",
        "memmove",
        "memset",
    }


def test_a_kernel_outside_the_engine_follows_a_change_in_one_that_it_calls(tmp_path):
    def write(name, result):
        kernel = (
            f"from kalooki.engine.runtime.compiling import kernel\n@kernel\ndef {name}() -> int:"
        )
        (tmp_path / f"{name}.py").write_text(f"{kernel} return {result}\n")

    write("outer", "inner()")
    outer = tmp_path / "outer.py"
    outer.write_text(f"from inner import inner\n{outer.read_text()}")
    run = f"import sys; sys.path.append({str(tmp_path)!r}); import outer; print(outer.outer())"
    for number in ("1", "22"):
        write("inner", number)
        assert python(run, KALOOKI_CACHE=str(tmp_path / "cache")).strip() == number


def test_kernels_run_where_no_cache_can_be_written(tmp_path):
    (tmp_path / "kernels").touch()
    assert "points_of" in python(COMPILED, KALOOKI_CACHE=str(tmp_path))


@pytest.fixture
def package(tmp_path):
    """A copy of the package to edit, which a Python with `PYTHONPATH=package.parent` imports."""
    ignored = shutil.ignore_patterns("__pycache__", "server")
    return shutil.copytree(PACKAGE, tmp_path / "src/kalooki", ignore=ignored)


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert text.count(old) == 1
    file.write_text(text.replace(old, new), "utf-8")


PROBE = """
from kalooki.cards import MOST_TURNS
from kalooki.engine.runtime.compiling import kernel
from kalooki.engine.state.bits import rank_points

@kernel
def probe() -> int:
    return MOST_TURNS + rank_points(14)
"""


def test_a_kernel_follows_a_change_in_another_folder_of_the_engine_and_in_cards(package, tmp_path):
    def probed():
        code = "from kalooki.engine.luck.probe import probe; print(probe())"
        return int(python(code, PYTHONPATH=str(package.parent), KALOOKI_CACHE=str(tmp_path)))

    (package / "engine/luck/probe.py").write_text(PROBE)
    assert probed() == 411
    edit(package / "engine/state/bits.py", "return 11 if", "return 120 if")
    assert probed() == 520
    edit(package / "cards/card.py", "MOST_TURNS = 400", "MOST_TURNS = 5000")
    assert probed() == 5120


def test_the_caches_key_covers_every_module_of_ours_that_the_engine_imports():
    imported = set()
    for file in (PACKAGE / "engine").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                imported.add(node.module)
            elif isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
    files = {Path(find_spec(name).origin) for name in imported if name.startswith("kalooki")}
    assert PACKAGE / "cards/house_rules.py" in files
    assert files <= set(source_files())


WITH_A_NEW_RULE = """
from kalooki import Deal, HouseRules, choose_move
from kalooki.players import LEVELS
from kalooki.players.packing import packed_rules

rules = HouseRules(ace_penalty=20, take="free")
print(packed_rules(rules).ace_penalty, packed_rules(rules).opening, packed_rules(rules).take)
deal = Deal.shuffled(len(LEVELS), seed=1, rules=rules)
while len(deal.history) < len(LEVELS):
    deal = deal.play(choose_move(deal.view(deal.to_move), LEVELS[deal.to_move]))
"""


def test_a_new_row_of_house_rules_reaches_the_kernels_and_every_level_still_plays(package):
    row = "    opening: Annotated"
    edit(
        package / "cards/house_rules.py", row, f"    ace_penalty: Annotated[int, 0, 50] = 0\n{row}"
    )
    printed = python(WITH_A_NEW_RULE, PYTHONPATH=str(package.parent), NUMBA_DISABLE_JIT="1")
    assert printed.split() == ["20", "40", "3"]
