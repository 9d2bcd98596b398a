"""Training a network's weights with the Adam optimiser, in NumPy."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from training.weights import Arrays


class Adam:
    """Adam for a stack of layers with ReLU between them. `mean` is a running mean of the weights.

    The arrays may have a first axis for several networks, each of which gets a batch of its own.
    """

    def __init__(self, weights: Arrays, layers: Sequence[str]) -> None:
        self._layers, self._steps = layers, 0
        names = [layer + part for layer in layers for part in ("", "_bias")]
        self._weights = {name: weights[name].copy() for name in names}
        self.mean = {name: weights[name].copy() for name in names}
        self._first_moments = {name: np.zeros_like(weights[name]) for name in names}
        self._second_moments = {name: np.zeros_like(weights[name]) for name in names}

    def step(
        self,
        inputs: Any,
        gradient_of: Callable[[Any], Any],
        learning_rate: float,
        goes_back: bool = False,
    ) -> Any:
        """Learn from one batch. `gradient_of` gives the loss's gradient, given the outputs.

        With `goes_back`, it returns the gradient at the inputs, for any layers before these.
        """
        values, weights = [inputs], self._weights
        for layer in self._layers:
            sums = values[-1] @ weights[layer] + weights[f"{layer}_bias"][..., None, :]
            values.append(sums if layer == self._layers[-1] else np.maximum(sums, 0, out=sums))
        error, gradients = gradient_of(values.pop()) / inputs.shape[-2], {}
        for layer in reversed(self._layers):
            layer_input = values.pop()
            gradients[layer], gradients[f"{layer}_bias"] = (
                layer_input.swapaxes(-1, -2) @ error,
                error.sum(-2),
            )
            if values:
                error = error @ weights[layer].swapaxes(-1, -2) * (layer_input > 0)
        at_inputs = error @ weights[layer].T * len(inputs) if goes_back else None
        self._steps += 1
        for name, gradient in gradients.items():
            first, second = self._first_moments[name], self._second_moments[name]
            # The tiny constants keep the moments of unused units from becoming subnormal, which is
            # slow.
            first += 0.1 * (gradient + 1e-15 - first)
            second += 0.001 * (gradient * gradient + 1e-20 - second)
            spread = np.sqrt(second / (1 - 0.999**self._steps)) + 1e-8
            weights[name] -= learning_rate * (first / spread + 0.01 * weights[name])
            self.mean[name] += max(0.002, 10 / (self._steps + 10)) * (
                weights[name] - self.mean[name]
            )
        return at_inputs
