"""One set of the expert's weights against another, in duplicate deals in the compiled simulator."""

import argparse
from pathlib import Path

import numpy as np

from kalooki.cards import HouseRules
from kalooki.players.weights import WEIGHTS
from training.simulation import Simulation
from training.turns import PAST
from training.weights import load_weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--against", type=Path, default=WEIGHTS)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--preset", default="kalooki-40")
    parser.add_argument("--seed", type=int, default=2027)
    options, unused = parser.parse_args(), np.random.default_rng(0)
    for players in options.players:
        simulation = Simulation(options.seed, load_weights(options.against, unused))
        simulation.use(load_weights(options.weights, unused))
        simulation.stop_hurrying()
        rules = HouseRules.preset(options.preset)
        margin, error = simulation.trial([PAST] * (players - 1), options.deals, rules)
        print(f"{players} players: {margin:+.2f} ± {error:.2f} points a deal", flush=True)


if __name__ == "__main__":
    main()
