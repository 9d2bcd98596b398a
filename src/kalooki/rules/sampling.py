"""Hands and a stock that a view could be hiding."""

from collections import Counter

from kalooki.cards import JOKER, Add, Card, Discard, Lay, Swap, full_pack
from kalooki.rules.checking import impossible
from kalooki.rules.view import View, expect_view, unseen_cards
from kalooki.shuffle import shuffled

Cards = tuple[Card, ...]


def known_cards(view: View) -> list[Counter[Card]]:
    """For each seat, the cards that it was seen to take, and has not played since."""
    known: list[Counter[Card]] = [Counter() for _ in view.hand_sizes]
    for past in view.history:
        held = known[past.seat]
        if past.taken:
            held[past.taken] += 1
        for step in past.steps:
            if isinstance(step, Lay | Add):
                held -= Counter(piece.card for piece in step.pieces)
            elif isinstance(step, Swap):
                held -= Counter(step.cards)
                held[JOKER] += 1
            elif isinstance(step, Discard):
                held -= Counter([step.card])
    return known


def sampled_cards(view: View, key: bytes) -> tuple[tuple[Cards, ...], Cards]:
    """Every hand, and the stock."""
    expect_view(view)
    unseen, known = unseen_cards(view), known_cards(view)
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
