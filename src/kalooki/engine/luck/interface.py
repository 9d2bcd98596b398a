"""The structs that pass between the coach and the kernels that measure a finished deal's luck."""

from typing import Annotated

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.runtime.structs import Float32, struct
from kalooki.engine.state.game import Game
from kalooki.engine.state.interface import PackedView

# A network's inputs are two halves: one about a seat, and one about the rest of the table.
SEAT_INPUTS, LUCK_INPUTS, LUCK_FIRST_LAYER, LUCK_SECOND_LAYER = 136, 272, 128, 32


@struct
class FaceUpDeal:
    """A deal between turns, with every hand and the stock known."""

    game: Game
    seen: PackedView  # only its rules and its table matter
    draws: int  # whether the player to move has already chosen to draw


@struct
class BySeat:
    points: Annotated[list[float], MOST_PLAYERS]


@struct
class LuckTurn:
    """A turn that was played, with all cards face up. The kernels fill in the last three fields."""

    before: FaceUpDeal
    after: FaceUpDeal
    drew: int  # whether the player drew, rather than took the discard
    outlook: BySeat  # the expected margins before the turn
    draw: BySeat  # the luck of the card drawn
    lie: BySeat  # the luck of where the hidden cards lay


@struct
class Layers:
    first: Annotated[list[list[Float32]], LUCK_INPUTS, LUCK_FIRST_LAYER]
    first_bias: Annotated[list[Float32], LUCK_FIRST_LAYER]
    second: Annotated[list[list[Float32]], LUCK_FIRST_LAYER, LUCK_SECOND_LAYER]
    second_bias: Annotated[list[Float32], LUCK_SECOND_LAYER]
    last: Annotated[list[Float32], LUCK_SECOND_LAYER]
    last_bias: Annotated[list[Float32], 1]


@struct
class LuckWeights:
    value: Layers  # a seat's margin
    # The log of how much likelier a hand is in a real deal than among sampled hands.
    likeness: Layers


LUCK_LAYERS = tuple(
    f"{network}_{layer}{part}"
    for network in ("value", "likeness")
    for layer in ("first", "second", "last")
    for part in ("", "_bias")
)
