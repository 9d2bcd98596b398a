"""Hands that a rival might have held instead, for all that the player to move could tell.

A hand dealt at random is far worse than one that has been played for some turns. So each is made
up by playing it a little, and a network then weighs it by how like a real one it is, given what the
rival threw, passed over and laid. The real hand is weighed with them: if the weights are right, it
is then just one more sample, however few there are.
"""

from typing import Annotated

from kalooki.engine.beliefs import copies
from kalooki.engine.bits import lowest
from kalooki.engine.compiling import copy, kernel
from kalooki.engine.game import Game
from kalooki.engine.heuristics import least_useful, plan_state
from kalooki.engine.interface import FEATURES, JOKER, PackedView
from kalooki.engine.limits import MOST_CARDS
from kalooki.engine.open_features import describe_conduct, look_openly
from kalooki.engine.open_interface import OPEN_INPUTS, Layers, OpenDeal
from kalooki.engine.open_value import Valuing, run_layers
from kalooki.engine.reach import explore
from kalooki.engine.search import NO_DUTY, Search
from kalooki.engine.simulator import look, random_below
from kalooki.engine.structs import Int8, struct
from kalooki.engine.view import give_up, receive

MOST_OTHERS = 320
_MOST_STEPS = 14
_MOST_STATES = 300_000  # searched for one rival's hands. Only many jokers come near it


@struct
class OtherHands:
    """Orders of the cards that could be in a rival's hand or in the stock. The first is real."""

    rival: int
    held: int  # the first so many are in the hand, beside those that it was seen to take
    cards: int
    orders: int
    searched: int
    order: Annotated[list[list[Int8]], MOST_OTHERS, MOST_CARDS]
    weight: Annotated[list[float], MOST_OTHERS]  # they sum to one
    trial: OpenDeal
    hand: PackedView


@kernel
def begin_hands(hands: OtherHands, game: Game, rival: int) -> None:
    seen, real, held = game.seats[rival], hands.order[0], 0
    for card in range(JOKER):
        own = copies(game.once[rival], game.twice[rival], game.jokers[rival], card)
        for _ in range(own - copies(seen.known, seen.known_twice, seen.known_jokers, card)):
            real[held] = card or JOKER
            held += 1
    for place in range(game.stock_size):
        real[held + place] = game.stock[place]
    hands.rival, hands.held, hands.cards = rival, held, held + game.stock_size
    hands.orders, hands.searched = 1, 0


@kernel
def _hold(hands: OtherHands, number: int, game: Game) -> None:
    view, seen = hands.hand, game.seats[hands.rival]
    view.once, view.twice, view.jokers = seen.known, seen.known_twice, seen.known_jokers
    for place in range(hands.held):
        receive(view, hands.order[number][place])


@kernel
def deal_instead(hands: OtherHands, number: int, game: Game) -> None:
    """Change the rival's hand, and the stock."""
    _hold(hands, number, game)
    view, rival = hands.hand, hands.rival
    game.once[rival], game.twice[rival], game.jokers[rival] = view.once, view.twice, view.jokers
    for place in range(game.stock_size):
        game.stock[place] = hands.order[number][hands.held + place]


@kernel
def _change_a_card(hands: OtherHands, search: Search, lays: bool, drawn: int) -> None:
    """Draw one, and put the least useful in its place; or one that would be on the table by now."""
    view, order = hands.hand, hands.order[hands.orders]
    card = int(order[drawn])
    receive(view, card)
    free = 0 if card == JOKER else 1 << card
    for place in range(hands.held):
        free |= 0 if order[place] == JOKER else 1 << int(order[place])
    explore(search, view, True, NO_DUTY)
    hands.searched += search.states
    plan, thrown = plan_state(search), card
    laid = free & ~search.once[plan]
    if lays and laid:
        thrown = card if card != JOKER and laid >> card & 1 else lowest(laid)
    elif free & search.once[plan]:
        thrown = least_useful(view, free & search.once[plan], search.twice[plan], False)
    give_up(view, thrown)
    for place in range(hands.held):
        if order[place] == thrown:
            order[place], order[drawn] = card, thrown
            break


@kernel
def make_up_hand(hands: OtherHands, search: Search, deal: OpenDeal) -> None:
    """One more order. It owes nothing to which of the cards are really in the hand."""
    game, view, order = deal.game, hands.hand, hands.order[hands.orders]
    for place in range(hands.cards):
        other = random_below(game, place + 1)
        order[place] = order[other]
        order[other] = hands.order[0][place]
    copy(deal.seen, view)
    look(game, view, hands.rival)
    view.live, view.live_twice = game.hidden, game.hidden_twice
    _hold(hands, hands.orders, game)
    rounds = game.turns // game.players
    lays = view.opened != 0 and random_below(game, 3) > 0
    steps = rounds // 2 + random_below(game, rounds + 1)
    for _ in range(min(steps + 2 * lays, _MOST_STEPS)):
        _change_a_card(hands, search, lays, hands.held + random_below(game, game.stock_size))
    hands.orders += 1


@kernel
def describe_hand(
    hands: OtherHands, number: int, at: Valuing, search: Search, deal: OpenDeal
) -> None:
    seat, trial = at.seats.at[0], hands.trial
    copy(deal, trial)
    deal_instead(hands, number, trial.game)
    look_openly(seat, search, trial, hands.rival)
    hands.searched += search.states
    describe_conduct(seat, deal.game.seats[hands.rival])
    for place in range(OPEN_INPUTS):
        at.inputs[place] = seat.said.values[place] if place < FEATURES else 0


@kernel
def _exponential(power: float) -> float:
    """Of a power up to zero. By squaring, since a browser's WebAssembly has no `exp`."""
    result = 1 + max(-30.0, power) / 1024
    for _ in range(10):
        result *= result
    return result


@kernel
def weigh_hands(
    hands: OtherHands, wanted: int, at: Valuing, layers: Layers, search: Search, deal: OpenDeal
) -> None:
    likeliest, total = -1e9, 0.0
    for number in range(wanted):
        if number:
            make_up_hand(hands, search, deal)
        describe_hand(hands, number, at, search, deal)
        hands.weight[number] = run_layers(at, layers)
        likeliest = max(likeliest, hands.weight[number])
        if hands.searched > _MOST_STATES:
            break
    for number in range(hands.orders):
        hands.weight[number] = _exponential(hands.weight[number] - likeliest)
        total += hands.weight[number]
    for number in range(hands.orders):
        hands.weight[number] /= total
