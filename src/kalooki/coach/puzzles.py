"""Puzzles made from a seed: go out in this turn. The exact solver checks each, and grades it."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

from kalooki.cards import STANDARD, HouseRules
from kalooki.coach.puzzle_positions import puzzle_position
from kalooki.players.solving import Laying, layings, solve
from kalooki.rules import Deal, View, start_draft
from kalooki.rules.unchecked import replace_unchecked

Grade = Literal["easy", "medium", "hard"]


class Recipe(NamedTuple):
    """What a grade's puzzles are made of, and the range of their `Puzzle.traps`."""

    cards: range
    own_melds: tuple[int, ...]
    jokers: tuple[int, ...]
    least: float
    most: float


RECIPES: dict[Grade, Recipe] = {
    "easy": Recipe(range(5, 8), (1,), (0,), 0, 0.1),
    "medium": Recipe(range(6, 10), (1, 2), (0, 1, 1), 0.15, 0.35),
    "hard": Recipe(range(7, 11), (2,), (1, 1, 2), 0.5, 1),
}

# A position with more ways to lay cards is skipped, because a phone would grade it too slowly.
_MOST_LAYINGS = 80
# Under some rules a grade is rare, as hard puzzles are with no jokers.
_MOST_TRIES = 2000


@dataclass(frozen=True)
class Puzzle:
    """`traps` is the share of the legal ways to lay cards after which one can no longer go out."""

    deal: Deal
    solution: str
    traps: float


@lru_cache(maxsize=64)
def make_puzzle(grade: Grade, seed: int, rules: HouseRules = STANDARD) -> Puzzle | None:
    """Seat 0 is to move. The same arguments give the same puzzle, or None if none is found."""
    recipe, rng = RECIPES[grade], Random(f"{grade} {seed}")
    for _ in range(_MOST_TRIES):
        deal = puzzle_position(rng, rng.choice(recipe.own_melds), rng.choice(recipe.jokers), rules)
        if len(deal.hands[0]) not in recipe.cards:
            continue
        best = solve(view := deal.view(0))
        # One meld and a discard are no puzzle.
        if not (best and best.ending) or len(best.steps) < 3:
            continue
        ways = layings(view)
        if len(ways) <= _MOST_LAYINGS:
            traps = sum(_is_trap(view, way) for way in ways) / len(ways)
            if recipe.least <= traps <= recipe.most:
                return Puzzle(deal, best.turn, traps)
    return None


def _is_trap(view: View, way: Laying) -> bool:
    table = tuple(start_draft(view).play(way.steps).table)
    rest = solve(replace_unchecked(view, hand=way.hand, table=table))
    return not (rest and rest.ending)
