"""Computing the features that depend on beliefs about hidden hands. `feature_set` explains each."""

from kalooki.engine.expert.beliefs import (
    Beliefs,
    chance_of_drawing,
    chance_of_offer,
    draw_chance,
    likely_held,
    may_take,
)
from kalooki.engine.expert.feature_set import (
    ChanceFeatures,
    RaceFeatures,
    RiskFeatures,
    ThreatFeatures,
)
from kalooki.engine.expert.prospects import Prospects
from kalooki.engine.expert.weights import HOLDS, TAKES, WINS
from kalooki.engine.runtime.compiling import kernel
from kalooki.engine.state.bits import lowest
from kalooki.engine.state.interface import JOKER, PackedView
from kalooki.engine.state.view import hand_points, penalty_for


@kernel
def _win_chance(view: PackedView, prospects: Prospects, beliefs: Beliefs) -> float:
    """The chance that the seat goes out with its next draw."""
    by_joker = draw_chance(beliefs, view, 0) * prospects.joker_wins
    return chance_of_drawing(beliefs, view, prospects.winning) + by_joker


@kernel
def _at_risk(view: PackedView, place: int) -> float:
    """What the seat would pay if this rival went out, in hundreds of points."""
    kalooki = not view.rivals[place].opened
    return penalty_for(view.rules, float(hand_points(view)), view.opened, kalooki) / 100


@kernel
def _prize(view: PackedView, beliefs: Beliefs) -> float:
    """What a rival would pay on average if the seat went out, in hundreds of points."""
    total = 0.0
    for place in range(view.others):
        opened = view.rivals[place].opened
        total += penalty_for(view.rules, beliefs.points[place], opened, not view.opened)
    return total / view.others / 100


@kernel
def describe_chances(
    chances: ChanceFeatures, view: PackedView, prospects: Prospects, beliefs: Beliefs
) -> None:
    wins = _win_chance(view, prospects, beliefs)
    chances.win_capped = min(wins, 0.4) * 8
    chances.win_root = wins**0.5 * 2
    better, chance = 0, 0.0
    for gain in range(3, -1, -1):
        chance += chance_of_drawing(beliefs, view, prospects.gaining[gain] & ~better)
        better |= prospects.gaining[gain]
        chances.gains[3 - gain] = chance * 5
    if not view.opened:
        chances.opening = chance_of_drawing(beliefs, view, prospects.opening) * 5
    chances.joker = draw_chance(beliefs, view, 0) * 20
    chances.win_offered = min(chance_of_offer(beliefs, view, prospects.winning), 0.4) * 8
    chances.meld_offered = chance_of_offer(beliefs, view, prospects.gaining[2]) * 5


@kernel
def describe_threats(
    threats: ThreatFeatures, view: PackedView, prospects: Prospects, beliefs: Beliefs
) -> None:
    threat = cost = 0.0
    for place in range(view.others):
        threat += beliefs.threat[place]
        cost += beliefs.threat[place] * _at_risk(view, place)
    threats.penalty_if_next_wins = _at_risk(view, 0)
    threats.next_win_chance = beliefs.threat[0] * 8
    threats.rival_win_chance = threat * 6
    threats.expected_penalty = cost * 10
    threats.next_holding_back = beliefs.holding_back[0]
    threats.prize = _prize(view, beliefs)
    # The loose cards will have to be discarded sooner or later.
    rest, total, least = prospects.loose, 0.0, 1.0 if prospects.loose else 0.0
    while rest:
        wins = beliefs.guess[0][WINS][lowest(rest)]
        rest &= rest - 1
        total, least = total + wins, min(least, wins)
    threats.loose_danger_total = total * 3
    threats.loose_danger_least = least * 8


@kernel
def describe_risk(risk: RiskFeatures, view: PackedView, beliefs: Beliefs) -> None:
    card, at_risk = view.top % JOKER, _at_risk(view, 0)
    wins, takes = beliefs.guess[0][WINS][card] * may_take(view), beliefs.guess[0][TAKES][card]
    risk.wins = wins * 8
    risk.wins_cost = wins * at_risk * 10
    risk.takes = takes * 4
    risk.takes_cost = takes * at_risk * 5
    risk.takes_and_wins_cost = min(wins, takes) * at_risk * 10
    risk.holds_copy = beliefs.guess[0][HOLDS][card] * 3


@kernel
def describe_race(
    race: RaceFeatures, view: PackedView, prospects: Prospects, beliefs: Beliefs
) -> None:
    fewest, loose, holding_back, opened = 1.0, 0.0, 0.0, 0
    all_fitting = swap_cards = finishing = 0.0
    fit_chance = chance_of_drawing(beliefs, view, prospects.table_ends)
    for place in range(view.others):
        rival = view.rivals[place]
        fewest, loose = min(fewest, beliefs.loose[place]), loose + beliefs.loose[place]
        holding_back, opened = holding_back + beliefs.holding_back[place], opened + rival.opened
        fitting = likely_held(beliefs, view, place, prospects.table_ends)
        all_fitting += fitting
        swap_cards += likely_held(beliefs, view, place, prospects.swap_cards)
        finishing += rival.opened * (fitting + fit_chance) / rival.size**2
    at_risk = _at_risk(view, 0)
    stake = _prize(view, beliefs) + at_risk
    race.fewest_loose = fewest * 2
    race.next_loose = beliefs.loose[0] * 2
    race.mean_loose = loose / view.others * 2
    race.holding_back = holding_back / 2
    race.opened_share = opened / view.others
    race.fitting_cards = all_fitting / 2
    race.fitting_cost = all_fitting * (1 - fewest) * at_risk
    race.swap_cards = swap_cards * 2
    race.finishing = min(finishing, 0.5) * 5
    race.finishing_cost = min(finishing, 0.5) * at_risk * 10
    race.win_value = min(_win_chance(view, prospects, beliefs), 0.4) * stake * 5
    race.offered_win_value = chance_of_offer(beliefs, view, prospects.winning) * stake * 5
    race.closest_rival_cost = (1 - fewest) ** 4 * at_risk * 4
    if not view.opened:
        race.opening_offered = chance_of_offer(beliefs, view, prospects.opening) * 5
    if view.others > 1:
        race.penalty_if_previous_wins = _at_risk(view, view.others - 1)
        race.previous_win_chance = beliefs.threat[view.others - 1] * 8
