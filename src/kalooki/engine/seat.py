"""A seat's view, packed. Every policy gets this record and nothing of the deal behind it."""

from typing import Annotated, Any

from kalooki.engine.bits import (
    ALL_CARDS,
    JOKER,
    LOW_ACES,
    cards_of,
    count,
    points_of,
    rank_points,
    same_ranks,
)
from kalooki.engine.compiling import kernel

ANY_MELD, USE_CARD, FREE = 0, 1, 2
MOST_MELDS = 36


class Seat:
    # The house rules.
    opening: int
    pack_jokers: int
    joker_penalty: int
    bonus: int
    low_ace: int
    take: int
    # The hand.
    once: int
    twice: int
    jokers: int
    opened: int
    # The top discard, and the cards with one or two copies not yet seen.
    top: int
    live: int
    live_twice: int
    live_jokers: int
    turns: int
    stock: int
    # The others, next to move first. `quiet` counts their turns since they last laid a card;
    # `thrown` holds what the next player has discarded.
    others: int
    thrown: int
    sizes: Annotated[Any, "i8", 3]
    others_opened: Annotated[Any, "i8", 3]
    quiet: Annotated[Any, "i8", 3]
    # For each meld (is a set, faces, wild). A run's faces include its jokers', which `wild` marks.
    # A set's faces are its natural cards, and `wild` counts its jokers.
    melds: int
    table: Annotated[Any, "i8", MOST_MELDS, 3]


@kernel
def copy_seat(source: Seat, to: Seat) -> None:
    to.opening, to.pack_jokers, to.low_ace = source.opening, source.pack_jokers, source.low_ace
    to.joker_penalty, to.bonus, to.take = source.joker_penalty, source.bonus, source.take
    to.once, to.twice, to.jokers = source.once, source.twice, source.jokers
    to.opened, to.top, to.turns, to.stock = source.opened, source.top, source.turns, source.stock
    to.live, to.live_twice, to.live_jokers = source.live, source.live_twice, source.live_jokers
    to.others, to.thrown, to.melds = source.others, source.thrown, source.melds
    for other in range(3):
        to.sizes[other], to.quiet[other] = source.sizes[other], source.quiet[other]
        to.others_opened[other] = source.others_opened[other]
    for meld in range(source.melds):
        for column in range(3):
            to.table[meld, column] = source.table[meld, column]


@kernel
def hand_size(seat: Seat) -> int:
    return int(count(seat.once) + count(seat.twice) + seat.jokers)


@kernel
def hand_points(seat: Seat) -> int:
    return points_of(seat.once) + points_of(seat.twice) + seat.jokers * seat.joker_penalty


@kernel
def card_points(seat: Seat, card: int) -> int:
    return seat.joker_penalty if card == JOKER else rank_points(card & 15)


@kernel
def receive(seat: Seat, card: int) -> None:
    if card == JOKER:
        seat.jokers += 1
    else:
        seat.twice |= seat.once & 1 << card
        seat.once |= 1 << card


@kernel
def give_up(seat: Seat, card: int) -> None:
    if card == JOKER:
        seat.jokers -= 1
    elif seat.twice >> card & 1:
        seat.twice ^= 1 << card
    else:
        seat.once ^= 1 << card


@kernel
def see(seat: Seat, card: int) -> None:
    """One more copy of the card is now known not to be in the stock or another hand."""
    if card == JOKER:
        seat.live_jokers -= 1
    elif seat.live_twice >> card & 1:
        seat.live_twice ^= 1 << card
    else:
        seat.live &= ~(1 << card)


@kernel
def live_count(seat: Seat, cards: int) -> int:
    return int(count(cards & seat.live) + count(cards & seat.live_twice))


@kernel
def above(faces: int) -> int:
    """The card that goes on top of a run."""
    return faces << 1 & ~faces & ALL_CARDS


@kernel
def below(faces: int, low_ace: int) -> int:
    """The face that goes under a run."""
    return faces >> 1 & ~faces & (ALL_CARDS | LOW_ACES * low_ace)


@kernel
def set_room(naturals: int, jokers: int) -> int:
    """The cards that a set would still take."""
    return same_ranks(naturals) & ~naturals if count(naturals) + jokers == 3 else 0


@kernel
def fitting(seat: Seat) -> int:
    """The cards that could be added to the table, or free a joker from a run."""
    fits = 0
    for meld in range(seat.melds):
        faces, wild = seat.table[meld, 1], seat.table[meld, 2]
        if seat.table[meld, 0]:
            fits |= set_room(faces, wild)
        else:
            fits |= above(faces) | below(faces, seat.low_ace) | wild
    return cards_of(fits)
