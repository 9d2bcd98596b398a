"""The features that rest on what a seat believes of the hidden hands."""

from kalooki.engine.beliefs import (
    Beliefs,
    chance_of_drawing,
    chance_of_offer,
    draw_chance,
    likely_held,
    may_take,
)
from kalooki.engine.bits import lowest
from kalooki.engine.compiling import kernel
from kalooki.engine.feature_list import Features, put
from kalooki.engine.interface import HOLDS, JOKER, TAKES, WINS, PackedView
from kalooki.engine.prospects import Prospects
from kalooki.engine.view import hand_points, penalty_for

OF_A_RISK = 6  # features


@kernel
def describe_chances(said: Features, view: PackedView, found: Prospects, beliefs: Beliefs) -> None:
    """The draws again, each as likely as the seat believes; and the discards that it may get."""
    joker = draw_chance(beliefs, view, 0)
    wins = chance_of_drawing(beliefs, view, found.winning) + joker * found.joker_wins
    put(said, min(wins, 0.4) * 8)
    put(said, wins**0.5 * 2)
    better, chance = 0, 0.0
    for gain in range(3, -1, -1):
        chance += chance_of_drawing(beliefs, view, found.gaining[gain] & ~better)
        better |= found.gaining[gain]
        put(said, chance * 5)
    put(said, 0 if view.opened else chance_of_drawing(beliefs, view, found.opening) * 5)
    put(said, joker * 20)
    put(said, min(chance_of_offer(beliefs, view, found.winning), 0.4) * 8)
    put(said, chance_of_offer(beliefs, view, found.gaining[2]) * 5)


@kernel
def _at_risk(view: PackedView, place: int) -> float:
    """What the seat would pay if this rival went out, in hundreds."""
    kalooki = not view.rivals[place].opened
    return penalty_for(view.rules, float(hand_points(view)), view.opened, kalooki) / 100


@kernel
def describe_threats(said: Features, view: PackedView, found: Prospects, beliefs: Beliefs) -> None:
    threat = cost = prize = 0.0
    for place in range(view.others):
        threat += beliefs.threat[place]
        cost += beliefs.threat[place] * _at_risk(view, place)
        opened = view.rivals[place].opened
        prize += penalty_for(view.rules, beliefs.points[place], opened, not view.opened)
    put(said, _at_risk(view, 0))
    put(said, beliefs.threat[0] * 8)
    put(said, threat * 6)
    put(said, cost * 10)
    put(said, beliefs.holding_back[0])
    put(said, prize / view.others / 100)
    # The loose cards will have to be thrown some time.
    rest, total, least = found.loose, 0.0, 1.0 if found.loose else 0.0
    while rest:
        wins = beliefs.guess[0][WINS][lowest(rest)]
        rest &= rest - 1
        total, least = total + wins, min(least, wins)
    put(said, total * 3)
    put(said, least * 8)


@kernel
def describe_risk(said: Features, view: PackedView, beliefs: Beliefs) -> None:
    """What the next player is believed to want with the card just thrown."""
    card = view.top % JOKER
    wins, takes = beliefs.guess[0][WINS][card] * may_take(view), beliefs.guess[0][TAKES][card]
    put(said, wins * 8)
    put(said, wins * _at_risk(view, 0) * 10)
    put(said, takes * 4)
    put(said, takes * _at_risk(view, 0) * 5)
    put(said, min(wins, takes) * _at_risk(view, 0) * 10)
    put(said, beliefs.guess[0][HOLDS][card] * 3)


@kernel
def describe_race(said: Features, view: PackedView, found: Prospects, beliefs: Beliefs) -> None:
    """How near the rivals are to going out, and what the table, as it is left, does for them."""
    nearest, loose, holding_back, opened, prize = 1.0, 0.0, 0.0, 0, 0.0
    sheds = frees = finishes = 0.0
    fit = chance_of_drawing(beliefs, view, found.table_ends)
    for place in range(view.others):
        rival = view.rivals[place]
        nearest, loose = min(nearest, beliefs.loose[place]), loose + beliefs.loose[place]
        holding_back, opened = holding_back + beliefs.holding_back[place], opened + rival.opened
        fitting = likely_held(beliefs, view, place, found.table_ends)
        sheds += fitting
        frees += likely_held(beliefs, view, place, found.swap_cards)
        finishes += rival.opened * (fitting + fit) / rival.size**2
        prize += penalty_for(view.rules, beliefs.points[place], rival.opened, not view.opened)
    stake = (prize / view.others / 100) + _at_risk(view, 0)
    wins = chance_of_drawing(beliefs, view, found.winning)
    wins += draw_chance(beliefs, view, 0) * found.joker_wins
    put(said, nearest * 2)
    put(said, beliefs.loose[0] * 2)
    put(said, loose / view.others * 2)
    put(said, holding_back / 2)
    put(said, opened / view.others)
    put(said, sheds / 2)
    put(said, sheds * (1 - nearest) * _at_risk(view, 0))
    put(said, frees * 2)
    put(said, min(finishes, 0.5) * 5)
    put(said, min(finishes, 0.5) * _at_risk(view, 0) * 10)
    put(said, min(wins, 0.4) * stake * 5)
    put(said, chance_of_offer(beliefs, view, found.winning) * stake * 5)
    put(said, (1 - nearest) ** 4 * _at_risk(view, 0) * 4)
    put(said, 0 if view.opened else chance_of_offer(beliefs, view, found.opening) * 5)
    put(said, (view.others > 1) * _at_risk(view, view.others - 1))
    put(said, (view.others > 1) * beliefs.threat[view.others - 1] * 8)
