"""Computing the features of a seat's next draw and next discard. `feature_set` explains each."""

from kalooki.engine.expert.beliefs import Beliefs, chance_of_offer, draw_chance
from kalooki.engine.expert.feature_set import (
    FeatureSet,
    FlexibilityFeatures,
    ImprovingDrawFeatures,
    NextDiscardFeatures,
    UsefulDrawFeatures,
)
from kalooki.engine.expert.next_draws import NextDraws, Remainder, count_outs, outs_after_discard
from kalooki.engine.expert.prospects import Prospects, insert_sorted, worth_at_least
from kalooki.engine.expert.weights import HOLDS, TAKES, WINS
from kalooki.engine.runtime.compiling import bit_count, kernel
from kalooki.engine.state.bits import completing, lowest, neighbours, points_of
from kalooki.engine.state.interface import PackedView
from kalooki.engine.state.view import live_count

# A loose card's sort key holds, from the highest bits down: its loss, its points and the card.
_LOSS_SHIFT, _POINTS_SHIFT, _CARD_MASK = 10, 6, 63


@kernel
def _add_opening(
    sums: UsefulDrawFeatures, view: PackedView, prospects: Prospects, rest: Remainder, chance: float
) -> None:
    short = view.rules.opening - rest.points
    outs = completing(rest.loose, view.rules.low_ace) & worth_at_least(short, 3)
    outs |= (rest.up | rest.down | rest.sets) & ~prospects.table_ends & worth_at_least(short, 1)
    gained = min(rest.points, view.rules.opening) - prospects.meld_points
    sums.opening_points += chance * gained / 5
    sums.opening_outs += chance * live_count(view, outs) * (short > 0) / 2


@kernel
def _describe_useful_draws(
    sums: UsefulDrawFeatures,
    view: PackedView,
    prospects: Prospects,
    beliefs: Beliefs,
    draws: NextDraws,
) -> None:
    now, outs, cards = draws.now, draws.outs, draws.useful
    points = points_of(now.loose)
    while cards:
        rest, chance = draws.after[lowest(cards)], draw_chance(beliefs, view, lowest(cards))
        cards &= cards - 1
        if not view.opened and prospects.meld_points < view.rules.opening:
            _add_opening(sums, view, prospects, rest, chance)
        if rest.size > 1:
            outs_after_discard(view, rest, rest.loose, rest.size, outs)
            sums.points_laid += chance * (points - points_of(rest.loose)) / 4
            sums.isolated_cards += chance * bit_count(rest.loose & ~neighbours(rest.loose)) * 2
            sums.spare_card += chance * (rest.spare != 0) * 4
            sums.jokers_gained += chance * (rest.jokers - now.jokers) * 10
            sums.bridges += chance * outs.bridges * 2
            gain = sums.gains[min(now.size - rest.size, 2)]
            gain.chance += chance * 5
            gain.outs += chance * outs.melds / 2
            gain.fitting += chance * outs.ends
            gain.winning += chance * outs.wins**0.5 * 3


@kernel
def _describe_improving_draws(
    sums: ImprovingDrawFeatures, view: PackedView, beliefs: Beliefs, draws: NextDraws
) -> None:
    now, outs = draws.now, draws.outs
    count_outs(view, now, now.loose, now.size, outs)
    melds, bridges, wins = outs.melds, outs.bridges, outs.wins
    sums.winning_now = wins / 8
    sums.bridges_now = bridges / 3
    cards = (neighbours(now.loose) | now.up << 1 | now.down >> 1) & view.live
    cards &= ~draws.useful & ~now.loose
    while cards:
        drawn, chance = cards & -cards, draw_chance(beliefs, view, lowest(cards))
        cards ^= drawn
        outs_after_discard(view, now, now.loose | drawn, now.size + 1, outs)
        sums.more_outs += chance * max(0, outs.melds - melds)
        sums.more_outs_by_points += chance * max(0, outs.melds - melds) * points_of(drawn) / 8
        sums.chance += chance * (outs.melds > melds) * 2
        sums.more_bridges += chance * max(0, outs.bridges - bridges) * 3
        sums.more_winning += chance * max(0, outs.wins**0.5 - wins**0.5) * 5


