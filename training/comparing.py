"""Two moves of one turn, each played on to the seat's next turn against the same hidden cards.

A choice rests on the difference between two values, and much of the luck in the two cancels. Most
of the rest is whether a rival wants the discard, so some pairs offer the same card with both hands.
And for some the next turn is played with every card that could be drawn, which leaves no luck.
"""

from math import log
from typing import Annotated

from kalooki.engine.beliefs import believe, draw_chance
from kalooki.engine.compiling import copy, kernel
from kalooki.engine.game import RUNNING, Game
from kalooki.engine.interface import FEATURES, JOKER, OUTPUTS, PackedView
from kalooki.engine.judging import Candidates, judge_drawn, leave, prefers_taking
from kalooki.engine.network import Network, evaluate
from kalooki.engine.simulator import end_turn, look, random_below
from kalooki.engine.structs import Float32, struct
from kalooki.engine.view import receive, see
from training.turns import Table, outcome, play_turn

MOST_PAIRED = 10_000
# The move that the best one is set against is usually within about so many points of it.
_CLOSE = 1.5


@struct
class Pairs:
    """Rows that belong together in twos."""

    rows: int
    features: Annotated[list[list[Float32]], MOST_PAIRED, FEATURES]
    target: Annotated[list[list[Float32]], MOST_PAIRED, OUTPUTS]


@struct
class Position:
    game: Game
    seen: PackedView


@struct
class Comparing:
    thorough: int  # the pairs in a thousand that try every draw
    same_offer: int  # whether this pair goes to `hands`, and not to `moves`
    moves: Pairs
    hands: Pairs
    draws: Pairs
    real: Position
    after: Annotated[list[Position], 2]
    guess: Annotated[list[list[Float32]], 2, OUTPUTS]  # the network's value of each move
    chances: Annotated[list[float], JOKER]
    drawn: PackedView


@kernel
def _new_row(pairs: Pairs, net: Network) -> int:
    """For what the network has just judged."""
    row = pairs.rows
    pairs.rows += 1
    for feature in range(FEATURES):
        pairs.features[row][feature] = net.features.values[feature]
    for output in range(OUTPUTS):
        pairs.target[row][output] = 0
    return row


@kernel
def _runner_up(game: Game, moves: Candidates) -> int:
    """Any move but the best, by lot; the better, the likelier."""
    chosen, most = 0, -1e9
    for move in range(moves.tried):
        lot = moves.score[move] - _CLOSE * log(-log((random_below(game, 1000) + 0.5) / 1000))
        if move != moves.best and lot > most:
            chosen, most = move, lot
    return chosen


@kernel
def _offer_alike(real: Game, feigned: Game, player: int) -> None:
    """Let the rivals see one deal's discard in the other, although the hand there keeps it."""
    feigned.pile[feigned.pile_size - 1] = real.pile[real.pile_size - 1]
    copy(real.seats[player], feigned.seats[player])


@kernel
def make_both_moves(at: Table, comparing: Comparing) -> None:
    """On copies of the deal, while the learner's candidates still stand."""
    expert, moves, choice = at.learner, at.learner.moves, at.choice
    # A hand that keeps the card offered learns how safe it is, so either may be that hand.
    other, real = _runner_up(at.game, moves), random_below(at.game, 2)
    offer = moves.discard[other if real else moves.best]
    alike = moves.state[other] == moves.state[moves.best] and offer != JOKER
    comparing.same_offer = alike and random_below(at.game, 3) > 0
    for side in range(2):
        move, after = other if side else moves.best, comparing.after[side]
        choice.state, choice.discard = moves.state[move], moves.discard[move]
        leave(at.search, at.seen, choice.state, choice.discard, expert.after)
        if comparing.same_offer:
            expert.after.top = offer
        evaluate(expert.net, expert.inner, expert.after, expert.found, False)
        _new_row(comparing.hands if comparing.same_offer else comparing.moves, expert.net)
        for output in range(OUTPUTS):
            comparing.guess[side][output] = expert.net.outputs[output]
        copy(at.game, after.game)
        copy(at.seen, after.seen)
        end_turn(after.game, at.search, after.seen, choice)
    if comparing.same_offer:
        _offer_alike(comparing.after[real].game, comparing.after[1 - real].game, at.game.to_move)


@kernel
def _try_every_draw(at: Table, comparing: Comparing) -> None:
    expert, moves, view = at.learner, at.learner.moves, comparing.drawn
    evaluate(expert.net, expert.inner, at.seen, expert.found, True)
    row, total = _new_row(comparing.draws, expert.net), 0.0
    for card in range(JOKER):
        comparing.chances[card] = draw_chance(expert.net.beliefs, at.seen, card)
        total += comparing.chances[card]
    for card in range(JOKER):
        if comparing.chances[card]:
            copy(at.seen, view)
            receive(view, card or JOKER)
            see(view, card or JOKER)
            view.stock -= 1
            believe(expert.net.beliefs, expert.net.weights, view)
            judge_drawn(expert, moves, at.search, view)
            for output in range(OUTPUTS):
                value = moves.outputs[moves.best][output]
                comparing.draws.target[row][output] += comparing.chances[card] / total * value


@kernel
def _play_round(at: Table, comparing: Comparing, side: int, player: int) -> None:
    """The rivals' turns, from a move to its target. The luck of winning draws is taken out."""
    game, expert, moves = at.game, at.learner, at.learner.moves
    pairs = comparing.hands if comparing.same_offer else comparing.moves
    target, row = pairs.target, pairs.rows - 2 + side
    while game.ending == RUNNING and game.to_move != player:
        luck = play_turn(at)
        for output in range(OUTPUTS if luck else 0):
            swing = outcome(at.ended, player, output) - comparing.guess[side][output]
            target[row][output] -= luck * swing
    if game.ending != RUNNING:
        for output in range(OUTPUTS):
            target[row][output] += outcome(game, player, output)
        return
    look(game, at.seen, player)
    believe(expert.net.beliefs, expert.net.weights, at.seen)
    taking = prefers_taking(expert, at.search, at.seen)
    for output in range(OUTPUTS):
        target[row][output] += (
            moves.outputs[moves.best][output] if taking else expert.net.outputs[output]
        )


@kernel
def play_both_on(at: Table, comparing: Comparing, player: int) -> None:
    """Once the real move is made. The deal is left as it was."""
    thorough, first = random_below(at.game, 1000) < comparing.thorough, comparing.draws.rows
    copy(at.game, comparing.real.game)
    copy(at.seen, comparing.real.seen)
    for side in range(2):
        copy(comparing.after[side].game, at.game)
        copy(comparing.after[side].seen, at.seen)
        _play_round(at, comparing, side, player)
        thorough = thorough and at.game.ending == RUNNING and (at.seen.live != 0)
        if thorough:
            _try_every_draw(at, comparing)
    if not thorough:
        comparing.draws.rows = first
    copy(comparing.real.game, at.game)
    copy(comparing.real.seen, at.seen)
