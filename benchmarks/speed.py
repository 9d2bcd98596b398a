"""The simulator and the arena, beside OpenSpiel's gin rummy bot. Needs `--group benchmarks`."""

import json
import random
import subprocess
from time import perf_counter, sleep

import psutil
import pyspiel

from kalooki import HouseRules
from kalooki.engine.compiling import new
from kalooki.engine.heuristics import Choice
from kalooki.engine.packing import pack_seat
from kalooki.engine.plays import Search
from kalooki.engine.seat import Seat
from kalooki.engine.simulator import Game, play_deals
from tests.support.servers import KALOOKI

_DRAW_UPCARD, _DRAW_STOCK = 52, 53


def gin_rummy_turns_a_second() -> float:
    game, rng = pyspiel.load_game("gin_rummy"), random.Random(0)
    turns, start = 0, perf_counter()
    while perf_counter() - start < 5:
        bots = [pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), seat) for seat in (0, 1)]
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                action = rng.choice(state.legal_actions())
            else:
                action = bots[state.current_player()].step(state)
                turns += action in (_DRAW_UPCARD, _DRAW_STOCK)
            state.apply_action(action)
    return turns / (perf_counter() - start)


def simulator_turns_a_second() -> float:
    game, seat = new(Game), pack_seat((), (), False, HouseRules())
    game.players, start = 2, perf_counter()
    turns = play_deals(game, new(Search), seat, new(Seat), new(Choice), 100_000)
    return turns / (perf_counter() - start)


def arena(deals: int, jobs: int) -> tuple[float, float]:
    """Turns a second, start-up included, and the first process's peak memory in MB."""
    command = [
        *KALOOKI,
        "arena",
        "normal",
        "normal",
        f"--deals={deals}",
        f"--jobs={jobs}",
        "--json",
    ]
    start, peak = perf_counter(), 0
    with psutil.Popen(command, stdout=subprocess.PIPE) as process:
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            sleep(0.05)
        turns = json.load(process.stdout)["turns"]
    return turns / (perf_counter() - start), peak / 1e6


if __name__ == "__main__":
    baseline, simulator = gin_rummy_turns_a_second(), simulator_turns_a_second()
    print(f"baseline, OpenSpiel's simple gin rummy bot: {baseline:,.0f} turns/s")
    print(f"simulator: {simulator:,.0f} turns/s, {simulator / baseline:.0f} times the baseline")
    for size in ((2000, 1), (20_000, 1), (20_000, 2)):
        speed, memory = arena(*size)
        print(f"arena, {size[0]} deals, {size[1]} jobs: {speed:,.0f} turns/s, {memory:.0f} MB")
