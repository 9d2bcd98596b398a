"""Learn the open-card weights that reviews measure luck with: `python -m training.luck`."""

import argparse
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from kalooki.cards import HouseRules
from kalooki.engine.network import POINTS_A_UNIT
from kalooki.engine.open_interface import OPEN_INPUTS, OPEN_NARROW, OPEN_WIDE
from kalooki.engine.structs import new
from kalooki.players.packing import packed_rules
from kalooki.players.weights import OPEN_WEIGHTS, WEIGHTS
from training.layers import Arrays, Fitting, stored_weights
from training.open_examples import (
    CARELESS,
    EAGER,
    EXPERT,
    GROUP,
    MOST_ROWS,
    SURPRISES,
    OpenPractice,
    play_for_hands,
    play_for_values,
)
from training.sparring import Sparring

BATCH, TRACE = 1024, 0.6
_LAYERS = ("first", "second", "last")
_STYLES = {EXPERT: 0.4, EAGER: 0.4, CARELESS: 0.2}
_A_DEAL = 3000  # rows, at the most


@dataclass(frozen=True)
class Rows:
    """As in `OpenPractice`."""

    inputs: Any
    surprises: Any
    following: Any
    left: Any
    margin: Any


class OpenSparring(Sparring):
    """The expert's own mix of rules and tables."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed, stored_weights(WEIGHTS, np.random.default_rng(seed)))
        self.open, self._for_hands = new(OpenPractice), False
        self.open.deal.game.random = seed

    def play(self, rules: HouseRules, styles: Sequence[int], first: int = 0) -> None:
        to, players = self.open, len(styles)
        to.deal.game.players, to.deal.seen.rules = players, packed_rules(rules)
        to.styles[:players] = [self._one_of(_STYLES) or EXPERT for _ in styles]
        if self._for_hands:
            play_for_hands(to, self.at.learner, self.at.search)
        else:
            turns = max(0, int(self.random.integers(-3 * players, 12 * players)))
            play_for_values(to, self.at.learner, self.at.search, turns)

    def rows(self, size: int, for_hands: bool = False) -> Rows:
        to, self._for_hands, filled, room = self.open, for_hands, 0, size + _A_DEAL
        inputs, surprises = np.zeros((room, OPEN_INPUTS), "f2"), np.zeros((room, SURPRISES), "f4")
        following, left, margin = np.zeros(room, int), np.zeros(room, int), np.zeros(room, "f4")
        while filled < size:
            to.rows = 0
            while to.rows < min(size - filled, MOST_ROWS - _A_DEAL):
                self._play_any()
            new_rows = slice(filled, filled + to.rows)
            inputs[new_rows] = np.asarray(to.inputs)[: to.rows]
            surprises[new_rows] = np.asarray(to.surprises)[: to.rows]
            following[new_rows] = np.asarray(to.following)[: to.rows] + filled
            left[new_rows] = np.asarray(to.left)[: to.rows]
            margin[new_rows] = np.asarray(to.margin)[: to.rows] / POINTS_A_UNIT
            filled += to.rows
        return Rows(*(part[:filled] for part in (inputs, surprises, following, left, margin)))


def fresh_layers(random: np.random.Generator, width: int = 1) -> Arrays:
    sizes, layers = (OPEN_INPUTS, OPEN_WIDE, OPEN_NARROW, width), {}
    for name, below, above in zip(_LAYERS, sizes, sizes[1:], strict=False):
        layers[name] = random.normal(0, below**-0.5, (below, above)).astype("f4")
        layers[f"{name}_bias"] = np.zeros(above, "f4")
    return layers


def outputs(layers: Arrays, inputs: Any) -> Any:
    found = []
    for start in range(0, len(inputs), BATCH):
        values = inputs[start : start + BATCH].astype("f4")
        for name in _LAYERS:
            values = values @ layers[name] + layers[f"{name}_bias"]
            values = values if name == _LAYERS[-1] else np.maximum(values, 0)
        found.append(values)
    return np.concatenate(found)


def td_targets(rows: Rows, values: Any, luck: Any, trace: float) -> Any:
    """TD(lambda), backwards from each deal's end, with the luck of later draws taken out."""
    targets, order = rows.margin.copy(), np.argsort(rows.left, kind="stable")
    for these in np.split(order, np.flatnonzero(np.diff(rows.left[order])) + 1)[1:]:
        after = rows.following[these]
        targets[these] = trace * (targets[after] - luck[after]) + (1 - trace) * values[after]
    return targets


