"""A seat between turns, as the numbers that the network judges.

The weights were learnt on these very features, and the tests hold the two together.
"""

from kalooki.cards import HAND_SIZE
from kalooki.engine.beliefs import Beliefs
from kalooki.engine.believed_features import (
    OF_A_RISK,
    describe_chances,
    describe_race,
    describe_risk,
    describe_threats,
)
from kalooki.engine.bits import completing, lowest, neighbours, points_of, run_outs, same_ranks
from kalooki.engine.compiling import count, kernel
from kalooki.engine.feature_list import Features, put, put_one_of, rank
from kalooki.engine.interface import (
    ALL_CARDS,
    FEATURES,
    FREE,
    JOKER,
    ONE_RANK,
    PLAY_CARD,
    USE_CARD,
    PackedView,
)
from kalooki.engine.limits import MOST_RIVALS
from kalooki.engine.prospects import Prospects
from kalooki.engine.view import card_points, hand_points, hand_size, live_count

_AN_OUT = 32  # counts for more than all of a card's near partners
_OF_A_DISCARD = 10  # features


@kernel
def _describe_hand(said: Features, view: PackedView, found: Prospects) -> None:
    size, loose = hand_size(view), count(found.loose) + count(found.loose_twice)
    put_one_of(said, size - 1, 13)
    put_one_of(said, loose, 12)
    put_one_of(said, view.jokers, 3)
    put_one_of(said, found.held_melds, 4)
    put(said, view.opened)
    put(said, hand_points(view) / 60)
    put(said, (points_of(found.loose) + points_of(found.loose_twice)) / 40)
    put(said, loose / 6)
    put(said, found.spare_jokers)
    put(said, count(found.loose_twice))
    put(said, found.held_additions / 2)
    can_open = view.opened or found.meld_points >= view.rules.opening
    put(said, can_open)
    put(said, 0 if can_open else (view.rules.opening - found.meld_points) / 30)
    put(said, 0 if can_open else live_count(view, found.opening) / 8)
    put(said, can_open and found.held_melds > 0)


@kernel
def _describe_draws(said: Features, view: PackedView, found: Prospects) -> None:
    unseen = max(1, live_count(view, ALL_CARDS) + view.live_jokers)
    wins = live_count(view, found.winning) + view.live_jokers * found.joker_wins
    put(said, wins > 0)
    put(said, min(wins / unseen, 0.4) * 8)
    put(said, wins / unseen)
    put(said, (wins / unseen) ** 0.5 * 2)
    better = 0
    for gain in range(3, -1, -1):
        better |= found.gaining[gain]
        put(said, live_count(view, better) / unseen * 5)
    put(said, view.live_jokers / 2)
    put(said, view.live_jokers * min(found.joker_gain, 3) / 4)
    put(said, live_count(view, found.ends) / 8)
    put(said, live_count(view, found.ends & ~found.table_ends) / 6)
    put(said, live_count(view, found.table_ends) / 8)
    put(said, live_count(view, found.swap_cards) / 2)
    put(said, live_count(view, neighbours(found.loose)) / 25)
    put(said, unseen / 90)


