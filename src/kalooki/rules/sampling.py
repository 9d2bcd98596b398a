"""Hands and a stock that a view could be hiding."""

from collections import Counter

from kalooki.cards import Card, full_pack
from kalooki.rules.checking import impossible
from kalooki.rules.knowledge import known_cards
from kalooki.rules.view import View, expect_view, unseen_cards
from kalooki.shuffle import shuffled

Cards = tuple[Card, ...]


def sampled_cards(view: View, key: bytes) -> tuple[tuple[Cards, ...], Cards]:
    """Every hand, and the stock."""
    expect_view(view)
    unseen, known = unseen_cards(view), list(map(Counter, known_cards(view)))
    hidden = [seat for seat in range(len(known)) if seat != view.seat]
    if missing := unseen.total() - view.stock_size - sum(view.hand_sizes[seat] for seat in hidden):
        pack = len(full_pack(view.rules.jokers))
        raise impossible("stock_size", "too-few", count=pack - missing, most=pack)
    for seat in hidden:
        if not known[seat] <= unseen or known[seat].total() > view.hand_sizes[seat]:
            raise impossible("history", "taken")
        unseen -= known[seat]
    rest = list(shuffled(sorted(unseen.elements()), key, "sample"))
    hands = [view.hand] * len(known)
    for seat in hidden:
        dealt = [rest.pop() for _ in range(view.hand_sizes[seat] - known[seat].total())]
        hands[seat] = tuple(sorted([*known[seat].elements(), *dealt]))
    return tuple(hands), tuple(rest)
