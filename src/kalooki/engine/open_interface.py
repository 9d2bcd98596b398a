"""All that passes between the coach and the kernels that see every hand of a finished deal."""

from typing import Annotated

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.game import Game
from kalooki.engine.interface import PackedView
from kalooki.engine.structs import Float32, struct

# A network's inputs are two halves: one about a seat, and one about the rest of the table.
HALF, OPEN_INPUTS, OPEN_WIDE, OPEN_NARROW = 136, 272, 128, 32

# The entry that takes an `OpenTurn`, which it finds right after the `OpenWeights` in its struct.
LOOK_BACK = "luck_of_turn"


@struct
class OpenDeal:
    game: Game
    seen: PackedView  # for its rules and its table
    draws: int  # whether the player to move has already chosen to leave the discard


@struct
class BySeat:
    points: Annotated[list[float], MOST_PLAYERS]


@struct
class OpenTurn:
    """A turn that was played, and what the kernels make of it."""

    before: OpenDeal
    after: OpenDeal
    drew: int  # the top of the stock, rather than take the discard
    outlook: BySeat  # the expected margins before it
    draw: BySeat  # the luck of the card drawn
    lie: BySeat  # the luck of where the hidden cards lay


@struct
class Layers:
    first: Annotated[list[list[Float32]], OPEN_INPUTS, OPEN_WIDE]
    first_bias: Annotated[list[Float32], OPEN_WIDE]
    second: Annotated[list[list[Float32]], OPEN_WIDE, OPEN_NARROW]
    second_bias: Annotated[list[Float32], OPEN_NARROW]
    last: Annotated[list[Float32], OPEN_NARROW]
    last_bias: Annotated[list[Float32], 1]


@struct
class OpenWeights:
    value: Layers  # a seat's margin
    likeness: Layers  # the log of how much likelier a hand is in a real deal than as a made-up one


OPEN_LAYERS = tuple(
    f"{network}_{layer}{part}"
    for network in ("value", "likeness")
    for layer in ("first", "second", "last")
    for part in ("", "_bias")
)
