"""What a deal is worth to each seat with all hands face up, if the expert played on for everyone.

Only the order of the stock is unknown. Before the network is asked, any takes that the expert would
make are played, and a deal that has ended is scored exactly.
"""

from typing import Annotated

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.expert.beliefs import update_beliefs
from kalooki.engine.expert.candidates import Expert, judge_after_draw, prefers_taking
from kalooki.engine.expert.network import POINTS_PER_UNIT
from kalooki.engine.luck.features import FaceUpSeats, describe_among, fill_face_up_view
from kalooki.engine.luck.interface import (
    LUCK_FIRST_LAYER,
    LUCK_INPUTS,
    LUCK_SECOND_LAYER,
    SEAT_INPUTS,
    BySeat,
    FaceUpDeal,
    Layers,
    ValueLayers,
)
from kalooki.engine.runtime.compiling import kernel
from kalooki.engine.runtime.structs import Float32, struct
from kalooki.engine.solver.exploring import explore_turn, take_requirement
from kalooki.engine.solver.heuristics import Choice, eager_state
from kalooki.engine.solver.search import Search
from kalooki.engine.solver.simulator import draw, end_turn, fill_view, margin, score, take
from kalooki.engine.solver.states import ILLEGAL, cards_left
from kalooki.engine.state.game import RUNNING, VOID
from kalooki.engine.state.interface import MARGIN, OUTPUTS, WIN_BONUS, WIN_CHANCE
from kalooki.engine.state.view import add_card, remove_card

MOST_TAKES = 3  # the most takes that are played in a row; with free taking they might never end


@struct
class Valuation:
    """The memory of one valuation."""

    seats: FaceUpSeats
    choice: Choice
    seat_layer: Annotated[list[list[Float32]], MOST_PLAYERS, SEAT_INPUTS]
    inputs: Annotated[list[Float32], LUCK_INPUTS]
    first_layer: Annotated[list[Float32], LUCK_FIRST_LAYER]
    second_layer: Annotated[list[Float32], LUCK_SECOND_LAYER]


@kernel
def run_layers(valuation: Valuation, layers: Layers) -> float:
    for unit in range(LUCK_FIRST_LAYER):
        valuation.first_layer[unit] = layers.first_bias[unit]
    for source in range(LUCK_INPUTS):
        value = valuation.inputs[source]
        if value:
            for unit in range(LUCK_FIRST_LAYER):
                valuation.first_layer[unit] += value * layers.first[source][unit]
    for unit in range(LUCK_SECOND_LAYER):
        valuation.second_layer[unit] = layers.second_bias[unit]
    for source in range(LUCK_FIRST_LAYER):
        value = valuation.first_layer[source]
        if value > 0:
            for unit in range(LUCK_SECOND_LAYER):
                valuation.second_layer[unit] += value * layers.second[source][unit]
    output = float(layers.last_bias[0])
    for unit in range(LUCK_SECOND_LAYER):
        output += max(0.0, valuation.second_layer[unit]) * layers.last[unit]
    return output


@kernel
def use_quick_expert(expert: Expert) -> None:
    """Set the expert to play in a hurry, and for points rather than for a place in a match."""
    expert.net.members, expert.moves.width, expert.moves.eagerness = 1, 0, 0
    for output in range(OUTPUTS):
        expert.net.stakes[output] = 0
    expert.net.stakes[MARGIN], expert.net.stakes[WIN_CHANCE] = 1, WIN_BONUS


@kernel
def _play_best(valuation: Valuation, expert: Expert, search: Search, deal: FaceUpDeal) -> None:
    moves = expert.moves
    valuation.choice.state, valuation.choice.discard = (
        moves.state[moves.best],
        moves.discard[moves.best],
    )
    end_turn(deal.game, search, deal.seen, valuation.choice)
    deal.draws = 0


