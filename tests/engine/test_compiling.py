import os
import subprocess
import sys


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, text=True, env=os.environ | environment)


PLAY = """
from kalooki import Deal, HouseRules, evaluate, legal_moves, solve
from kalooki.engine import heuristics, interface, search, simulator, structs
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
    assert (kernel, function) == ("CPUDispatcher", "function")
    assert plain == compiled


# These few kernels stand for all, which take a minute to compile.
COMPILED = """
from kalooki.engine import bits
assert bits.points_of(1 << 14 | 1 << 5) == 16 and bits.cards_of(1 << 1) == 1 << 14
kernels = {name: value for name, value in vars(bits).items() if hasattr(value, "stats")}
print(*(name for name, kernel in kernels.items() if kernel.stats.cache_misses))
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
        ("neighbours", "seal"): lambda content: b"",
    }
    names = {name for name, _ in damage}
    assert compiled() > names
    for (name, pattern), change in damage.items():
        [file] = tmp_path.glob(f"kernels/*/bits.{name}/{pattern}")
        file.write_bytes(change(file.read_bytes()))
    assert compiled() == names
    assert compiled() == set()


def test_a_kernel_outside_the_engine_follows_a_change_in_one_that_it_calls(tmp_path):
    def write(name, result):
        kernel = f"from kalooki.engine.compiling import kernel\n@kernel\ndef {name}() -> int:"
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
