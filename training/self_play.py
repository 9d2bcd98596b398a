"""Deals played by the value function, turned into examples for it."""

from typing import Annotated, Any

from kalooki.engine.compiling import kernel
from kalooki.engine.heuristics import Choice, plays_eagerly, takes_eagerly
from kalooki.engine.judging import Candidates, judge_moves, leave
from kalooki.engine.network import FEATURES, Network, evaluate
from kalooki.engine.plays import NO_DUTY, Search
from kalooki.engine.prospects import Prospects
from kalooki.engine.reach import cards_left, duty_of, explore
from kalooki.engine.seat import Seat, give_up, receive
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

MOST_EXAMPLES = 40_000
LEARNER, EAGER, PATIENT = range(3)


class Examples:
    """`guess` is the network's own value of an example, and `best` that of the best alternative."""

    rows: int
    exploring: int  # in a thousand moves
    trace: float  # the lambda of TD(lambda)
    deals: int
    wins: int
    margins: float
    styles: Annotated[Any, "i8", 4]
    player: Annotated[Any, "i8", MOST_EXAMPLES]
    features: Annotated[Any, "f4", MOST_EXAMPLES, FEATURES]
    guess: Annotated[Any, "f4", MOST_EXAMPLES, 2]
    best: Annotated[Any, "f4", MOST_EXAMPLES, 2]
    target: Annotated[Any, "f4", MOST_EXAMPLES, 2]


@kernel
def _record(examples: Examples, net: Network, player: int, best: float, chance: float) -> None:
    row = examples.rows
    examples.rows += 1
    examples.player[row] = player
    for feature in range(FEATURES):
        examples.features[row, feature] = net.features[feature]
    examples.guess[row, 0], examples.guess[row, 1] = net.margin, net.chance
    examples.best[row, 0], examples.best[row, 1] = best, chance


@kernel
def _turn(
    game: Game,
    net: Network,
    search: Search,
    inner: Search,
    seat: Seat,
    after: Seat,
    found: Prospects,
    moves: Candidates,
    choice: Choice,
    examples: Examples,
) -> None:
    player = game.to_move
    look(game, seat, player)
    receive(seat, seat.top)
    explore(search, seat, seat.opened != 0, duty_of(seat))
    judge_moves(net, search, inner, seat, after, found, moves)
    taking = moves.wins != 0
    best, chance = moves.margin[moves.best], moves.chance[moves.best]
    if not taking:
        give_up(seat, seat.top)
        evaluate(net, inner, seat, found, True)
        taking = (
            moves.tried > 0 and moves.score[moves.best] > net.margin + moves.win_bonus * net.chance
        )
        if not taking:
            best, chance = net.margin, net.chance
        if moves.tried and random_below(game, 1000) < examples.exploring:
            taking = not taking
        if taking:
            receive(seat, seat.top)
        else:
            _record(examples, net, player, best, chance)
    if taking:
        take(game)
    else:
        draw(game, seat)
        explore(search, seat, seat.opened != 0, NO_DUTY)
        judge_moves(net, search, inner, seat, after, found, moves)
        best, chance = moves.margin[moves.best], moves.chance[moves.best]
    move = moves.best
    if random_below(game, 1000) < examples.exploring:
        move = random_below(game, moves.tried)
    choice.state, choice.discard = moves.state[move], moves.discard[move]
    if not moves.wins:
        # Now and then any card at all, so that the review can put a price on real blunders.
        if random_below(game, 4000) < examples.exploring:
            once, jokers = search.once[choice.state], search.jokers[choice.state]
            choice.discard = 64 if jokers and random_below(game, 2) else random_below(game, 63)
            while choice.discard < 64 and not once >> choice.discard & 1:
                choice.discard = random_below(game, 63) if once else 64
        leave(search, seat, choice.state, choice.discard, after)
        evaluate(net, inner, after, found, False)
        _record(examples, net, player, best, chance)
    end_turn(game, search, seat, choice)


@kernel
def _can_wait(game: Game) -> bool:
    for player in range(game.players):
        if game.sizes[player] <= 3:
            return False
    return not game.opened[game.to_move] and game.turns < 12 * game.players


@kernel
def _patient_turn(game: Game, search: Search, seat: Seat, after: Seat, choice: Choice) -> None:
    """An opponent who lays nothing but a Kalooki, so that the network learns to expect some."""
    look(game, seat, game.to_move)
    if takes_eagerly(search, seat, after, choice) and cards_left(search, choice.state) == 1:
        take(game)
    else:
        look(game, seat, game.to_move)
        draw(game, seat)
        plays_eagerly(search, seat, after, choice)
        if cards_left(search, choice.state) > 1:
            choice.state = 0
    end_turn(game, search, seat, choice)


@kernel
def _set_targets(game: Game, examples: Examples, start: int, player: int) -> None:
    """TD(lambda), backwards. Each step aims at the best alternative, so exploring costs nothing."""
    for output in range(2):
        won = game.ending != VOID and game.to_move == player
        target = 1.0 * won if output else margin(game, player)
        for row in range(examples.rows - 1, start - 1, -1):
            if examples.player[row] == player:
                examples.target[row, output] = target
                surprise = target - examples.guess[row, output]
                target = examples.best[row, output] + examples.trace * surprise


@kernel
def play_deal(
    game: Game,
    net: Network,
    search: Search,
    inner: Search,
    seat: Seat,
    after: Seat,
    found: Prospects,
    moves: Candidates,
    choice: Choice,
    examples: Examples,
) -> None:
    start = examples.rows
    deal_cards(game, seat, random_below(game, game.players))
    while game.ending == RUNNING:
        style = examples.styles[game.to_move]
        if style == LEARNER:
            _turn(game, net, search, inner, seat, after, found, moves, choice, examples)
        elif style == PATIENT and _can_wait(game):
            _patient_turn(game, search, seat, after, choice)
        else:
            eager_turn(game, search, seat, after, choice)
    for player in range(game.players):
        _set_targets(game, examples, start, player)
    examples.deals += 1
    examples.wins += game.ending != VOID and game.to_move == 0
    examples.margins += margin(game, 0)
