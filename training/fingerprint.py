"""A fingerprint of the network's features, which changes when any of them changes its meaning."""

import random
from collections.abc import Iterator
from typing import Any

import numpy as np

from kalooki import Deal, HouseRules, View
from kalooki.engine.expert.beliefs import update_beliefs
from kalooki.engine.expert.candidates import Expert
from kalooki.engine.expert.network import evaluate
from kalooki.engine.runtime.structs import new
from kalooki.players import choose
from kalooki.players.packing import pack_view

_RULES = (
    HouseRules(),
    HouseRules(opening=51, jokers=4, joker_penalty=30, low_ace=True, take="use-card"),
    HouseRules(opening=20, jokers=3, kalooki_bonus=50, take="free"),
    HouseRules.preset("remik-51", unopened_penalty=120, winner_bonus=10),
)


def fingerprint() -> Any:
    """Each feature, summed with random weights over the views of some seeded deals."""
    expert, weights = new(Expert), random.Random(0)
    features = np.asarray(expert.net.features.values)
    # With random weights in the belief network, a change in any clue changes the features too.
    for layer in (expert.net.weights.clue, expert.net.weights.guess):
        for row in layer:
            row[:] = [weights.uniform(-0.3, 0.3) for _ in row]
    total = np.zeros(len(features))
    for view in _views():
        update_beliefs(expert.net.beliefs, expert.net.weights, seen := pack_view(view).seen)
        for drawing in (False, True):
            evaluate(expert.net, expert.inner_search, seen, expert.prospects, drawing)
            total += weights.random() * features
    return total


def _views() -> Iterator[View]:
    """Views from deals between `normal` players, and from one deal of aimless play.

    In that one nobody lays, jokers are discarded, and the stock runs out.
    """
    for seed in range(72):
        deal = Deal.shuffled(2 + seed % 4, seed=seed, rules=_RULES[seed // 4 % 4])
        while not deal.result:
            view = deal.view(deal.to_move)
            if view.phase == "draw":
                yield view
            aimless = "draw" if view.phase == "draw" else f"discard {view.hand[-1]}"
            deal = deal.play(choose(view, "normal") if seed else aimless)
