"""The features that the expert's networks take as input, each by name.

The kernels fill them in by these names, and the networks read the same memory as a flat array. So
the order here is the order of the weights: add a new feature at the end, where training can start
it at zero, and train again after any other change.

A feature describes a seat between turns. Most are scaled to lie between about 0 and 1. A *one-hot*
array has a 1 in one place, and its last place also stands for anything larger. The *plan* is the
way to lay cards that leaves the fewest *loose*. A card is *live* if a draw could bring it, and
counts of live cards count each copy. An *out* is a live card that would complete a meld. A *bridge*
is one that fits the end of a run, so that a loose card then fits too.
"""

import ctypes
from collections.abc import Iterator
from typing import Annotated, Any

from kalooki.engine.runtime.structs import Float32, size_of, struct, union


@struct
class HandFeatures:
    size: Annotated[list[Float32], 13]  # one-hot, from one card
    loose_count: Annotated[list[Float32], 12]  # one-hot
    jokers: Annotated[list[Float32], 3]  # one-hot
    melds: Annotated[list[Float32], 4]  # one-hot: the plan's new melds
    opened: Float32
    points: Float32
    loose_points: Float32
    loose_cards: Float32
    spare_jokers: Float32  # jokers that the plan does not use
    loose_duplicates: Float32  # cards of which both copies are loose
    additions: Float32  # cards that the plan would add to the table or swap
    can_open: Float32  # has opened, or holds enough points to open
    short_of_opening: Float32  # points that are missing
    opening_draws: Float32  # live cards that would allow an opening
    can_lay_meld: Float32


@struct
class DrawFeatures:
    """What the next draw could do, if every live card were equally likely."""

    can_win: Float32
    win_chance_capped: Float32
    win_chance: Float32
    win_chance_root: Float32
    # The chance of a card that has a place, and lets at least 3, 2, 1 and 0 loose cards be laid.
    gain_chances: Annotated[list[Float32], 4]
    live_jokers: Float32
    joker_gain: Float32  # live jokers, times the loose cards that one would let the seat lay
    fitting: Float32  # live cards that would fit the table or the plan's melds
    fitting_own: Float32  # those that would fit only the plan's melds
    fitting_table: Float32
    freeing_joker: Float32  # live cards that could be swapped for a joker in a run
    near_loose: Float32  # live cards that could share a meld with a loose card
    live_cards: Float32


@struct
class LooseCard:
    outs: Float32  # outs and bridges that need this card
    neighbours: Float32  # live cards that could share a meld with it


@struct
class LooseFeatures:
    best: Annotated[list[LooseCard], 8]  # the loose card with the most outs comes first
    without_outs: Float32  # loose cards that no out needs
    without_outs_neighbours: Float32
    bridges: Float32
    outs: Float32
    high_outs: Float32  # outs from nine to ace
    discarded_rank_outs: Float32  # outs of a rank that the next player has discarded
    adjacent_pairs: Float32  # pairs of loose cards that are next to each other in a suit


@struct
class CardFeatures:
    """The seat's own cards. The networks that measure luck take these too."""

    hand: HandFeatures
    draw: DrawFeatures
    loose: LooseFeatures


@struct
class LaterRival:
    size: Annotated[list[Float32], 8]  # one-hot: 1 to 6 cards, more, and a full hand
    quiet_turns: Float32


@struct
class TableFeatures:
    round: Annotated[list[Float32], 14]  # one-hot: 0 to 9, and then three rounds to a place
    rounds: Float32
    rivals: Annotated[list[Float32], 3]  # one-hot, from one rival
    next_size: Annotated[list[Float32], 11]  # one-hot: the next player's cards, from one
    next_quiet_turns: Float32  # turns since they last laid a card, if they have opened
    next_just_laid: Float32
    later_rivals: Annotated[list[LaterRival], 2]  # the second and third; zero if there is none
    melds: Float32
    stock_running_out: Float32


@struct
class RuleFeatures:
    """The house rules. All are zero in Kalooki 40."""

    opening: Float32
    jokers: Float32
    joker_penalty: Float32
    kalooki_bonus: Float32
    low_ace: Float32
    take_use_card: Float32
    take_free: Float32


@struct
class DiscardFeatures:
    """The card just discarded. All are zero for a seat that is about to draw."""

    is_joker: Float32
    points: Float32
    fits_table: Float32
    frees_joker: Float32
    possible_runs: Float32  # pairs of live cards that would make a run with it
    possible_sets: Float32
    # Whether the next player has discarded the same card, its rank, or a card near it in its suit.
    next_discarded_same: Float32
    next_discarded_rank: Float32
    next_discarded_one_away: Float32
    next_discarded_two_away: Float32


@struct
class VariantFeatures:
    """More house rules. All are zero in Kalooki 40 for up to four players."""

    take_play_card: Float32
    clean_run: Float32
    jokers_apart: Float32
    unlocked_sets: Float32
    kalooki_doubles: Float32
    unopened_penalty: Float32  # zero once the seat has opened
    winner_bonus: Float32
    five_players: Float32
    lacks_run: Float32  # the opening needs a clean run, and the plan has none
    run_outs: Float32  # live cards that would make that run


@struct
class ChanceFeatures:
    """What the next draw or take could do, by the seat's beliefs about the hidden hands."""

    win_capped: Float32
    win_root: Float32
    gains: Annotated[list[Float32], 4]  # as `DrawFeatures.gain_chances`
    opening: Float32
    joker: Float32
    win_offered: Float32  # that the previous player discards a winning card
    meld_offered: Float32  # that they discard a card that melds two loose ones


