"""Sampling the hands that a rival might have held, as far as the player to move could tell.

A hand dealt at random is far worse than one that has been played for some turns. So each sample is
a random hand improved by a few draws and discards. A network then weights it by how much it
resembles a real hand, given what the rival discarded, passed over and laid. The real hand is
weighted too: if the weights are right, it is just one more sample, however few there are.
"""

from typing import Annotated

from kalooki.engine.expert.beliefs import copies
from kalooki.engine.expert.feature_set import FEATURES
from kalooki.engine.luck.features import describe_against_history, fill_face_up_view
from kalooki.engine.luck.interface import LUCK_INPUTS, FaceUpDeal, Layers
from kalooki.engine.luck.value import Valuation, run_layers
from kalooki.engine.runtime.compiling import copy, kernel
from kalooki.engine.runtime.structs import Int8, struct
from kalooki.engine.solver.exploring import explore
from kalooki.engine.solver.heuristics import least_useful, plan_state
from kalooki.engine.solver.search import NO_REQUIREMENT, Search
from kalooki.engine.solver.simulator import fill_view, random_below
from kalooki.engine.state.bits import lowest
from kalooki.engine.state.game import Game
from kalooki.engine.state.interface import JOKER, PackedView
from kalooki.engine.state.limits import MOST_CARDS
from kalooki.engine.state.view import add_card, remove_card

MOST_SAMPLES = 320
_MOST_STEPS = 14
# Sampling for one rival stops after searching this many; only many jokers come near it.
_MOST_STATES = 300_000


@struct
class OtherHands:
    """Samples, each an order of the cards that could be in one rival's hand or in the stock.

    The first is the real order.
    """

    rival: int
    # An order's first `held` cards are in the hand, with those that the rival is known to hold.
    held: int
    cards: int
    orders: int
    searched: int
    order: Annotated[list[list[Int8]], MOST_SAMPLES, MOST_CARDS]
    weight: Annotated[list[float], MOST_SAMPLES]  # they sum to one
    picked: Annotated[list[int], MOST_SAMPLES]  # how many times
    trial: FaceUpDeal
    hand: PackedView


@kernel
def start_sampling(hands: OtherHands, game: Game, rival: int) -> None:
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
def _load_hand(hands: OtherHands, number: int, game: Game) -> None:
    view, seen = hands.hand, game.seats[hands.rival]
    view.once, view.twice, view.jokers = seen.known, seen.known_twice, seen.known_jokers
    for place in range(hands.held):
        add_card(view, hands.order[number][place])


@kernel
def substitute_hand(hands: OtherHands, number: int, game: Game) -> None:
    """Replace the rival's hand and the stock with those of a sample."""
    _load_hand(hands, number, game)
    view, rival = hands.hand, hands.rival
    game.once[rival], game.twice[rival], game.jokers[rival] = view.once, view.twice, view.jokers
    for place in range(game.stock_size):
        game.stock[place] = hands.order[number][hands.held + place]


@kernel
def _change_a_card(hands: OtherHands, search: Search, lays: bool, drawn: int) -> None:
    """Improve a sample by drawing one card, and putting the least useful card in its place.

    With `lays`, it prefers to give up a card that a real player would have laid by now.
    """
    view, order = hands.hand, hands.order[hands.orders]
    card = int(order[drawn])
    add_card(view, card)
    free = 0 if card == JOKER else 1 << card
    for place in range(hands.held):
        free |= 0 if order[place] == JOKER else 1 << int(order[place])
    explore(search, view, True, NO_REQUIREMENT)
    hands.searched += search.states
    plan, thrown = plan_state(search), card
    laid = free & ~search.once[plan]
    if lays and laid:
        thrown = card if card != JOKER and laid >> card & 1 else lowest(laid)
    elif free & search.once[plan]:
        thrown = least_useful(view, free & search.once[plan], search.twice[plan], False)
    remove_card(view, thrown)
    for place in range(hands.held):
        if order[place] == thrown:
            order[place], order[drawn] = card, thrown
            break


@kernel
def sample_hand(hands: OtherHands, search: Search, deal: FaceUpDeal) -> None:
    """Add one sample. It does not depend on which of the cards are really in the hand."""
    game, view, order = deal.game, hands.hand, hands.order[hands.orders]
    for place in range(hands.cards):
        other = random_below(game, place + 1)
        order[place] = order[other]
        order[other] = hands.order[0][place]
    copy(deal.seen, view)
    fill_view(game, view, hands.rival)
    view.live, view.live_twice = game.hidden, game.hidden_twice
    _load_hand(hands, hands.orders, game)
    rounds = game.turns // game.players
    lays = view.opened != 0 and random_below(game, 3) > 0
    steps = rounds // 2 + random_below(game, rounds + 1)
    for _ in range(min(steps + 2 * lays, _MOST_STEPS)):
        _change_a_card(hands, search, lays, hands.held + random_below(game, game.stock_size))
    hands.orders += 1


@kernel
def describe_hand(
    hands: OtherHands, number: int, valuation: Valuation, search: Search, deal: FaceUpDeal
) -> None:
    seat, trial = valuation.seats.each[0], hands.trial
    copy(deal, trial)
    substitute_hand(hands, number, trial.game)
    fill_face_up_view(seat, search, trial, hands.rival)
    hands.searched += search.states
    describe_against_history(seat, deal.game.seats[hands.rival])
    for place in range(LUCK_INPUTS):
        valuation.inputs[place] = seat.features.values[place] if place < FEATURES else 0


@kernel
def _exponential(power: float) -> float:
    """`exp` of a number up to zero, by repeated squaring, since WebAssembly has no `exp`."""
    result = 1 + max(-30.0, power) / 1024
    for _ in range(10):
        result *= result
    return result


@kernel
def weigh_hands(
    hands: OtherHands,
    wanted: int,
    valuation: Valuation,
    layers: Layers,
    search: Search,
    deal: FaceUpDeal,
) -> None:
    """Sample until there are `wanted` hands, and give each its weight."""
    likeliest, total = -1e9, 0.0
    for number in range(wanted):
        if number:
            sample_hand(hands, search, deal)
        describe_hand(hands, number, valuation, search, deal)
        hands.weight[number] = run_layers(valuation, layers)
        likeliest = max(likeliest, hands.weight[number])
        if hands.searched > _MOST_STATES:
            break
    for number in range(hands.orders):
        hands.weight[number] = _exponential(hands.weight[number] - likeliest)
        total += hands.weight[number]
    for number in range(hands.orders):
        hands.weight[number] /= total


@kernel
def pick_hands(hands: OtherHands, game: Game, picks: int) -> None:
    """Systematic resampling: each hand is picked a number of times in proportion to its weight."""
    reached = random_below(game, 1024) / 1024
    for number in range(hands.orders):
        reached += hands.weight[number] * picks
        hands.picked[number] = int(reached)
        reached -= hands.picked[number]
