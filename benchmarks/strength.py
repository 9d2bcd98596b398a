"""The levels against each other, and against an outside program given as `cmd:COMMAND`."""

import os
import statistics
import sys
from time import perf_counter

from benchmarks.figures import percentile
from kalooki import Deal, choose_move, run_arena

# Training deals its own cards, from another generator, so no arena seed has been tuned on.
SEED = 2026


def match(players: list[str], deals: int) -> None:
    standings = run_arena(players, deals=deals, seed=SEED, jobs=os.cpu_count() or 1)
    first, names = standings.players[0], ", ".join(name.split(":")[0] for name in players)
    print(
        f"{names}: {standings.deals} deals, margin {first.margin:+.1f} ± {first.margin_ci95:.1f},"
        f" wins {first.wins / standings.deals:.1%}, Kalooki {first.kalookis / standings.deals:.1%}",
        flush=True,
    )


def thinking(level: str) -> None:
    choose_move(Deal.shuffled(seed=0, first=0).view(0), level)
    turns = []
    for seed in range(200):
        deal, spent = Deal.shuffled(2 + seed % 3, seed=seed), 0.0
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
        match(["expert", program], 6000)
        match(["normal", program], 6000)
    match(["easy", "normal"], 6000)
    for rivals in (1, 2, 3):
        match(["expert", *["normal"] * rivals], 6000)
    thinking("expert")
    thinking("normal")
