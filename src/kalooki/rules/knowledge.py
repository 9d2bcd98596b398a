"""What a seat can work out about the cards that it does not see."""

from kalooki.cards import HAND_SIZE, Card, full_pack
from kalooki.rules.view import View


def known_cards(view: View) -> list[list[Card]]:
    """For each seat, the cards that it was seen to take, and has not played since."""
    known: list[list[Card]] = [[] for _ in view.hand_sizes]
    for past in view.history:
        held = known[past.seat]
        if past.taken:
            held.append(past.taken)
        for card in past.played if held else ():
            if card in held:
                held.remove(card)
    return known


def restocked_cards(view: View) -> list[Card] | None:
    """The discards that became the new stock, if any did. The history lacks the card turned up."""
    if not view.restocks:
        return None
    players = len({past.seat for past in view.history})
    stock = len(full_pack(view.rules.jokers)) - players * HAND_SIZE - 1
    pile: list[Card] = []
    for past in view.history:
        if past.taken:
            del pile[-1:]
        elif not (stock := stock - 1):
            return pile
        pile.append(past.discard)
    return None
