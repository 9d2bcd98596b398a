"""The value function: a seat's expected margin, from features of what it sees."""

from typing import Annotated, Any

from kalooki.engine.bits import (
    ALL_CARDS,
    JOKER,
    ONE_RANK,
    completing,
    count,
    lowest,
    neighbours,
    points_of,
    same_ranks,
)
from kalooki.engine.compiling import kernel
from kalooki.engine.plays import Search
from kalooki.engine.prospects import Prospects, assess
from kalooki.engine.seat import (
    FREE,
    USE_CARD,
    Seat,
    card_points,
    hand_points,
    hand_size,
    live_count,
)

FEATURES, FIRST_LAYER, SECOND_LAYER = 151, 128, 32
MEMBERS = 3
POINTS_A_UNIT = 40.0


class Network:
    """Several small networks, learnt apart, and room for one evaluation.

    Each gives a margin and a chance to win. The value is their mean; their spread is its noise.
    """

    members: int  # how many are asked
    first: Annotated[Any, "f4", MEMBERS, FEATURES, FIRST_LAYER]
    first_bias: Annotated[Any, "f4", MEMBERS, FIRST_LAYER]
    second: Annotated[Any, "f4", MEMBERS, FIRST_LAYER, SECOND_LAYER]
    second_bias: Annotated[Any, "f4", MEMBERS, SECOND_LAYER]
    last: Annotated[Any, "f4", MEMBERS, SECOND_LAYER, 2]
    last_bias: Annotated[Any, "f4", MEMBERS, 2]
    margins: Annotated[Any, "f8", MEMBERS]
    features: Annotated[Any, "f4", FEATURES]
    wide: Annotated[Any, "f4", FIRST_LAYER]
    narrow: Annotated[Any, "f4", SECOND_LAYER]
    card_outs: Annotated[Any, "i8", 16]
    filled: int
    margin: float
    chance: float


@kernel
def _put(net: Network, value: float) -> None:
    net.features[net.filled] = value
    net.filled += 1


@kernel
def _put_one_of(net: Network, place: int, places: int) -> None:
    net.features[net.filled + min(place, places - 1)] = 1
    net.filled += places


@kernel
def _describe_hand(net: Network, seat: Seat, found: Prospects) -> None:
    size, loose = hand_size(seat), count(found.loose) + count(found.loose_twice)
    _put_one_of(net, size - 1, 13)
    _put_one_of(net, loose, 12)
    _put_one_of(net, seat.jokers, 3)
    _put_one_of(net, found.held_melds, 4)
    _put(net, seat.opened)
    _put(net, hand_points(seat) / 60)
    _put(net, (points_of(found.loose) + points_of(found.loose_twice)) / 40)
    _put(net, loose / 6)
    _put(net, found.spare_jokers)
    _put(net, count(found.loose_twice))
    _put(net, found.held_additions / 2)
    can_open = seat.opened or found.meld_points >= seat.opening
    _put(net, can_open)
    _put(net, 0 if can_open else (seat.opening - found.meld_points) / 30)
    _put(net, 0 if can_open else live_count(seat, found.opening) / 8)
    _put(net, can_open and found.held_melds > 0)


@kernel
def _describe_draws(net: Network, seat: Seat, found: Prospects) -> None:
    unseen = max(1, live_count(seat, ALL_CARDS) + seat.live_jokers)
    wins = live_count(seat, found.winning) + seat.live_jokers * found.joker_wins
    _put(net, wins > 0)
    _put(net, min(wins / unseen, 0.4) * 8)
    _put(net, wins / unseen)
    _put(net, (wins / unseen) ** 0.5 * 2)
    better = 0
    for gain in range(3, -1, -1):
        better |= found.gaining[gain]
        _put(net, live_count(seat, better) / unseen * 5)
    _put(net, seat.live_jokers / 2)
    _put(net, seat.live_jokers * min(found.joker_gain, 3) / 4)
    _put(net, live_count(seat, found.ends) / 8)
    _put(net, live_count(seat, found.ends & ~found.table_ends) / 6)
    _put(net, live_count(seat, found.table_ends) / 8)
    _put(net, live_count(seat, found.swap_cards) / 2)
    _put(net, live_count(seat, neighbours(found.loose)) / 25)
    _put(net, unseen / 90)


@kernel
def _describe_loose(net: Network, seat: Seat, found: Prospects) -> None:
    """Each loose card's own outs and near partners, the best card first."""
    rest, cards, lonely, lonely_near, by_table = found.loose, 0, 0, 0, 0
    outs = completing(found.loose, seat.low_ace)
    while rest:
        bit = 1 << lowest(rest)
        rest ^= bit
        bridge = live_count(seat, (bit << 1 | bit >> 1) & found.ends)
        own = live_count(
            seat, outs & neighbours(bit) & ~completing(found.loose ^ bit, seat.low_ace)
        )
        near = live_count(seat, neighbours(bit))
        by_table += bridge
        if not own:
            lonely, lonely_near = lonely + 1, lonely_near + near
        place, mark = cards, (own + bridge) * 32 + near
        while place and net.card_outs[place - 1] < mark:
            net.card_outs[place] = net.card_outs[place - 1]
            place -= 1
        net.card_outs[place] = mark
        cards += 1
    for place in range(8):
        _put(net, (net.card_outs[place] >> 5) / 4 if place < cards else 0)
        _put(net, (net.card_outs[place] & 31) / 12 if place < cards else 0)
    _put(net, lonely / 3)
    _put(net, lonely_near / 25)
    _put(net, by_table / 3)
    _put(net, live_count(seat, outs) / 8)
    _put(net, live_count(seat, outs & 0x7E00 * ONE_RANK) / 6)
    _put(net, live_count(seat, outs & (same_ranks(seat.thrown) | seat.thrown)) / 6)
    _put(net, count(found.loose & (found.loose << 1)) / 2)


