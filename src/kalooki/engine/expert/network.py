"""The networks that predict how a seat's deal will end, from the features of its position."""

from typing import Annotated

from kalooki.engine.expert.beliefs import Beliefs
from kalooki.engine.expert.feature_set import FEATURES, Features
from kalooki.engine.expert.features import describe
from kalooki.engine.expert.next_draws import NextDraws, follow_draws
from kalooki.engine.expert.prospects import Prospects, assess
from kalooki.engine.expert.weights import FIRST_LAYER, SECOND_LAYER, Weights
from kalooki.engine.runtime.compiling import kernel
from kalooki.engine.runtime.structs import Float32, struct
from kalooki.engine.solver.search import Search
from kalooki.engine.state.interface import (
    ENSEMBLE_SIZE,
    MARGIN,
    OUTPUTS,
    PENALTY_THRESHOLDS,
    RIVAL_PENALTIES,
    WIN_CHANCE,
    PackedView,
)
from kalooki.engine.state.view import penalty_for, winners_bonus

# The networks give a margin in units of this many points.
POINTS_PER_UNIT = 40.0


@struct
class Network:
    """The weights of the ensemble, and the memory of one evaluation.

    `outputs` is the mean of the members' outputs. The spread of their margins shows its
    uncertainty.
    """

    weights: Weights
    members: int  # how many of the ensemble are run
    stakes: Annotated[list[float], OUTPUTS]
    beliefs: Beliefs
    draws: NextDraws
    features: Features
    first_layer: Annotated[list[Float32], FIRST_LAYER]
    second_layer: Annotated[list[Float32], SECOND_LAYER]
    member_outputs: Annotated[list[Float32], OUTPUTS]
    member_margins: Annotated[list[float], ENSEMBLE_SIZE]
    outputs: Annotated[list[Float32], OUTPUTS]
    score: float  # what the expert maximises: the outputs, weighted by the stakes


@kernel
def _run(net: Network, member: int) -> None:
    for unit in range(FIRST_LAYER):
        net.first_layer[unit] = net.weights.first_bias[member][unit]
    for feature in range(FEATURES):
        value = net.features.values[feature]
        if value:
            for unit in range(FIRST_LAYER):
                net.first_layer[unit] += value * net.weights.first[member][feature][unit]
    for unit in range(SECOND_LAYER):
        net.second_layer[unit] = net.weights.second_bias[member][unit]
    for source in range(FIRST_LAYER):
        value = net.first_layer[source]
        if value > 0:
            for unit in range(SECOND_LAYER):
                net.second_layer[unit] += value * net.weights.second[member][source][unit]
    for output in range(OUTPUTS):
        net.member_outputs[output] = net.weights.last_bias[member][output]
    for unit in range(SECOND_LAYER):
        value = net.second_layer[unit]
        if value > 0:
            for output in range(OUTPUTS):
                net.member_outputs[output] += value * net.weights.last[member][unit][output]
    net.member_outputs[MARGIN] *= POINTS_PER_UNIT
    net.member_margins[member] = net.member_outputs[MARGIN]
    for output in range(OUTPUTS):
        net.outputs[output] += net.member_outputs[output] / net.members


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
    net: Network, search: Search, view: PackedView, prospects: Prospects, drawing: bool
) -> None:
    """Value a seat that is about to draw, if `drawing`, or else has just discarded `top`."""
    assess(search, view, prospects)
    follow_draws(search, view, prospects, net.draws)
    describe(net.features, view, prospects, net.beliefs, net.draws, drawing)
    _clear(net)
    for member in range(net.members):
        _run(net, member)
    _score(net)


@kernel
def evaluate_win(net: Network, view: PackedView) -> None:
    """Value going out now, from the points that the rivals are believed to hold."""
    _clear(net)
    rules, kalooki = view.rules, not view.opened
    net.outputs[MARGIN], net.outputs[WIN_CHANCE] = winners_bonus(rules, kalooki), 1
    for place in range(view.others):
        paid = penalty_for(rules, net.beliefs.points[place], view.rivals[place].opened, kalooki)
        net.outputs[MARGIN] += paid / view.others
        for step, points in enumerate(PENALTY_THRESHOLDS):
            net.outputs[RIVAL_PENALTIES + step] += (paid > points) / view.others
    for member in range(ENSEMBLE_SIZE):
        net.member_margins[member] = net.outputs[MARGIN]
    _score(net)
