"""The computer players by name."""

from typing import Literal, get_args

from kalooki.cards import DRAW, JOKER, Discard, Move, move_text
from kalooki.engine.parts import Part
from kalooki.players import backend, easy, expert, normal
from kalooki.rules import View, mover

Level = Literal["easy", "normal", "strong", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
CHARACTERS = 4  # names and faces for each level, one for each seat after the first


def choose(view: View, level: str, hurry: bool = False) -> Move:
    """The move of a computer player. For a busy server, `expert` thinks less in a `hurry`."""
    if level not in LEVELS:
        raise ValueError(f"there is no level {level!r}; there are {', '.join(LEVELS)}")
    mover(view)
    if level == "expert":
        return expert.move(view, hurry)
    return {"easy": easy.move, "normal": normal.move, "strong": expert.strong_move}[level](view)


def choose_move(view: View, level: str = "normal") -> str:
    """The move of a computer player. The same view always gives the same move."""
    return move_text(choose(view, level))


def fallback(view: View) -> Move:
    """A legal move that needs no kernel: draw, then discard the highest natural card."""
    if view.phase == "draw":
        return DRAW
    return (Discard(max(view.hand, key=lambda card: (card != JOKER, card.rank))),)


def is_compiled(level: str) -> bool:
    """Whether the kernels for a level, `solving` or `review` are compiled, so that they load
    quickly.
    """
    return backend.current().is_compiled(_part(level))


def needs_only_the_solver(level: str) -> bool:
    """Whether a level is ready as soon as the first and smallest part of the engine is."""
    return _part(level) == "solver"


def warm_up(level: str) -> None:
    """Compile or load the kernels for a level, `solving` or `review` now, not at first use."""
    backend.load(_part(level))


def _part(level: str) -> Part:
    if level == "review":
        return "luck"
    return "expert" if level in ("strong", "expert") else "solver"
