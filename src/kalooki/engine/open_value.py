"""What a deal is worth to each seat with all hands open, if the expert played them all on.

Only the order of the stock is unknown. A discard that the next player wants is taken, and a way out
is paid, before the network is asked.
"""

from typing import Annotated

from kalooki.engine.beliefs import believe
from kalooki.engine.compiling import kernel
from kalooki.engine.game import RUNNING, VOID
from kalooki.engine.heuristics import Choice, eager_state
from kalooki.engine.interface import CHANCE, MARGIN, OUTPUTS, WIN_BONUS
from kalooki.engine.judging import Expert, judge_drawn, prefers_taking
from kalooki.engine.network import POINTS_A_UNIT
from kalooki.engine.open_features import OpenSeats, describe_among, look_openly
from kalooki.engine.open_interface import (
    HALF,
    OPEN_INPUTS,
    OPEN_NARROW,
    OPEN_WIDE,
    BySeat,
    Layers,
    OpenDeal,
)
from kalooki.engine.reach import ILLEGAL, cards_left, duty_of, explore_turn
from kalooki.engine.search import Search
from kalooki.engine.simulator import draw, end_turn, look, margin, score, take
from kalooki.engine.structs import Float32, struct
from kalooki.engine.view import give_up, receive

MOST_TAKES = 3  # in a row. Where taking is free they might never end


@struct
class Valuing:
    """The memory of one valuation."""

    seats: OpenSeats
    choice: Choice
    inputs: Annotated[list[Float32], OPEN_INPUTS]
    wide: Annotated[list[Float32], OPEN_WIDE]
    narrow: Annotated[list[Float32], OPEN_NARROW]


@kernel
def run_layers(at: Valuing, layers: Layers) -> float:
    for unit in range(OPEN_WIDE):
        at.wide[unit] = layers.first_bias[unit]
    for source in range(OPEN_INPUTS):
        value = at.inputs[source]
        if value:
            for unit in range(OPEN_WIDE):
                at.wide[unit] += value * layers.first[source][unit]
    for unit in range(OPEN_NARROW):
        at.narrow[unit] = layers.second_bias[unit]
    for source in range(OPEN_WIDE):
        value = at.wide[source]
        if value > 0:
            for unit in range(OPEN_NARROW):
                at.narrow[unit] += value * layers.second[source][unit]
    output = float(layers.last_bias[0])
    for unit in range(OPEN_NARROW):
        output += max(0.0, at.narrow[unit]) * layers.last[unit]
    return output


@kernel
def hurry(expert: Expert) -> None:
    """The expert that plays on is the quick one, and plays for points."""
    expert.net.members, expert.moves.width, expert.moves.eagerness = 1, 0, 0
    for output in range(OUTPUTS):
        expert.net.stakes[output] = 0
    expert.net.stakes[MARGIN], expert.net.stakes[CHANCE] = 1, WIN_BONUS


@kernel
def _play_best(at: Valuing, expert: Expert, search: Search, deal: OpenDeal) -> None:
    moves = expert.moves
    at.choice.state, at.choice.discard = moves.state[moves.best], moves.discard[moves.best]
    end_turn(deal.game, search, deal.seen, at.choice)
    deal.draws = 0


@kernel
def plays_take(at: Valuing, expert: Expert, search: Search, deal: OpenDeal) -> bool:
    """Play the turn, if the expert would begin it with a take."""
    game, view = deal.game, deal.seen
    if game.ending != RUNNING or deal.draws:
        return False
    look(game, view, game.to_move)
    receive(view, view.top)
    explore_turn(search, view, duty_of(view))
    state = eager_state(search, view)
    give_up(view, view.top)
    if state == ILLEGAL:
        return False
    if cards_left(search, state) > 1:
        believe(expert.net.beliefs, expert.net.weights, view)
    if not prefers_taking(expert, search, view):
        return False
    receive(view, view.top)
    take(game)
    _play_best(at, expert, search, deal)
    return True


@kernel
def plays_takes(at: Valuing, expert: Expert, search: Search, deal: OpenDeal) -> bool:
    """Play on until someone draws. False if the player to move does."""
    takes = 0
    while takes < MOST_TAKES and plays_take(at, expert, search, deal):
        takes += 1
    return takes > 0


@kernel
def play_draw(at: Valuing, expert: Expert, search: Search, deal: OpenDeal) -> None:
    """A turn that draws. The expert must hold the beliefs of the player to move."""
    look(deal.game, deal.seen, deal.game.to_move)
    draw(deal.game, deal.seen)
    judge_drawn(expert, expert.moves, search, deal.seen)
    _play_best(at, expert, search, deal)


@kernel
def describe_deal(at: Valuing, search: Search, deal: OpenDeal) -> None:
    for player in range(deal.game.players):
        look_openly(at.seats.at[player], search, deal, player)
    for player in range(deal.game.players):
        describe_among(at.seats, deal, player)


@kernel
def gather_inputs(at: Valuing, players: int, player: int) -> None:
    """A seat's features, and the mean of its rivals'."""
    for place in range(HALF):
        at.inputs[place], at.inputs[HALF + place] = at.seats.at[player].said.values[place], 0
    for other in range(players):
        if other != player:
            said = at.seats.at[other].said
            for place in range(HALF):
                at.inputs[HALF + place] += said.values[place] / (players - 1)


@kernel
def value_before_draw(
    at: Valuing, layers: Layers, search: Search, deal: OpenDeal, margins: BySeat
) -> None:
    """As if the player to move could not take. The margins sum to zero."""
    game, mean = deal.game, 0.0
    if game.ending == RUNNING:
        describe_deal(at, search, deal)
    elif game.ending != VOID:
        score(game, deal.seen, game.to_move)
    for player in range(game.players):
        if game.ending == RUNNING:
            gather_inputs(at, game.players, player)
            margins.points[player] = run_layers(at, layers) * POINTS_A_UNIT
        else:
            margins.points[player] = 0 if game.ending == VOID else margin(game, player)
        mean += margins.points[player] / game.players
    for player in range(game.players):
        margins.points[player] -= mean