@kernel
def _describe_others(net: Network, seat: Seat) -> None:
    rounds = seat.turns // (seat.others + 1)
    _put_one_of(net, rounds if rounds < 10 else 10 + (rounds - 10) // 3, 14)
    _put(net, min(rounds, 25) / 10)
    _put_one_of(net, seat.others - 1, 3)
    _put_one_of(net, seat.sizes[0] - 1, 11)
    _put(net, min(seat.quiet[0], 8) / 4 * seat.others_opened[0])
    _put(net, seat.quiet[0] == 0)
    for place in range(1, 3):
        if place < seat.others:
            _put_one_of(net, min(seat.sizes[place] - 1, 6) + (seat.sizes[place] == 13), 8)
            _put(net, min(seat.quiet[place], 8) / 4 * seat.others_opened[place])
        else:
            net.filled += 9
    _put(net, seat.melds / 5)
    _put(net, max(0, 12 - seat.stock) / 12)


@kernel
def _describe_discard(net: Network, seat: Seat, found: Prospects) -> None:
    """How much the card just thrown might give the next player."""
    bit = 0 if seat.top == JOKER else 1 << seat.top
    _put(net, seat.top == JOKER)
    _put(net, card_points(seat, seat.top) / 10)
    _put(net, bit & found.table_ends != 0)
    _put(net, bit & found.swap_cards != 0)
    under, over = live_count(seat, bit >> 1), live_count(seat, bit << 1)
    runs = under * over + under * live_count(seat, (bit >> 1 & ALL_CARDS) >> 1)
    runs += over * live_count(seat, (bit << 1 & ALL_CARDS) << 1)
    mates = live_count(seat, same_ranks(bit) & ~bit)
    _put(net, runs / 12)
    _put(net, mates * (mates - 1) / 30)
    _put(net, bit & seat.thrown != 0)
    _put(net, same_ranks(bit) & seat.thrown != 0)
    _put(net, (bit << 1 | bit >> 1) & seat.thrown != 0)
    _put(net, (bit << 2 | bit >> 2) & seat.thrown != 0)


@kernel
def _describe_rules(net: Network, seat: Seat) -> None:
    """All are zero under the standard rules."""
    _put(net, (seat.opening - 40) / 30)
    _put(net, (seat.pack_jokers - 2) / 2)
    _put(net, (seat.joker_penalty - 15) / 50)
    _put(net, (seat.bonus - 25) / 40)
    _put(net, seat.low_ace)
    _put(net, seat.take == USE_CARD)
    _put(net, seat.take == FREE)


@kernel
def _run(net: Network, member: int) -> None:
    for unit in range(FIRST_LAYER):
        net.wide[unit] = net.first_bias[member, unit]
    for feature in range(FEATURES):
        value = net.features[feature]
        if value:
            for unit in range(FIRST_LAYER):
                net.wide[unit] += value * net.first[member, feature, unit]
    for unit in range(SECOND_LAYER):
        net.narrow[unit] = net.second_bias[member, unit]
    for source in range(FIRST_LAYER):
        value = net.wide[source]
        if value > 0:
            for unit in range(SECOND_LAYER):
                net.narrow[unit] += value * net.second[member, source, unit]
    margin, chance = net.last_bias[member, 0], net.last_bias[member, 1]
    for unit in range(SECOND_LAYER):
        if net.narrow[unit] > 0:
            margin += net.narrow[unit] * net.last[member, unit, 0]
            chance += net.narrow[unit] * net.last[member, unit, 1]
    net.margins[member] = margin * POINTS_A_UNIT
    net.margin += net.margins[member] / net.members
    net.chance += chance / net.members


@kernel
def evaluate(net: Network, search: Search, seat: Seat, found: Prospects, drawing: bool) -> None:
    """Judge a seat that has just thrown `top`, or, if `drawing`, is about to draw."""
    assess(search, seat, found)
    for feature in range(FEATURES):
        net.features[feature] = 0
    net.filled = 0
    _describe_hand(net, seat, found)
    _describe_draws(net, seat, found)
    _describe_loose(net, seat, found)
    _describe_others(net, seat)
    _describe_rules(net, seat)
    _put(net, drawing)
    if not drawing:
        _describe_discard(net, seat, found)
    net.margin = net.chance = 0
    for member in range(net.members):
        _run(net, member)
