"""Train the expert, starting from its present weights: `python -m training.train FOLDER`.

Training goes in stages, until several in a row have brought no gain. After each, the folder gets
the weights so far, and a checkpoint from which the same command goes on.
"""

import argparse
import os
import pickle
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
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
from training.simulation import MIXES, Simulation
from training.turns import PAST
from training.weights import Arrays, load_weights, random_weights, save_weights

BATCH, PASSES = 512, 2
# The rows in a round. Each leaves room for one more deal, which adds fewer than a thousand examples
# and five thousand guesses.
ROUND, GUESSING_ROUND = MOST_EXAMPLES - 1000, MOST_GUESSES - 5000
ROUNDS_PER_GUESSING_ROUND, TRIAL_DEALS_PER_ROUND = 30, 40
# The belief network's learning rate, as a multiple of the value networks'.
GUESSING_RATE = 4


@dataclass(frozen=True)
class Plan:
    mix: str = "everyone"
    rounds: int = 120  # in a stage
    rate: float = 0.0002  # the first stage's learning rate
    patience: int = 5  # how many stages may bring no gain
    seed: int = 1
    cores: int = 2
    share: float = 1  # of a round's full size


@dataclass
class Progress:
    """All that a checkpoint holds. `gains` has each stage's margin against the `start` weights."""

    start: Arrays
    values: Adam
    beliefs: Adam
    gains: list[float] = field(default_factory=list)

    @staticmethod
    def starting_from(weights: Arrays) -> "Progress":
        beliefs = Adam(weights | {"guess": weights["guess"].T}, ["clue", "guess"])
        return Progress(weights, Adam(weights, ["first", "second", "last"]), beliefs)

    @property
    def guessing(self) -> Arrays:
        return self.beliefs.mean | {"guess": self.beliefs.mean["guess"].T}

    @property
    def weights(self) -> Arrays:
        return self.guessing | self.values.mean

    def is_gaining(self, patience: int) -> bool:
        return not self.gains or max(self.gains) in self.gains[-patience:]


def _train_beliefs(optimiser: Adam, simulation: Simulation, size: int, rate: float) -> None:
    """Train the network that guesses at hidden hands, with logistic loss, on new deals."""
    inputs, truth, known = simulation.guesses(size)
    for _ in range(PASSES * len(inputs) // BATCH):
        rows = simulation.random.integers(len(inputs), size=BATCH)

        def gradient_of(odds: Any, truth: Any = truth[rows], known: Any = known[rows]) -> Any:
            return ((1 + np.tanh(odds / 2)) / 2 - truth) * known

        optimiser.step(inputs[rows], gradient_of, rate)


def _train_values(
    optimiser: Adam, simulations: list[Simulation], buffer: ReplayBuffer, plan: Plan, rate: float
) -> None:
    """Train the networks that value a hand.

    The members of the ensemble take turns to play a round. Meanwhile all learn from earlier rounds.
    """
    size = int(ROUND * plan.share)
    with ThreadPoolExecutor(len(simulations)) as cores:
        for number in range(plan.rounds):
            rotated = {name: np.roll(layer, number, 0) for name, layer in optimiser.mean.items()}
            for simulation in simulations:
                simulation.use(rotated)
            playing = [cores.submit(simulation.example_sets, size) for simulation in simulations]
            for _ in range(size * len(simulations) // ROWS_PER_STEP if number else 0):
                optimiser.step(*buffer.batch(), rate)
            for played in playing:
                buffer.add(played.result())


def stages(progress: Progress, plan: Plan) -> Iterator[str]:
    """Train for as long as it gains. Yields how each stage did against the starting weights."""
    mix, seed = MIXES[plan.mix], (plan.seed << 20) + len(progress.gains) * plan.cores
    simulations = [Simulation(seed + core, progress.start, mix) for core in range(plan.cores)]
    first, buffer = simulations[0], ReplayBuffer(np.random.default_rng(seed))
    while progress.is_gaining(plan.patience):
        rate = plan.rate / (1 + len(progress.gains) / 2)
        first.use(progress.weights)
        # The beliefs come first, since the value networks take them as input.
        for _ in range(1 + plan.rounds // ROUNDS_PER_GUESSING_ROUND):
            size = int(GUESSING_ROUND * plan.share)
            _train_beliefs(progress.beliefs, first, size, GUESSING_RATE * rate)
        for simulation in simulations:
            simulation.use(progress.guessing)
        _train_values(progress.values, simulations, buffer, plan, rate)
        first.use(progress.weights)
        deals = int(TRIAL_DEALS_PER_ROUND * plan.rounds * plan.share)
        trials = {n: first.trial([PAST] * (n - 1), deals) for n in (2, 4) if n in mix.players}
        progress.gains.append(statistics.fmean(gain for gain, _ in trials.values()))
        yield ", ".join(
            "{} players {:+.2f} ± {:.2f}".format(n, *each) for n, each in trials.items()
        )


def train(start: Arrays, plan: Plan, folder: Path) -> Iterator[str]:
    """As `stages`, with the folder's checkpoint read first, and written after each."""
    checkpoint, partial = folder / "checkpoint.pickle", folder / "checkpoint.partial"
    folder.mkdir(parents=True, exist_ok=True)
    if checkpoint.exists():
        progress = Progress(**pickle.loads(checkpoint.read_bytes()))
    else:
        progress = Progress.starting_from(start)
    for report in stages(progress, plan):
        partial.write_bytes(pickle.dumps(vars(progress)))
        partial.replace(checkpoint)
        # The fingerprint tells which features the weights were trained on.
        save_weights(progress.weights, folder / WEIGHTS.name, features=fingerprint())
        yield f"stage {len(progress.gains)}: {report}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--mix", choices=MIXES, default=Plan.mix)
    parser.add_argument("--rounds", type=int, default=Plan.rounds, help="in a stage")
    parser.add_argument("--rate", type=float, default=Plan.rate, help="the first learning rate")
    parser.add_argument("--patience", type=int, default=Plan.patience, help="stages with no gain")
    parser.add_argument("--seed", type=int, default=Plan.seed)
    parser.add_argument("--cores", type=int, default=Plan.cores)
    parser.add_argument("--fresh", action="store_true", help="start from random weights")
    options, began = vars(parser.parse_args()), time.monotonic()
    random, folder = np.random.default_rng(options["seed"]), options.pop("folder")
    start = random_weights(random) if options.pop("fresh") else load_weights(WEIGHTS, random)
    for report in train(start, Plan(**options), folder):
        print(f"{time.monotonic() - began:.0f} s, {report}", flush=True)


if __name__ == "__main__":
    main()
