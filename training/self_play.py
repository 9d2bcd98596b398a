"""Deals played by the value function, turned into examples for it."""

from typing import Annotated

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.beliefs import believe
from kalooki.engine.compiling import kernel
from kalooki.engine.game import RUNNING, Game
from kalooki.engine.interface import FEATURES, JOKER, OUTPUTS
from kalooki.engine.judging import Candidates, leave, prefers_taking
from kalooki.engine.network import Network, evaluate
from kalooki.engine.simulator import deal_cards, end_turn, look, random_below, take
from kalooki.engine.structs import Float32, struct
from kalooki.engine.view import receive
from training.comparing import MOST_PAIRED, Comparing, make_both_moves, play_both_on
from training.guessing import Guesses, after_turn, before_turn
from training.turns import (
    LEARNER,
    Table,
    draw_and_judge,
    luck_of_draw,
    outcome,
    play_turn,
)

MOST_EXAMPLES = MOST_PAIRED // 2


@struct
class Examples:
    """`guess` is the network's own value of an example, and `best` that of the best alternative."""

    rows: int
    exploring: int  # in a thousand moves
    trace: float  # the lambda of TD(lambda)
    plain: int  # whether the learner plays as the expert does, and nothing is recorded
    drawing: Annotated[list[Float32], OUTPUTS]  # the value of this turn's draw
    latest: Annotated[list[int], MOST_PLAYERS]  # each player's last row in this deal, or -1
    player: Annotated[list[int], MOST_EXAMPLES]
    features: Annotated[list[list[Float32]], MOST_EXAMPLES, FEATURES]
    guess: Annotated[list[list[Float32]], MOST_EXAMPLES, OUTPUTS]
    best: Annotated[list[list[Float32]], MOST_EXAMPLES, OUTPUTS]
    luck: Annotated[list[list[Float32]], MOST_EXAMPLES, OUTPUTS]  # until the player's next row
    target: Annotated[list[list[Float32]], MOST_EXAMPLES, OUTPUTS]


@kernel
def _record(examples: Examples, net: Network, player: int, moves: Candidates, drew: bool) -> None:
    """What the network has just judged. The best alternative is to draw, or the best of `moves`."""
    row = examples.rows
    examples.rows += 1
    examples.player[row], examples.latest[player] = player, row
    for feature in range(FEATURES):
        examples.features[row][feature] = net.features.values[feature]
    for output in range(OUTPUTS):
        examples.guess[row][output] = net.outputs[output]
        best = examples.drawing[output] if drew else moves.outputs[moves.best][output]
        examples.best[row][output], examples.luck[row][output] = best, 0


@kernel
def _note_luck(at: Table, examples: Examples, luck: float) -> None:
    for player in range(at.game.players if luck else 0):
        row = examples.latest[player]
        for output in range(OUTPUTS if row >= 0 else 0):
            swing = outcome(at.ended, player, output) - examples.guess[row][output]
            examples.luck[row][output] += luck * swing


@kernel
def _learning_turn(at: Table, examples: Examples, comparing: Comparing) -> None:
    game, expert, search, view, choice = at.game, at.learner, at.search, at.seen, at.choice
    player, net, moves = game.to_move, expert.net, expert.moves
    look(game, view, player)
    believe(net.beliefs, net.weights, view)
    taking = prefers_taking(expert, search, view)
    should_draw = not taking
    if not moves.wins:
        for output in range(OUTPUTS):
            examples.drawing[output] = net.outputs[output]
        if moves.tried and random_below(game, 1000) < examples.exploring:
            taking = not taking
        if not taking:
            _record(examples, net, player, moves, should_draw)
    if taking:
        receive(view, view.top)
        take(game)
    else:
        _note_luck(at, examples, luck_of_draw(at))
        draw_and_judge(at, expert)
    move, compared = moves.best, moves.tried > 1
    if compared:
        make_both_moves(at, comparing)
    if random_below(game, 1000) < examples.exploring:
        move = random_below(game, moves.tried)
    choice.state, choice.discard = moves.state[move], moves.discard[move]
    if not moves.wins:
        # Now and then any card at all, so that the review can put a price on real blunders.
        if random_below(game, 4000) < examples.exploring:
            once, jokers = search.once[choice.state], search.jokers[choice.state]
            choice.discard = (
                JOKER if jokers and random_below(game, 2) else random_below(game, JOKER - 1)
            )
            while choice.discard < JOKER and not once >> choice.discard & 1:
                choice.discard = random_below(game, JOKER - 1) if once else JOKER
        leave(search, view, choice.state, choice.discard, expert.after)
        evaluate(net, expert.inner, expert.after, expert.found, False)
        _record(examples, net, player, moves, taking and should_draw)
    end_turn(game, search, view, choice)
    if compared:
        play_both_on(at, comparing, player)


@kernel
def _set_targets(game: Game, examples: Examples, start: int, player: int) -> None:
    """TD(lambda), backwards. Each step aims at the best alternative, so exploring costs nothing."""
    for output in range(OUTPUTS):
        target = outcome(game, player, output)
        for row in range(examples.rows - 1, start - 1, -1):
            if examples.player[row] == player:
                target -= examples.luck[row][output]
                examples.target[row][output] = target
                surprise = target - examples.guess[row][output]
                target = examples.best[row][output] + examples.trace * surprise


@struct
class Practice:
    """A table, and all that is learnt at it."""

    table: Table
    examples: Examples
    comparing: Comparing
    guesses: Guesses


@kernel
def play_deal(practice: Practice, first: int) -> None:
    at, examples, guesses = practice.table, practice.examples, practice.guesses
    game, start = at.game, examples.rows
    deal_cards(game, at.seen, first)
    guesses.start = guesses.rows
    for player in range(game.players):
        examples.latest[player] = -1
    while game.ending == RUNNING:
        mover = game.to_move
        if guesses.wanted:
            before_turn(guesses, at)
        if examples.plain:
            play_turn(at)
        elif at.styles[mover] == LEARNER:
            _learning_turn(at, examples, practice.comparing)
        else:
            _note_luck(at, examples, play_turn(at))
        if guesses.wanted:
            after_turn(guesses, at, mover)
    for player in range(game.players):
        _set_targets(game, examples, start, player)
