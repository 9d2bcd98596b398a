"""One set of the expert's weights against another, in duplicate deals in the compiled simulator."""

import argparse
from pathlib import Path

import numpy as np

from kalooki.cards import HouseRules
from kalooki.engine.state.interface import WIN_BONUS, WIN_CHANCE
from kalooki.players.weights import WEIGHTS
from training.simulation import Simulation
from training.turns import EAGER, PAST
from training.weights import load_weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--against", type=Path, default=WEIGHTS)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--preset", default="kalooki-40")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--normal", action="store_true", help="play against `normal` instead")
    parser.add_argument("--hurry", action="store_true", help="as the expert plays in a hurry")
    parser.add_argument("--win-bonus", type=float, default=WIN_BONUS, help="of the first weights")
    options, unused = parser.parse_args(), np.random.default_rng(0)
    for players in options.players:
        simulation = Simulation(options.seed, load_weights(options.against, unused))
        simulation.use(load_weights(options.weights, unused))
        simulation.table.learner.net.stakes[WIN_CHANCE] = options.win_bonus
        if not options.hurry:
            simulation.stop_hurrying()
        rules = HouseRules.preset(options.preset)
        rivals = [EAGER if options.normal else PAST] * (players - 1)
        margin, error = simulation.trial(rivals, options.deals, rules)
        print(f"{players} players: {margin:+.2f} ± {error:.2f} points a deal", flush=True)


if __name__ == "__main__":
    main()
