"""The numbers that the network judges, filled in one after another."""

from typing import Annotated

from kalooki.engine.compiling import kernel
from kalooki.engine.interface import FEATURES
from kalooki.engine.limits import MOST_HELD
from kalooki.engine.structs import Float32, struct


@struct
class Features:
    values: Annotated[list[Float32], FEATURES]
    filled: int
    card_outs: Annotated[list[int], MOST_HELD]


@kernel
def put(said: Features, value: float) -> None:
    said.values[said.filled] = value
    said.filled += 1


@kernel
def put_one_of(said: Features, place: int, places: int) -> None:
    said.values[said.filled + min(place, places - 1)] = 1
    said.filled += places
