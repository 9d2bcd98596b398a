"""The arena's figures. Sums are whole numbers, so the order of the deals cannot change them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Outcome(NamedTuple):
    """One deal's result. Players are numbered in the order entered, and not by seat."""

    turns: int
    ending: str
    winner: int | None
    penalties: tuple[int, ...]


@dataclass(frozen=True)
class Standing:
    """`margin` is the others' mean penalty less the player's own, per deal."""

    name: str
    wins: int
    kalookis: int
    margin: float
    margin_ci95: float


@dataclass(frozen=True)
class Standings:
    deals: int
    turns: int
    void: int
    players: tuple[Standing, ...]


class Scores:
    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self.deals = self._turns = self._void = 0
        self._wins, self._kalookis = [0] * len(names), [0] * len(names)
        self._sums, self._squares = [0] * len(names), [0] * len(names)

    def add(self, group: Sequence[Outcome]) -> None:
        """Count the deals of one shuffle. They share their luck, so they are one observation."""
        for outcome in group:
            self.deals += 1
            self._turns += outcome.turns
            if outcome.winner is None:
                self._void += 1
            else:
                self._wins[outcome.winner] += 1
                self._kalookis[outcome.winner] += outcome.ending == "kalooki"
        players = len(self._names)
        for player in range(players):
            lead = sum(sum(deal.penalties) - players * deal.penalties[player] for deal in group)
            self._sums[player] += lead
            self._squares[player] += lead * lead

    def standings(self) -> Standings:
        players = tuple(map(self._standing, range(len(self._names))))
        return Standings(self.deals, self._turns, self._void, players)

    def _standing(self, player: int) -> Standing:
        players = len(self._names)
        groups, scale = self.deals // players, players * (players - 1)
        spread = groups * self._squares[player] - self._sums[player] ** 2
        error = math.sqrt(spread / max(1, groups - 1)) / groups / scale
        return Standing(
            self._names[player],
            self._wins[player],
            self._kalookis[player],
            round(self._sums[player] / groups / scale, 3),
            round(1.96 * error, 3),
        )
