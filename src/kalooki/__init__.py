"""Kalooki 40: the referee, the solver and the computer players.

The names exported here are the whole public API. Every other module is internal.
"""

from kalooki.arena import PlayerFailed, run_arena
from kalooki.cards import Card, HouseRules, Meld, Refusal
from kalooki.notation import parse_card, parse_cards, parse_meld
from kalooki.players import choose_move, solve
from kalooki.players.solution import Solution
from kalooki.rules import Deal, Position, Result, Verdict, View, check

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
    "parse_card",
    "parse_cards",
    "parse_meld",
    "run_arena",
    "solve",
]
