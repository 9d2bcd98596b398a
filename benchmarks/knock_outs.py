"""Whether knowing the score wins knock-outs: the expert against itself without it. `[MATCHES]`.

They play in the compiled simulator, and both in a hurry. Each run of shuffles is played from both
seats, so that the two differ only where the score changes a move.
"""

import sys

import numpy as np

from benchmarks.support.figures import with_interval
from kalooki import Result
from kalooki.cards import STANDARD
from kalooki.engine.state.game import VOID
from kalooki.players.stakes import stakes_in
from kalooki.players.weights import WEIGHTS
from kalooki.rules import Match
from training.simulation import Simulation
from training.turns import LEARNER, PAST
from training.weights import load_weights

SEED, LIMIT = 2026, 150


def wins(simulation: Simulation, number: int, seat: int) -> bool:
    """Whether the one who knows the score wins from this seat."""
    match, table = Match(2, limit=LIMIT), simulation.table
    shuffles, first = np.random.default_rng([SEED, number]), 0
    while not match.finished:
        table.learner.net.stakes[:] = stakes_in(match.score, seat, (1 - seat,), False)
        table.game.random = int(shuffles.integers(1 << 62))
        simulation.play(STANDARD, [PAST, LEARNER] if seat else [LEARNER, PAST], first)
        if table.game.ending != VOID:
            match = match.after(Result(table.game.to_move, "out", tuple(table.game.penalties[:2])))
        first = 1 - first
    return match.places[seat] == 1


def main(matches: str = "16000") -> None:
    simulation = Simulation(SEED, load_weights(WEIGHTS, np.random.default_rng(SEED)))
    simulation.workspace.examples.only_play = True
    pairs = range(int(matches) // 2)
    shares = [50 * (wins(simulation, number, 0) + wins(simulation, number, 1)) for number in pairs]
    print(f"Knowing the score wins {with_interval(shares)} % of {matches} knock-outs over {LIMIT}")


if __name__ == "__main__":
    main(*sys.argv[1:])
