"""A position from which one can go out, made backwards: melds first, then cards taken off them."""

from collections import Counter
from random import Random

from kalooki.cards import JOKER, STANDARD, Card, Piece, full_pack
from kalooki.cards.card import ACE, SUITS, card_of
from kalooki.cards.reading import read_meld
from kalooki.rules import Deal

# The melds come from so few ranks, so that most cards seem to belong in more than one place.
_RANKS_USED = 7


def composed(chance: Random, own_melds: int, jokers: int) -> Deal:
    """Seat 0 has opened and drawn. Its way out lays so many melds, with up to so many jokers."""
    pack, low = Counter(full_pack(STANDARD.jokers)), chance.randint(2, ACE + 1 - _RANKS_USED)
    ranks = range(low, low + _RANKS_USED)
    own = [_take_meld(pack, ranks, 4, chance) for _ in range(own_melds)]
    table = [_take_meld(pack, ranks, 6, chance) for _ in range(chance.randint(3, 5))]
    hand = []
    for meld in table:
        while len(meld) > 3 and chance.random() < 0.55:
            hand.append(meld.pop(chance.choice([0, -1])).card)
    # A joker stands in for a card of the hand's melds. It is held, or must be won from the table.
    for meld, lender in zip(own[:jokers], table, strict=False):
        pack.update([meld.pop(chance.randrange(len(meld))).card])
        pack.subtract([JOKER])
        hand += _lend_to_a_joker(lender, pack) if chance.random() < 0.75 else [JOKER]
    hand += [piece.card for meld in own for piece in meld]
    rest = sorted(pack.elements())
    chance.shuffle(rest)
    hand.append(rest.pop(next(n for n, card in enumerate(rest) if card.rank in ranks)))
    held, thrown = chance.randint(2, 5), chance.randint(12, 24)
    chance.shuffle(table)
    return Deal(
        rules=STANDARD,
        hands=(tuple(sorted(hand)), tuple(sorted(rest[:held]))),
        opened=(True, True),
        discards=tuple(card for card in rest[held:thrown] if card != JOKER),
        stock=(*rest[thrown:], *(card for card in rest[held:thrown] if card == JOKER)),
        to_move=0,
        key=b"",
        phase="play",
        table=tuple(read_meld(tuple(meld), STANDARD) for meld in table),
    )


def _take_meld(pack: Counter[Card], ranks: range, longest: int, chance: Random) -> list[Piece]:
    """A run or a set of cards that the pack still has, which then leave it."""
    while True:
        if chance.random() < 0.6:
            size, suit = chance.randint(3, longest), chance.choice(SUITS)
            low = chance.randint(ranks.start, ranks.stop - size)
            cards = [card_of(rank, suit) for rank in range(low, low + size)]
        else:
            rank = chance.choice(ranks)
            cards = [card_of(rank, suit) for suit in chance.sample(SUITS, chance.randint(3, 4))]
        if all(pack[card] for card in cards):
            pack.subtract(cards)
            return list(map(Piece.of, cards))
        # Those ranks may be used up.
        ranks = range(max(2, ranks.start - 1), min(ACE + 1, ranks.stop + 1))


def _lend_to_a_joker(meld: list[Piece], pack: Counter[Card]) -> list[Card]:
    """Puts a joker into a meld, and returns the cards that will win it back; else the joker."""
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