@struct
class ThreatFeatures:
    penalty_if_next_wins: Float32
    next_win_chance: Float32  # that the next player goes out with their next draw
    rival_win_chance: Float32  # the same, summed over the rivals
    expected_penalty: Float32
    next_holding_back: Float32  # the chance that they could open, but have not
    prize: Float32  # what a rival would pay on average if this seat went out
    loose_danger_total: Float32  # the chances that each loose card would let the next player out
    loose_danger_least: Float32


@struct
class RiskFeatures:
    """What the next player would do with the card just discarded. Zero before a draw."""

    wins: Float32  # the chance that it completes their hand
    wins_cost: Float32  # each `_cost` is the chance times what this seat would pay
    takes: Float32
    takes_cost: Float32
    takes_and_wins_cost: Float32
    holds_copy: Float32


@struct
class RaceFeatures:
    """How close the rivals are to going out, and how much the table helps them."""

    fewest_loose: Float32  # the loose cards that a rival is believed to hold
    next_loose: Float32
    mean_loose: Float32
    holding_back: Float32
    opened_share: Float32
    fitting_cards: Float32  # cards that the rivals are believed to hold, and that fit the table
    fitting_cost: Float32
    swap_cards: Float32  # those that could be swapped for a joker
    finishing: Float32  # how much the table helps rivals who have opened and hold few cards
    finishing_cost: Float32
    win_value: Float32  # the chance to draw a winning card, times what a win is worth over a loss
    offered_win_value: Float32
    closest_rival_cost: Float32
    opening_offered: Float32  # that the previous player discards a card that allows an opening
    penalty_if_previous_wins: Float32  # this and the next are zero with one rival
    previous_win_chance: Float32


@struct
class Gain:
    """Sums over the draws that let the same number of loose cards be laid."""

    chance: Float32
    outs: Float32  # this and the rest describe the hand after the draw and the best discard
    fitting: Float32
    winning: Float32


@struct
class UsefulDrawFeatures:
    """Sums over the draws that have a place in a meld, each weighted by its chance."""

    opening_points: Float32  # gained toward the opening
    opening_outs: Float32  # live cards that would then allow an opening
    points_laid: Float32
    isolated_cards: Float32  # loose cards that would be left with no neighbour
    spare_card: Float32  # whether a meld could give up a card to be discarded
    jokers_gained: Float32
    bridges: Float32
    gains: Annotated[list[Gain], 3]  # draws that let no loose card, one, and more be laid


@struct
class ImprovingDrawFeatures:
    """Sums over the draws that meld nothing, but would be kept instead of a loose card."""

    winning_now: Float32  # this and the next describe the hand before any draw
    bridges_now: Float32
    more_outs: Float32
    more_outs_by_points: Float32
    chance: Float32
    more_bridges: Float32
    more_winning: Float32


@struct
class FlexibilityFeatures:
    """How else the melds could be made, and how far the runs could grow."""

    spare_cards: Float32  # cards that the plan's melds could do without
    has_spare_card: Float32
    alternative_cards: Float32  # cards that an equally good plan leaves loose instead
    extra_outs: Float32  # outs that need one of those two kinds of card
    shared_neighbours: Float32  # live cards near both one of those and a loose card
    run_ends: Float32  # live cards that fit the end of a run
    beyond_run_ends: Float32  # those that are one place further out
    loose_beyond_run_ends: Float32  # loose cards that are two places further out
    isolated_cards: Float32
    out_offered: Float32  # the chance that the previous player discards an out


@struct
class NextDiscard:
    outs_lost: Float32
    bridges_lost: Float32
    neighbours_lost: Float32
    points: Float32
    next_takes: Float32
    next_wins: Float32
    next_holds_copy: Float32


@struct
class NextDiscardFeatures:
    """The loose cards that could be discarded next turn. A card's *loss* is what the hand loses."""

    cheapest: Annotated[list[NextDiscard], 2]  # the two with the least loss
    least_losses: Annotated[list[Float32], 3]
    # The least sum of a card's loss and its risk, with more weight on the risk in each.
    best_if_bold: Float32
    best_if_wary: Float32
    best_if_afraid: Float32
    total_take_chance: Float32
    highest_points: Float32


@struct
class FeatureSet:
    cards: CardFeatures
    table: TableFeatures
    rules: RuleFeatures
    about_to_draw: Float32
    discard: DiscardFeatures
    variants: VariantFeatures
    chances: ChanceFeatures
    threats: ThreatFeatures
    risk: RiskFeatures
    race: RaceFeatures
    useful_draws: UsefulDrawFeatures
    improving_draws: ImprovingDrawFeatures
    flexibility: FlexibilityFeatures
    next_discards: NextDiscardFeatures


FEATURES, CARD_FEATURES = size_of(FeatureSet) // 4, size_of(CardFeatures) // 4


@union
class Features:
    named: FeatureSet
    values: Annotated[list[Float32], FEATURES]


def feature_names() -> list[str]:
    """The name of each of `Features.values`, such as `cards.hand.size[2]`."""
    return [name.removeprefix(".") for name in _names(FeatureSet, "")]


def _names(kind: Any, path: str) -> Iterator[str]:
    if issubclass(kind, ctypes.Array):
        for index in range(kind._length_):
            yield from _names(kind._type_, f"{path}[{index}]")
    elif issubclass(kind, ctypes.Structure):
        for name, field, *_ in kind._fields_:
            yield from _names(field, f"{path}.{name}")
    else:
        yield path
