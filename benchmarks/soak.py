"""Many computer deals over 2 to 5 players, under presets and random house rules: `[DEALS]`.

A refused move or a crash ends the run.
"""

import multiprocessing
import random
import sys
from collections import Counter

from kalooki import Deal
from kalooki.cards.house_rules import PRESETS
from kalooki.players import LEVELS, warm_up
from tests.support.games.deals import random_rules, states


def one_deal(seed: int) -> tuple[list[str], bool]:
    """The groups that the deal counts in, and whether it was void."""
    rng = random.Random(seed)
    players, preset = rng.randint(2, 5), rng.choice([*PRESETS, *["random"] * 7])
    rules = PRESETS[preset].rules if preset in PRESETS else random_rules(rng)
    levels = rng.choices(LEVELS, [8 if level == "normal" else 1 for level in LEVELS], k=players)
    *_, end = states(Deal.shuffled(players, seed=seed, rules=rules), levels)
    groups = ["all", preset, f"{preset}, players {players}"]
    if preset not in PRESETS:
        groups += [f"{rule} {getattr(rules, rule)}" for rule in ("jokers", "take", "clean_run")]
        groups.append(f"opening up to {-rules.opening // 20 * -20:3}")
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
        print(f"{group:24} {deals[group]:7} deals, {void[group] / deals[group]:6.2%} void")


if __name__ == "__main__":
    main(*sys.argv[1:])
