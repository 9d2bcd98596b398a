"""Train the networks that measure luck, from their present weights: `python -m training.luck`."""

import argparse
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from kalooki.cards import HouseRules
from kalooki.engine.expert.network import POINTS_PER_UNIT
from kalooki.engine.luck.interface import (
    LUCK_FIRST_LAYER,
    LUCK_INPUTS,
    LUCK_SECOND_LAYER,
    SEAT_INPUTS,
)
from kalooki.engine.runtime.structs import new
from kalooki.players.packing import packed_rules
from kalooki.players.weights import LUCK_WEIGHTS, WEIGHTS
from training.adam import Adam
from training.luck_examples import (
    CARELESS,
    EAGER,
    EXPERT,
    GROUP,
    MOST_ROWS,
    SURPRISES,
    LuckExamples,
    play_for_hands,
    play_for_values,
)
from training.simulation import MIXES, Simulation
from training.weights import Arrays, load_weights, save_weights

BATCH, POSITIONS, TD_LAMBDA = 1024, 256, 0.4
_LAYERS, _LAST = ("first", "second", "last"), ("last", "last_bias")
_STYLES = {EXPERT: 0.4, EAGER: 0.4, CARELESS: 0.2}
# Larger tables are the harder to value.
_PLAYERS = {2: 0.4, 3: 0.22, 4: 0.22, 5: 0.16}
_MOST_ROWS_PER_DEAL = 3000


@dataclass(frozen=True)
class Rows:
    """The arrays of `LuckExamples`, copied out."""

    inputs: Any
    surprises: Any
    seat: Any
    following: Any
    left: Any
    margin: Any


class LuckSimulation(Simulation):
    """Deals with the same mix of rules that the expert trains on."""

    def __init__(self, seed: int) -> None:
        mix = MIXES["everyone"]._replace(players=_PLAYERS)
        super().__init__(seed, load_weights(WEIGHTS, np.random.default_rng(seed)), mix)
        self.examples, self._for_hands = new(LuckExamples), False
        self.examples.deal.game.random = seed

    def play(self, rules: HouseRules, styles: Sequence[int], first: int = 0) -> None:
        examples, players = self.examples, len(styles)
        examples.deal.game.players, examples.deal.seen.rules = players, packed_rules(rules)
        examples.styles[:players] = [self._choose(_STYLES) or EXPERT for _ in styles]
        if self._for_hands:
            play_for_hands(examples, self.table.learner, self.table.search)
        else:
            turns = max(0, int(self.random.integers(-3 * players, 12 * players)))
            play_for_values(examples, self.table.learner, self.table.search, turns)

    def rows(self, size: int, for_hands: bool = False) -> Rows:
        examples, self._for_hands, filled, room = (
            self.examples,
            for_hands,
            0,
            size + _MOST_ROWS_PER_DEAL,
        )
        width, seat = LUCK_INPUTS if for_hands else SEAT_INPUTS, np.zeros(room, "i1")
        inputs, surprises = np.zeros((room, width), "f2"), np.zeros((room, SURPRISES), "f4")
        following, left, margin = np.zeros(room, int), np.zeros(room, int), np.zeros(room, "f4")
        while filled < size:
            examples.rows = 0
            while examples.rows < min(size - filled, MOST_ROWS - _MOST_ROWS_PER_DEAL):
                self._play_random_deal()
            new_rows = slice(filled, filled + examples.rows)
            inputs[new_rows] = np.asarray(examples.inputs)[: examples.rows, :width]
            seat[new_rows] = np.asarray(examples.seat)[: examples.rows]
            surprises[new_rows] = np.asarray(examples.surprises)[: examples.rows]
            following[new_rows] = np.asarray(examples.following)[: examples.rows] + filled
            left[new_rows] = np.asarray(examples.left)[: examples.rows]
            margin[new_rows] = np.asarray(examples.margin)[: examples.rows] / POINTS_PER_UNIT
            filled += examples.rows
        parts = inputs, surprises, seat, following, left, margin
        return Rows(*(part[:filled] for part in parts))


