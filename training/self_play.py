"""Deals played by the value networks, turned into examples to train them on."""

from typing import Annotated

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.expert.beliefs import update_beliefs
from kalooki.engine.expert.candidates import Candidates, prefers_taking, view_after_move
from kalooki.engine.expert.feature_set import FEATURES
from kalooki.engine.expert.network import Network, evaluate
from kalooki.engine.expert.winning_draws import luck_of_draw
from kalooki.engine.runtime.compiling import kernel
from kalooki.engine.runtime.structs import Float32, struct
from kalooki.engine.solver.simulator import deal_cards, end_turn, fill_view, random_below, take
from kalooki.engine.state.game import RUNNING, Game
from kalooki.engine.state.interface import OUTPUTS
from kalooki.engine.state.view import add_card
from training.belief_examples import Guesses, after_turn, before_turn
from training.paired_moves import (
    MOST_PAIRED,
    PairedMoves,
    make_both_moves,
    play_both_on,
    random_discard,
)
from training.turns import (
    LEARNER,
    SimulatedTable,
    draw_and_judge,
    outcome,
    play_turn,
)

MOST_EXAMPLES = MOST_PAIRED // 2


@struct
class Examples:
    """`guess` is the network's own value of an example, and `best` that of the best move there."""

    rows: int
    exploring: int  # how many moves in a thousand are random
    td_lambda: float
    only_play: int  # whether the learner plays its best, and nothing is recorded
    drawing: Annotated[list[Float32], OUTPUTS]  # the value of this turn's draw
    latest: Annotated[list[int], MOST_PLAYERS]  # each player's last row in this deal, or -1
    player: Annotated[list[int], MOST_EXAMPLES]
    features: Annotated[list[list[Float32]], MOST_EXAMPLES, FEATURES]
    guess: Annotated[list[list[Float32]], MOST_EXAMPLES, OUTPUTS]
    best: Annotated[list[list[Float32]], MOST_EXAMPLES, OUTPUTS]
    # The luck from this row until the player's next.
    luck: Annotated[list[list[Float32]], MOST_EXAMPLES, OUTPUTS]
    target: Annotated[list[list[Float32]], MOST_EXAMPLES, OUTPUTS]


@kernel
def _record(examples: Examples, net: Network, player: int, moves: Candidates, drew: bool) -> None:
    """Add the position that the network has just valued.

    With `drew`, the best choice there was to draw. Otherwise it was the best of `moves`.
    """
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
def _note_luck(table: SimulatedTable, examples: Examples, luck: float) -> None:
    for player in range(table.game.players if luck else 0):
        row = examples.latest[player]
        for output in range(OUTPUTS if row >= 0 else 0):
            swing = outcome(table.ended, player, output) - examples.guess[row][output]
            examples.luck[row][output] += luck * swing


@kernel
def _learning_turn(table: SimulatedTable, examples: Examples, paired: PairedMoves) -> None:
    game, expert, search, view, choice = (
        table.game,
        table.learner,
        table.search,
        table.seen,
        table.choice,
    )
    player, net, moves = game.to_move, expert.net, expert.moves
    fill_view(game, view, player)
    update_beliefs(net.beliefs, net.weights, view)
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
        add_card(view, view.top)
        take(game)
    else:
        _note_luck(table, examples, luck_of_draw(game, view, expert, table.ended))
        draw_and_judge(table, expert)
    move, compared = moves.best, make_both_moves(table, paired)
    if random_below(game, 1000) < examples.exploring:
        move = random_below(game, moves.tried)
    choice.state, choice.discard = moves.state[move], moves.discard[move]
    if not moves.wins:
        # Sometimes discard any card at all, so that the networks learn what a real blunder costs.
        if random_below(game, 4000) < examples.exploring:
            choice.discard = random_discard(game, search, choice.state)
        view_after_move(search, view, choice.state, choice.discard, expert.after)
        evaluate(net, expert.inner_search, expert.after, expert.prospects, False)
        _record(examples, net, player, moves, taking and should_draw)
    end_turn(game, search, view, choice)
    if compared:
        play_both_on(table, paired, player)


@kernel
def _set_targets(game: Game, examples: Examples, start: int, player: int) -> None:
    """Set TD(lambda) targets, from the deal's end backwards.

    Each step uses the value of the best move, so a random move does not lower earlier targets.
    """
    for output in range(OUTPUTS):
        target = outcome(game, player, output)
        for row in range(examples.rows - 1, start - 1, -1):
            if examples.player[row] == player:
                target -= examples.luck[row][output]
                examples.target[row][output] = target
                surprise = target - examples.guess[row][output]
                target = examples.best[row][output] + examples.td_lambda * surprise


@struct
class TrainingWorkspace:
    """A table, and all the examples that are collected at it."""

    table: SimulatedTable
    examples: Examples
    paired: PairedMoves
    guesses: Guesses


@kernel
def play_deal(workspace: TrainingWorkspace, first: int) -> None:
    table, examples, guesses = workspace.table, workspace.examples, workspace.guesses
    game, start = table.game, examples.rows
    deal_cards(game, table.seen, first)
    guesses.start = guesses.rows
    for player in range(game.players):
        examples.latest[player] = -1
    while game.ending == RUNNING:
        mover = game.to_move
        if guesses.wanted:
            before_turn(guesses, table)
        if examples.only_play:
            play_turn(table)
        elif table.styles[mover] == LEARNER:
            _learning_turn(table, examples, workspace.paired)
        else:
            _note_luck(table, examples, play_turn(table))
        if guesses.wanted:
            after_turn(guesses, table, mover)
    for player in range(game.players):
        _set_targets(game, examples, start, player)
