"""The value function: how a seat's deal will end, from features of what it sees and believes."""

from typing import Annotated

from kalooki.engine.beliefs import Beliefs
from kalooki.engine.compiling import kernel
from kalooki.engine.feature_list import Features
from kalooki.engine.features import describe
from kalooki.engine.interface import (
    CHANCE,
    FEATURES,
    FIRST_LAYER,
    MARGIN,
    MEMBERS,
    OUTPUTS,
    RIVAL_SUMS,
    SECOND_LAYER,
    SUMS,
    PackedView,
    Weights,
)
from kalooki.engine.next_draws import NextDraws, follow_draws
from kalooki.engine.next_turn_features import describe_next_turn
from kalooki.engine.prospects import Prospects, assess
from kalooki.engine.search import Search
from kalooki.engine.structs import Float32, struct
from kalooki.engine.view import penalty_for, winners_bonus

POINTS_A_UNIT = 40.0


@struct
class Network:
    """The weights, and the memory of one evaluation.

    The outputs are the mean of the members'; the spread of their margins is its noise.
    """

    weights: Weights
    members: int  # how many are asked
    stakes: Annotated[list[float], OUTPUTS]
    beliefs: Beliefs
    draws: NextDraws
    features: Features
    wide: Annotated[list[Float32], FIRST_LAYER]
    narrow: Annotated[list[Float32], SECOND_LAYER]
    own: Annotated[list[Float32], OUTPUTS]  # one member's
    opinions: Annotated[list[float], MEMBERS]
    outputs: Annotated[list[Float32], OUTPUTS]
    score: float  # what the expert seeks: the outputs, by their stakes


@kernel
def _run(net: Network, member: int) -> None:
    for unit in range(FIRST_LAYER):
        net.wide[unit] = net.weights.first_bias[member][unit]
    for feature in range(FEATURES):
        value = net.features.values[feature]
        if value:
            for unit in range(FIRST_LAYER):
                net.wide[unit] += value * net.weights.first[member][feature][unit]
    for unit in range(SECOND_LAYER):
        net.narrow[unit] = net.weights.second_bias[member][unit]
    for source in range(FIRST_LAYER):
        value = net.wide[source]
        if value > 0:
            for unit in range(SECOND_LAYER):
                net.narrow[unit] += value * net.weights.second[member][source][unit]
    for output in range(OUTPUTS):
        net.own[output] = net.weights.last_bias[member][output]
    for unit in range(SECOND_LAYER):
        value = net.narrow[unit]
        if value > 0:
            for output in range(OUTPUTS):
                net.own[output] += value * net.weights.last[member][unit][output]
    net.own[MARGIN] *= POINTS_A_UNIT
    net.opinions[member] = net.own[MARGIN]
    for output in range(OUTPUTS):
        net.outputs[output] += net.own[output] / net.members


@kernel
def _clear(net: Network) -> None:
    for output in range(OUTPUTS):
        net.outputs[output] = 0


@kernel
def _score(net: Network) -> None:
    net.score = 0
    for output in range(OUTPUTS):
        net.score += net.stakes[output] * net.outputs[output]


@kernel
def evaluate(
    net: Network, search: Search, view: PackedView, found: Prospects, drawing: bool
) -> None:
    """Judge a seat that has just thrown `top`, or, if `drawing`, is about to draw."""
    assess(search, view, found)
    follow_draws(search, view, found, net.draws)
    describe(net.features, view, found, net.beliefs, drawing)
    # New features go last, so that training can go on from weights that lack them.
    describe_next_turn(net.features, view, found, net.beliefs, net.draws)
    _clear(net)
    for member in range(net.members):
        _run(net, member)
    _score(net)


@kernel
def evaluate_win(net: Network, view: PackedView) -> None:
    """Judge going out from this view, by the points that the rivals are believed to hold."""
    _clear(net)
    rules, kalooki = view.rules, not view.opened
    net.outputs[MARGIN], net.outputs[CHANCE] = winners_bonus(rules, kalooki), 1
    for place in range(view.others):
        paid = penalty_for(rules, net.beliefs.points[place], view.rivals[place].opened, kalooki)
        net.outputs[MARGIN] += paid / view.others
        for step, points in enumerate(SUMS):
            net.outputs[RIVAL_SUMS + step] += (paid > points) / view.others
    for member in range(MEMBERS):
        net.opinions[member] = net.outputs[MARGIN]
    _score(net)
