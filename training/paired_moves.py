"""Examples in pairs: two moves of one turn, each played on against the same hidden cards.

A choice depends on the difference between two values, and in such a pair much of the luck cancels.
Most of what remains is whether a rival wants the discard, so some pairs offer the rivals the same
card after both moves. For some pairs the next turn is also played with every card that could be
drawn, which leaves no luck at all.
"""

from math import log
from typing import Annotated

from kalooki.engine.expert.beliefs import draw_chance, update_beliefs
from kalooki.engine.expert.candidates import (
    Candidates,
    judge_after_draw,
    prefers_taking,
    view_after_move,
)
from kalooki.engine.expert.feature_set import FEATURES
from kalooki.engine.expert.network import Network, evaluate
from kalooki.engine.runtime.compiling import copy, kernel
from kalooki.engine.runtime.structs import Float32, struct
from kalooki.engine.solver.search import Search
from kalooki.engine.solver.simulator import end_turn, fill_view, random_below
from kalooki.engine.solver.states import cards_left
from kalooki.engine.state.game import RUNNING, Game
from kalooki.engine.state.interface import JOKER, OUTPUTS, PackedView
from kalooki.engine.state.view import add_card, mark_seen
from training.turns import SimulatedTable, outcome, play_turn

MOST_PAIRED = 10_000
# The move that is paired with the best one is usually within about this many points of it.
_CLOSE = 1.5
# How many wins in a thousand are also passed up, so that the networks learn what that costs.
_PASSED_UP = 300


@struct
class Pairs:
    """Rows 0 and 1 are a pair, as are 2 and 3, and so on."""

    rows: int
    features: Annotated[list[list[Float32]], MOST_PAIRED, FEATURES]
    target: Annotated[list[list[Float32]], MOST_PAIRED, OUTPUTS]


@struct
class Position:
    game: Game
    seen: PackedView


@struct
class PairedMoves:
    every_draw: int  # how many pairs in a thousand try every draw
    passes_up: int  # whether both moves of this pair pass up a win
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
    """Add a row with the features that the network has just valued."""
    row = pairs.rows
    pairs.rows += 1
    for feature in range(FEATURES):
        pairs.features[row][feature] = net.features.values[feature]
    for output in range(OUTPUTS):
        pairs.target[row][output] = 0
    return row


@kernel
def _runner_up(game: Game, moves: Candidates) -> int:
    """A random move other than the best, with better moves likelier (Gumbel sampling)."""
    chosen, most = 0, -1e9
    for move in range(moves.tried):
        noisy_score = moves.score[move] - _CLOSE * log(
            -log((random_below(game, 1000) + 0.5) / 1000)
        )
        if move != moves.best and noisy_score > most:
            chosen, most = move, noisy_score
    return chosen


@kernel
def random_discard(game: Game, search: Search, state: int) -> int:
    """Any card that the state leaves, and a joker half of the time that there is one."""
    once = search.once[state]
    if search.jokers[state] and (not once or random_below(game, 2)):
        return JOKER
    card = 0
    while not once >> card & 1:
        card = random_below(game, JOKER - 1)
    return card


@kernel
def _pass_up_win(table: SimulatedTable, move: int) -> bool:
    """Try to make this candidate a move that does not go out. Often it lays nothing."""
    game, search, moves = table.game, table.search, table.learner.moves
    for _ in range(8):
        state = random_below(game, search.states) * random_below(game, 2)
        if cards_left(search, state) > 1:
            moves.state[move], moves.discard[move] = state, random_discard(game, search, state)
            return True
    return False


@kernel
def _offer_same_discard(real: Game, other_deal: Game, player: int) -> None:
    """Show the rivals the first deal's discard in the other deal too, though that hand keeps it."""
    other_deal.pile[other_deal.pile_size - 1] = real.pile[real.pile_size - 1]
    copy(real.seats[player], other_deal.seats[player])