@kernel
def _describe_flexibility(
    features: FlexibilityFeatures, view: PackedView, beliefs: Beliefs, draws: NextDraws
) -> None:
    now, others = draws.now, draws.spare | draws.instead
    outs = completing(now.loose, view.rules.low_ace)
    all_outs = completing(now.loose | others, view.rules.low_ace)
    features.spare_cards = min(bit_count(draws.spare), 4) / 2
    features.has_spare_card = now.spare
    features.alternative_cards = min(bit_count(draws.instead), 6) / 2
    features.extra_outs = live_count(view, all_outs & ~outs) / 6
    features.shared_neighbours = live_count(view, neighbours(others) & neighbours(now.loose)) / 8
    features.run_ends = live_count(view, now.up | now.down) / 6
    features.beyond_run_ends = live_count(view, now.up << 1 | now.down >> 1) / 6
    features.loose_beyond_run_ends = bit_count(now.loose & (now.up << 2 | now.down >> 2))
    features.isolated_cards = bit_count(now.loose & ~neighbours(now.loose)) / 3
    features.out_offered = chance_of_offer(beliefs, view, outs) * 5


@kernel
def _outs_lost(view: PackedView, now: Remainder, bit: int) -> int:
    outs, others = completing(now.loose, view.rules.low_ace), now.loose ^ bit
    return live_count(view, outs & ~completing(others, view.rules.low_ace))


@kernel
def _bridges_lost(view: PackedView, now: Remainder, bit: int) -> int:
    return live_count(view, (bit << 1 & now.down) | (bit >> 1 & now.up))


@kernel
def _neighbours_lost(view: PackedView, now: Remainder, bit: int) -> int:
    return live_count(view, neighbours(bit) & ~neighbours(now.loose ^ bit))


@kernel
def _sort_by_loss(prospects: Prospects, view: PackedView, now: Remainder) -> None:
    """Put a key for each loose card in `prospects.sort_keys`, the card most worth keeping first."""
    cards = now.loose
    for done in range(bit_count(cards)):
        bit = cards & -cards
        cards ^= bit
        loss = 8 * _outs_lost(view, now, bit) + 4 * _bridges_lost(view, now, bit)
        loss = 0 if now.duplicates & bit else loss + _neighbours_lost(view, now, bit) // 2
        key = loss << _LOSS_SHIFT | points_of(bit) << _POINTS_SHIFT | lowest(bit)
        insert_sorted(prospects, done, key)


@kernel
def _describe_next_discards(
    features: NextDiscardFeatures,
    view: PackedView,
    prospects: Prospects,
    beliefs: Beliefs,
    now: Remainder,
) -> None:
    _sort_by_loss(prospects, view, now)
    cards, keys = bit_count(now.loose), prospects.sort_keys
    for place in range(min(cards, 2)):
        card, discard = keys[cards - 1 - place] & _CARD_MASK, features.cheapest[place]
        bit = 1 << card
        if not now.duplicates & bit:
            discard.outs_lost = _outs_lost(view, now, bit) / 3
            discard.bridges_lost = _bridges_lost(view, now, bit) / 2
            discard.neighbours_lost = _neighbours_lost(view, now, bit) / 8
        discard.points = points_of(bit) / 10
        discard.next_takes = beliefs.guess[0][TAKES][card] * 4
        discard.next_wins = beliefs.guess[0][WINS][card] * 8
        discard.next_holds_copy = beliefs.guess[0][HOLDS][card] * 3
    for place in range(3):
        capped = min(keys[cards - 1 - place] >> _LOSS_SHIFT, 40) if place < cards else 40
        features.least_losses[place] = capped / 16
    bold = wary = afraid = 3.0 * (cards > 0)
    taken, highest = 0.0, 0
    for place in range(cards):
        card, loss = keys[place] & _CARD_MASK, (keys[place] >> _LOSS_SHIFT) / 16
        takes, wins = beliefs.guess[0][TAKES][card], beliefs.guess[0][WINS][card]
        bold, wary = min(bold, loss + 2 * takes), min(wary, loss + 6 * takes + 4 * wins)
        afraid = min(afraid, loss + 3 * takes + 20 * wins)
        taken, highest = taken + takes, max(highest, points_of(1 << card))
    features.best_if_bold, features.best_if_wary, features.best_if_afraid = bold, wary, afraid
    features.total_take_chance, features.highest_points = taken, highest / 10


@kernel
def describe_next_turn(
    features: FeatureSet, view: PackedView, prospects: Prospects, beliefs: Beliefs, draws: NextDraws
) -> None:
    _describe_useful_draws(features.useful_draws, view, prospects, beliefs, draws)
    _describe_improving_draws(features.improving_draws, view, beliefs, draws)
    _describe_flexibility(features.flexibility, view, beliefs, draws)
    _describe_next_discards(features.next_discards, view, prospects, beliefs, draws.now)
