"""Learn the expert's weights, going on from those that it has: `python -m training.train`."""

import argparse
import os
import time
from pathlib import Path
from typing import Any

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from kalooki.engine.interface import FEATURES, MEMBERS, OUTPUTS
from kalooki.players.weights import WEIGHTS
from training.features import fingerprint
from training.guessing import MOST_GUESSES
from training.layers import Arrays, Fitting, fresh_weights, stored_weights
from training.self_play import MOST_EXAMPLES
from training.sparring import Sparring
from training.turns import EAGER, PAST

BATCH, MEMORY, PASSES = 512, 600_000, 2
# A deal adds fewer than a thousand examples, and five thousand guesses.
ROUND, GUESSING_ROUND = MOST_EXAMPLES - 1000, MOST_GUESSES - 5000
TRIAL_DEALS = 4000


def learn_guessing(sparring: Sparring, weights: Arrays, rounds: int, size: int) -> Arrays:
    """Logistic regression on fresh deals, each seen twice."""
    fitting = Fitting(weights | {"guess": weights["guess"].T}, ["clue", "guess"])
    for number in range(rounds):
        inputs, truth, known = sparring.guesses(size)
        for _ in range(PASSES * len(inputs) // BATCH):
            rows = sparring.random.integers(len(inputs), size=BATCH)

            def error_of(odds: Any, truth: Any = truth[rows], known: Any = known[rows]) -> Any:
                return ((1 + np.tanh(odds / 2)) / 2 - truth) * known

            fitting.learn(inputs[rows], error_of, 0.004 * (1.02 - number / rounds))
    return fitting.mean | {"guess": fitting.mean["guess"].T}


def learn_judging(sparring: Sparring, weights: Arrays, rounds: int, size: int) -> Arrays:
    """Least squares on a window of recent examples. The members take turns to play."""
    fitting, seen, start = Fitting(weights, ["first", "second", "last"]), 0, time.monotonic()
    features, targets = np.zeros((MEMORY, FEATURES), "f4"), np.zeros((MEMORY, OUTPUTS), "f4")
    for number in range(1, rounds + 1):
        sparring.use({name: np.roll(layer, number, 0) for name, layer in fitting.mean.items()})
        new_features, new_targets = sparring.examples(size)
        rows = (seen + np.arange(len(new_features))) % MEMORY
        features[rows], targets[rows] = new_features, new_targets
        seen += len(rows)
        window = min(seen, MEMORY, 100_000 + seen // 4)
        for _ in range(PASSES * len(rows) // BATCH):
            batch = (seen - 1 - sparring.random.integers(window, size=(MEMBERS, BATCH))) % MEMORY
            wanted = targets[batch]
            fitting.learn(features[batch], (-wanted).__add__, 0.0005 * (1.02 - number / rounds))
        if number % 100 == 0 or number == rounds:
            trials = (sparring.trial([s], TRIAL_DEALS * size // ROUND) for s in (EAGER, PAST))
            normal, past = ("{:+.1f} ± {:.1f}".format(*trial) for trial in trials)
            spent = time.monotonic() - start
            print(f"round {number}, {spent:.0f} s: normal {normal}, past self {past}", flush=True)
    return fitting.mean


def train(weights: Arrays, rounds: int, seed: int, share: float = 1) -> Arrays:
    """First the guesses, on the play of these weights; then the judgement that rests on them."""
    sparring = Sparring(seed, weights)
    guessing = learn_guessing(sparring, weights, 1 + rounds // 6, int(GUESSING_ROUND * share))
    sparring.use(guessing)
    return guessing | learn_judging(sparring, weights, rounds, int(ROUND * share))


def save(weights: Arrays, archive: Path) -> None:
    """With the weights goes a fingerprint of the features that they were learnt on."""
    halves: Arrays = {name: np.ascontiguousarray(layer, "<f2") for name, layer in weights.items()}
    np.savez_compressed(archive, features=fingerprint(), **halves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=500, help="of about 39,000 examples")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fresh", action="store_true", help="start from random weights")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    random = np.random.default_rng(options.seed)
    start = fresh_weights(random) if options.fresh else stored_weights(WEIGHTS, random)
    save(train(start, options.rounds, options.seed), options.output)


if __name__ == "__main__":
    main()