def learn_value(rows: Rows, passes: int, random: np.random.Generator) -> Arrays:
    """Least squares: first on the results, and then on the network's own next values.

    Further outputs learn what each surprise of the next draw is worth. A surprise has a mean of
    zero, so they take noise out of the targets and leave the value as it is. They are not kept.
    """
    fitting, targets = Fitting(fresh_layers(random, 1 + SURPRISES), _LAYERS), rows.margin
    terms = np.c_[np.ones(len(targets), "f4"), rows.surprises]
    for number in range(passes):
        if number:
            parts = outputs(fitting.mean, rows.inputs) * terms
            values, luck = parts[:, 0], parts[:, 1:].sum(1)
            targets = td_targets(rows, values, luck, TRACE)
            noise = np.std(td_targets(rows, values, luck, 0) - values - luck) * POINTS_A_UNIT
            print(f"value, pass {number}: a step's noise is {noise:.3f} points", flush=True)
        for size, batch in _batches(len(targets), BATCH, number, passes, random):

            def error_of(found: Any, by: Any = terms[batch], wanted: Any = targets[batch]) -> Any:
                return ((found * by).sum(1) - wanted)[:, None] * by

            fitting.learn(rows.inputs[batch].astype("f4"), error_of, size)
    last = {name: fitting.mean[name][..., :1] for name in ("last", "last_bias")}
    return fitting.mean | last


def learn_likeness(rows: Rows, passes: int, random: np.random.Generator) -> Arrays:
    """To pick the real hand out of its group. The best scores for that are the log odds sought."""
    fitting = Fitting(fresh_layers(random), _LAYERS)
    groups = rows.inputs.reshape(-1, GROUP, OPEN_INPUTS)

    def error_of(scores: Any) -> Any:
        return (_chances(scores) - (np.arange(GROUP) == 0)).astype("f4").reshape(-1, 1) * GROUP

    for number in range(passes):
        for size, batch in _batches(len(groups), BATCH // GROUP, number, passes, random):
            fitting.learn(groups[batch].reshape(-1, OPEN_INPUTS).astype("f4"), error_of, size)
        loss = -np.log(_chances(outputs(fitting.mean, rows.inputs[: 20_000 * GROUP]))[:, 0]).mean()
        print(f"likeness, pass {number + 1}: loss {loss:.3f}", flush=True)
    # It leaves half of the inputs unused, and zeros take no room in the archive.
    fitting.mean["first"][~rows.inputs.any(0)] = 0
    return fitting.mean


def _chances(scores: Any) -> Any:
    scores = scores.reshape(-1, GROUP)
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)


def _batches(
    rows: int, each: int, number: int, passes: int, random: np.random.Generator
) -> list[tuple[float, Any]]:
    """One pass in a random order, with a step size that falls to nothing over all of them."""
    batches = np.array_split(random.permutation(rows), max(1, rows // each))
    return [
        (0.002 * (1.01 - (number + place / len(batches)) / passes), batch)
        for place, batch in enumerate(batches)
    ]


def train(size: int, seed: int) -> Arrays:
    sparring = OpenSparring(seed)
    value = learn_value(sparring.rows(size), 6, sparring.random)
    likeness = learn_likeness(sparring.rows(size // 4, for_hands=True), 3, sparring.random)
    return named(value, likeness)


def named(value: Arrays, likeness: Arrays) -> Arrays:
    networks = {"value": value, "likeness": likeness}
    return {f"{net}_{name}": each for net in networks for name, each in networks[net].items()}


def save(weights: Arrays, archive: Path) -> None:
    halves: Arrays = {name: np.ascontiguousarray(layer, "<f2") for name, layer in weights.items()}
    np.savez_compressed(archive, **halves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rows", type=int, default=3_000_000, help="one for each seat of a position"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=OPEN_WEIGHTS)
    options = parser.parse_args()
    save(train(options.rows, options.seed), options.output)


if __name__ == "__main__":
    main()
