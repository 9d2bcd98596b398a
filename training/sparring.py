"""Deals in the compiled simulator: the mix that the networks learn from, and quick trials."""

import math
import statistics
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from kalooki.cards import STANDARD, HouseRules
from kalooki.engine.interface import FEATURES, MARGIN, OUTPUTS
from kalooki.engine.network import POINTS_A_UNIT
from kalooki.engine.simulator import margin
from kalooki.engine.structs import new
from kalooki.players.packing import packed_rules
from kalooki.players.stakes import FOR_POINTS
from training.layers import Arrays
from training.self_play import Practice, play_deal
from training.turns import EAGER, LEARNER, PAST, PATIENT

# The share of deals under each of these, and for 2 to 5 players; the rest have random rules.
_PRESETS = {STANDARD: 0.6, HouseRules.preset("british"): 0.11, HouseRules.preset("remik-51"): 0.17}
_PLAYERS = {2: 0.66, 3: 0.25, 4: 0.05, 5: 0.04}
_OPPONENTS = {EAGER: 0.44, PATIENT: 0.06, LEARNER: 0.38, PAST: 0.12}


class Lessons(NamedTuple):
    """A row is some features, and then the outputs that they should give."""

    played: Any  # rows, each on its own
    moves: Any  # pairs of rows, as `comparing` makes them
    hands: Any
    draws: Any


def _rows(found: Any, together: int) -> Any:
    features, targets = (
        np.array(np.asarray(part)[: found.rows]) for part in (found.features, found.target)
    )
    targets[:, MARGIN] /= POINTS_A_UNIT
    return np.hstack([features, targets]).reshape(-1, together, FEATURES + OUTPUTS)


class Sparring:
    """Only a network's first member plays, and in a hurry."""

    def __init__(self, seed: int, past: Arrays) -> None:
        self.random, self.practice = np.random.default_rng(seed), new(Practice)
        self.at = self.practice.table
        self.at.game.random = seed
        for expert in (self.at.learner, self.at.past):
            expert.net.members, expert.net.stakes[:] = 1, FOR_POINTS
            for name, layer in past.items():
                np.asarray(getattr(expert.net.weights, name))[...] = layer

    def use(self, weights: Arrays) -> None:
        for name, layer in weights.items():
            np.asarray(getattr(self.at.learner.net.weights, name))[...] = layer

    def play(self, rules: HouseRules, styles: Sequence[int], first: int = 0) -> None:
        at = self.at
        at.game.players, at.seen.rules = len(styles), packed_rules(rules)
        at.styles[: len(styles)] = styles
        play_deal(self.practice, first)

    def lessons(self, size: int) -> Lessons:
        """From deals that give so many `played` examples."""
        examples, comparing = self.practice.examples, self.practice.comparing
        examples.rows, examples.plain, examples.exploring, examples.trace = 0, False, 40, 0.6
        comparing.moves.rows = comparing.hands.rows = comparing.draws.rows = 0
        comparing.thorough = 120
        while examples.rows < size:
            self._play_any()
        pairs = comparing.moves, comparing.hands, comparing.draws
        return Lessons(_rows(examples, 1), *(_rows(part, 2) for part in pairs))

    def guesses(self, size: int) -> tuple[Any, ...]:
        """Inputs, truths, and where those are known."""
        guesses = self.practice.guesses
        guesses.rows, guesses.wanted, self.practice.examples.plain = 0, True, True
        while guesses.rows < size:
            self._play_any()
        guesses.wanted = False
        return tuple(
            np.asarray(part)[: guesses.rows]
            for part in (guesses.inputs, guesses.truth, guesses.known)
        )

    def trial(
        self, opponents: Sequence[int], deals: int, rules: HouseRules = STANDARD
    ) -> tuple[float, float]:
        """The margin a deal, and half its 95% interval. Each shuffle is played from every seat."""
        self.practice.examples.plain, margins = True, []
        players = 1 + len(opponents)
        for _ in range(deals // players):
            seed, total = int(self.random.integers(1 << 62)), 0.0
            for seat in range(players):
                self.at.game.random = seed
                self.play(rules, [*opponents[:seat], LEARNER, *opponents[seat:]])
                total += margin(self.at.game, seat)
            margins.append(total / players)
        return statistics.fmean(margins), 1.96 * statistics.stdev(margins) / math.sqrt(len(margins))

    def _play_any(self) -> None:
        rules = self._one_of(_PRESETS) or self._house_rules()
        players = self._one_of(_PLAYERS) or 2
        opponents = [self._one_of(_OPPONENTS) or LEARNER for _ in range(players - 1)]
        self.play(rules, [LEARNER, *opponents], int(self.random.integers(players)))

    def _one_of(self, shares: dict[Any, float]) -> Any:
        """None for the share that is left over."""
        lot = self.random.random()
        return next((thing for thing, share in shares.items() if (lot := lot - share) < 0), None)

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
