"""Deals played by the value function, turned into examples for it."""

from typing import Annotated

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.compiling import kernel
from kalooki.engine.heuristics import Choice, plays_eagerly, takes_eagerly
from kalooki.engine.interface import CHANCE, FEATURES, JOKER, MARGIN, OUTPUTS, PackedView
from kalooki.engine.judging import Expert, judge_drawn, leave, prefers_taking
from kalooki.engine.network import Network, evaluate
from kalooki.engine.reach import cards_left
from kalooki.engine.search import Search
from kalooki.engine.simulator import (
    RUNNING,
    VOID,
    Game,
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

MOST_EXAMPLES = 40_000
LEARNER, EAGER, PATIENT = range(3)


@struct
class Examples:
    """`guess` is the network's own value of an example, and `best` that of the best alternative."""

    rows: int
    exploring: int  # in a thousand moves
    trace: float  # the lambda of TD(lambda)
    deals: int
    wins: int
    margins: float
    styles: Annotated[list[int], MOST_PLAYERS]
    player: Annotated[list[int], MOST_EXAMPLES]
    features: Annotated[list[list[Float32]], MOST_EXAMPLES, FEATURES]
    guess: Annotated[list[list[Float32]], MOST_EXAMPLES, OUTPUTS]
    best: Annotated[list[list[Float32]], MOST_EXAMPLES, OUTPUTS]
    target: Annotated[list[list[Float32]], MOST_EXAMPLES, OUTPUTS]


@kernel
def _record(examples: Examples, net: Network, player: int, best: float, chance: float) -> None:
    row = examples.rows
    examples.rows += 1
    examples.player[row] = player
    for feature in range(FEATURES):
        examples.features[row][feature] = net.features[feature]
    examples.guess[row][MARGIN], examples.guess[row][CHANCE] = net.margin, net.chance
    examples.best[row][MARGIN], examples.best[row][CHANCE] = best, chance


@kernel
def _turn(
    game: Game, expert: Expert, search: Search, view: PackedView, choice: Choice, examples: Examples
) -> None:
    player, net, moves = game.to_move, expert.net, expert.moves
    look(game, view, player)
    taking = prefers_taking(expert, search, view)
    best, chance = moves.margin[moves.best], moves.chance[moves.best]
    if not moves.wins:
        if not taking:
            best, chance = net.margin, net.chance
        if moves.tried and random_below(game, 1000) < examples.exploring:
            taking = not taking
        if not taking:
            _record(examples, net, player, best, chance)
    if taking:
        receive(view, view.top)
        take(game)
    else:
        draw(game, view)
        judge_drawn(expert, search, view)
        best, chance = moves.margin[moves.best], moves.chance[moves.best]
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
        _record(examples, net, player, best, chance)
    end_turn(game, search, view, choice)


@kernel
def _can_wait(game: Game) -> bool:
    for player in range(game.players):
        if game.sizes[player] <= 3:
            return False
    return not game.opened[game.to_move] and game.turns < 12 * game.players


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
def _set_targets(game: Game, examples: Examples, start: int, player: int) -> None:
    """TD(lambda), backwards. Each step aims at the best alternative, so exploring costs nothing."""
    for output in range(OUTPUTS):
        won = game.ending != VOID and game.to_move == player
        target = 1.0 * won if output == CHANCE else margin(game, player)
        for row in range(examples.rows - 1, start - 1, -1):
            if examples.player[row] == player:
                examples.target[row][output] = target
                surprise = target - examples.guess[row][output]
                target = examples.best[row][output] + examples.trace * surprise


@kernel
def play_deal(
    game: Game, expert: Expert, search: Search, view: PackedView, choice: Choice, examples: Examples
) -> None:
    start = examples.rows
    deal_cards(game, view, random_below(game, game.players))
    while game.ending == RUNNING:
        style = examples.styles[game.to_move]
        if style == LEARNER:
            _turn(game, expert, search, view, choice, examples)
        elif style == PATIENT and _can_wait(game):
            _patient_turn(game, search, view, expert.after, choice)
        else:
            eager_turn(game, search, view, expert.after, choice)
    for player in range(game.players):
        _set_targets(game, examples, start, player)
    examples.deals += 1
    examples.wins += game.ending != VOID and game.to_move == 0
    examples.margins += margin(game, 0)
