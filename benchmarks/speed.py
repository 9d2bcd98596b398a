"""Refereed self-play and the simulator, beside OpenSpiel's gin rummy bot.

Needs `--group benchmarks`. One core's figures are in processor time, the median of rounds in which
the three take turns. With --quick, the long runs of the arena's command are left out.
"""

import json
import random
import statistics
import subprocess
import sys
from collections.abc import Callable
from time import perf_counter, process_time, sleep

import psutil
import pyspiel

from kalooki import HouseRules, run_arena
from kalooki.engine.runtime.structs import new
from kalooki.engine.solver.heuristics import Choice
from kalooki.engine.solver.search import Search
from kalooki.engine.solver.simulator import play_deals
from kalooki.engine.state.game import Game
from kalooki.engine.state.interface import PackedView
from kalooki.players import warm_up
from kalooki.players.packing import pack_hand

ROUNDS = 5
_DRAW_UPCARD, _DRAW_STOCK = 52, 53
# Making the bots costs more than a deal's play, so it is not timed.
_GIN_RUMMY = pyspiel.load_game("gin_rummy")
_BOTS = [pyspiel.make_simple_gin_rummy_bot(_GIN_RUMMY.get_parameters(), seat) for seat in (0, 1)]


def gin_rummy_turns(seed: int) -> int:
    rng, turns = random.Random(seed), 0
    for _ in range(300):
        for bot in _BOTS:
            bot.restart()
        state = _GIN_RUMMY.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                action = rng.choice(state.legal_actions())
            else:
                action = _BOTS[state.current_player()].step(state)
                turns += action in (_DRAW_UPCARD, _DRAW_STOCK)
            state.apply_action(action)
    return turns


def refereed_turns(seed: int) -> int:
    return run_arena(["normal", "normal"], deals=600, seed=seed).turns


def simulated_turns(seed: int) -> int:
    game, view = new(Game), pack_hand((), (), False, HouseRules()).seen
    game.players, game.random = 2, seed
    return play_deals(game, new(Search), view, PackedView(), Choice(), 20_000)


def turns_a_second(play: Callable[[int], int], seed: int) -> float:
    start = process_time()
    return play(seed) / (process_time() - start)


def arena_command(deals: int, jobs: int) -> tuple[float, float]:
    """Turns a second by the clock, start-up included, and the first process's peak memory in MB."""
    options = f"arena normal normal --deals={deals} --jobs={jobs} --json".split()
    start, peak = perf_counter(), 0
    with psutil.Popen([sys.executable, "-m", "kalooki", *options], stdout=subprocess.PIPE) as arena:
        while arena.poll() is None:
            peak = max(peak, arena.memory_info().rss)
            sleep(0.05)
        turns = json.load(arena.stdout)["turns"]
    return turns / (perf_counter() - start), peak / 1e6


def main() -> None:
    warm_up("normal")
    plays = (gin_rummy_turns, refereed_turns, simulated_turns)
    rounds = [[turns_a_second(play, seed) for play in plays] for seed in range(ROUNDS)]
    baseline, *ours = map(statistics.median, zip(*rounds, strict=True))
    print(f"baseline, OpenSpiel's simple gin rummy bot: {baseline:,.0f} turns/s")
    for name, speed in zip(("refereed self-play", "simulator"), ours, strict=True):
        print(f"{name}: {speed:,.0f} turns/s, {speed / baseline:.1f} times the baseline")
    for deals, jobs in () if "--quick" in sys.argv else ((2000, 1), (20_000, 1), (20_000, 2)):
        speed, memory = arena_command(deals, jobs)
        print(
            f"kalooki arena, {deals} deals, {jobs} jobs: {speed:,.0f} turns/s,"
            f" {speed / baseline:.1f} times the baseline, {memory:.0f} MB"
        )


if __name__ == "__main__":
    main()
