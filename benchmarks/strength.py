"""The levels against each other, and against an outside program given as `cmd:COMMAND`."""

import os
import statistics
import sys
from dataclasses import replace
from time import perf_counter
from typing import Any

from benchmarks.figures import percentile
from kalooki import Deal, HouseRules, View, choose_move, run_arena
from kalooki.rules import start_draft

# Training deals its own cards, from another generator, so no arena seed has been tuned on.
SEED = 2026


def patient(view: View) -> str:
    """`normal`, but it lays nothing until it can go out or someone is down to three cards."""
    move = choose_move(view, "normal")
    others = [size for seat, size in enumerate(view.hand_sizes) if seat != view.seat]
    if move == "draw" or min(others) <= 3 or start_draft(view).play(move).ending:
        return move
    if view.phase == "draw":
        return "draw"
    never_opening = replace(view, rules=replace(view.rules, opening=100))
    return choose_move(never_opening, "normal").rpartition("; ")[2]


def match(players: list[Any], **rules: Any) -> None:
    jobs = os.cpu_count() or 1
    standings = run_arena(players, deals=6000, seed=SEED, rules=HouseRules(**rules), jobs=jobs)
    first = standings.players[0]
    names = ", ".join(player.name.split(":")[0] for player in standings.players)
    print(
        f"{names} {rules or ''}: margin {first.margin:+.1f} ± {first.margin_ci95:.1f},"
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
        match(["expert", program])
        match(["normal", program])
    match(["easy", "normal"])
    for rivals in (1, 2, 3):
        match(["expert", *["normal"] * rivals])
    match(["expert", patient])
    match([patient, "normal"])
    for house in ({"opening": 51}, {"take": "use-card"}, {"take": "free"}, {"kalooki_bonus": 0}):
        match(["expert", "normal"], **house)
    match(["expert", "normal"], jokers=4, low_ace=True)
    match(["expert", "normal"], jokers=0)
    thinking("expert")
    thinking("normal")
