import ast
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

import kalooki
from kalooki.engine.runtime.cache import source_files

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
from kalooki.engine.state import bits
assert bits.points_of(1 << 14 | 1 << 5) == 16 and bits.cards_of(1 << 1) == 1 << 14
names = ("lowest", "cards_of", "points_of", "same_ranks", "neighbours", "rank_points")
print(*(name for name in names if getattr(bits, name).dispatcher.stats.cache_misses))
"""


def test_a_damaged_cache_is_rebuilt(tmp_path):
    def compiled():
        return set(python(COMPILED, KALOOKI_CACHE=str(tmp_path)).split())

    def flipped(content):
        middle = len(content) // 3
        return content[:middle] + bytes(64) + content[middle + 64 :]

    damage = {
        ("lowest", "*/*.nbi"): lambda content: content[:100],
        ("cards_of", "*/*.nbc"): lambda content: content[:-100],
        ("points_of", "*/*.nbc"): flipped,
        ("same_ranks", "*/*.nbi"): lambda content: b"",
        ("neighbours", "checksum"): lambda content: b"",
    }
    names = {name for name, _ in damage}
    assert compiled() > names
    for (name, pattern), change in damage.items():
        [file] = tmp_path.glob(f"kernels/*/*.bits.{name}/{pattern}")
        file.write_bytes(change(file.read_bytes()))
    assert compiled() == names
    assert compiled() == set()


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
