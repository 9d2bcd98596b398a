"""Whether the puzzles' grades mean something, and how long one takes to make in each home."""

import statistics
from random import Random

from benchmarks.figures import spread_ms, with_interval
from kalooki.coach.puzzles import RECIPES, make_puzzle
from kalooki.players import warm_up
from tests.support.games.blind_play import goes_out_blindly
from tests.support.wasm.in_pyodide import timed_puzzle
from tests.support.wasm.pyodide import running_pyodide

SEEDS, TRIES = range(60), 10


def main() -> None:
    warm_up("normal")
    timed_puzzle(["easy", -1])
    chance, native = Random(0), {}
    for grade in RECIPES:
        native[grade] = [timed_puzzle([grade, seed]) for seed in SEEDS]
        puzzles = [make_puzzle(grade, seed) for seed in SEEDS]
        blind = [
            100
            * statistics.fmean(goes_out_blindly(each.deal.view(0), chance) for _ in range(TRIES))
            for each in puzzles
        ]
        print(
            f"{grade}: traps {statistics.fmean(each.traps for each in puzzles):.0%},"
            f" cards {statistics.fmean(len(each.deal.hands[0]) for each in puzzles):.1f},"
            f" with a swap {statistics.fmean('swap' in each.solution for each in puzzles):.0%},"
            f" blind play goes out {with_interval(blind)}%;"
            f" on a server {spread_ms([made['seconds'] for made in native[grade]])}"
        )
    with running_pyodide() as call:
        call(timed_puzzle, [["easy", -1]])
        for grade in RECIPES:
            made = call(timed_puzzle, [[grade, seed] for seed in SEEDS])
            assert [each["view"] for each in made] == [each["view"] for each in native[grade]]
            print(f"{grade} in the pocket app: {spread_ms([each['seconds'] for each in made])}")


if __name__ == "__main__":
    main()
