"""The expert's weights as NumPy arrays: making, loading and saving them."""

from pathlib import Path
from typing import Any

import numpy as np

from kalooki.engine.expert.weights import LAYERS, Weights

# Arrays by the names of their layers.
Arrays = dict[str, Any]
_OUTPUT_LAYERS = ("last", "guess")


def random_weights(random: np.random.Generator) -> Arrays:
    weights = {name: np.array(getattr(Weights(), name)) for name in LAYERS}
    for name in LAYERS[::2]:
        scale = 0.02 if name in _OUTPUT_LAYERS else 0.1
        weights[name] += random.normal(0, scale, weights[name].shape).astype(np.float32)
    return weights


def load_weights(archive: Path, random: np.random.Generator) -> Arrays:
    """Load an archive, which may be for smaller networks.

    Inputs and outputs that it lacks start at zero. Hidden units and layers that it lacks are
    random.
    """
    weights = random_weights(random)
    with np.load(archive) as stored:
        for name in weights.keys() & stored.keys():
            units = None if name in _OUTPUT_LAYERS else stored[name].shape[-1]
            weights[name][..., :units] = 0
            weights[name][tuple(map(slice, stored[name].shape))] = stored[name]
    return weights


def save_weights(weights: Arrays, archive: Path, **extra: Any) -> None:
    """Write the weights in half precision, and any other arrays as they are."""
    halves: Arrays = {name: np.ascontiguousarray(layer, "<f2") for name, layer in weights.items()}
    np.savez_compressed(archive, **extra, **halves)
