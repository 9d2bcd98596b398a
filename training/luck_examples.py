"""Simulated deals, turned into examples for the two networks that measure luck."""

from typing import Annotated

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.expert.candidates import Expert
from kalooki.engine.luck.features import winning_takes
from kalooki.engine.luck.interface import LUCK_INPUTS, SEAT_INPUTS, FaceUpDeal
from kalooki.engine.luck.other_hands import OtherHands, describe_hand, sample_hand, start_sampling
from kalooki.engine.luck.value import (
    Valuation,
    describe_deal,
    plays_take,
    plays_takes,
    think_and_draw,
    use_quick_expert,
)
from kalooki.engine.runtime.compiling import kernel
from kalooki.engine.runtime.structs import Float32, struct
from kalooki.engine.solver.heuristics import loose_cards, plays_eagerly, takes_eagerly
from kalooki.engine.solver.search import Search
from kalooki.engine.solver.simulator import (
    deal_cards,
    draw,
    end_turn,
    fill_view,
    margin,
    random_below,
    take,
)
from kalooki.engine.state.bits import neighbours
from kalooki.engine.state.game import RUNNING
from kalooki.engine.state.interface import JOKER
from kalooki.engine.state.view import live_count

MOST_ROWS = 40_000
SURPRISES = 11
GROUP = 6  # one real hand, and the sampled hands from which the network must tell it
EXPERT, EAGER, CARELESS = range(3)


@struct
class LuckExamples:
    """A position has a row for each seat. `following` is that seat's next row, or -1 at the end."""

    deal: FaceUpDeal
    valuation: Valuation
    hands: OtherHands
    styles: Annotated[list[int], MOST_PLAYERS]
    rows: int
    inputs: Annotated[list[list[Float32]], MOST_ROWS, LUCK_INPUTS]
    surprises: Annotated[list[list[Float32]], MOST_ROWS, SURPRISES]  # of the draw that came next
    seat: Annotated[list[int], MOST_ROWS]
    following: Annotated[list[int], MOST_ROWS]
    left: Annotated[list[int], MOST_ROWS]  # positions until the end
    margin: Annotated[list[Float32], MOST_ROWS]


@kernel
def _play_turn(examples: LuckExamples, expert: Expert, search: Search) -> None:
    """Play a turn in the mover's style. A careless one often misses a take, or discards badly."""
    game, view, choice = examples.deal.game, examples.deal.seen, examples.valuation.choice
    style = examples.styles[game.to_move]
    if style == EXPERT:
        if not plays_take(examples.valuation, expert, search, examples.deal):
            think_and_draw(examples.valuation, expert, search, examples.deal)
        return
    fill_view(game, view, game.to_move)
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
def _keep_inputs(examples: LuckExamples) -> None:
    for place in range(LUCK_INPUTS):
        examples.inputs[examples.rows][place] = examples.valuation.inputs[place]
    examples.rows += 1


@kernel
def _keep_seat(examples: LuckExamples, player: int) -> None:
    features = examples.valuation.seats.each[player].features
    for place in range(SEAT_INPUTS):
        examples.inputs[examples.rows][place] = features.values[place]
    examples.seat[examples.rows] = player
    examples.rows += 1


@kernel
def _surprise(examples: LuckExamples, kind: int, cards: int, jokers: int) -> None:
    """Record whether the next card is one of these, minus the chance that it would be."""
    game = examples.deal.game
    view, card = examples.valuation.seats.each[game.to_move].seen, game.stock[game.stock_size - 1]
    chance = (live_count(view, cards) + jokers * view.live_jokers) / game.stock_size
    examples.surprises[examples.rows][kind] = (
        jokers if card == JOKER else cards >> card & 1
    ) - chance


@kernel
def _keep_surprises(examples: LuckExamples) -> None:
    game = examples.deal.game
    prospects = examples.valuation.seats.each[game.to_move].prospects
    follower = examples.valuation.seats.each[(game.to_move + 1) % game.players]
    useful = prospects.winning
    _surprise(examples, 0, useful, prospects.joker_wins)
    _surprise(examples, 1, 0, 1 - prospects.joker_wins)
    for gain in range(2, -1, -1):
        # A gain of three is too rare to be a kind of its own.
        gaining = prospects.gaining[gain] | prospects.gaining[gain + 1]
        _surprise(examples, 2 + gain, gaining & ~useful, 0)
        useful |= gaining
    _surprise(examples, 5, prospects.opening, 0)
    _surprise(examples, 6, neighbours(prospects.loose) & ~useful, 0)
    _surprise(examples, 7, winning_takes(follower) & ~useful, 0)
    _surprise(examples, 8, winning_takes(follower) & ~useful & neighbours(prospects.loose), 0)
    _surprise(
        examples, 9, (follower.prospects.gaining[2] | follower.prospects.gaining[3]) & ~useful, 0
    )
    _surprise(examples, 10, prospects.swap_cards, 0)


@kernel
def play_for_values(examples: LuckExamples, expert: Expert, search: Search, turns: int) -> None:
    """Play some turns in the players' own styles. Then record the expert playing on."""
    game, start = examples.deal.game, examples.rows
    use_quick_expert(expert)
    deal_cards(game, examples.deal.seen, 0)
    while game.ending == RUNNING and game.turns < turns:
        _play_turn(examples, expert, search)
    while game.ending == RUNNING:
        describe_deal(examples.valuation, search, examples.deal)
        for player in range(game.players):
            _keep_surprises(examples)
            _keep_seat(examples, player)
        think_and_draw(examples.valuation, expert, search, examples.deal)
        plays_takes(examples.valuation, expert, search, examples.deal)
    for row in range(start, examples.rows):
        examples.left[row] = (examples.rows - 1 - row) // game.players
        examples.following[row] = row + game.players if examples.left[row] else -1
        examples.margin[row] = margin(game, (row - start) % game.players)


@kernel
def play_for_hands(examples: LuckExamples, expert: Expert, search: Search) -> None:
    """Play a deal. Before some turns, record a group of possible hands for one rival."""
    game = examples.deal.game
    use_quick_expert(expert)
    deal_cards(game, examples.deal.seen, 0)
    while game.ending == RUNNING and not game.restocks:
        if random_below(game, 2):
            place = 1 if random_below(game, 2) else 1 + random_below(game, game.players - 1)
            start_sampling(examples.hands, game, (game.to_move + place) % game.players)
            for number in range(GROUP):
                if number:
                    sample_hand(examples.hands, search, examples.deal)
                describe_hand(examples.hands, number, examples.valuation, search, examples.deal)
                _keep_inputs(examples)
        _play_turn(examples, expert, search)