def random_layers(random: np.random.Generator, width: int = 1) -> Arrays:
    sizes, layers = (LUCK_INPUTS, LUCK_FIRST_LAYER, LUCK_SECOND_LAYER, width), {}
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


def positions(rows: Rows) -> tuple[Any, Any]:
    """Each position's first row, and its number of seats."""
    starts = np.flatnonzero(rows.seat == 0)
    return starts, np.diff(starts, append=len(rows.seat))


def _rows_of(starts: Any, seats: Any) -> Any:
    return np.repeat(starts + seats - np.cumsum(seats), seats) + np.arange(seats.sum())


def _rivals_mean(values: Any, seats: Any) -> Any:
    """For each row, the mean of the other rows of its position."""
    sums = np.add.reduceat(values, np.cumsum(seats) - seats)
    rivals = np.repeat(seats - 1, seats).astype("f4")[:, None]
    return (np.repeat(sums, seats, 0) - values) / rivals


def _at_the_table(sums: Any, seats: Any) -> Any:
    """What the later layers get from the seats' own: a seat's units, and its rivals' mean."""
    units = np.maximum(sums, 0)
    return np.hstack([units, _rivals_mean(units, seats)])


def value_outputs(layers: Arrays, rows: Rows) -> Any:
    found, (starts, seats) = [], positions(rows)
    for first in range(0, len(starts), POSITIONS):
        these = slice(first, first + POSITIONS)
        features = rows.inputs[_rows_of(starts[these], seats[these])].astype("f4")
        sums = features @ layers["seat"] + layers["seat_bias"]
        found.append(outputs(layers, _at_the_table(sums, seats[these])))
    return np.concatenate(found)


def td_targets(rows: Rows, values: Any, luck: Any, td_lambda: float) -> Any:
    """TD(lambda) targets, from each deal's end backwards, minus the luck of later draws."""
    targets, order = rows.margin.copy(), np.argsort(rows.left, kind="stable")
    for these in np.split(order, np.flatnonzero(np.diff(rows.left[order])) + 1)[1:]:
        after = rows.following[these]
        targets[these] = (
            td_lambda * (targets[after] - luck[after]) + (1 - td_lambda) * values[after]
        )
    return targets


def _step(optimiser: Adam, seats: Any, terms: Any, targets: Any, rate: float, sums: Any) -> Any:
    """Train the later layers on the seat layer's sums. Returns the gradient at those."""

    def gradient_of(found: Any) -> Any:
        return ((found * terms).sum(1) - targets)[:, None] * terms

    gradient = optimiser.step(_at_the_table(sums, seats), gradient_of, rate, goes_back=True)
    own, as_rival = np.hsplit(gradient, 2)
    return (own + _rivals_mean(as_rival, seats)) * (sums > 0)


def _starting_layers(earlier: Arrays | None, random: np.random.Generator) -> Arrays:
    if earlier:
        surprises = {name: [(0, 0)] * (earlier[name].ndim - 1) + [(0, SURPRISES)] for name in _LAST}
        return earlier | {name: np.pad(earlier[name], surprises[name]) for name in _LAST}
    seat = random.normal(0, SEAT_INPUTS**-0.5, (SEAT_INPUTS, SEAT_INPUTS)).astype("f4")
    layers = {"seat": seat, "seat_bias": np.zeros(SEAT_INPUTS, "f4")}
    return layers | random_layers(random, 1 + SURPRISES)


