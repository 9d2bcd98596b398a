"""Computing the features of a seat's cards, the table and the rules. See `feature_set`."""

from kalooki.cards import HAND_SIZE
from kalooki.engine.expert.belief_features import (
    describe_chances,
    describe_race,
    describe_risk,
    describe_threats,
)
from kalooki.engine.expert.beliefs import Beliefs
from kalooki.engine.expert.feature_set import (
    FEATURES,
    DiscardFeatures,
    DrawFeatures,
    Features,
    HandFeatures,
    LooseFeatures,
    RuleFeatures,
    TableFeatures,
    VariantFeatures,
)
from kalooki.engine.expert.next_draws import NextDraws
from kalooki.engine.expert.next_turn_features import describe_next_turn
from kalooki.engine.expert.prospects import Prospects, insert_sorted
from kalooki.engine.runtime.compiling import bit_count, kernel
from kalooki.engine.state.bits import (
    completing,
    lowest,
    neighbours,
    points_of,
    run_outs,
    same_ranks,
)
from kalooki.engine.state.interface import (
    ALL_CARDS,
    FREE,
    JOKER,
    ONE_RANK,
    PLAY_CARD,
    USE_CARD,
    PackedView,
)
from kalooki.engine.state.limits import MOST_RIVALS
from kalooki.engine.state.view import card_points, hand_points, hand_size, live_count

# Loose cards are sorted by `outs * _OUT_WEIGHT + neighbours`. No card has this many neighbours.
_OUT_WEIGHT = 32
_NINE_TO_ACE = 0x7E00 * ONE_RANK


@kernel
def _describe_hand(hand: HandFeatures, view: PackedView, prospects: Prospects) -> None:
    loose = bit_count(prospects.loose) + bit_count(prospects.loose_twice)
    hand.size[min(hand_size(view) - 1, 12)] = 1
    hand.loose_count[min(loose, 11)] = 1
    hand.jokers[min(view.jokers, 2)] = 1
    hand.melds[min(prospects.held_melds, 3)] = 1
    hand.opened = view.opened
    hand.points = hand_points(view) / 60
    hand.loose_points = (points_of(prospects.loose) + points_of(prospects.loose_twice)) / 40
    hand.loose_cards = loose / 6
    hand.spare_jokers = prospects.spare_jokers
    hand.loose_duplicates = bit_count(prospects.loose_twice)
    hand.additions = prospects.held_additions / 2
    if view.opened or prospects.meld_points >= view.rules.opening:
        hand.can_open = 1
        hand.can_lay_meld = prospects.held_melds > 0
    else:
        hand.short_of_opening = (view.rules.opening - prospects.meld_points) / 30
        hand.opening_draws = live_count(view, prospects.opening) / 8


@kernel
def _describe_draw(draw: DrawFeatures, view: PackedView, prospects: Prospects) -> None:
    live = max(1, live_count(view, ALL_CARDS) + view.live_jokers)
    wins = live_count(view, prospects.winning) + view.live_jokers * prospects.joker_wins
    draw.can_win = wins > 0
    draw.win_chance_capped = min(wins / live, 0.4) * 8
    draw.win_chance = wins / live
    draw.win_chance_root = (wins / live) ** 0.5 * 2
    better = 0
    for gain in range(3, -1, -1):
        better |= prospects.gaining[gain]
        draw.gain_chances[3 - gain] = live_count(view, better) / live * 5
    draw.live_jokers = view.live_jokers / 2
    draw.joker_gain = view.live_jokers * min(prospects.joker_gain, 3) / 4
    draw.fitting = live_count(view, prospects.ends) / 8
    draw.fitting_own = live_count(view, prospects.ends & ~prospects.table_ends) / 6
    draw.fitting_table = live_count(view, prospects.table_ends) / 8
    draw.freeing_joker = live_count(view, prospects.swap_cards) / 2
    draw.near_loose = live_count(view, neighbours(prospects.loose)) / 25
    draw.live_cards = live / 90


