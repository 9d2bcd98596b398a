"""The value function: a seat's expected margin, from features of what it sees.

The weights were learnt on these very features, and the tests hold the two together.
"""

from typing import Annotated

from kalooki.cards import HAND_SIZE
from kalooki.engine.bits import completing, lowest, neighbours, points_of, same_ranks
from kalooki.engine.compiling import count, kernel
from kalooki.engine.interface import (
    ALL_CARDS,
    CHANCE,
    FEATURES,
    FIRST_LAYER,
    FREE,
    JOKER,
    MARGIN,
    MEMBERS,
    ONE_RANK,
    SECOND_LAYER,
    USE_CARD,
    WIN_BONUS,
    PackedView,
    Weights,
)
from kalooki.engine.limits import MOST_HELD
from kalooki.engine.prospects import Prospects, assess
from kalooki.engine.search import Search
from kalooki.engine.structs import Float32, struct
from kalooki.engine.view import card_points, hand_points, hand_size, live_count

POINTS_A_UNIT = 40.0
_AN_OUT = 32  # counts for more than all of a card's near partners


@struct
class Network:
    """The weights, and the memory of one evaluation.

    The value is the mean of the members' opinions; their spread is its noise.
    """

    weights: Weights
    members: int  # how many are asked
    opinions: Annotated[list[float], MEMBERS]
    features: Annotated[list[Float32], FEATURES]
    wide: Annotated[list[Float32], FIRST_LAYER]
    narrow: Annotated[list[Float32], SECOND_LAYER]
    card_outs: Annotated[list[int], MOST_HELD]
    filled: int
    margin: float
    chance: float
    score: float  # what the expert seeks: the margin, and a bonus for the chance


@kernel
def _put(net: Network, value: float) -> None:
    net.features[net.filled] = value
    net.filled += 1


@kernel
def _put_one_of(net: Network, place: int, places: int) -> None:
    net.features[net.filled + min(place, places - 1)] = 1
    net.filled += places


@kernel
def _describe_hand(net: Network, view: PackedView, found: Prospects) -> None:
    size, loose = hand_size(view), count(found.loose) + count(found.loose_twice)
    _put_one_of(net, size - 1, 13)
    _put_one_of(net, loose, 12)
    _put_one_of(net, view.jokers, 3)
    _put_one_of(net, found.held_melds, 4)
    _put(net, view.opened)
    _put(net, hand_points(view) / 60)
    _put(net, (points_of(found.loose) + points_of(found.loose_twice)) / 40)
    _put(net, loose / 6)
    _put(net, found.spare_jokers)
    _put(net, count(found.loose_twice))
    _put(net, found.held_additions / 2)
    can_open = view.opened or found.meld_points >= view.rules.opening
    _put(net, can_open)
    _put(net, 0 if can_open else (view.rules.opening - found.meld_points) / 30)
    _put(net, 0 if can_open else live_count(view, found.opening) / 8)
    _put(net, can_open and found.held_melds > 0)


@kernel
def _describe_draws(net: Network, view: PackedView, found: Prospects) -> None:
    unseen = max(1, live_count(view, ALL_CARDS) + view.live_jokers)
    wins = live_count(view, found.winning) + view.live_jokers * found.joker_wins
    _put(net, wins > 0)
    _put(net, min(wins / unseen, 0.4) * 8)
    _put(net, wins / unseen)
    _put(net, (wins / unseen) ** 0.5 * 2)
    better = 0
    for gain in range(3, -1, -1):
        better |= found.gaining[gain]
        _put(net, live_count(view, better) / unseen * 5)
    _put(net, view.live_jokers / 2)
    _put(net, view.live_jokers * min(found.joker_gain, 3) / 4)
    _put(net, live_count(view, found.ends) / 8)
    _put(net, live_count(view, found.ends & ~found.table_ends) / 6)
    _put(net, live_count(view, found.table_ends) / 8)
    _put(net, live_count(view, found.swap_cards) / 2)
    _put(net, live_count(view, neighbours(found.loose)) / 25)
    _put(net, unseen / 90)


