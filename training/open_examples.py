"""Deals in the compiled simulator, turned into examples for the two open-card networks."""

from typing import Annotated

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.beliefs import believe
from kalooki.engine.bits import neighbours
from kalooki.engine.compiling import kernel
from kalooki.engine.game import RUNNING
from kalooki.engine.heuristics import loose_cards, plays_eagerly, takes_eagerly
from kalooki.engine.interface import JOKER
from kalooki.engine.judging import Expert
from kalooki.engine.open_features import winning_takes
from kalooki.engine.open_interface import OPEN_INPUTS, OpenDeal
from kalooki.engine.open_value import (
    Valuing,
    describe_deal,
    gather_inputs,
    hurry,
    play_draw,
    plays_take,
    plays_takes,
)
from kalooki.engine.other_hands import OtherHands, begin_hands, describe_hand, make_up_hand
from kalooki.engine.search import Search
from kalooki.engine.simulator import deal_cards, draw, end_turn, look, margin, random_below, take
from kalooki.engine.structs import Float32, struct
from kalooki.engine.view import live_count

MOST_ROWS = 40_000
SURPRISES = 11
GROUP = 6  # a real hand, and the made-up ones that it is to be told from
EXPERT, EAGER, CARELESS = range(3)


@struct
class OpenPractice:
    """A position has a row for each seat. `following` is the seat's next row, or -1 at the end."""

    deal: OpenDeal
    at: Valuing
    hands: OtherHands
    styles: Annotated[list[int], MOST_PLAYERS]
    rows: int
    inputs: Annotated[list[list[Float32]], MOST_ROWS, OPEN_INPUTS]
    surprises: Annotated[list[list[Float32]], MOST_ROWS, SURPRISES]  # of the draw that came next
    following: Annotated[list[int], MOST_ROWS]
    left: Annotated[list[int], MOST_ROWS]  # positions until the end
    margin: Annotated[list[Float32], MOST_ROWS]


@kernel
def _experts_draw(to: OpenPractice, expert: Expert, search: Search) -> None:
    look(to.deal.game, to.deal.seen, to.deal.game.to_move)
    believe(expert.net.beliefs, expert.net.weights, to.deal.seen)
    play_draw(to.at, expert, search, to.deal)


@kernel
def _play_turn(to: OpenPractice, expert: Expert, search: Search) -> None:
    """A careless player often overlooks the discard, and throws any loose card."""
    game, view, choice = to.deal.game, to.deal.seen, to.at.choice
    style = to.styles[game.to_move]
    if style == EXPERT:
        if not plays_take(to.at, expert, search, to.deal):
            _experts_draw(to, expert, search)
        return
    look(game, view, game.to_move)
    looks = style == EAGER or random_below(game, 2) == 0
    if looks and takes_eagerly(search, view, expert.after, choice):
        take(game)
    else:
        draw(game, view)
        plays_eagerly(search, view, expert.after, choice)
        loose = loose_cards(search, expert.after, choice.state)
        if style == CARELESS and loose and random_below(game, 2):
            choice.discard = 0
            while not loose >> choice.discard & 1:
                choice.discard = random_below(game, JOKER - 1)
    end_turn(game, search, view, choice)


@kernel
def _keep_inputs(to: OpenPractice) -> None:
    for place in range(OPEN_INPUTS):
        to.inputs[to.rows][place] = to.at.inputs[place]
    to.rows += 1


@kernel
def _surprise(to: OpenPractice, kind: int, cards: int, jokers: int) -> None:
    """Whether the card to be drawn is one of these, less the chance of that."""
    game = to.deal.game
    view, card = to.at.seats.at[game.to_move].seen, game.stock[game.stock_size - 1]
    chance = (live_count(view, cards) + jokers * view.live_jokers) / game.stock_size
    to.surprises[to.rows][kind] = (jokers if card == JOKER else cards >> card & 1) - chance


@kernel
def _keep_surprises(to: OpenPractice) -> None:
    game = to.deal.game
    found = to.at.seats.at[game.to_move].found
    follower = to.at.seats.at[(game.to_move + 1) % game.players]
    useful = found.winning
    _surprise(to, 0, useful, found.joker_wins)
    _surprise(to, 1, 0, 1 - found.joker_wins)
    for gain in range(2, -1, -1):
        # A gain of three is too rare to be a kind of its own.
        gaining = found.gaining[gain] | found.gaining[gain + 1]
        _surprise(to, 2 + gain, gaining & ~useful, 0)
        useful |= gaining
    _surprise(to, 5, found.opening, 0)
    _surprise(to, 6, neighbours(found.loose) & ~useful, 0)
    _surprise(to, 7, winning_takes(follower) & ~useful, 0)
    _surprise(to, 8, winning_takes(follower) & ~useful & neighbours(found.loose), 0)
    _surprise(to, 9, (follower.found.gaining[2] | follower.found.gaining[3]) & ~useful, 0)
    _surprise(to, 10, found.swap_cards, 0)


@kernel
def play_for_values(to: OpenPractice, expert: Expert, search: Search, turns: int) -> None:
    """So many turns in the players' own styles; then the expert plays on, and that is kept."""
    game, start = to.deal.game, to.rows
    hurry(expert)
    deal_cards(game, to.deal.seen, 0)
    while game.ending == RUNNING and game.turns < turns:
        _play_turn(to, expert, search)
    while game.ending == RUNNING:
        describe_deal(to.at, search, to.deal)
        for player in range(game.players):
            gather_inputs(to.at, game.players, player)
            _keep_surprises(to)
            _keep_inputs(to)
        _experts_draw(to, expert, search)
        plays_takes(to.at, expert, search, to.deal)
    for row in range(start, to.rows):
        to.left[row] = (to.rows - 1 - row) // game.players
        to.following[row] = row + game.players if to.left[row] else -1
        to.margin[row] = margin(game, (row - start) % game.players)


@kernel
def play_for_hands(to: OpenPractice, expert: Expert, search: Search) -> None:
    """Before some turns, a group of hands for one rival."""
    game = to.deal.game
    hurry(expert)
    deal_cards(game, to.deal.seen, 0)
    while game.ending == RUNNING and not game.restocks:
        if random_below(game, 2):
            place = 1 if random_below(game, 2) else 1 + random_below(game, game.players - 1)
            begin_hands(to.hands, game, (game.to_move + place) % game.players)
            for number in range(GROUP):
                if number:
                    make_up_hand(to.hands, search, to.deal)
                describe_hand(to.hands, number, to.at, search, to.deal)
                _keep_inputs(to)
        _play_turn(to, expert, search)
