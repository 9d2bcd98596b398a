"""Making a position from which a player can go out: melds first, and then the hand from them."""

from collections import Counter
from random import Random

from kalooki.cards import JOKER, Card, HouseRules, Piece, full_pack
from kalooki.cards.card import ACE, SUITS, card_of
from kalooki.cards.reading import read_meld
from kalooki.rules import Deal

# The melds use only this many ranks, so that most cards seem to belong in more than one place.
_RANKS_USED = 7


def puzzle_position(rng: Random, own_melds: int, jokers: int, rules: HouseRules) -> Deal:
    """A deal in which seat 0 has opened and drawn.

    It is built for a way out with `own_melds` new melds and up to `jokers` jokers.
    """
    pack, low = Counter(full_pack(rules.jokers)), rng.randint(2, ACE + 1 - _RANKS_USED)
    ranks = range(low, low + _RANKS_USED)
    own = [_take_meld(pack, ranks, 4, rng) for _ in range(own_melds)]
    table = [_take_meld(pack, ranks, 6, rng) for _ in range(rng.randint(3, 5))]
    hand = []
    for meld in table:
        while len(meld) > 3 and rng.random() < 0.55:
            hand.append(meld.pop(rng.choice([0, -1])).card)
    # Remove a card from some of the hand's melds, so that each needs a joker. That joker is either
    # in the hand, or must be reclaimed from the table.
    for meld, table_meld in zip(own[: min(jokers, rules.jokers)], table, strict=False):
        pack.update([meld.pop(rng.randrange(len(meld))).card])
        pack.subtract([JOKER])
        hand += _put_joker_in(table_meld, pack) if rng.random() < 0.75 else [JOKER]
    hand += [piece.card for meld in own for piece in meld]
    rest = sorted(pack.elements())
    rng.shuffle(rest)
    hand.append(rest.pop(next(n for n, card in enumerate(rest) if card.rank in ranks)))
    held, thrown = rng.randint(2, 5), rng.randint(12, 24)
    rng.shuffle(table)
    return Deal(
        rules=rules,
        hands=(tuple(sorted(hand)), tuple(sorted(rest[:held]))),
        opened=(True, True),
        discards=tuple(card for card in rest[held:thrown] if card != JOKER),
        stock=(*rest[thrown:], *(card for card in rest[held:thrown] if card == JOKER)),
        to_move=0,
        key=b"",
        phase="play",
        table=tuple(read_meld(tuple(meld), rules) for meld in table),
    )


def _take_meld(pack: Counter[Card], ranks: range, longest: int, rng: Random) -> list[Piece]:
    """A random run or set, whose cards are removed from the pack."""
    while True:
        if rng.random() < 0.6:
            size, suit = rng.randint(3, longest), rng.choice(SUITS)
            low = rng.randint(ranks.start, ranks.stop - size)
            cards = [card_of(rank, suit) for rank in range(low, low + size)]
        else:
            rank = rng.choice(ranks)
            cards = [card_of(rank, suit) for suit in rng.sample(SUITS, rng.randint(3, 4))]
        if all(pack[card] for card in cards):
            pack.subtract(cards)
            return list(map(Piece.of, cards))
        # These ranks may have too few cards left, so widen the range.
        ranks = range(max(2, ranks.start - 1), min(ACE + 1, ranks.stop + 1))


def _put_joker_in(meld: list[Piece], pack: Counter[Card]) -> list[Card]:
    """Put a joker into a meld, and return the cards that would reclaim it.

    If that cannot be done, return the joker itself.
    """
    if meld[0].rank != meld[1].rank:
        card, rank, suit = meld[1]
        meld[1] = Piece(JOKER, rank, suit)
        return [card]
    if len(meld) == 3:
        [suit] = set(SUITS) - {piece.suit for piece in meld}
        if not pack[fourth := card_of(meld[0].rank, suit)]:
            return [JOKER]
        pack.subtract([fourth])
        meld.append(Piece.of(fourth))
    cards = [piece.card for piece in meld[2:]]
    meld[2:] = [Piece(JOKER, meld[0].rank)]
    return cards
