"""A fingerprint of the network's features, which changes when any of them changes its meaning."""

import random
from collections.abc import Iterator
from typing import Any

import numpy as np

from kalooki import Deal, HouseRules, View
from kalooki.engine.judging import Expert
from kalooki.engine.network import evaluate
from kalooki.engine.structs import new
from kalooki.players import choose
from kalooki.players.packing import pack_view

_RULES = (
    HouseRules(),
    HouseRules(opening=51, jokers=4, joker_penalty=30, low_ace=True, take="use-card"),
    HouseRules(opening=20, jokers=3, kalooki_bonus=50, take="free"),
)


def fingerprint() -> Any:
    """Each feature, summed with random weights over the views of some seeded deals."""
    expert, weights = new(Expert), random.Random(0)
    features = np.asarray(expert.net.features)
    total = np.zeros(len(features))
    for view in _views():
        for drawing in (False, True):
            evaluate(expert.net, expert.inner, pack_view(view).seen, expert.found, drawing)
            total += weights.random() * features
    return total


def _views() -> Iterator[View]:
    """Deals among `normal`; and one in which nobody lays, jokers are thrown and the stock ends."""
    for seed in range(72):
        deal = Deal.shuffled(2 + seed % 3, seed=seed, rules=_RULES[seed // 3 % 3])
        while not deal.result:
            view = deal.view(deal.to_move)
            if view.phase == "draw":
                yield view
            aimless = "draw" if view.phase == "draw" else f"discard {view.hand[-1]}"
            deal = deal.play(choose(view, "normal") if seed else aimless)
