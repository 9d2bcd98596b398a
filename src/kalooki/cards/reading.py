"""Working out which meld some cards make: rules 4 to 6."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import permutations

from kalooki.cards.card import ACE, JOKER, LOW_ACE, RANKS, Piece, spaced
from kalooki.cards.house_rules import HouseRules
from kalooki.cards.meld import Meld, set_of
from kalooki.cards.refusal import Refusal


@lru_cache(maxsize=8192)
def read_meld(pieces: tuple[Piece, ...], rules: HouseRules) -> Meld:
    """The one meld that the pieces mean. Raises `Refusal` if there is none, or several."""
    found = readings(pieces, rules)
    if not found:
        raise Refusal("not-a-meld", why_no_meld(pieces, rules), cards=spaced(pieces))
    if len(found) == 1:
        return found[0]
    if sum(piece.card != JOKER for piece in pieces) >= 2:
        for order in (pieces, pieces[::-1]):
            for meld in found:
                if _is_written_as(meld, order):
                    return meld
    return only_reading(found)


def only_reading(found: Sequence[Meld]) -> Meld:
    """The one meld among these readings. Raises `Refusal` if they really differ.

    Readings that differ only in the end at which an ace lies count as one. They are sorted from low
    to high, so the last has the ace high.
    """
    distinct = {tuple(sorted(meld.pieces)): meld for meld in found}
    if len(distinct) > 1:
        raise Refusal("ambiguous", "joker", readings=[str(meld) for meld in distinct.values()])
    return found[-1]


def readings(pieces: Sequence[Piece], rules: HouseRules) -> list[Meld]:
    """Every meld that the pieces can make, in whatever order they are written."""
    naturals = [piece for piece in pieces if piece.card != JOKER]
    if len(pieces) < 3 or not naturals:
        return []
    rank, suit = naturals[0].rank, naturals[0].suit
    found = [set_of(rank, (piece.card for piece in pieces))] if makes_set(pieces, rank) else []
    if all(piece.suit in ("", suit) for piece in pieces):
        for low in range(LOW_ACE if rules.low_ace else 2, ACE + 2 - len(pieces)):
            ranks = range(low, low + len(pieces))
            found += [Meld(placed, low) for placed in placements(pieces, ranks, suit)]
    return [meld for meld in found if meld.keeps_jokers_apart] if rules.jokers_apart else found


def makes_set(pieces: Sequence[Piece], rank: int) -> bool:
    suits = [piece.suit for piece in pieces if piece.suit]
    one_rank = all(piece.rank in (0, rank) for piece in pieces)
    return one_rank and len(pieces) <= 4 and len(set(suits)) == len(suits)


def placements(
    pieces: Sequence[Piece], ranks: Sequence[int], suit: str
) -> Iterator[tuple[Piece, ...]]:
    """The ways to put the pieces on these ranks of a run. Only an ace can have a choice."""
    by_rank = {piece.rank: piece for piece in pieces if piece.rank and piece.rank != ACE}
    aces = [piece for piece in pieces if piece.rank == ACE]
    undeclared = sum(not piece.rank for piece in pieces)
    ends = [rank for rank in ranks if rank in (LOW_ACE, ACE)]
    if len(by_rank) + len(aces) + undeclared < len(pieces) or not by_rank.keys() <= set(ranks):
        return
    if any(piece.suit not in ("", suit) for piece in pieces):
        return
    ways = set()
    for places in permutations(ends, len(aces)):
        chosen = by_rank | dict(zip(places, aces, strict=True))
        ways.add(tuple(chosen.get(rank, Piece(JOKER)).showing(rank, suit) for rank in ranks))
    yield from sorted(ways, reverse=True)


def _is_written_as(meld: Meld, pieces: Sequence[Piece]) -> bool:
    return all(
        written.card == piece.card and written.can_show(piece.rank, piece.suit)
        for written, piece in zip(pieces, meld.pieces, strict=True)
    )


def why_no_meld(pieces: Sequence[Piece], rules: HouseRules) -> str:
    """The reason to give for refusing pieces that make no meld."""
    if len(pieces) < 3:
        return "short"
    if all(piece.card == JOKER for piece in pieces):
        return "jokers"
    if rules.jokers_apart and readings(pieces, replace(rules, jokers_apart=False)):
        lone = sum(piece.card != JOKER for piece in pieces) == 1
        return "one-natural" if lone else "jokers-apart"
    if len({piece.rank for piece in pieces} - {0}) == 1:
        return "long-set" if len(pieces) > 4 else "suits"
    if len({piece.suit for piece in pieces} - {""}) > 1:
        return "mixed"
    if not rules.low_ace and readings(pieces, HouseRules(low_ace=True)):
        return "low-ace"
    return "round-the-ace" if _runs_round_the_ace(pieces) else "gap"


def _runs_round_the_ace(pieces: Sequence[Piece]) -> bool:
    """Whether cards that make no run would make one if the two followed the ace, as in K-A-2."""
    ranks = [piece.rank for piece in pieces if piece.rank]
    if len(set(ranks)) < len(ranks) or len(pieces) > len(RANKS):
        return False
    return any(all((rank - low) % len(RANKS) < len(pieces) for rank in ranks) for low in ranks)
