"""What the expert gains from seeing every hand, though not the stock's order. `[DEALS]`

No guess at the hidden cards could gain as much. It weighs its moves with the review's network,
which was not trained to play, so a player trained with open hands might gain more.
"""

import sys

import numpy as np

from kalooki.cards import HouseRules
from kalooki.engine.expert.beliefs import update_beliefs
from kalooki.engine.expert.candidates import Expert, prefers_taking
from kalooki.engine.luck.interface import BySeat, FaceUpDeal, LuckWeights
from kalooki.engine.luck.value import Valuation, plays_takes, use_quick_expert, value_before_draw
from kalooki.engine.runtime.compiling import copy, kernel
from kalooki.engine.runtime.structs import new, reader, struct
from kalooki.engine.solver.search import Search
from kalooki.engine.solver.simulator import deal_cards, end_turn, fill_view, skip_card, take
from kalooki.engine.state.game import RUNNING
from kalooki.engine.state.view import add_card, remove_card
from kalooki.players.packing import packed_rules
from kalooki.players.weights import WEIGHTS, packed_luck_weights
from training.simulation import Simulation
from training.turns import LEARNER, PAST, SimulatedTable, draw_and_judge, play_turn
from training.weights import load_weights

SEED = 2027
# The share of a move's value that comes from the open hands. The expert's own value is the rest.
SIGHT = 0.85
DRAWING = -1


@struct
class Sight:
    weights: LuckWeights
    valuation: Valuation
    rivals: Expert  # to play the takes that a move would allow
    search: Search
    trial: FaceUpDeal
    margins: BySeat
    best: int  # the best move so far, and its value
    value: float


@kernel
def _weigh(table: SimulatedTable, sight: Sight, move: int, taking: bool) -> None:
    trial, moves, own = sight.trial, table.learner.moves, table.learner.net.score
    copy(table.game, trial.game)
    copy(table.seen, trial.seen)
    trial.draws = move == DRAWING
    if move != DRAWING:
        if taking:
            take(trial.game)
        table.choice.state, table.choice.discard = moves.state[move], moves.discard[move]
        end_turn(trial.game, table.search, trial.seen, table.choice)
        own = moves.score[move]
    plays_takes(sight.valuation, sight.rivals, sight.search, trial)
    value_before_draw(sight.valuation, sight.weights.value, sight.search, trial, sight.margins)
    value = SIGHT * sight.margins.points[table.game.to_move] + (1 - SIGHT) * own
    if value > sight.value:
        sight.best, sight.value = move, value


@kernel
def _seeing_turn(table: SimulatedTable, sight: Sight) -> None:
    expert, moves, view = table.learner, table.learner.moves, table.seen
    fill_view(table.game, view, table.game.to_move)
    update_beliefs(expert.net.beliefs, expert.net.weights, view)
    prefers_taking(expert, table.search, view)
    sight.best, sight.value = DRAWING, -1e9
    if moves.tried and not moves.wins:
        _weigh(table, sight, DRAWING, False)
    add_card(view, view.top)
    for move in range(moves.tried):
        _weigh(table, sight, move, True)
    if sight.best == DRAWING:
        remove_card(view, view.top)
        draw_and_judge(table, expert)
        sight.value = -1e9
        for move in range(moves.tried):
            _weigh(table, sight, move, False)
    else:
        take(table.game)
        skip_card(table.game)
    table.choice.state, table.choice.discard = moves.state[sight.best], moves.discard[sight.best]
    end_turn(table.game, table.search, view, table.choice)


@kernel
def play_seeing(table: SimulatedTable, sight: Sight) -> None:
    use_quick_expert(sight.rivals)
    deal_cards(table.game, table.seen, 0)
    while table.game.ending == RUNNING:
        if table.styles[table.game.to_move] == LEARNER:
            _seeing_turn(table, sight)
        else:
            play_turn(table)


class Seeing(Simulation):
    def __init__(self) -> None:
        super().__init__(SEED, load_weights(WEIGHTS, np.random.default_rng(SEED)))
        self.stop_hurrying()
        self.sight = new(Sight)
        self.sight.weights = reader(LuckWeights)(packed_luck_weights())
        self.sight.rivals.net.weights = self.table.past.net.weights

    def play(self, rules: HouseRules, styles: list[int], first: int = 0) -> None:
        self.table.game.players, self.table.seen.rules = len(styles), packed_rules(rules)
        self.table.styles[: len(styles)] = styles
        play_seeing(self.table, self.sight)


def main(deals: int = 2400) -> None:
    for players in (2, 3, 4, 5):
        margin, error = Seeing().trial([PAST] * (players - 1), deals)
        print(f"{players} players: {margin:+.1f} ± {error:.1f} points a deal", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
