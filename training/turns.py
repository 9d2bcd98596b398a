"""Turns in the simulator, in each style of play that the learner meets."""

from typing import Annotated

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.beliefs import believe
from kalooki.engine.compiling import copy, kernel
from kalooki.engine.game import KALOOKI, OUT, VOID, Game
from kalooki.engine.heuristics import Choice, plays_eagerly, takes_eagerly
from kalooki.engine.interface import (
    ALL_CARDS,
    CHANCE,
    JOKER,
    MARGIN,
    OWN_SUMS,
    RIVAL_SUMS,
    SUMS,
    PackedView,
)
from kalooki.engine.judging import Expert, judge_drawn, prefers_taking
from kalooki.engine.prospects import assess
from kalooki.engine.reach import cards_left
from kalooki.engine.search import Search
from kalooki.engine.simulator import draw, end_turn, look, margin, score, take
from kalooki.engine.structs import struct
from kalooki.engine.view import receive

LEARNER, PAST, EAGER, PATIENT = range(4)


@struct
class Table:
    """All that deals are played with."""

    game: Game
    ended: Game  # as it would be if the coming draw went out
    seen: PackedView
    choice: Choice
    search: Search
    learner: Expert
    past: Expert  # with the weights that training began from
    styles: Annotated[list[int], MOST_PLAYERS]


@kernel
def take_in_step(game: Game) -> None:
    """The card not drawn goes under the stock, so that later draws are the same either way."""
    take(game)
    passed = game.stock[game.stock_size - 1]
    for place in range(game.stock_size - 1, 0, -1):
        game.stock[place] = game.stock[place - 1]
    game.stock[0] = passed


@kernel
def draw_and_judge(at: Table, expert: Expert) -> None:
    draw(at.game, at.seen)
    believe(expert.net.beliefs, expert.net.weights, at.seen)
    judge_drawn(expert, expert.moves, at.search, at.seen)


@kernel
def choose_best(at: Table, expert: Expert) -> None:
    moves = expert.moves
    at.choice.state, at.choice.discard = moves.state[moves.best], moves.discard[moves.best]


@kernel
def _waits(at: Table) -> bool:
    """A patient player lays nothing but a Kalooki, so that the network learns to expect some."""
    game = at.game
    if at.styles[game.to_move] != PATIENT:
        return False
    for player in range(game.players):
        if game.seats[player].size <= 3:
            return False
    return not game.seats[game.to_move].opened and game.turns < 12 * game.players


@kernel
def takes(at: Table) -> bool:
    """Whether the player to move takes the top card of `seen`. If so, their move is chosen too."""
    style, search, view, choice = at.styles[at.game.to_move], at.search, at.seen, at.choice
    if style <= PAST:
        expert = at.past if style == PAST else at.learner
        believe(expert.net.beliefs, expert.net.weights, view)
        if not prefers_taking(expert, search, view):
            return False
        receive(view, view.top)
        choose_best(at, expert)
        return True
    if not takes_eagerly(search, view, at.learner.after, choice):
        return False
    return not _waits(at) or cards_left(search, choice.state) == 1


@kernel
def draws(at: Table) -> None:
    """The player to move draws, and chooses a move."""
    style, choice = at.styles[at.game.to_move], at.choice
    look(at.game, at.seen, at.game.to_move)
    if style <= PAST:
        expert = at.past if style == PAST else at.learner
        draw_and_judge(at, expert)
        choose_best(at, expert)
        return
    draw(at.game, at.seen)
    plays_eagerly(at.search, at.seen, at.learner.after, choice)
    if _waits(at) and cards_left(at.search, choice.state) > 1:
        choice.state = 0


@kernel
def luck_of_draw(at: Table) -> float:
    """Whether the coming draw goes out, less the chance of that.

    That, times what it would change, is much of the noise in a target. It is zero on average, so
    it can be taken out.
    """
    game, view, found, mover = at.ended, at.learner.after, at.learner.found, at.game.to_move
    card = at.game.stock[at.game.stock_size - 1]
    copy(at.game, game)
    copy(at.seen, view)
    look(game, view, mover)
    assess(at.learner.inner, view, found)
    winning = found.winning & ALL_CARDS | found.joker_wins
    if not winning:
        return 0
    luck = float(winning >> card % JOKER & 1)
    for place in range(game.stock_size):
        luck -= (winning >> game.stock[place] % JOKER & 1) / game.stock_size
    game.ending = OUT if view.opened else KALOOKI
    score(game, view, mover)
    return luck


@kernel
def play_turn(at: Table) -> float:
    """A turn as it is played at a table. Returns its `luck_of_draw`."""
    look(at.game, at.seen, at.game.to_move)
    luck = 0.0
    if takes(at):
        take_in_step(at.game)
    else:
        luck = luck_of_draw(at)
        draws(at)
    end_turn(at.game, at.search, at.seen, at.choice)
    return luck


@kernel
def outcome(game: Game, player: int, output: int) -> float:
    """What one of the network's outputs should have been, in a deal that has ended."""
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