@kernel
def plays_take(valuation: Valuation, expert: Expert, search: Search, deal: FaceUpDeal) -> bool:
    """Play the turn if the expert would begin it with a take. Returns whether it did."""
    game, view = deal.game, deal.seen
    if game.ending != RUNNING or deal.draws:
        return False
    fill_view(game, view, game.to_move)
    add_card(view, view.top)
    explore_turn(search, view, take_requirement(view))
    state = eager_state(search, view)
    remove_card(view, view.top)
    if state == ILLEGAL:
        return False
    if cards_left(search, state) > 1:
        update_beliefs(expert.net.beliefs, expert.net.weights, view)
    if not prefers_taking(expert, search, view):
        return False
    add_card(view, view.top)
    take(game)
    _play_best(valuation, expert, search, deal)
    return True


@kernel
def plays_takes(valuation: Valuation, expert: Expert, search: Search, deal: FaceUpDeal) -> bool:
    """Play turns until someone would draw. Returns whether any turn was played."""
    takes = 0
    while takes < MOST_TAKES and plays_take(valuation, expert, search, deal):
        takes += 1
    return takes > 0


@kernel
def play_draw(valuation: Valuation, expert: Expert, search: Search, deal: FaceUpDeal) -> None:
    """Play a turn that draws. The expert's beliefs must be those of the player to move."""
    fill_view(deal.game, deal.seen, deal.game.to_move)
    draw(deal.game, deal.seen)
    judge_after_draw(expert, expert.moves, search, deal.seen)
    _play_best(valuation, expert, search, deal)


@kernel
def think_and_draw(valuation: Valuation, expert: Expert, search: Search, deal: FaceUpDeal) -> None:
    """As `play_draw`, for an expert whose beliefs are still another player's."""
    fill_view(deal.game, deal.seen, deal.game.to_move)
    update_beliefs(expert.net.beliefs, expert.net.weights, deal.seen)
    play_draw(valuation, expert, search, deal)


@kernel
def describe_deal(valuation: Valuation, search: Search, deal: FaceUpDeal) -> None:
    for player in range(deal.game.players):
        fill_face_up_view(valuation.seats.each[player], search, deal, player)
    for player in range(deal.game.players):
        describe_among(valuation.seats, deal, player)


@kernel
def _run_seat_layer(valuation: Valuation, layers: ValueLayers, player: int) -> None:
    for unit in range(SEAT_INPUTS):
        valuation.seat_layer[player][unit] = layers.seat_bias[unit]
    for source in range(SEAT_INPUTS):
        value = valuation.seats.each[player].features.values[source]
        if value:
            for unit in range(SEAT_INPUTS):
                valuation.seat_layer[player][unit] += value * layers.seat[source][unit]


@kernel
def _gather_inputs(valuation: Valuation, players: int, player: int) -> None:
    """Set the next layer's inputs to a seat's units, followed by the mean of its rivals'."""
    for place in range(LUCK_INPUTS):
        valuation.inputs[place] = 0
    for other in range(players):
        start, share = (0, 1.0) if other == player else (SEAT_INPUTS, 1 / (players - 1))
        for unit in range(SEAT_INPUTS):
            valuation.inputs[start + unit] += share * max(0.0, valuation.seat_layer[other][unit])


@kernel
def value_before_draw(
    valuation: Valuation, layers: ValueLayers, search: Search, deal: FaceUpDeal, margins: BySeat
) -> None:
    """Fill in each seat's expected margin if the player to move draws. They sum to zero."""
    game, mean = deal.game, 0.0
    if game.ending == RUNNING:
        describe_deal(valuation, search, deal)
        for player in range(game.players):
            _run_seat_layer(valuation, layers, player)
    elif game.ending != VOID:
        score(game, deal.seen, game.to_move)
    for player in range(game.players):
        if game.ending == RUNNING:
            _gather_inputs(valuation, game.players, player)
            margins.points[player] = run_layers(valuation, layers.table) * POINTS_PER_UNIT
        else:
            margins.points[player] = 0 if game.ending == VOID else margin(game, player)
        mean += margins.points[player] / game.players
    for player in range(game.players):
        margins.points[player] -= mean
