"""Deals played by the value function, turned into examples for it."""

from typing import Annotated

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.beliefs import believe
from kalooki.engine.compiling import kernel
from kalooki.engine.game import RUNNING, VOID, Game
from kalooki.engine.heuristics import Choice, plays_eagerly, takes_eagerly
from kalooki.engine.interface import (
    CHANCE,
    FEATURES,
    JOKER,
    MARGIN,
    OUTPUTS,
    OWN_SUMS,
    RIVAL_SUMS,
    SUMS,
    PackedView,
)
from kalooki.engine.judging import Candidates, Expert, judge_drawn, leave, prefers_taking
from kalooki.engine.network import Network, evaluate
from kalooki.engine.reach import cards_left
from kalooki.engine.search import Search
from kalooki.engine.simulator import (
    deal_cards,
    draw,
    eager_turn,
    end_turn,
    look,
    margin,
    random_below,
    take,
)
from kalooki.engine.structs import Float32, struct
from kalooki.engine.view import receive
from training.guessing import Guesses, after_turn, before_turn

MOST_EXAMPLES = 40_000
LEARNER, PAST, EAGER, PATIENT = range(4)


@struct
class Examples:
    """`guess` is the network's own value of an example, and `best` that of the best alternative."""

    rows: int
    exploring: int  # in a thousand moves
    trace: float  # the lambda of TD(lambda)
    plain: int  # whether the learner plays as the expert does, and nothing is recorded
    styles: Annotated[list[int], MOST_PLAYERS]
    drawing: Annotated[list[Float32], OUTPUTS]  # the value of this turn's draw
    player: Annotated[list[int], MOST_EXAMPLES]
    features: Annotated[list[list[Float32]], MOST_EXAMPLES, FEATURES]
    guess: Annotated[list[list[Float32]], MOST_EXAMPLES, OUTPUTS]
    best: Annotated[list[list[Float32]], MOST_EXAMPLES, OUTPUTS]
    target: Annotated[list[list[Float32]], MOST_EXAMPLES, OUTPUTS]


@kernel
def _record(examples: Examples, net: Network, player: int, moves: Candidates, drew: bool) -> None:
    """What the network has just judged. The best alternative is to draw, or the best of `moves`."""
    row = examples.rows
    examples.rows += 1
    examples.player[row] = player
    for feature in range(FEATURES):
        examples.features[row][feature] = net.features.values[feature]
    for output in range(OUTPUTS):
        examples.guess[row][output] = net.outputs[output]
        best = examples.drawing[output] if drew else moves.outputs[moves.best][output]
        examples.best[row][output] = best


@kernel
def _plain_turn(
    game: Game, expert: Expert, search: Search, view: PackedView, choice: Choice
) -> None:
    """A turn as it is played at a table."""
    net, moves = expert.net, expert.moves
    look(game, view, game.to_move)
    believe(net.beliefs, net.weights, view)
    if prefers_taking(expert, search, view):
        receive(view, view.top)
        take(game)
    else:
        draw(game, view)
        judge_drawn(expert, moves, search, view)
    choice.state, choice.discard = moves.state[moves.best], moves.discard[moves.best]
    end_turn(game, search, view, choice)


@kernel
def _learning_turn(
    game: Game, expert: Expert, search: Search, view: PackedView, choice: Choice, examples: Examples
) -> None:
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
        draw(game, view)
        judge_drawn(expert, moves, search, view)
    move = moves.best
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


@kernel
def _can_wait(game: Game) -> bool:
    for player in range(game.players):
        if game.seats[player].size <= 3:
            return False
    return not game.seats[game.to_move].opened and game.turns < 12 * game.players


@kernel
def _patient_turn(
    game: Game, search: Search, view: PackedView, after: PackedView, choice: Choice
) -> None:
    """An opponent who lays nothing but a Kalooki, so that the network learns to expect some."""
    look(game, view, game.to_move)
    if takes_eagerly(search, view, after, choice) and cards_left(search, choice.state) == 1:
        take(game)
    else:
        look(game, view, game.to_move)
        draw(game, view)
        plays_eagerly(search, view, after, choice)
        if cards_left(search, choice.state) > 1:
            choice.state = 0
    end_turn(game, search, view, choice)


@kernel
def _outcome(game: Game, player: int, output: int) -> float:
    if output == MARGIN:
        return margin(game, player)
    if output == CHANCE:
        return 1.0 * (game.ending != VOID and game.to_move == player)
    if output < RIVAL_SUMS:
        return 1.0 * (game.penalties[player] > SUMS[output - OWN_SUMS])
    paying = 0
    for other in range(game.players):
        paying += other != player and game.penalties[other] > SUMS[output - RIVAL_SUMS]
    return paying / (game.players - 1)


@kernel
def _set_targets(game: Game, examples: Examples, start: int, player: int) -> None:
    """TD(lambda), backwards. Each step aims at the best alternative, so exploring costs nothing."""
    for output in range(OUTPUTS):
        target = _outcome(game, player, output)
        for row in range(examples.rows - 1, start - 1, -1):
            if examples.player[row] == player:
                examples.target[row][output] = target
                surprise = target - examples.guess[row][output]
                target = examples.best[row][output] + examples.trace * surprise


@struct
class Practice:
    """All that deals are played with."""

    game: Game
    seen: PackedView
    choice: Choice
    search: Search
    learner: Expert
    past: Expert  # with the weights that training began from
    examples: Examples
    guesses: Guesses


@kernel
def play_turn(at: Practice) -> None:
    game, search, view, choice = at.game, at.search, at.seen, at.choice
    style = at.examples.styles[game.to_move]
    if style == LEARNER and not at.examples.plain:
        _learning_turn(game, at.learner, search, view, choice, at.examples)
    elif style <= PAST:
        _plain_turn(game, at.past if style == PAST else at.learner, search, view, choice)
    elif style == PATIENT and _can_wait(game):
        _patient_turn(game, search, view, at.learner.after, choice)
    else:
        eager_turn(game, search, view, at.learner.after, choice)


@kernel
def play_deal(at: Practice, first: int) -> None:
    game, guesses, start = at.game, at.guesses, at.examples.rows
    deal_cards(game, at.seen, first)
    guesses.start, guesses.offer = guesses.rows, -1
    while game.ending == RUNNING:
        mover = game.to_move
        if guesses.wanted:
            before_turn(guesses, game, at.learner, at.seen)
        play_turn(at)
        if guesses.wanted:
            after_turn(guesses, game, mover, at.choice.discard)
    for player in range(game.players):
        _set_targets(game, at.examples, start, player)
