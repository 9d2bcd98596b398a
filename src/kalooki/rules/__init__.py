"""The referee: the turn, the deal, the view and the match."""

from kalooki.rules.deal import Deal, Result, last_move, moves_of
from kalooki.rules.draft import Draft
from kalooki.rules.match import Match
from kalooki.rules.position import Position, Verdict, check
from kalooki.rules.view import PastTurn, View, mover, start_draft, unseen_cards, view_seed

__all__ = [
    "Deal",
    "Draft",
    "Match",
    "PastTurn",
    "Position",
    "Result",
    "Verdict",
    "View",
    "check",
    "last_move",
    "mover",
    "moves_of",
    "start_draft",
    "unseen_cards",
    "view_seed",
]
