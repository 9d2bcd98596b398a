"""The levels against each other, and against outside programs given as `cmd:COMMAND`."""

import os
import statistics
import sys
from time import perf_counter
from typing import Any

from benchmarks.support.figures import percentile
from kalooki import Deal, choose_move, run_arena
from kalooki.cards.house_rules import DEFAULT_PRESET, PRESETS

# Training deals its own cards, from another generator, so no arena seed has been tuned on.
SEED = 2026


def match(players: list[Any], preset: str = DEFAULT_PRESET) -> None:
    standings = run_arena(players, deals=6000, seed=SEED, rules=preset, jobs=os.cpu_count() or 1)
    first = standings.players[0]
    names = ", ".join(player.name.split(":")[0] for player in standings.players)
    print(
        f"{names} ({preset}): margin {first.margin:+.1f} ± {first.margin_ci95:.1f},"
        f" wins {first.wins / standings.deals:.1%}, Kalooki {first.kalookis / standings.deals:.1%}",
        flush=True,
    )


def thinking(level: str) -> None:
    choose_move(Deal.shuffled(seed=0, first=0).view(0), level)
    turns = []
    for seed in range(200):
        deal, spent = Deal.shuffled(2 + seed % 4, seed=seed), 0.0
        while not deal.result:
            view, start = deal.view(deal.to_move), perf_counter()
            move = choose_move(view, level)
            spent += perf_counter() - start
            if (deal := deal.play(move)).phase != "play":
                turns.append(1000 * spent)
                spent = 0
    mean, high = statistics.fmean(turns), percentile(turns, 0.99)
    print(f"{level} thinks {mean:.2f} ms a turn; 99% {high:.2f} ms, worst {max(turns):.1f} ms")


if __name__ == "__main__":
    for program in sys.argv[1:]:
        match(["expert", program])
        match(["expert", program, program])
    for preset in PRESETS:
        match(["expert", "normal"], preset)
    for level in ("strong", "easy"):
        match([level, "normal"])
    for level in ("expert", "strong", "normal"):
        thinking(level)
