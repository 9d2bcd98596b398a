"""Learn the expert's weights, going on from those that it has: `python -m training.train`."""

import argparse
import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from kalooki.players.weights import WEIGHTS
from training.features import fingerprint
from training.guessing import MOST_GUESSES
from training.layers import Arrays, Fitting, fresh_weights, stored_weights
from training.memory import ROWS_A_STEP, Memory
from training.self_play import MOST_EXAMPLES
from training.sparring import Sparring
from training.turns import EAGER, PAST

BATCH, PASSES = 512, 2
# A deal adds fewer than a thousand examples, and five thousand guesses.
ROUND, GUESSING_ROUND = MOST_EXAMPLES - 1000, MOST_GUESSES - 5000
TRIAL_DEALS = 4000
CORES = 2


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


def _trials(table: Sparring, size: int) -> str:
    trials = (table.trial([style], TRIAL_DEALS * size // ROUND) for style in (EAGER, PAST))
    normal, past = ("{:+.1f} ± {:.1f}".format(*trial) for trial in trials)
    return f"normal {normal}, past self {past}"


def learn_judging(tables: list[Sparring], weights: Arrays, rounds: int, size: int) -> Arrays:
    """The members take turns to play. All learn from past rounds while the next is played."""
    fitting, start = Fitting(weights, ["first", "second", "last"]), time.monotonic()
    memory = Memory(np.random.default_rng(tables[0].random.integers(1 << 62)))
    with ThreadPoolExecutor(len(tables)) as cores:
        for number in range(rounds + 1):
            for table in tables:
                table.use({name: np.roll(layer, number, 0) for name, layer in fitting.mean.items()})
            playing = [cores.submit(table.lessons, size) for table in tables]
            for _ in range(size * len(tables) // ROWS_A_STEP if number else 0):
                fitting.learn(*memory.batch(), 0.0005 * (1.02 - number / rounds))
            for played in playing:
                memory.keep(played.result())
            if number and (number % 200 == 0 or number == rounds):
                spent = time.monotonic() - start
                print(f"round {number}, {spent:.0f} s: {_trials(tables[0], size)}", flush=True)
    return fitting.mean


def train(weights: Arrays, rounds: int, seed: int, share: float = 1) -> Arrays:
    """First the guesses, on the play of these weights; then the judgement that rests on them."""
    tables = [Sparring(seed * CORES + core, weights) for core in range(CORES)]
    guessing = learn_guessing(tables[0], weights, 1 + rounds // 14, int(GUESSING_ROUND * share))
    for table in tables:
        table.use(guessing)
    return guessing | learn_judging(tables, weights, rounds, int(ROUND * share))


def save(weights: Arrays, archive: Path) -> None:
    """With the weights goes a fingerprint of the features that they were learnt on."""
    halves: Arrays = {name: np.ascontiguousarray(layer, "<f2") for name, layer in weights.items()}
    np.savez_compressed(archive, features=fingerprint(), **halves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1100, help="of about 8,000 positions")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fresh", action="store_true", help="start from random weights")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    random = np.random.default_rng(options.seed)
    start = fresh_weights(random) if options.fresh else stored_weights(WEIGHTS, random)
    save(train(start, options.rounds, options.seed), options.output)


if __name__ == "__main__":
    main()
