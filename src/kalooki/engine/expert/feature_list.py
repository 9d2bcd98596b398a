"""A list of a network's inputs, filled in one after another."""

from typing import Annotated

from kalooki.engine.expert.feature_set import FEATURES
from kalooki.engine.runtime.compiling import kernel
from kalooki.engine.runtime.structs import Float32, struct


@struct
class FeatureList:
    values: Annotated[list[Float32], FEATURES]
    filled: int


@kernel
def put(features: FeatureList, value: float) -> None:
    features.values[features.filled] = value
    features.filled += 1


@kernel
def put_one_hot(features: FeatureList, place: int, places: int) -> None:
    """Add `places` values, all 0 but for a 1 at `place`, or at the end if `place` is beyond it."""
    for each in range(places):
        put(features, each == min(place, places - 1))
