"""What a meld on the table accepts: additions, and the cards that free a joker."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from kalooki.cards.card import ACE, JOKER, LOW_ACE, SUITS, Card, Piece, card_of, names_of, spaced
from kalooki.cards.house_rules import HouseRules
from kalooki.cards.meld import Meld, set_of
from kalooki.cards.reading import makes_set, only_reading, placements, readings, why_no_meld
from kalooki.cards.refusal import Refusal

Addition = tuple[Meld, tuple[Piece, ...]]


def additions(meld: Meld, pieces: Sequence[Piece], rules: HouseRules) -> list[Addition]:
    """Each meld that adding these pieces can make, with the pieces in an order to add them in.

    Each joker among the pieces is given the card that it stands for.
    """
    rank, suit = meld.pieces[0].rank, meld.pieces[0].suit
    if meld.is_set:
        if not makes_set([*meld.pieces, *pieces], rank):
            return []
        grown = set_of(rank, [*meld.cards, *(piece.card for piece in pieces)])
        return [(grown, tuple(Piece(piece.card, rank, piece.card.suit) for piece in pieces))]
    found = []
    above = meld.low + len(meld)
    for below in range(len(pieces), -1, -1):
        low, stop = meld.low - below, above + len(pieces) - below
        if low >= (LOW_ACE if rules.low_ace else 2) and stop <= ACE + 1:
            for placed in placements(pieces, [*range(low, meld.low), *range(above, stop)], suit):
                under, over = placed[:below], placed[below:]
                found.append((Meld(under + meld.pieces + over, low), over + under[::-1]))
    return [way for way in found if way[0].keeps_jokers_apart] if rules.jokers_apart else found


@lru_cache(maxsize=8192)
def added(meld: Meld, pieces: tuple[Piece, ...], rules: HouseRules) -> Addition:
    """The one result of adding these pieces. Raises `Refusal` if there is none, or several."""
    found = dict(additions(meld, pieces, rules))
    if not found:
        reason = _misfit(meld, pieces, rules)
        raise Refusal("does-not-fit", reason, cards=spaced(pieces), meld=str(meld))
    grown = only_reading(list(found))
    return grown, found[grown]


def _misfit(meld: Meld, pieces: tuple[Piece, ...], rules: HouseRules) -> str:
    """The reason to give for refusing an addition."""
    if meld.is_set:
        return "full" if len(meld) == len(SUITS) else ""
    if rules.jokers_apart and additions(meld, pieces, replace(rules, jokers_apart=False)):
        return "jokers-apart"
    together = (*meld.pieces, *pieces)
    reason = "" if readings(together, rules) else why_no_meld(together, rules)
    return reason if reason in ("low-ace", "round-the-ace") else ""


def fits(card: Card, meld: Meld, rules: HouseRules) -> bool:
    """Whether one card could be added to the meld, or free a joker from it."""
    stood_for = Piece(JOKER, card.rank, card.suit)
    if stood_for in meld.pieces or additions(meld, [Piece.of(card)], rules):
        return True
    return meld.locked and not rules.locked_sets and card in _missing(meld)


def is_locked(meld: Meld, rules: HouseRules) -> bool:
    """Whether the meld holds a joker that nobody can reclaim."""
    return rules.locked_sets and meld.locked


def swapped(meld: Meld, cards: Sequence[Card], rules: HouseRules) -> Meld:
    """The meld once these cards have freed one of its jokers: rules 11 and 12."""
    if JOKER not in meld.cards:
        raise Refusal("does-not-fit", "no-joker", meld=str(meld))
    return _swapped_set(meld, cards, rules) if meld.is_set else _swapped_run(meld, cards)


def _missing(meld: Meld) -> list[Card]:
    """The cards of its rank that a set lacks."""
    return [
        card for suit in SUITS if (card := card_of(meld.pieces[0].rank, suit)) not in meld.cards
    ]


def _wrong_swap(meld: Meld, cards: Sequence[Card], wanted: Iterable[Card]) -> Refusal:
    values = {"cards": spaced(list(cards)), "meld": str(meld), "wanted": names_of(wanted)}
    return Refusal("does-not-fit", "swap", **values)


def _swapped_set(meld: Meld, cards: Sequence[Card], rules: HouseRules) -> Meld:
    if is_locked(meld, rules):
        raise Refusal("joker-locked", "full", meld=str(meld))
    missing = _missing(meld)
    if len(meld) == len(SUITS):
        if len(cards) != 1 or cards[0] not in missing:
            raise _wrong_swap(meld, cards, missing)
    elif len(cards) != 2 or len(set(cards) & set(missing)) != 2:
        raise Refusal("joker-locked", meld=str(meld), missing=spaced(missing))
    return set_of(meld.pieces[0].rank, [*meld.cards[:-1], *cards])


def _swapped_run(meld: Meld, cards: Sequence[Card]) -> Meld:
    # If two jokers both stand for the ace, the later one overwrites the first: the high ace is
    # swapped.
    places = {
        card_of(piece.rank, piece.suit): place
        for place, piece in enumerate(meld.pieces)
        if piece.card == JOKER
    }
    if len(cards) != 1 or cards[0] not in places:
        raise _wrong_swap(meld, cards, places)
    pieces = list(meld.pieces)
    pieces[places[cards[0]]] = Piece.of(cards[0])
    return Meld(tuple(pieces), meld.low)
