"""Quick questions to the solver about one hand, for those who ask many and need no move."""

from collections.abc import Sequence

from kalooki.cards import Card, HouseRules, Meld
from kalooki.players.backend import ask
from kalooki.players.packing import pack_hand
from kalooki.players.unpacking import cards_in


def loose_cards(hand: Sequence[Card], table: Sequence[Meld], rules: HouseRules) -> tuple[Card, ...]:
    """The fewest natural cards that have no place in a meld, in the hand or on the table."""
    [plan] = ask("solver", "best_plan", pack_hand(hand, table, True, rules))
    return cards_in(plan.once) + cards_in(plan.twice)


def can_lay_and_go_out(
    hand: Sequence[Card], table: Sequence[Meld], opened: bool, rules: HouseRules
) -> tuple[bool, bool]:
    """For a hand that has drawn: whether it can put any card down, and whether all."""
    [best] = ask("solver", "best_turn", pack_hand(hand, table, opened, rules))
    return best.length > 0, bool(best.goes_out)