@kernel
def _describe_loose(said: Features, view: PackedView, found: Prospects) -> None:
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
        rank(said, cards, (own + bridge) * _AN_OUT + near)
        cards += 1
    for place in range(8):
        put(said, (said.marks[place] // _AN_OUT) / 4 if place < cards else 0)
        put(said, (said.marks[place] % _AN_OUT) / 12 if place < cards else 0)
    put(said, lonely / 3)
    put(said, lonely_near / 25)
    put(said, by_table / 3)
    put(said, live_count(view, outs) / 8)
    put(said, live_count(view, outs & 0x7E00 * ONE_RANK) / 6)
    put(
        said,
        live_count(view, outs & (same_ranks(view.rivals[0].thrown) | view.rivals[0].thrown)) / 6,
    )
    put(said, count(found.loose & (found.loose << 1)) / 2)


@kernel
def _describe_others(said: Features, view: PackedView) -> None:
    rounds = view.turns // (view.others + 1)
    put_one_of(said, rounds if rounds < 10 else 10 + (rounds - 10) // 3, 14)
    put(said, min(rounds, 25) / 10)
    put_one_of(said, view.others - 1, 3)
    put_one_of(said, view.rivals[0].size - 1, 11)
    put(said, min(view.rivals[0].quiet, 8) / 4 * view.rivals[0].opened)
    put(said, view.rivals[0].quiet == 0)
    for place in range(1, 3):
        if place < view.others:
            rival = view.rivals[place]
            put_one_of(said, min(rival.size - 1, 6) + (rival.size == HAND_SIZE), 8)
            put(said, min(rival.quiet, 8) / 4 * rival.opened)
        else:
            said.filled += 9
    put(said, view.melds / 5)
    put(said, max(0, 12 - view.stock) / 12)


@kernel
def _describe_discard(said: Features, view: PackedView, found: Prospects) -> None:
    """How much the card just thrown might give the next player."""
    bit = 0 if view.top == JOKER else 1 << view.top
    put(said, view.top == JOKER)
    put(said, card_points(view, view.top) / 10)
    put(said, bit & found.table_ends != 0)
    put(said, bit & found.swap_cards != 0)
    under, over = live_count(view, bit >> 1), live_count(view, bit << 1)
    runs = under * over + under * live_count(view, (bit >> 1 & ALL_CARDS) >> 1)
    runs += over * live_count(view, (bit << 1 & ALL_CARDS) << 1)
    mates = live_count(view, same_ranks(bit) & ~bit)
    put(said, runs / 12)
    put(said, mates * (mates - 1) / 30)
    put(said, bit & view.rivals[0].thrown != 0)
    put(said, same_ranks(bit) & view.rivals[0].thrown != 0)
    put(said, (bit << 1 | bit >> 1) & view.rivals[0].thrown != 0)
    put(said, (bit << 2 | bit >> 2) & view.rivals[0].thrown != 0)


@kernel
def _describe_rules(said: Features, view: PackedView) -> None:
    """All are zero under the standard rules."""
    put(said, (view.rules.opening - 40) / 30)
    put(said, (view.rules.jokers - 2) / 2)
    put(said, (view.rules.joker_penalty - 15) / 50)
    put(said, (view.rules.kalooki_bonus - 25) / 40)
    put(said, view.rules.low_ace)
    put(said, view.rules.take == USE_CARD)
    put(said, view.rules.take == FREE)


@kernel
def _describe_variants(said: Features, view: PackedView, found: Prospects) -> None:
    """All are zero in the standard game for up to four."""
    rules = view.rules
    put(said, rules.take == PLAY_CARD)
    put(said, rules.clean_run)
    put(said, rules.jokers_apart)
    put(said, not rules.locked_sets)
    put(said, rules.kalooki_doubles)
    put(said, 0 if view.opened or not rules.unopened_penalty else rules.unopened_penalty / 100 - 1)
    put(said, rules.winner_bonus / 40)
    put(said, view.others == MOST_RIVALS)
    put(said, found.lacks_run)
    put(said, found.lacks_run * live_count(view, run_outs(view.once, rules.low_ace)) / 8)


@kernel
def describe_cards(said: Features, view: PackedView, found: Prospects) -> None:
    """Start afresh with the hand, and what the live cards would do for it."""
    for feature in range(FEATURES):
        said.values[feature] = 0
    said.filled = 0
    _describe_hand(said, view, found)
    _describe_draws(said, view, found)
    _describe_loose(said, view, found)


@kernel
def describe(
    said: Features, view: PackedView, found: Prospects, beliefs: Beliefs, drawing: bool
) -> None:
    """A seat that has just thrown `top`, or, if `drawing`, is about to draw."""
    describe_cards(said, view, found)
    _describe_others(said, view)
    _describe_rules(said, view)
    put(said, drawing)
    if drawing:
        said.filled += _OF_A_DISCARD
    else:
        _describe_discard(said, view, found)
    _describe_variants(said, view, found)
    describe_chances(said, view, found, beliefs)
    describe_threats(said, view, found, beliefs)
    if drawing:
        said.filled += OF_A_RISK
    else:
        describe_risk(said, view, beliefs)
    describe_race(said, view, found, beliefs)
