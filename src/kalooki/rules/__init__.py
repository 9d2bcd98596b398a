"""The referee: the turn, the deal, the view and the match."""

from kalooki.rules.deal import Deal
from kalooki.rules.draft import Draft
from kalooki.rules.history import PastTurn
from kalooki.rules.match import Match
from kalooki.rules.position import Position, Verdict, check
from kalooki.rules.result import Result
from kalooki.rules.view import View, mover, start_draft, unseen_cards, view_seed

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
    "mover",
    "start_draft",
    "unseen_cards",
    "view_seed",
]
