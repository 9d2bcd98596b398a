"""Train the expert, starting from its present weights: `python -m training.train`."""

import argparse
import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from kalooki.players.weights import WEIGHTS
from training.adam import Adam
from training.belief_examples import MOST_GUESSES
from training.fingerprint import fingerprint
from training.replay_buffer import ROWS_PER_STEP, ReplayBuffer
from training.self_play import MOST_EXAMPLES
from training.simulation import Simulation
from training.turns import EAGER, PAST
from training.weights import Arrays, load_weights, random_weights, save_weights

BATCH, PASSES = 512, 2
# The rows in a round. Each leaves room for one more deal, which adds fewer than a thousand examples
# and five thousand guesses.
ROUND, GUESSING_ROUND = MOST_EXAMPLES - 1000, MOST_GUESSES - 5000
TRIAL_DEALS = 4000
CORES = 2


def train_beliefs(simulation: Simulation, weights: Arrays, rounds: int, size: int) -> Arrays:
    """Train the network that guesses at hidden hands, with logistic loss, on new deals."""
    optimiser = Adam(weights | {"guess": weights["guess"].T}, ["clue", "guess"])
    for number in range(rounds):
        inputs, truth, known = simulation.guesses(size)
        for _ in range(PASSES * len(inputs) // BATCH):
            rows = simulation.random.integers(len(inputs), size=BATCH)

            def gradient_of(odds: Any, truth: Any = truth[rows], known: Any = known[rows]) -> Any:
                return ((1 + np.tanh(odds / 2)) / 2 - truth) * known

            optimiser.step(inputs[rows], gradient_of, 0.004 * (1.02 - number / rounds))
    return optimiser.mean | {"guess": optimiser.mean["guess"].T}


def _trials(simulation: Simulation, size: int) -> str:
    trials = (simulation.trial([style], TRIAL_DEALS * size // ROUND) for style in (EAGER, PAST))
    normal, past = ("{:+.1f} ± {:.1f}".format(*trial) for trial in trials)
    return f"normal {normal}, past self {past}"


def train_values(simulations: list[Simulation], weights: Arrays, rounds: int, size: int) -> Arrays:
    """Train the networks that value a hand.

    The members of the ensemble take turns to play a round. Meanwhile all learn from earlier rounds.
    """
    optimiser, start = Adam(weights, ["first", "second", "last"]), time.monotonic()
    buffer = ReplayBuffer(np.random.default_rng(simulations[0].random.integers(1 << 62)))
    with ThreadPoolExecutor(len(simulations)) as cores:
        for number in range(rounds + 1):
            for simulation in simulations:
                simulation.use(
                    {name: np.roll(layer, number, 0) for name, layer in optimiser.mean.items()}
                )
            playing = [cores.submit(simulation.example_sets, size) for simulation in simulations]
            for _ in range(size * len(simulations) // ROWS_PER_STEP if number else 0):
                optimiser.step(*buffer.batch(), 0.0005 * (1.02 - number / rounds))
            for played in playing:
                buffer.add(played.result())
            if number and (number % 200 == 0 or number == rounds):
                spent = time.monotonic() - start
                print(f"round {number}, {spent:.0f} s: {_trials(simulations[0], size)}", flush=True)
    return optimiser.mean


def train(weights: Arrays, rounds: int, seed: int, share: float = 1) -> Arrays:
    """Train the beliefs first, since the value networks take them as input."""
    simulations = [Simulation(seed * CORES + core, weights) for core in range(CORES)]
    guessing = train_beliefs(simulations[0], weights, 1 + rounds // 14, int(GUESSING_ROUND * share))
    for simulation in simulations:
        simulation.use(guessing)
    return guessing | train_values(simulations, weights, rounds, int(ROUND * share))


def save(weights: Arrays, archive: Path) -> None:
    """Save the weights with a fingerprint of the features that they were trained on."""
    save_weights(weights, archive, features=fingerprint())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1100, help="of about 8,000 positions")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fresh", action="store_true", help="start from random weights")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    random = np.random.default_rng(options.seed)
    start = random_weights(random) if options.fresh else load_weights(WEIGHTS, random)
    save(train(start, options.rounds, options.seed), options.output)


if __name__ == "__main__":
    main()
