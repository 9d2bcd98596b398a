"""The weights as NumPy arrays, and how they learn."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from kalooki.engine.interface import LAYERS, Weights

# By the names in LAYERS.
Arrays = dict[str, Any]
_LAST = ("last", "guess")


def fresh_weights(random: np.random.Generator) -> Arrays:
    weights = {name: np.array(getattr(Weights(), name)) for name in LAYERS}
    for name in LAYERS[::2]:
        scale = 0.02 if name in _LAST else 0.1
        weights[name] += random.normal(0, scale, weights[name].shape).astype(np.float32)
    return weights


def stored_weights(archive: Path, random: np.random.Generator) -> Arrays:
    """Inputs and outputs that the archive lacks start at zero; hidden units and layers afresh."""
    weights = fresh_weights(random)
    with np.load(archive) as stored:
        for name in weights.keys() & stored.keys():
            units = None if name in _LAST else stored[name].shape[-1]
            weights[name][..., :units] = 0
            weights[name][tuple(map(slice, stored[name].shape))] = stored[name]
    return weights


class Fitting:
    """Adam on some layers, with ReLU between them. `mean` is a running mean of the weights.

    Arrays may have a first axis for several networks, which each get a batch of their own.
    """

    def __init__(self, weights: Arrays, layers: Sequence[str]) -> None:
        self._layers, self._steps = layers, 0
        names = [layer + part for layer in layers for part in ("", "_bias")]
        self._now = {name: weights[name].copy() for name in names}
        self.mean = {name: weights[name].copy() for name in names}
        self._first = {name: np.zeros_like(weights[name]) for name in names}
        self._second = {name: np.zeros_like(weights[name]) for name in names}

    def learn(self, inputs: Any, error_of: Callable[[Any], Any], size: float) -> None:
        """One step. `error_of` gives the loss's slope at each output."""
        values, now = [inputs], self._now
        for layer in self._layers:
            sums = values[-1] @ now[layer] + now[f"{layer}_bias"][..., None, :]
            values.append(sums if layer == self._layers[-1] else np.maximum(sums, 0, out=sums))
        error, slopes = error_of(values.pop()) / inputs.shape[-2], {}
        for layer in reversed(self._layers):
            below = values.pop()
            slopes[layer], slopes[f"{layer}_bias"] = below.swapaxes(-1, -2) @ error, error.sum(-2)
            if values:
                error = error @ now[layer].swapaxes(-1, -2) * (below > 0)
        self._steps += 1
        for name, slope in slopes.items():
            first, second = self._first[name], self._second[name]
            # The floor keeps idle units' moments clear of slow subnormal numbers.
            first += 0.1 * (slope + 1e-15 - first)
            second += 0.001 * (slope * slope + 1e-20 - second)
            spread = np.sqrt(second / (1 - 0.999**self._steps)) + 1e-8
            now[name] -= size * (first / spread + 0.01 * now[name])
            self.mean[name] += max(0.002, 10 / (self._steps + 10)) * (now[name] - self.mean[name])
