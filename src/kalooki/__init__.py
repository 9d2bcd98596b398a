"""Kalooki 40: the referee, the solver and the computer players.

The names exported here and `kalooki.pettingzoo.env` are the whole public API.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from kalooki.cards import Card, HouseRules, Meld, Refusal
from kalooki.notation import parse_card, parse_cards, parse_meld
from kalooki.players import Solution, choose_move, discard_risks, evaluate, legal_moves, solve
from kalooki.records import read_record
from kalooki.rules import Deal, Position, Result, Verdict, View, check

if TYPE_CHECKING:
    from kalooki.arena import PlayerFailed, run_arena
else:

    def __getattr__(name: str) -> object:
        # The arena starts processes, which a browser cannot, so it loads only when asked for.
        if name in ("PlayerFailed", "run_arena"):
            return getattr(import_module("kalooki.arena"), name)
        if name == "pettingzoo":
            return import_module("kalooki.pettingzoo")
        raise AttributeError(f"module 'kalooki' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "Card",
    "Deal",
    "HouseRules",
    "Meld",
    "PlayerFailed",
    "Position",
    "Refusal",
    "Result",
    "Solution",
    "Verdict",
    "View",
    "check",
    "choose_move",
    "discard_risks",
    "evaluate",
    "legal_moves",
    "parse_card",
    "parse_cards",
    "parse_meld",
    "read_record",
    "run_arena",
    "solve",
]