def train_value(
    rows: Rows, passes: int, random: np.random.Generator, earlier: Arrays | None = None
) -> Arrays:
    """Fit by least squares to TD(lambda) targets. With no `earlier` weights, first to the results.

    Extra outputs learn what each *surprise* of the next draw is worth. A surprise has a mean of
    zero, so subtracting it removes noise from the targets without biasing them. Those outputs are
    not saved.
    """
    start, targets = _starting_layers(earlier, random), rows.margin
    seat_optimiser, optimiser = Adam(start, ["seat"]), Adam(start, _LAYERS)
    starts, seats = positions(rows)
    terms = np.c_[np.ones(len(targets), "f4"), rows.surprises]
    for number in range(passes):
        if number or earlier:
            parts = value_outputs(seat_optimiser.mean | optimiser.mean, rows) * terms
            values, luck = parts[:, 0], parts[:, 1:].sum(1)
            targets = td_targets(rows, values, luck, TD_LAMBDA)
            noise = np.std(td_targets(rows, values, luck, 0) - values - luck) * POINTS_PER_UNIT
            print(f"value, pass {number}: a step's noise is {noise:.3f} points", flush=True)
        for full_rate, picked in _batches(len(starts), POSITIONS, number, passes, random):
            batch = _rows_of(starts[picked], seats[picked])
            rate = full_rate / 3 if earlier else full_rate
            learn = partial(_step, optimiser, seats[picked], terms[batch], targets[batch], rate)
            seat_optimiser.step(rows.inputs[batch].astype("f4"), learn, rate)
    last = {name: optimiser.mean[name][..., :1] for name in _LAST}
    return seat_optimiser.mean | optimiser.mean | last


def train_likeness(rows: Rows, passes: int, random: np.random.Generator) -> Arrays:
    """Train a network to pick the real hand out of its group.

    The scores that do so best are the log odds that `other_hands` needs as weights.
    """
    optimiser = Adam(random_layers(random), _LAYERS)
    groups = rows.inputs.reshape(-1, GROUP, LUCK_INPUTS)

    def gradient_of(scores: Any) -> Any:
        return (_chances(scores) - (np.arange(GROUP) == 0)).astype("f4").reshape(-1, 1) * GROUP

    for number in range(passes):
        for rate, batch in _batches(len(groups), BATCH // GROUP, number, passes, random):
            optimiser.step(groups[batch].reshape(-1, LUCK_INPUTS).astype("f4"), gradient_of, rate)
        loss = -np.log(
            _chances(outputs(optimiser.mean, rows.inputs[: 20_000 * GROUP]))[:, 0]
        ).mean()
        print(f"likeness, pass {number + 1}: loss {loss:.3f}", flush=True)
    # This network leaves half of the inputs unused, and zero weights compress to nothing.
    optimiser.mean["first"][~rows.inputs.any(0)] = 0
    return optimiser.mean


def _chances(scores: Any) -> Any:
    scores = scores.reshape(-1, GROUP)
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)


def _batches(
    rows: int, each: int, number: int, passes: int, random: np.random.Generator
) -> list[tuple[float, Any]]:
    """One pass in a random order, as pairs of a learning rate and a batch's rows.

    The learning rate falls to almost zero over all the passes.
    """
    batches = np.array_split(random.permutation(rows), max(1, rows // each))
    return [
        (0.002 * (1.01 - (number + place / len(batches)) / passes), batch)
        for place, batch in enumerate(batches)
    ]


def present_value_layers() -> Arrays:
    with np.load(LUCK_WEIGHTS) as stored:
        names = [name for name in stored if name.startswith("value_")]
        return {name.removeprefix("value_"): stored[name].astype("f4") for name in names}


def train(size: int, seed: int, fresh: bool) -> Arrays:
    """The network that weighs hands is quick to train, and always starts anew."""
    simulation, earlier = LuckSimulation(seed), None if fresh else present_value_layers()
    value = train_value(simulation.rows(size), 5 if fresh else 3, simulation.random, earlier)
    likeness = train_likeness(simulation.rows(size // 24, for_hands=True), 3, simulation.random)
    return named(value, likeness)


def named(value: Arrays, likeness: Arrays) -> Arrays:
    networks = {"value": value, "likeness": likeness}
    return {f"{net}_{name}": each for net in networks for name, each in networks[net].items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rows", type=int, default=17_000_000, help="one for each seat of a position"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=LUCK_WEIGHTS)
    parser.add_argument("--fresh", action="store_true", help="start from random weights")
    options = parser.parse_args()
    save_weights(train(options.rows, options.seed, options.fresh), options.output)


if __name__ == "__main__":
    main()
