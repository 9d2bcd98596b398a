"""Playing one simulated turn, in each of the styles that the learner plays against."""

from typing import Annotated

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.expert.beliefs import update_beliefs
from kalooki.engine.expert.candidates import Expert, judge_after_draw, prefers_taking
from kalooki.engine.expert.winning_draws import luck_of_draw
from kalooki.engine.runtime.compiling import kernel
from kalooki.engine.runtime.structs import struct
from kalooki.engine.solver.heuristics import Choice, plays_eagerly, takes_eagerly
from kalooki.engine.solver.search import Search
from kalooki.engine.solver.simulator import draw, end_turn, fill_view, margin, skip_card, take
from kalooki.engine.solver.states import cards_left
from kalooki.engine.state.game import VOID, Game
from kalooki.engine.state.interface import (
    MARGIN,
    OWN_PENALTIES,
    PENALTY_THRESHOLDS,
    RIVAL_PENALTIES,
    WIN_CHANCE,
    PackedView,
)
from kalooki.engine.state.view import add_card

LEARNER, PAST, EAGER, PATIENT = range(4)


@struct
class SimulatedTable:
    """The deal, the players and the memory that their turns need."""

    game: Game
    ended: Game  # the deal as it would end if the coming draw went out
    seen: PackedView
    choice: Choice
    search: Search
    learner: Expert
    past: Expert  # with the weights that training began from
    styles: Annotated[list[int], MOST_PLAYERS]


@kernel
def draw_and_judge(table: SimulatedTable, expert: Expert) -> None:
    draw(table.game, table.seen)
    update_beliefs(expert.net.beliefs, expert.net.weights, table.seen)
    judge_after_draw(expert, expert.moves, table.search, table.seen)


@kernel
def choose_best(table: SimulatedTable, expert: Expert) -> None:
    moves = expert.moves
    table.choice.state, table.choice.discard = moves.state[moves.best], moves.discard[moves.best]


@kernel
def _waits(table: SimulatedTable) -> bool:
    """Whether a patient player is waiting for a Kalooki. The networks must learn to expect some."""
    game = table.game
    if table.styles[game.to_move] != PATIENT:
        return False
    for player in range(game.players):
        if game.seats[player].size <= 3:
            return False
    return not game.seats[game.to_move].opened and game.turns < 12 * game.players


@kernel
def takes(table: SimulatedTable) -> bool:
    """Whether the player to move takes the discard. If so, `table.choice` is their move."""
    style, search, view, choice = (
        table.styles[table.game.to_move],
        table.search,
        table.seen,
        table.choice,
    )
    if style <= PAST:
        expert = table.past if style == PAST else table.learner
        update_beliefs(expert.net.beliefs, expert.net.weights, view)
        if not prefers_taking(expert, search, view):
            return False
        add_card(view, view.top)
        choose_best(table, expert)
        return True
    if not takes_eagerly(search, view, table.learner.after, choice):
        return False
    return not _waits(table) or cards_left(search, choice.state) == 1


@kernel
def draws(table: SimulatedTable) -> None:
    """The player to move draws, and chooses a move."""
    style, choice = table.styles[table.game.to_move], table.choice
    fill_view(table.game, table.seen, table.game.to_move)
    if style <= PAST:
        expert = table.past if style == PAST else table.learner
        draw_and_judge(table, expert)
        choose_best(table, expert)
        return
    draw(table.game, table.seen)
    plays_eagerly(table.search, table.seen, table.learner.after, choice)
    if _waits(table) and cards_left(table.search, choice.state) > 1:
        choice.state = 0


@kernel
def play_turn(table: SimulatedTable) -> float:
    """Play a turn with no exploring. Returns its `luck_of_draw`."""
    fill_view(table.game, table.seen, table.game.to_move)
    luck = 0.0
    if takes(table):
        take(table.game)
        skip_card(table.game)
    else:
        luck = luck_of_draw(table.game, table.seen, table.learner, table.ended)
        draws(table)
    end_turn(table.game, table.search, table.seen, table.choice)
    return luck


@kernel
def outcome(game: Game, player: int, output: int) -> float:
    """What one of the network's outputs should have been, in a deal that has ended."""
    if output == MARGIN:
        return margin(game, player)
    if output == WIN_CHANCE:
        return 1.0 * (game.ending != VOID and game.to_move == player)
    if output < RIVAL_PENALTIES:
        return 1.0 * (game.penalties[player] > PENALTY_THRESHOLDS[output - OWN_PENALTIES])
    paying = 0
    for other in range(game.players):
        paying += (
            other != player and game.penalties[other] > PENALTY_THRESHOLDS[output - RIVAL_PENALTIES]
        )
    return paying / (game.players - 1)
