"""Reading and changing a packed view."""

from kalooki.engine.runtime.compiling import bit_count, kernel
from kalooki.engine.state.bits import LOW_ACES, cards_of, points_of, rank_points, same_ranks
from kalooki.engine.state.interface import ALL_CARDS, JOKER, PackedRules, PackedView


@kernel
def hand_size(view: PackedView) -> int:
    return bit_count(view.once) + bit_count(view.twice) + view.jokers


@kernel
def hand_points(view: PackedView) -> int:
    return points_of(view.once) + points_of(view.twice) + view.jokers * view.rules.joker_penalty


@kernel
def penalty_for(rules: PackedRules, points: float, opened: int, kalooki: bool) -> float:
    """What a loser pays for a hand of this many points. It mirrors `rules.scoring`."""
    if rules.unopened_penalty and not opened:
        points = float(rules.unopened_penalty)
    return points * (1 + rules.kalooki_doubles) + rules.kalooki_bonus if kalooki else points


@kernel
def winners_bonus(rules: PackedRules, kalooki: bool) -> int:
    return rules.winner_bonus * (1 + rules.kalooki_doubles * kalooki)


@kernel
def card_points(view: PackedView, card: int) -> int:
    return view.rules.joker_penalty if card == JOKER else rank_points(card & 15)


@kernel
def add_card(view: PackedView, card: int) -> None:
    if card == JOKER:
        view.jokers += 1
    else:
        view.twice |= view.once & 1 << card
        view.once |= 1 << card


@kernel
def remove_card(view: PackedView, card: int) -> None:
    if card == JOKER:
        view.jokers -= 1
    elif view.twice >> card & 1:
        view.twice ^= 1 << card
    else:
        view.once ^= 1 << card


@kernel
def mark_seen(view: PackedView, card: int) -> None:
    """Record that one more copy of the card is neither in the stock nor in another hand."""
    if card == JOKER:
        view.live_jokers = max(0, view.live_jokers - 1)
        view.unseen_jokers = max(0, view.unseen_jokers - 1)
    else:
        view.live &= view.live_twice | ~(1 << card)
        view.live_twice &= ~(1 << card)
        view.unseen &= view.unseen_twice | ~(1 << card)
        view.unseen_twice &= ~(1 << card)


@kernel
def live_count(view: PackedView, cards: int) -> int:
    """How many copies of these cards a draw could bring."""
    return bit_count(cards & view.live) + bit_count(cards & view.live_twice)


@kernel
def above(faces: int) -> int:
    """The card that would extend a run upwards, as a mask."""
    return faces << 1 & ~faces & ALL_CARDS


@kernel
def below(faces: int, low_ace: int) -> int:
    """The face that would extend a run downwards, as a mask."""
    return faces >> 1 & ~faces & (ALL_CARDS | LOW_ACES * low_ace)


@kernel
def set_gaps(naturals: int, jokers: int) -> int:
    """The cards that could be added to a set."""
    return same_ranks(naturals) & ~naturals if bit_count(naturals) + jokers == 3 else 0


@kernel
def set_takes(view: PackedView, naturals: int, jokers: int) -> int:
    """The cards that could be added to a set, or swapped for one of its jokers."""
    if jokers and not view.rules.locked_sets:
        return same_ranks(naturals) & ~naturals
    return set_gaps(naturals, jokers)


@kernel
def fitting(view: PackedView) -> int:
    """The cards that could be added to the table, or free a joker."""
    fits = 0
    for meld in range(view.melds):
        faces, wild = view.table[meld].faces, view.table[meld].wild
        if view.table[meld].is_set:
            fits |= set_takes(view, faces, wild)
        else:
            fits |= above(faces) | below(faces, view.rules.low_ace) | wild
    return cards_of(fits)
