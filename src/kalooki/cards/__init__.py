"""Cards, melds, steps, house rules and refusals."""

from kalooki.cards.card import (
    HAND_SIZE,
    JOKER,
    MOST_PLAYERS,
    MOST_TURNS,
    Card,
    Piece,
    full_pack,
    names_of,
    spaced,
)
from kalooki.cards.house_rules import STANDARD, HouseRules, Rules
from kalooki.cards.meld import Meld
from kalooki.cards.refusal import Refusal
from kalooki.cards.steps import (
    DRAW,
    Add,
    Discard,
    Draw,
    Lay,
    Move,
    Step,
    Swap,
    Take,
    move_text,
    moves_of,
)

__all__ = [
    "DRAW",
    "HAND_SIZE",
    "JOKER",
    "MOST_PLAYERS",
    "MOST_TURNS",
    "STANDARD",
    "Add",
    "Card",
    "Discard",
    "Draw",
    "HouseRules",
    "Lay",
    "Meld",
    "Move",
    "Piece",
    "Refusal",
    "Rules",
    "Step",
    "Swap",
    "Take",
    "full_pack",
    "move_text",
    "moves_of",
    "names_of",
    "spaced",
]
