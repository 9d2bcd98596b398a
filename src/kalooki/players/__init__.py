"""Computer players, each a function from a view to a move, and the solver.

Importing this package is cheap: the kernels load when they are first needed.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import Any, Literal, get_args

from kalooki.cards import JOKER, STANDARD, Card, HouseRules, Meld
from kalooki.engine import cache as kernels
from kalooki.players.solution import Solution
from kalooki.rules import Position, View, mover

Level = Literal["easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


@cache
def _loaded(module: str) -> Any:
    loaded = import_module(f"kalooki.players.{module}")
    # Every player stands on the solver's kernels, and only the expert has more.
    kernels.mark("solver")
    if module == "expert":
        kernels.mark("expert")
    return loaded


def is_compiled(level: str) -> bool:
    """Whether a level, or `solving`, will load in a moment rather than compile first."""
    return kernels.holds("expert" if level == "expert" else "solver")


def warm_up(level: str) -> None:
    _loaded(level)


def choose_move(view: View, level: str = "normal") -> str:
    """The move of a computer player. The same view always gives the same move."""
    if level not in LEVELS:
        raise ValueError(f"there is no level {level!r}; there are {', '.join(LEVELS)}")
    mover(view)
    move: str = _loaded(level).move(view)
    return move


def hurried_move(view: View, level: str) -> str:
    """For a busy server: `expert` thinks less."""
    return loaded_expert().move(view, hurry=True) if level == "expert" else choose_move(view, level)


def loaded_expert() -> Any:
    return _loaded("expert")


def safe_move(view: View) -> str:
    """A legal move that needs no kernel: draw, then throw the dearest card that is no joker."""
    if view.phase == "draw":
        return "draw"
    return f"discard {max(view.hand, key=lambda card: (card != JOKER, card.rank))}"


def solve(position: Position, source: Literal["draw", "take"] = "draw") -> Solution | None:
    """The legal turn that leaves the fewest points; None where none starts with `take`."""
    card = position.top(source)
    taken = card if source == "take" else None
    found = best_move(
        (*position.hand, card), position.table, position.opened, position.rules, taken
    )
    return replace(found, turn=f"draw; {found.turn}") if found and not taken else found


def best_move(
    hand: Sequence[Card], table: Sequence[Meld], opened: bool, rules: HouseRules, taken: Card | None
) -> Solution | None:
    found: Solution | None = _loaded("solving").best_turn(hand, table, opened, rules, taken)
    return found


def best_melds(hand: Sequence[Card], rules: HouseRules = STANDARD) -> list[Meld]:
    melds: list[Meld] = _loaded("solving").best_melds(hand, rules)
    return melds