@kernel
def _describe_loose(net: Network, view: PackedView, found: Prospects) -> None:
    """Each loose card's own outs and near partners, the best card first."""
    rest, cards, lonely, lonely_near, by_table = found.loose, 0, 0, 0, 0
    outs = completing(found.loose, view.rules.low_ace)
    while rest:
        bit = 1 << lowest(rest)
        rest ^= bit
        bridge = live_count(view, (bit << 1 | bit >> 1) & found.ends)
        own = live_count(
            view, outs & neighbours(bit) & ~completing(found.loose ^ bit, view.rules.low_ace)
        )
        near = live_count(view, neighbours(bit))
        by_table += bridge
        if not own:
            lonely, lonely_near = lonely + 1, lonely_near + near
        place, mark = cards, (own + bridge) * _AN_OUT + near
        while place and net.card_outs[place - 1] < mark:
            net.card_outs[place] = net.card_outs[place - 1]
            place -= 1
        net.card_outs[place] = mark
        cards += 1
    for place in range(8):
        _put(net, (net.card_outs[place] // _AN_OUT) / 4 if place < cards else 0)
        _put(net, (net.card_outs[place] % _AN_OUT) / 12 if place < cards else 0)
    _put(net, lonely / 3)
    _put(net, lonely_near / 25)
    _put(net, by_table / 3)
    _put(net, live_count(view, outs) / 8)
    _put(net, live_count(view, outs & 0x7E00 * ONE_RANK) / 6)
    _put(net, live_count(view, outs & (same_ranks(view.thrown) | view.thrown)) / 6)
    _put(net, count(found.loose & (found.loose << 1)) / 2)


@kernel
def _describe_others(net: Network, view: PackedView) -> None:
    rounds = view.turns // (view.others + 1)
    _put_one_of(net, rounds if rounds < 10 else 10 + (rounds - 10) // 3, 14)
    _put(net, min(rounds, 25) / 10)
    _put_one_of(net, view.others - 1, 3)
    _put_one_of(net, view.rivals[0].size - 1, 11)
    _put(net, min(view.rivals[0].quiet, 8) / 4 * view.rivals[0].opened)
    _put(net, view.rivals[0].quiet == 0)
    for place in range(1, 3):
        if place < view.others:
            rival = view.rivals[place]
            _put_one_of(net, min(rival.size - 1, 6) + (rival.size == HAND_SIZE), 8)
            _put(net, min(rival.quiet, 8) / 4 * rival.opened)
        else:
            net.filled += 9
    _put(net, view.melds / 5)
    _put(net, max(0, 12 - view.stock) / 12)


@kernel
def _describe_discard(net: Network, view: PackedView, found: Prospects) -> None:
    """How much the card just thrown might give the next player."""
    bit = 0 if view.top == JOKER else 1 << view.top
    _put(net, view.top == JOKER)
    _put(net, card_points(view, view.top) / 10)
    _put(net, bit & found.table_ends != 0)
    _put(net, bit & found.swap_cards != 0)
    under, over = live_count(view, bit >> 1), live_count(view, bit << 1)
    runs = under * over + under * live_count(view, (bit >> 1 & ALL_CARDS) >> 1)
    runs += over * live_count(view, (bit << 1 & ALL_CARDS) << 1)
    mates = live_count(view, same_ranks(bit) & ~bit)
    _put(net, runs / 12)
    _put(net, mates * (mates - 1) / 30)
    _put(net, bit & view.thrown != 0)
    _put(net, same_ranks(bit) & view.thrown != 0)
    _put(net, (bit << 1 | bit >> 1) & view.thrown != 0)
    _put(net, (bit << 2 | bit >> 2) & view.thrown != 0)


@kernel
def _describe_rules(net: Network, view: PackedView) -> None:
    """All are zero under the standard rules."""
    _put(net, (view.rules.opening - 40) / 30)
    _put(net, (view.rules.jokers - 2) / 2)
    _put(net, (view.rules.joker_penalty - 15) / 50)
    _put(net, (view.rules.kalooki_bonus - 25) / 40)
    _put(net, view.rules.low_ace)
    _put(net, view.rules.take == USE_CARD)
    _put(net, view.rules.take == FREE)


@kernel
def _run(net: Network, member: int) -> None:
    for unit in range(FIRST_LAYER):
        net.wide[unit] = net.weights.first_bias[member][unit]
    for feature in range(FEATURES):
        value = net.features[feature]
        if value:
            for unit in range(FIRST_LAYER):
                net.wide[unit] += value * net.weights.first[member][feature][unit]
    for unit in range(SECOND_LAYER):
        net.narrow[unit] = net.weights.second_bias[member][unit]
    for source in range(FIRST_LAYER):
        value = net.wide[source]
        if value > 0:
            for unit in range(SECOND_LAYER):
                net.narrow[unit] += value * net.weights.second[member][source][unit]
    margin, chance = net.weights.last_bias[member][MARGIN], net.weights.last_bias[member][CHANCE]
    for unit in range(SECOND_LAYER):
        if net.narrow[unit] > 0:
            margin += net.narrow[unit] * net.weights.last[member][unit][MARGIN]
            chance += net.narrow[unit] * net.weights.last[member][unit][CHANCE]
    net.opinions[member] = margin * POINTS_A_UNIT
    net.margin += net.opinions[member] / net.members
    net.chance += chance / net.members


@kernel
def evaluate(
    net: Network, search: Search, view: PackedView, found: Prospects, drawing: bool
) -> None:
    """Judge a seat that has just thrown `top`, or, if `drawing`, is about to draw."""
    assess(search, view, found)
    for feature in range(FEATURES):
        net.features[feature] = 0
    net.filled = 0
    _describe_hand(net, view, found)
    _describe_draws(net, view, found)
    _describe_loose(net, view, found)
    _describe_others(net, view)
    _describe_rules(net, view)
    _put(net, drawing)
    if not drawing:
        _describe_discard(net, view, found)
    net.margin = net.chance = 0
    for member in range(net.members):
        _run(net, member)
    net.score = net.margin + WIN_BONUS * net.chance
