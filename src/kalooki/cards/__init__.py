"""Cards, melds, steps, house rules and refusals."""

from kalooki.cards.card import HAND_SIZE, JOKER, Card, Piece, full_pack, spaced
from kalooki.cards.house_rules import STANDARD, HouseRules
from kalooki.cards.meld import Meld
from kalooki.cards.refusal import Refusal
from kalooki.cards.steps import Add, Discard, Draw, Lay, Step, Swap, Take

__all__ = [
    "HAND_SIZE",
    "JOKER",
    "STANDARD",
    "Add",
    "Card",
    "Discard",
    "Draw",
    "HouseRules",
    "Lay",
    "Meld",
    "Piece",
    "Refusal",
    "Step",
    "Swap",
    "Take",
    "full_pack",
    "spaced",
]
