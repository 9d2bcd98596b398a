"""The memory in which luck is measured."""

from typing import Annotated

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.expert.beliefs import Beliefs
from kalooki.engine.luck.interface import BySeat, FaceUpDeal, FaceUpQuestion, LuckWeights
from kalooki.engine.luck.other_hands import OtherHands
from kalooki.engine.luck.play_outs import Playing
from kalooki.engine.luck.value import Valuation, value_before_draw
from kalooki.engine.runtime.compiling import kernel
from kalooki.engine.runtime.structs import struct
from kalooki.engine.solver.search import Search
from kalooki.engine.state.interface import JOKER


@struct
class LuckWorkspace:
    """The memory of this part. A back end fills in the weights and the question at its start."""

    weights: LuckWeights
    asked: FaceUpQuestion
    playing: Playing
    valuation: Valuation
    hands: OtherHands
    beliefs: Beliefs
    margins: BySeat
    expert_move: FaceUpDeal  # the deal after the move that the expert would have made
    chosen: FaceUpDeal  # the deal once the player has chosen to draw
    drawn: FaceUpDeal  # the deal before the turn, but without the drawn card in its stock
    trial: FaceUpDeal
    # For each card that could be drawn, with the joker in place 0: the deal after the expert's
    # move, and its value before anyone takes the discard.
    after_draw: Annotated[list[FaceUpDeal], JOKER]
    draw_values: Annotated[list[BySeat], JOKER]


@kernel
def add_share(total: BySeat, share: float, margins: BySeat) -> None:
    for player in range(MOST_PLAYERS):
        total.points[player] += share * margins.points[player]


@kernel
def value_trial(memory: LuckWorkspace, search: Search) -> None:
    value_before_draw(memory.valuation, memory.weights.value, search, memory.trial, memory.margins)
