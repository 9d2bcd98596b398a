"""Quick facts about one hand, for callers that need many of them and no move."""

from collections import Counter
from collections.abc import Sequence

from kalooki.cards import JOKER, Card, HouseRules, Meld
from kalooki.players.backend import ask
from kalooki.players.packing import pack_hand, pack_live
from kalooki.players.unpacking import cards_in
from kalooki.rules import View


def live_cards(view: View) -> Counter[Card]:
    """The cards that a draw could bring the seat to move: not seen, and not known to be held."""
    packed = pack_live(view).seen
    return Counter(
        cards_in(packed.live) + cards_in(packed.live_twice) + (JOKER,) * packed.live_jokers
    )


def loose_cards(hand: Sequence[Card], table: Sequence[Meld], rules: HouseRules) -> tuple[Card, ...]:
    """The fewest natural cards that have no place in a meld, in the hand or on the table."""
    [plan] = ask("solver", "best_plan", pack_hand(hand, table, True, rules))
    return cards_in(plan.once) + cards_in(plan.twice)


def can_lay_and_go_out(
    hand: Sequence[Card], table: Sequence[Meld], opened: bool, rules: HouseRules
) -> tuple[bool, bool]:
    """For a hand that has drawn: whether it can lay any card, and whether it can go out."""
    [best] = ask("solver", "best_turn", pack_hand(hand, table, opened, rules))
    return best.length > 0, bool(best.goes_out)
