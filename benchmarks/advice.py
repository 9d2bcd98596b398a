"""What each point of docs/advice.md is worth, and two habits that did not earn a place there.

One player with the habit and one without it each play the same duplicate deals against `normal`.
"""

import statistics
import sys
from functools import cache

from benchmarks.support import habits
from benchmarks.support.figures import with_interval
from kalooki.arena.entrants import Mover
from kalooki.arena.playing import ArenaConfig, play_shuffles
from kalooki.cards import STANDARD

# The habits were chosen on another seed.
SEED, DEALS = 2026, 6000

# Each point, with the player who follows it and the one who does not.
ADVICE = {
    "open when a rival is short": (habits.opens_when_a_rival_is_short, habits.opens_only_to_go_out),
    "do not hurry to open": (habits.opens_when_a_rival_is_short, habits.normal),
    "take a discard that you can lay": (habits.normal, habits.takes_only_to_go_out),
    "keep pairs": (habits.normal, habits.throws_the_highest),
    "throw a second copy": (habits.normal, habits.keeps_both_copies),
    "add what fits": (habits.normal, habits.adds_only_to_go_out),
    "reclaim jokers": (habits.normal, habits.never_reclaims),
    "throw high cards at the end": (habits.throws_high_when_a_rival_is_short, habits.normal),
    "remember the discards": (habits.normal, habits.forgets_the_discards),
    "throw the least risky spare card": (habits.throws_the_least_risky, habits.normal),
}


@cache
def margins(player: Mover, deals: int) -> list[float]:
    """For each shuffle, the margin against `normal` over both seats."""
    shuffles = range(deals // 2)
    if player is habits.normal:
        return [0.0] * len(shuffles)
    groups = play_shuffles(ArenaConfig((player, "normal"), SEED, STANDARD, 10, None), shuffles)
    return [statistics.fmean(d.penalties[1] - d.penalties[0] for d in group) for group in groups]


def gains(point: str, deals: int = DEALS) -> list[float]:
    follows, ignores = (margins(player, deals) for player in ADVICE[point])
    return [one - other for one, other in zip(follows, ignores, strict=True)]


if __name__ == "__main__":
    for point in sys.argv[1:] or ADVICE:
        print(f"{point}: {with_interval(gains(point))} points a deal", flush=True)
