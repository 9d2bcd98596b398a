"""The most recent examples of each kind, and the weight of each kind in the loss."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from kalooki.engine.expert.feature_set import FEATURES
from kalooki.engine.state.interface import ENSEMBLE_SIZE, MARGIN, OUTPUTS
from training.simulation import ExampleSets

# The optimiser takes one step for this many rows played.
ROWS_PER_STEP = 160
# The margin decides most moves, so it weighs most. The other outputs share its hidden units.
_OUTPUT_WEIGHTS = np.where(np.arange(OUTPUTS) == MARGIN, 1, 0.2).astype("f4")


@dataclass(frozen=True)
class Kind:
    """One kind of example. The less luck its targets contain, the more its errors weigh."""

    capacity: int
    per_batch: int
    error_weight: float
    difference_weight: float = 0  # for the difference between a pair's two errors


KINDS = ExampleSets(
    played=Kind(600_000, 256, 1),
    moves=Kind(150_000, 64, 0.3, 1),
    hands=Kind(150_000, 64, 0.3, 10),
    draws=Kind(30_000, 48, 5, 30),
)


class ReplayBuffer:
    def __init__(self, random: np.random.Generator) -> None:
        self._random, self._seen = random, [0] * len(KINDS)
        self._rows = [
            np.zeros((kind.capacity, 1 + bool(kind.difference_weight), FEATURES + OUTPUTS), "f4")
            for kind in KINDS
        ]

    def add(self, example_sets: ExampleSets) -> None:
        for place, (rows, new) in enumerate(zip(self._rows, example_sets, strict=True)):
            rows[(self._seen[place] + np.arange(len(new))) % len(rows)] = new
            self._seen[place] += len(new)

    def batch(self) -> tuple[Any, Callable[[Any], Any]]:
        """Features for each member, and a function from its outputs to the loss's gradient."""
        parts = [self._sample(place) for place in range(len(KINDS))]
        batch = np.concatenate(parts, axis=1)

        def gradient_of(outputs: Any) -> Any:
            errors = (outputs - batch[..., FEATURES:]) * _OUTPUT_WEIGHTS
            ends = np.cumsum([part.shape[1] for part in parts])
            for kind, own in zip(KINDS, np.split(errors, ends[:-1], axis=1), strict=True):
                apart = (own[:, ::2] - own[:, 1::2]) * kind.difference_weight
                own *= kind.error_weight
                own[:, ::2] += apart
                own[:, 1::2] -= apart
            return errors

        return batch[..., :FEATURES], gradient_of

    def _sample(self, place: int) -> Any:
        """Sample recent examples.

        The window starts small, since the weights change quickly at first.
        """
        rows, seen = self._rows[place], self._seen[place]
        window = min(seen, len(rows), len(rows) // 6 + seen // 4)
        size = (ENSEMBLE_SIZE, KINDS[place].per_batch if window else 0)
        chosen = rows[(seen - 1 - self._random.integers(max(1, window), size=size)) % len(rows)]
        return chosen.reshape(ENSEMBLE_SIZE, -1, FEATURES + OUTPUTS)
