"""Whether knowing the score wins knock-outs: the expert against itself without it. `[MATCHES]`.

They play in the compiled simulator, and both in a hurry. Each run of shuffles is played from both
seats, so that the two differ only where the score changes a move.
"""

import sys

import numpy as np

from benchmarks.figures import with_interval
from kalooki import Result
from kalooki.cards import STANDARD
from kalooki.engine.simulator import VOID
from kalooki.players.stakes import stakes_in
from kalooki.players.weights import WEIGHTS
from kalooki.rules import Match
from training.layers import stored_weights
from training.sparring import Sparring
from training.turns import LEARNER, PAST

SEED, LIMIT = 2026, 150


def wins(sparring: Sparring, number: int, seat: int) -> bool:
    """Whether the one who knows the score wins from this seat."""
    match, at = Match(2, limit=LIMIT), sparring.at
    shuffles, first = np.random.default_rng([SEED, number]), 0
    while not match.finished:
        at.learner.net.stakes[:] = stakes_in(match.so_far, seat, (1 - seat,), False)
        at.game.random = int(shuffles.integers(1 << 62))
        sparring.play(STANDARD, [PAST, LEARNER] if seat else [LEARNER, PAST], first)
        if at.game.ending != VOID:
            match = match.after(Result(at.game.to_move, "out", tuple(at.game.penalties[:2])))
        first = 1 - first
    return match.places[seat] == 1


def main(matches: str = "16000") -> None:
    sparring = Sparring(SEED, stored_weights(WEIGHTS, np.random.default_rng(SEED)))
    sparring.practice.examples.plain = True
    pairs = range(int(matches) // 2)
    shares = [50 * (wins(sparring, number, 0) + wins(sparring, number, 1)) for number in pairs]
    print(f"Knowing the score wins {with_interval(shares)} % of {matches} knock-outs over {LIMIT}")


if __name__ == "__main__":
    main(*sys.argv[1:])
