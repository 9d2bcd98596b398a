"""Learn the expert's weights by self-play: `uv run python -m training.train`."""

import argparse
import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from kalooki.cards import STANDARD, HouseRules
from kalooki.engine.heuristics import Choice
from kalooki.engine.interface import FEATURES, LAYERS, MEMBERS, Weights
from kalooki.engine.judging import Expert
from kalooki.engine.network import POINTS_A_UNIT
from kalooki.engine.search import Search
from kalooki.engine.simulator import Game
from kalooki.engine.structs import new
from kalooki.players.packing import pack_hand
from kalooki.players.weights import WEIGHTS
from training.features import fingerprint
from training.self_play import EAGER, LEARNER, MOST_EXAMPLES, PATIENT, Examples, play_deal

# One member's arrays, by the names in LAYERS.
Member = dict[str, Any]
BATCH, MEMORY, PASSES, FIRST_STEP = 512, 600_000, 3, 0.001
# A deal adds fewer than a thousand examples.
ROUND = MOST_EXAMPLES - 1000
TRIAL_DEALS = 4000


class Learner:
    """Plays deals with the current weights."""

    def __init__(self, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self.game, self.expert, self.examples = new(Game), new(Expert), new(Examples)
        self.game.random, self.expert.net.members = seed, 1
        self._search, self._choice = new(Search), Choice()

    def use(self, weights: Member) -> None:
        for name in LAYERS:
            np.asarray(getattr(self.expert.net.weights, name))[0] = weights[name]

    def play(self, rules: HouseRules, opponents: Sequence[int]) -> None:
        self.game.players = 1 + len(opponents)
        self.examples.styles[: self.game.players] = [LEARNER, *opponents]
        view = pack_hand((), (), False, rules).seen
        play_deal(self.game, self.expert, self._search, view, self._choice, self.examples)

    def practise(self, size: int) -> tuple[Any, Any]:
        """Mostly the standard game for two; opponents lay early, hold back, or are the network."""
        examples, random = self.examples, self.random
        examples.rows, examples.exploring, examples.trace = 0, 50, 0.6
        while examples.rows < size:
            rules = self._house_rules() if random.random() < 0.2 else STANDARD
            players = int(random.choice([2, 3, 4], p=[0.76, 0.12, 0.12]))
            styles = random.choice([EAGER, PATIENT, LEARNER], players - 1, p=[0.65, 0.15, 0.2])
            self.play(rules, styles.tolist())
        features, targets = np.asarray(examples.features), np.asarray(examples.target)
        units = np.array([POINTS_A_UNIT, 1], "f4")
        return features[: examples.rows], targets[: examples.rows] / units

    def against_normal(self, deals: int) -> tuple[float, float]:
        """The margin a deal, and the share of deals won."""
        examples = self.examples
        examples.deals, examples.wins, examples.margins, examples.exploring = 0, 0, 0, 0
        for _ in range(deals):
            examples.rows = 0
            self.play(STANDARD, [EAGER])
        return examples.margins / deals, examples.wins / deals

    def _house_rules(self) -> HouseRules:
        def pick(usual: list[int], least: int) -> int:
            odd = self.random.random() < 0.25
            return int(self.random.integers(least, 101) if odd else self.random.choice(usual))

        return HouseRules(
            opening=pick([30, 40, 51], 1),
            jokers=int(self.random.choice([0, 1, 2, 2, 3, 4, 4])),
            joker_penalty=pick([15, 25, 30], 0),
            kalooki_bonus=pick([0, 25, 50], 0),
            low_ace=bool(self.random.integers(2)),
            take=("any-meld", "use-card", "free")[self.random.integers(3)],
        )


def fresh_weights(random: np.random.Generator) -> Member:
    weights = {name: np.array(getattr(Weights(), name)[0]) for name in LAYERS}
    for name, scale in (("first", 0.1), ("second", 0.1), ("last", 0.02)):
        weights[name] += random.normal(0, scale, weights[name].shape).astype(np.float32)
    return weights


def gradients(weights: Member, features: Any, targets: Any) -> Member:
    """Of the mean squared error."""
    wide = np.maximum(features @ weights["first"] + weights["first_bias"], 0)
    narrow = np.maximum(wide @ weights["second"] + weights["second_bias"], 0)
    error = (narrow @ weights["last"] + weights["last_bias"] - targets) / len(features)
    narrow_error = error @ weights["last"].T * (narrow > 0)
    wide_error = narrow_error @ weights["second"].T * (wide > 0)
    found = {}
    for name, inputs, errors in (
        ("first", features, wide_error),
        ("second", wide, narrow_error),
        ("last", narrow, error),
    ):
        found[name], found[f"{name}_bias"] = inputs.T @ errors, errors.sum(0)
    return found


def train(rounds: int, seed: int, size: int = ROUND) -> Member:
    """Adam on a window of recent examples. A running mean of the weights plays, and is kept."""
    random, learner = np.random.default_rng(seed), Learner(seed)
    weights = fresh_weights(random)
    mean = {name: value.copy() for name, value in weights.items()}
    first, second = ({name: np.zeros_like(weights[name]) for name in LAYERS} for _ in range(2))
    features, targets = np.zeros((MEMORY, FEATURES), np.float32), np.zeros((MEMORY, 2), np.float32)
    seen, steps, start = 0, 0, time.monotonic()
    for number in range(1, rounds + 1):
        learner.use(mean)
        new_features, new_targets = learner.practise(size)
        rows = (seen + np.arange(len(new_features))) % MEMORY
        features[rows], targets[rows] = new_features, new_targets
        seen += len(rows)
        step = FIRST_STEP * (1.03 - number / rounds)
        window = min(seen, MEMORY, 100_000 + seen // 8)
        for _ in range(PASSES * len(rows) // BATCH):
            batch = (seen - 1 - random.integers(window, size=BATCH)) % MEMORY
            steps += 1
            for name, slope in gradients(weights, features[batch], targets[batch]).items():
                # The floor keeps idle units' moments clear of slow subnormal numbers.
                first[name] += 0.1 * (slope + 1e-15 - first[name])
                second[name] += 0.001 * (slope * slope + 1e-20 - second[name])
                spread = np.sqrt(second[name] / (1 - 0.999**steps)) + 1e-8
                weights[name] -= step * (first[name] / spread + 0.01 * weights[name])
                mean[name] += max(0.002, 10 / (steps + 10)) * (weights[name] - mean[name])
        if number % 100 == 0 or number == rounds:
            margin, wins = learner.against_normal(TRIAL_DEALS * size // ROUND)
            result = f"margin {margin:+.1f}, wins {wins:.1%}"
            print(f"round {number}, {time.monotonic() - start:.0f} s: {result}", flush=True)
    return mean


def save(members: Sequence[Member], archive: Path) -> None:
    """With the weights goes a fingerprint of the features that they were learnt on."""
    layers: Member = {name: np.stack([member[name] for member in members]) for name in LAYERS}
    halves: Member = {name: layer.astype("<f2") for name, layer in layers.items()}
    np.savez_compressed(archive, features=fingerprint(), **halves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=500, help="of about 39,000 examples")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    members = [train(options.rounds, options.seed + member) for member in range(MEMBERS)]
    save(members, options.output)


if __name__ == "__main__":
    main()
