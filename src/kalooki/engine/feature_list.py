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
    marks: Annotated[list[int], MOST_HELD]  # of cards, as `rank` sorts them


@kernel
def put(said: Features, value: float) -> None:
    said.values[said.filled] = value
    said.filled += 1


@kernel
def add(said: Features, ahead: int, value: float) -> None:
    """To a feature that is a sum, so many places past those filled."""
    said.values[said.filled + ahead] += value


@kernel
def rank(said: Features, ranked: int, mark: int) -> None:
    """Sort one more mark in among so many, the highest first."""
    while ranked and said.marks[ranked - 1] < mark:
        said.marks[ranked] = said.marks[ranked - 1]
        ranked -= 1
    said.marks[ranked] = mark


@kernel
def put_one_of(said: Features, place: int, places: int) -> None:
    said.values[said.filled + min(place, places - 1)] = 1
    said.filled += places
