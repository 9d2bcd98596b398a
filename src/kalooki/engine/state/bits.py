"""Operations on sets of cards, held as the bit masks that `interface` describes."""

from kalooki.engine.runtime.compiling import bit_count, kernel
from kalooki.engine.state.interface import ALL_CARDS, ONE_RANK

LOW_ACES, ACES = ONE_RANK << 1, ONE_RANK << 14


@kernel
def lowest(mask: int) -> int:
    """The number of the lowest set bit, which is the first card. The mask must not be empty."""
    return bit_count((mask & -mask) - 1)


@kernel
def cards_of(faces: int) -> int:
    """The cards behind some faces: a low ace becomes the ace at rank 14."""
    return (faces | (faces & LOW_ACES) << 13) & ALL_CARDS


@kernel
def faces_of(cards: int, low_ace: int) -> int:
    """The faces that some cards can show: with `low_ace`, an ace is at rank 1 as well."""
    return cards | (cards & ACES) >> 13 if low_ace else cards


@kernel
def rank_points(rank: int) -> int:
    return 11 if rank == 14 else min(rank, 10)


@kernel
def points_of(faces: int) -> int:
    points = 0
    while faces:
        points += rank_points(lowest(faces) & 15)
        faces &= faces - 1
    return points


@kernel
def same_ranks(cards: int) -> int:
    """Every card that shares a rank with one of these."""
    return ((cards | cards >> 16 | cards >> 32 | cards >> 48) & 0xFFFF) * ONE_RANK


@kernel
def neighbours(cards: int) -> int:
    """The cards that could be in a meld of three with one of these."""
    beside = (cards << 1 | cards >> 1) & ALL_CARDS
    apart = ((cards << 1 & ALL_CARDS) << 1 | (cards >> 1 & ALL_CARDS) >> 1) & ALL_CARDS
    return beside | apart | (same_ranks(cards) & ~cards)


@kernel
def run_outs(cards: int, low_ace: int) -> int:
    """The cards that make a run with two of these."""
    faces = faces_of(cards, low_ace)
    runs = (faces << 1 & faces << 2) | (faces >> 1 & faces >> 2) | (faces << 1 & faces >> 1)
    return cards_of(runs) if low_ace else runs & ALL_CARDS


@kernel
def completing(cards: int, low_ace: int) -> int:
    """The cards that make a meld with two of these."""
    clubs, diamonds, hearts, spades = cards, cards >> 16, cards >> 32, cards >> 48
    pairs = (clubs & diamonds) | (hearts & spades) | ((clubs | diamonds) & (hearts | spades))
    sets = (pairs & 0xFFFF) * ONE_RANK & ~cards
    return run_outs(cards, low_ace) | sets
