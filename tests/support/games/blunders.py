"""Blunders planted in ordinary play."""

import random
from collections import Counter
from itertools import count, islice

from kalooki import Deal
from kalooki.cards import JOKER
from kalooki.players import best_melds
from tests.support.games.deals import states


def planted_blunders(kind, how_many, seed):
    """(deal, turn) pairs, one a deal, that throw a `joker` or a card that a `meld` needs."""
    return list(islice(filter(None, (_planted(kind, seed * 10**6 + n) for n in count())), how_many))


def _planted(kind, seed):
    chances = []
    for deal in states(Deal.shuffled(seed=seed)):
        if deal.phase == "draw":
            hand = deal.play("draw").hands[deal.to_move]
            chances += [(deal, f"draw; discard {card}") for card in _throws(kind, hand)]
    return chances and random.Random(seed).choice(chances)


def _throws(kind, hand):
    if kind == "joker":
        return [JOKER] * (JOKER in hand)
    melds = best_melds(hand)
    melded = sum(map(len, melds))
    return [
        card
        for card in {card for meld in melds for card in meld.cards} - {JOKER}
        # Broken: without the card, three fewer cards are in melds, and no joker can mend that.
        if sum(map(len, best_melds(list((Counter(hand) - Counter([card])).elements()))))
        <= melded - 3
    ]
