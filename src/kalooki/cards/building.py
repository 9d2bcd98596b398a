"""What a meld on the table accepts: additions, and the cards that free a joker."""

from collections.abc import Sequence
from functools import lru_cache

from kalooki.cards.card import ACE, JOKER, LOW_ACE, SUITS, Card, Piece, card_of, spaced
from kalooki.cards.meld import Meld, set_of
from kalooki.cards.reading import makes_set, only_reading, placements, readings, why_no_meld
from kalooki.cards.refusal import Refusal

Addition = tuple[Meld, tuple[Piece, ...]]


def additions(meld: Meld, pieces: Sequence[Piece], low_ace: bool) -> list[Addition]:
    """Each meld that adding can make, with the pieces declared and in an order that fits."""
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
        if low >= (LOW_ACE if low_ace else 2) and stop <= ACE + 1:
            for placed in placements(pieces, [*range(low, meld.low), *range(above, stop)], suit):
                under, over = placed[:below], placed[below:]
                found.append((Meld(under + meld.pieces + over, low), over + under[::-1]))
    return found


@lru_cache(maxsize=8192)
def added(meld: Meld, pieces: tuple[Piece, ...], low_ace: bool) -> Addition:
    found = dict(additions(meld, pieces, low_ace))
    if not found:
        reason = _misfit(meld, pieces, low_ace)
        raise Refusal("does-not-fit", reason, cards=spaced(pieces), meld=str(meld))
    grown = only_reading(list(found))
    return grown, found[grown]


def _misfit(meld: Meld, pieces: tuple[Piece, ...], low_ace: bool) -> str:
    if meld.is_set:
        return "full" if len(meld) == len(SUITS) else ""
    together = (*meld.pieces, *pieces)
    reason = "" if readings(together, low_ace) else why_no_meld(together, low_ace)
    return reason if reason in ("low-ace", "round-the-ace") else ""


def fits(card: Card, meld: Meld, low_ace: bool) -> bool:
    """Whether one card could be added to the meld, or free a joker from it."""
    stood_for = Piece(JOKER, card.rank, card.suit)
    return stood_for in meld.pieces or bool(additions(meld, [Piece.of(card)], low_ace))


def swapped(meld: Meld, cards: Sequence[Card]) -> Meld:
    """The meld once these cards have freed one of its jokers: rules 11 and 12."""
    if JOKER not in meld.cards:
        raise Refusal("does-not-fit", "no-joker", meld=str(meld))
    return _swapped_set(meld, cards) if meld.is_set else _swapped_run(meld, cards)


def _swapped_set(meld: Meld, cards: Sequence[Card]) -> Meld:
    if meld.locked:
        raise Refusal("joker-locked", "full", meld=str(meld))
    rank = meld.pieces[0].rank
    missing = [card for suit in SUITS if (card := card_of(rank, suit)) not in meld.cards]
    if len(cards) != 2 or len(set(cards) & set(missing)) != 2:
        raise Refusal("joker-locked", meld=str(meld), missing=spaced(missing))
    return set_of(rank, [*meld.cards[:-1], *cards])


def _swapped_run(meld: Meld, cards: Sequence[Card]) -> Meld:
    # Of two jokers that both stand for the ace, the later place, the high one, is kept here.
    places = {
        card_of(piece.rank, piece.suit): place
        for place, piece in enumerate(meld.pieces)
        if piece.card == JOKER
    }
    if len(cards) != 1 or cards[0] not in places:
        wanted = [str(card) for card in places]
        raise Refusal(
            "does-not-fit", "swap", cards=spaced(list(cards)), meld=str(meld), wanted=wanted
        )
    pieces = list(meld.pieces)
    pieces[places[cards[0]]] = Piece.of(cards[0])
    return Meld(tuple(pieces), meld.low)
