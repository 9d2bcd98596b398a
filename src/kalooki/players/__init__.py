"""Computer players, each a function from a view to a move, and the solver.

They import the standard library alone. `backend` loads the kernels when they are first needed.
"""

from kalooki.players.backend import Backend, use_backend
from kalooki.players.expert import Candidate, discard_risks, evaluate
from kalooki.players.levels import (
    LEVELS,
    Level,
    choose,
    choose_move,
    fallback,
    is_compiled,
    warm_up,
)
from kalooki.players.solving import Solution, best_melds, legal_moves, solve

__all__ = [
    "LEVELS",
    "Backend",
    "Candidate",
    "Level",
    "Solution",
    "best_melds",
    "choose",
    "choose_move",
    "discard_risks",
    "evaluate",
    "fallback",
    "is_compiled",
    "legal_moves",
    "solve",
    "use_backend",
    "warm_up",
]
