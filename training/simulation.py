"""Playing simulated deals: the mix of rules and opponents for training, and quick trials."""

import math
import statistics
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from kalooki.cards import STANDARD, HouseRules
from kalooki.engine.expert.candidates import WIDTH
from kalooki.engine.expert.feature_set import FEATURES
from kalooki.engine.expert.network import POINTS_PER_UNIT
from kalooki.engine.runtime.structs import new
from kalooki.engine.solver.simulator import margin
from kalooki.engine.state.interface import ENSEMBLE_SIZE, MARGIN, OUTPUTS
from kalooki.players.packing import packed_rules
from kalooki.players.stakes import FOR_POINTS
from training.self_play import TrainingWorkspace, play_deal
from training.turns import EAGER, LEARNER, PAST, PATIENT
from training.weights import Arrays


class Mix(NamedTuple):
    """The shares of deals by rules (the rest have random ones), by players, and by rival."""

    presets: dict[HouseRules, float]
    players: dict[int, float]
    opponents: dict[int, float]


MIXES = {
    "everyone": Mix(
        {STANDARD: 0.55, HouseRules.preset("british"): 0.11, HouseRules.preset("remik-51"): 0.22},
        {2: 0.4, 3: 0.22, 4: 0.26, 5: 0.12},
        {EAGER: 0.34, PATIENT: 0.06, LEARNER: 0.38, PAST: 0.22},
    ),
    # For measuring how far the expert can be exploited: nothing but beating it, as it is now.
    "rival": Mix({STANDARD: 1}, {2: 1}, {PAST: 1}),
}


class ExampleSets(NamedTuple):
    """Each row is the features, followed by the outputs that they should give."""

    played: Any  # single rows
    moves: Any  # this and the next two are pairs of rows, from `paired_moves`
    hands: Any
    draws: Any


def _rows(found: Any, together: int) -> Any:
    features, targets = (
        np.array(np.asarray(part)[: found.rows]) for part in (found.features, found.target)
    )
    targets[:, MARGIN] /= POINTS_PER_UNIT
    return np.hstack([features, targets]).reshape(-1, together, FEATURES + OUTPUTS)


class Simulation:
    """Plays deals with given weights. Only the ensemble's first member plays, and in a hurry."""

    def __init__(self, seed: int, past: Arrays, mix: Mix = MIXES["everyone"]) -> None:
        self._mix = mix
        self.random, self.workspace = np.random.default_rng(seed), new(TrainingWorkspace)
        self.table = self.workspace.table
        self.table.game.random = seed
        for expert in (self.table.learner, self.table.past):
            expert.net.members, expert.net.stakes[:] = 1, FOR_POINTS
            for name, layer in past.items():
                np.asarray(getattr(expert.net.weights, name))[...] = layer

    def use(self, weights: Arrays) -> None:
        for name, layer in weights.items():
            np.asarray(getattr(self.table.learner.net.weights, name))[...] = layer

    def stop_hurrying(self) -> None:
        """Play as the real expert does."""
        for expert in (self.table.learner, self.table.past):
            expert.net.members, expert.moves.width = ENSEMBLE_SIZE, WIDTH

    def play(self, rules: HouseRules, styles: Sequence[int], first: int = 0) -> None:
        table = self.table
        table.game.players, table.seen.rules = len(styles), packed_rules(rules)
        table.styles[: len(styles)] = styles
        play_deal(self.workspace, first)

    def example_sets(self, size: int) -> ExampleSets:
        """Play deals until there are at least `size` of the `played` examples."""
        examples, paired = self.workspace.examples, self.workspace.paired
        examples.rows, examples.only_play, examples.exploring, examples.td_lambda = (
            0,
            False,
            40,
            0.6,
        )
        paired.moves.rows = paired.hands.rows = paired.draws.rows = 0
        paired.every_draw = 120
        while examples.rows < size:
            self._play_random_deal()
        pairs = paired.moves, paired.hands, paired.draws
        return ExampleSets(_rows(examples, 1), *(_rows(part, 2) for part in pairs))

    def guesses(self, size: int) -> tuple[Any, ...]:
        """Examples for the belief network: inputs, true outputs, and which of those are known."""
        guesses = self.workspace.guesses
        guesses.rows, guesses.wanted, self.workspace.examples.only_play = 0, True, True
        while guesses.rows < size:
            self._play_random_deal()
        guesses.wanted = False
        return tuple(
            np.asarray(part)[: guesses.rows]
            for part in (guesses.inputs, guesses.truth, guesses.known)
        )

    def trial(
        self, opponents: Sequence[int], deals: int, rules: HouseRules = STANDARD
    ) -> tuple[float, float]:
        """The mean margin, and half its 95% interval. Each shuffle is played from every seat."""
        self.workspace.examples.only_play, margins = True, []
        players = 1 + len(opponents)
        for _ in range(deals // players):
            seed, total = int(self.random.integers(1 << 62)), 0.0
            for seat in range(players):
                self.table.game.random = seed
                self.play(rules, [*opponents[:seat], LEARNER, *opponents[seat:]])
                total += margin(self.table.game, seat)
            margins.append(total / players)
        return statistics.fmean(margins), 1.96 * statistics.stdev(margins) / math.sqrt(len(margins))

    def _play_random_deal(self) -> None:
        rules = self._choose(self._mix.presets) or self._house_rules()
        players = self._choose(self._mix.players) or 2
        opponents = [self._choose(self._mix.opponents) or LEARNER for _ in range(players - 1)]
        self.play(rules, [LEARNER, *opponents], int(self.random.integers(players)))

    def _choose(self, shares: dict[Any, float]) -> Any:
        """A random key by its share, or None for the share that is left over."""
        chance = self.random.random()
        return next(
            (thing for thing, share in shares.items() if (chance := chance - share) < 0), None
        )

    def _house_rules(self) -> HouseRules:
        random = self.random

        def pick(usual: list[int], least: int = 0, most: int = 100) -> int:
            odd = random.random() < 0.2
            return int(random.integers(least, most + 1) if odd else random.choice(usual))

        return HouseRules(
            opening=pick([30, 40, 51], 1),
            jokers=pick([0, 2, 2, 3, 4, 4], most=6),
            joker_penalty=pick([15, 25, 30]),
            kalooki_bonus=pick([0, 25, 50]),
            low_ace=random.random() < 0.5,
            take=("any-meld", "use-card", "play-card", "free")[random.integers(4)],
            clean_run=random.random() < 0.3,
            jokers_apart=random.random() < 0.3,
            locked_sets=random.random() < 0.7,
            unopened_penalty=pick([0, 0, 0, 100], most=200),
            kalooki_doubles=random.random() < 0.3,
            winner_bonus=pick([0, 0, 0, 10]),
        )