@kernel
def make_both_moves(table: SimulatedTable, paired: PairedMoves) -> bool:
    """Make two of the learner's moves, each on a copy of the deal. Returns whether it had two."""
    expert, moves, choice = table.learner, table.learner.moves, table.choice
    paired.passes_up = moves.wins and random_below(table.game, 1000) < _PASSED_UP
    if paired.passes_up and _pass_up_win(table, 1) and _pass_up_win(table, 2):
        first, other = 1, 2
    elif moves.tried > 1:
        first, other = moves.best, _runner_up(table.game, moves)
    else:
        return False
    # A hand that keeps the offered card finds out whether it is safe to discard. To avoid a bias,
    # either of the two may be that hand.
    real = random_below(table.game, 2)
    offer = moves.discard[other if real else first]
    alike = moves.state[other] == moves.state[first] and offer != JOKER
    paired.same_offer = alike and random_below(table.game, 3) > 0
    for side in range(2):
        move, after = other if side else first, paired.after[side]
        choice.state, choice.discard = moves.state[move], moves.discard[move]
        view_after_move(table.search, table.seen, choice.state, choice.discard, expert.after)
        if paired.same_offer:
            expert.after.top = offer
        evaluate(expert.net, expert.inner_search, expert.after, expert.prospects, False)
        _new_row(paired.hands if paired.same_offer else paired.moves, expert.net)
        for output in range(OUTPUTS):
            paired.guess[side][output] = expert.net.outputs[output]
        copy(table.game, after.game)
        copy(table.seen, after.seen)
        end_turn(after.game, table.search, after.seen, choice)
    if paired.same_offer:
        _offer_same_discard(
            paired.after[real].game, paired.after[1 - real].game, table.game.to_move
        )
    return True


@kernel
def _try_every_draw(table: SimulatedTable, paired: PairedMoves) -> None:
    expert, moves, view = table.learner, table.learner.moves, paired.drawn
    evaluate(expert.net, expert.inner_search, table.seen, expert.prospects, True)
    row, total = _new_row(paired.draws, expert.net), 0.0
    for card in range(JOKER):
        paired.chances[card] = draw_chance(expert.net.beliefs, table.seen, card)
        total += paired.chances[card]
    for card in range(JOKER):
        if paired.chances[card]:
            copy(table.seen, view)
            add_card(view, card or JOKER)
            mark_seen(view, card or JOKER)
            view.stock -= 1
            update_beliefs(expert.net.beliefs, expert.net.weights, view)
            judge_after_draw(expert, moves, table.search, view)
            for output in range(OUTPUTS):
                value = moves.outputs[moves.best][output]
                paired.draws.target[row][output] += paired.chances[card] / total * value


@kernel
def _play_round(table: SimulatedTable, paired: PairedMoves, side: int, player: int) -> None:
    """Play the rivals' turns after a move, and set its target, less the luck of winning draws."""
    game, expert, moves = table.game, table.learner, table.learner.moves
    pairs = paired.hands if paired.same_offer else paired.moves
    target, row = pairs.target, pairs.rows - 2 + side
    while game.ending == RUNNING and game.to_move != player:
        luck = play_turn(table)
        for output in range(OUTPUTS if luck else 0):
            swing = outcome(table.ended, player, output) - paired.guess[side][output]
            target[row][output] -= luck * swing
    if game.ending != RUNNING:
        for output in range(OUTPUTS):
            target[row][output] += outcome(game, player, output)
        return
    fill_view(game, table.seen, player)
    update_beliefs(expert.net.beliefs, expert.net.weights, table.seen)
    taking = prefers_taking(expert, table.search, table.seen)
    for output in range(OUTPUTS):
        target[row][output] += (
            moves.outputs[moves.best][output] if taking else expert.net.outputs[output]
        )


@kernel
def play_both_on(table: SimulatedTable, paired: PairedMoves, player: int) -> None:
    """Play both copies on, after the real move has been made. The real deal is left unchanged."""
    # The hand that a passed-up win leaves is seen nowhere else, so its draw is always learnt too.
    every_draw = paired.passes_up != 0 or random_below(table.game, 1000) < paired.every_draw
    first = paired.draws.rows
    copy(table.game, paired.real.game)
    copy(table.seen, paired.real.seen)
    for side in range(2):
        copy(paired.after[side].game, table.game)
        copy(paired.after[side].seen, table.seen)
        _play_round(table, paired, side, player)
        every_draw = every_draw and table.game.ending == RUNNING and (table.seen.live != 0)
        if every_draw:
            _try_every_draw(table, paired)
    if not every_draw:
        paired.draws.rows = first
    copy(paired.real.game, table.game)
    copy(paired.real.seen, table.seen)
