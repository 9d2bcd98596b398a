"""A seat's view as a fixed vector of counts."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from kalooki.cards import HAND_SIZE, JOKER, MOST_TURNS, Card, HouseRules, Meld, full_pack
from kalooki.cards.building import fits
from kalooki.cards.card import card_of
from kalooki.pettingzoo.actions import NUMBERS, ORDER
from kalooki.rules import View
from kalooki.rules.knowledge import known_cards

_OWN_ROWS, _ROWS_A_RIVAL = 7, 2


def observation(view: View, taken: Card | None, chosen: Counter[Card]) -> NDArray[np.float32]:
    """Rows of a count for each card, then single numbers. Seats come in order from the viewer's.

    `taken` and `chosen` are the part of its move that the seat has made so far.
    """
    assert view.seat is not None
    players, known = len(view.hand_sizes), known_cards(view)
    seats = [(view.seat + step) % players for step in range(players)]
    hand, pile = Counter(view.hand), view.discards
    if taken:
        hand[taken], pile = hand[taken] + 1, pile[:-1]
    pieces = [piece for meld in view.table for piece in meld.pieces]
    rows: list[Iterable[Card]] = [
        (hand - chosen).elements(),
        chosen.elements(),
        () if taken else pile[-1:],
        pile,
        (piece.card for piece in pieces),
        {card for meld in view.table for card in _fitting(meld, view.rules)},
        {card_of(p.rank, p.suit) for p in pieces if p.card == JOKER and p.suit},
    ]
    for seat in seats[1:]:
        rows += [known[seat], {past.discard for past in view.history if past.seat == seat}]
    counts = np.zeros((len(rows), len(ORDER)), np.float32)
    for row, cards in zip(counts, rows, strict=True):
        for card in cards:
            row[NUMBERS[card]] += 1
    numbers = [view.phase == "play", bool(taken), view.stock_size, view.restocks, len(view.history)]
    for seat in seats:
        numbers += [view.hand_sizes[seat], view.opened[seat], seat == view.to_move]
    return np.concatenate([counts.ravel(), np.array(numbers, np.float32)])


def upper_bounds(players: int, rules: HouseRules) -> NDArray[np.float32]:
    row = [max(1, rules.jokers) if card == JOKER else 2 for card in ORDER]
    numbers = [1, 1, len(full_pack(rules.jokers)), 1, MOST_TURNS, *[HAND_SIZE + 1, 1, 1] * players]
    return np.array(row * (_OWN_ROWS + _ROWS_A_RIVAL * (players - 1)) + numbers, np.float32)


@lru_cache(maxsize=4096)
def _fitting(meld: Meld, rules: HouseRules) -> list[Card]:
    return [card for card in ORDER if fits(card, meld, rules)]
