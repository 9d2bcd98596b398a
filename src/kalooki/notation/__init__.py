"""Reading the notation. Writing it is `str` of a card, a meld or a step."""

from kalooki.notation.cards import parse_card, parse_cards, parse_meld, parse_pieces
from kalooki.notation.steps import parse_move, parse_step, split_steps

__all__ = [
    "parse_card",
    "parse_cards",
    "parse_meld",
    "parse_move",
    "parse_pieces",
    "parse_step",
    "split_steps",
]
