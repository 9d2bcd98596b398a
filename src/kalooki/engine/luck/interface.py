"""The structs that pass between the coach and the kernels that work with every card face up."""

from typing import Annotated

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.runtime.structs import Float32, struct
from kalooki.engine.state.game import Game
from kalooki.engine.state.interface import PackedView

# A network's inputs are two halves: one about a seat, and one about the rest of the table.
SEAT_INPUTS, LUCK_INPUTS, LUCK_FIRST_LAYER, LUCK_SECOND_LAYER = 136, 272, 128, 32
MOST_MOVES, MOST_PLAY_OUTS = 6, 512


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
    """A turn that was played, with all cards face up. The kernels fill in the last four fields."""

    before: FaceUpDeal
    after: FaceUpDeal
    drew: int  # whether the player drew, rather than took the discard
    outlook: BySeat  # the expected margins before the turn
    draw: BySeat  # the luck of the card drawn
    lie: BySeat  # the luck of where the hidden cards lay
    play: BySeat  # what the moves gained over the expert's, on the hands that might have been


@struct
class PlayOuts:
    """Some moves from one position, to be played on `count` times each."""

    before: FaceUpDeal
    drawing: int  # whether the mover has yet to draw or take
    moves: int
    after: Annotated[list[FaceUpDeal], MOST_MOVES]
    count: int
    last_turn: int  # a deal that gets this far is valued by the network, and not played on
    margins: Annotated[list[list[Float32]], MOST_MOVES, MOST_PLAY_OUTS]  # the mover's


@struct
class FaceUpQuestion:
    """Asks for the play-outs if they have any moves, and otherwise for the turn's luck."""

    turn: LuckTurn
    play_outs: PlayOuts


@struct
class Layers:
    first: Annotated[list[list[Float32]], LUCK_INPUTS, LUCK_FIRST_LAYER]
    first_bias: Annotated[list[Float32], LUCK_FIRST_LAYER]
    second: Annotated[list[list[Float32]], LUCK_FIRST_LAYER, LUCK_SECOND_LAYER]
    second_bias: Annotated[list[Float32], LUCK_SECOND_LAYER]
    last: Annotated[list[Float32], LUCK_SECOND_LAYER]
    last_bias: Annotated[list[Float32], 1]


@struct
class ValueLayers:
    """Each seat's features pass through a layer alone, before the rivals' are averaged."""

    seat: Annotated[list[list[Float32]], SEAT_INPUTS, SEAT_INPUTS]
    seat_bias: Annotated[list[Float32], SEAT_INPUTS]
    table: Layers


@struct
class LuckWeights:
    value: ValueLayers  # a seat's margin
    # The log of how much likelier a hand is in a real deal than among sampled hands.
    likeness: Layers


LUCK_LAYERS = tuple(
    f"{network}_{layer}{part}"
    for network, earlier in (("value", ["seat"]), ("likeness", []))
    for layer in (*earlier, "first", "second", "last")
    for part in ("", "_bias")
)
