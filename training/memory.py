"""The latest lessons of each kind, and what each kind's errors count for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from kalooki.engine.interface import FEATURES, MARGIN, MEMBERS, OUTPUTS
from training.sparring import Lessons

# A step is taken for every so many rows played.
ROWS_A_STEP = 160
# The margin decides most moves; the other outputs are chances, and share its hidden units.
_OF_AN_OUTPUT = np.where(np.arange(OUTPUTS) == MARGIN, 1, 0.2).astype("f4")


@dataclass(frozen=True)
class Kind:
    """The less luck is left in a kind's targets, the more their errors weigh."""

    kept: int
    in_a_batch: int
    own_error: float
    difference: float = 0  # between the errors of a pair


KINDS = Lessons(
    played=Kind(600_000, 256, 1),
    moves=Kind(150_000, 64, 0.3, 1),
    hands=Kind(150_000, 64, 0.3, 10),
    draws=Kind(30_000, 48, 5, 30),
)


class Memory:
    def __init__(self, random: np.random.Generator) -> None:
        self._random, self._seen = random, [0] * len(KINDS)
        self._rows = [
            np.zeros((kind.kept, 1 + bool(kind.difference), FEATURES + OUTPUTS), "f4")
            for kind in KINDS
        ]

    def keep(self, lessons: Lessons) -> None:
        for place, (rows, new) in enumerate(zip(self._rows, lessons, strict=True)):
            rows[(self._seen[place] + np.arange(len(new))) % len(rows)] = new
            self._seen[place] += len(new)

    def batch(self) -> tuple[Any, Callable[[Any], Any]]:
        """Features for each member, and the slope of the loss at the outputs that they give."""
        parts = [self._some(place) for place in range(len(KINDS))]
        batch = np.concatenate(parts, axis=1)

        def error_of(outputs: Any) -> Any:
            errors = (outputs - batch[..., FEATURES:]) * _OF_AN_OUTPUT
            ends = np.cumsum([part.shape[1] for part in parts])
            for kind, own in zip(KINDS, np.split(errors, ends[:-1], axis=1), strict=True):
                apart = (own[:, ::2] - own[:, 1::2]) * kind.difference
                own *= kind.own_error
                own[:, ::2] += apart
                own[:, 1::2] -= apart
            return errors

        return batch[..., :FEATURES], error_of

    def _some(self, place: int) -> Any:
        """Early on the weights change quickly, so lessons go stale sooner."""
        rows, seen = self._rows[place], self._seen[place]
        window = min(seen, len(rows), len(rows) // 6 + seen // 4)
        size = (MEMBERS, KINDS[place].in_a_batch if window else 0)
        chosen = rows[(seen - 1 - self._random.integers(max(1, window), size=size)) % len(rows)]
        return chosen.reshape(MEMBERS, -1, FEATURES + OUTPUTS)