@kernel
def _describe_loose(loose: LooseFeatures, view: PackedView, prospects: Prospects) -> None:
    rest, cards, without_outs, their_neighbours, all_bridges = prospects.loose, 0, 0, 0, 0
    outs = completing(prospects.loose, view.rules.low_ace)
    while rest:
        bit = 1 << lowest(rest)
        rest ^= bit
        bridges = live_count(view, (bit << 1 | bit >> 1) & prospects.ends)
        other_outs = completing(prospects.loose ^ bit, view.rules.low_ace)
        own_outs = live_count(view, outs & neighbours(bit) & ~other_outs)
        near = live_count(view, neighbours(bit))
        all_bridges += bridges
        if not own_outs:
            without_outs, their_neighbours = without_outs + 1, their_neighbours + near
        insert_sorted(prospects, cards, (own_outs + bridges) * _OUT_WEIGHT + near)
        cards += 1
    for place in range(min(cards, 8)):
        loose.best[place].outs = (prospects.sort_keys[place] // _OUT_WEIGHT) / 4
        loose.best[place].neighbours = (prospects.sort_keys[place] % _OUT_WEIGHT) / 12
    loose.without_outs = without_outs / 3
    loose.without_outs_neighbours = their_neighbours / 25
    loose.bridges = all_bridges / 3
    loose.outs = live_count(view, outs) / 8
    loose.high_outs = live_count(view, outs & _NINE_TO_ACE) / 6
    loose.discarded_rank_outs = live_count(view, outs & same_ranks(view.rivals[0].thrown)) / 6
    loose.adjacent_pairs = bit_count(prospects.loose & (prospects.loose << 1)) / 2


@kernel
def _describe_table(table: TableFeatures, view: PackedView) -> None:
    rounds = view.turns // (view.others + 1)
    table.round[min(rounds if rounds < 10 else 10 + (rounds - 10) // 3, 13)] = 1
    table.rounds = min(rounds, 25) / 10
    table.rivals[min(view.others - 1, 2)] = 1
    table.next_size[min(view.rivals[0].size - 1, 10)] = 1
    table.next_quiet_turns = min(view.rivals[0].quiet, 8) / 4 * view.rivals[0].opened
    table.next_just_laid = view.rivals[0].quiet == 0
    for place in range(1, min(view.others, 3)):
        rival, later = view.rivals[place], table.later_rivals[place - 1]
        later.size[min(rival.size - 1, 6) + (rival.size == HAND_SIZE)] = 1
        later.quiet_turns = min(rival.quiet, 8) / 4 * rival.opened
    table.melds = view.melds / 5
    table.stock_running_out = max(0, 12 - view.stock) / 12


@kernel
def _describe_discard(discard: DiscardFeatures, view: PackedView, prospects: Prospects) -> None:
    bit, discarded = 0 if view.top == JOKER else 1 << view.top, view.rivals[0].thrown
    discard.is_joker = view.top == JOKER
    discard.points = card_points(view, view.top) / 10
    discard.fits_table = bit & prospects.table_ends != 0
    discard.frees_joker = bit & prospects.swap_cards != 0
    under, over = live_count(view, bit >> 1), live_count(view, bit << 1)
    runs = under * over + under * live_count(view, (bit >> 1 & ALL_CARDS) >> 1)
    runs += over * live_count(view, (bit << 1 & ALL_CARDS) << 1)
    same_rank = live_count(view, same_ranks(bit) & ~bit)
    discard.possible_runs = runs / 12
    discard.possible_sets = same_rank * (same_rank - 1) / 30
    discard.next_discarded_same = bit & discarded != 0
    discard.next_discarded_rank = same_ranks(bit) & discarded != 0
    discard.next_discarded_one_away = (bit << 1 | bit >> 1) & discarded != 0
    discard.next_discarded_two_away = (bit << 2 | bit >> 2) & discarded != 0


@kernel
def _describe_rules(rules: RuleFeatures, view: PackedView) -> None:
    rules.opening = (view.rules.opening - 40) / 30
    rules.jokers = (view.rules.jokers - 2) / 2
    rules.joker_penalty = (view.rules.joker_penalty - 15) / 50
    rules.kalooki_bonus = (view.rules.kalooki_bonus - 25) / 40
    rules.low_ace = view.rules.low_ace
    rules.take_use_card = view.rules.take == USE_CARD
    rules.take_free = view.rules.take == FREE


@kernel
def _describe_variants(variants: VariantFeatures, view: PackedView, prospects: Prospects) -> None:
    rules = view.rules
    variants.take_play_card = rules.take == PLAY_CARD
    variants.clean_run = rules.clean_run
    variants.jokers_apart = rules.jokers_apart
    variants.unlocked_sets = not rules.locked_sets
    variants.kalooki_doubles = rules.kalooki_doubles
    if rules.unopened_penalty and not view.opened:
        variants.unopened_penalty = rules.unopened_penalty / 100 - 1
    variants.winner_bonus = rules.winner_bonus / 40
    variants.five_players = view.others == MOST_RIVALS
    if prospects.lacks_run:
        variants.lacks_run = 1
        variants.run_outs = live_count(view, run_outs(view.once, rules.low_ace)) / 8


@kernel
def describe_cards(features: Features, view: PackedView, prospects: Prospects) -> None:
    """Set every feature to zero, and then fill in those of the seat's own cards."""
    for feature in range(FEATURES):
        features.values[feature] = 0
    _describe_hand(features.named.cards.hand, view, prospects)
    _describe_draw(features.named.cards.draw, view, prospects)
    _describe_loose(features.named.cards.loose, view, prospects)


@kernel
def describe(
    features: Features,
    view: PackedView,
    prospects: Prospects,
    beliefs: Beliefs,
    draws: NextDraws,
    drawing: bool,
) -> None:
    """Fill in every feature, for a seat that is about to draw or else has just discarded `top`."""
    named = features.named
    describe_cards(features, view, prospects)
    _describe_table(named.table, view)
    _describe_rules(named.rules, view)
    _describe_variants(named.variants, view, prospects)
    named.about_to_draw = drawing
    if not drawing:
        _describe_discard(named.discard, view, prospects)
        describe_risk(named.risk, view, beliefs)
    describe_chances(named.chances, view, prospects, beliefs)
    describe_threats(named.threats, view, prospects, beliefs)
    describe_race(named.race, view, prospects, beliefs)
    describe_next_turn(named, view, prospects, beliefs, draws)
