"""Many computer deals over 2 to 4 players and random house rules: `[DEALS]`.

A refused move or a crash ends the run.
"""

import multiprocessing
import random
import sys
from collections import Counter

from kalooki import Deal
from kalooki.players import warm_up
from tests.support.deals import random_rules, states


def one_deal(seed: int) -> tuple[list[str], bool]:
    """The groups that the deal counts in, and whether it was void."""
    rng = random.Random(seed)
    players, rules = rng.randint(2, 4), random_rules(rng)
    levels = rng.choices(["easy", "normal", "expert"], [1, 8, 1], k=4)
    *_, end = states(Deal.shuffled(players, seed=seed, rules=rules), levels)
    groups = ["all", f"players {players}"]
    for rule, value in rules.to_json().items():
        step = 34 if rule in ("joker_penalty", "kalooki_bonus") else 20
        wide = rule in ("opening", "joker_penalty", "kalooki_bonus")
        low = (value - (rule == "opening")) // step * step + (rule == "opening") if wide else 0
        groups.append(f"{rule} {low:3}-{min(100, low + step - 1)}" if wide else f"{rule} {value}")
    return groups, end.result.ending == "void"


def main(count: str = "100000") -> None:
    warm_up("expert")
    deals: Counter[str] = Counter()
    void: Counter[str] = Counter()
    with multiprocessing.get_context("spawn").Pool() as pool:
        for groups, is_void in pool.imap_unordered(one_deal, range(int(count)), 200):
            deals.update(groups)
            void.update(groups * is_void)
    for group in sorted(deals):
        print(f"{group:22} {deals[group]:7} deals, {void[group] / deals[group]:6.2%} void")


if __name__ == "__main__":
    main(*sys.argv[1:])
