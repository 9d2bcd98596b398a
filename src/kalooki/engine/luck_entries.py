"""The luck of one turn. Each part is what chance gave, less the mean of what it could give."""

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.beliefs import Beliefs, believe
from kalooki.engine.compiling import copy, kernel
from kalooki.engine.game import RUNNING
from kalooki.engine.judging import Expert
from kalooki.engine.open_interface import BySeat, OpenDeal, OpenTurn, OpenWeights
from kalooki.engine.open_value import (
    Valuing,
    hurry,
    play_draw,
    plays_take,
    plays_takes,
    value_before_draw,
)
from kalooki.engine.other_hands import (
    MOST_OTHERS,
    OtherHands,
    begin_hands,
    deal_instead,
    weigh_hands,
)
from kalooki.engine.search import Search
from kalooki.engine.simulator import look, random_below
from kalooki.engine.solver_entries import Workspace
from kalooki.engine.structs import struct

# Of the hands that are weighed, so many picks are valued. Only the next player can take a discard,
# so the other rivals get a share of both.
_PICKS, _SHARE = 64, 8


@struct
class Hindsight:
    """It begins with the weights, for a back end to fill, and then the turn that it asks about."""

    weights: OpenWeights
    turn: OpenTurn
    at: Valuing
    hands: OtherHands
    beliefs: Beliefs
    margins: BySeat
    instead: OpenDeal  # after the expert's move
    chosen: OpenDeal  # after the choice to draw
    drawn: OpenDeal  # for its stock after the draw
    trial: OpenDeal


@kernel
def _add(total: BySeat, share: float, margins: BySeat) -> None:
    for player in range(MOST_PLAYERS):
        total.points[player] += share * margins.points[player]


@kernel
def _value_trial(mind: Hindsight, search: Search) -> None:
    value_before_draw(mind.at, mind.weights.value, search, mind.trial, mind.margins)


@kernel
def _add_draws(mind: Hindsight, expert: Expert, search: Search) -> None:
    """Each card of the real stock, and the expert's move with it. The real one's is kept.

    Whether that move's discard would be taken is a matter of how the cards lie.
    """
    turn, trial, game = mind.turn, mind.trial, mind.turn.before.game
    top = game.stock_size - 1
    look(game, turn.before.seen, game.to_move)
    believe(mind.beliefs, expert.net.weights, turn.before.seen)
    for place in range(game.stock_size):
        card, alike, last = game.stock[place], 0, 0
        for other in range(game.stock_size):
            if game.stock[other] == card:
                alike, last = alike + 1, other
        if last != place:
            continue
        share = (place == top) - alike / game.stock_size
        copy(turn.before, trial)
        trial.game.stock[place], trial.game.stock[top] = game.stock[top], card
        copy(mind.beliefs, expert.net.beliefs)
        play_draw(mind.at, expert, search, trial)
        if place == top:
            copy(trial, mind.instead)
        _value_trial(mind, search)
        _add(turn.draw, share, mind.margins)
        _add(turn.lie, -share, mind.margins)
        if plays_takes(mind.at, expert, search, trial):
            _value_trial(mind, search)
        _add(turn.lie, share, mind.margins)


@kernel
def _add_lead(
    mind: Hindsight, expert: Expert, search: Search, played: OpenDeal, hand: int, share: float
) -> None:
    """What the move played gains on the expert's, where the rival holds this hand."""
    for sign in (1, -1):
        copy(played if sign > 0 else mind.instead, mind.trial)
        deal_instead(mind.hands, hand, mind.trial.game)
        plays_takes(mind.at, expert, search, mind.trial)
        _value_trial(mind, search)
        _add(mind.turn.lie, sign * share, mind.margins)


@kernel
def _alike(one: OpenDeal, other: OpenDeal, mover: int) -> bool:
    """Whether two moves leave the same hand and throw the same card, or both go out."""
    first, second = one.game, other.game
    if first.ending != RUNNING and second.ending != RUNNING:
        return True
    return (
        first.once[mover] == second.once[mover]
        and first.twice[mover] == second.twice[mover]
        and first.jokers[mover] == second.jokers[mover]
        and first.pile[first.pile_size - 1] == second.pile[second.pile_size - 1]
        and one.draws == other.draws
    )


@kernel
def _add_lie(
    mind: Hindsight, expert: Expert, search: Search, known: OpenDeal, played: OpenDeal
) -> None:
    """The move's lead over the expert's, less its mean over the hands that each rival might hold.

    Those hands take no account of a restock, which tells what the stock holds.
    """
    game, hands = known.game, mind.hands
    if not game.stock_size or _alike(played, mind.instead, game.to_move):
        return
    for place in range(1, game.players):
        part = 1 if place == 1 else _SHARE
        begin_hands(hands, game, (game.to_move + place) % game.players)
        weigh_hands(hands, MOST_OTHERS // part, mind.at, mind.weights.likeness, search, known)
        # Evenly spaced picks from a random start: each hand is picked as often as its weight says.
        picks, reached = _PICKS // part, random_below(game, 1024) / 1024
        for hand in range(hands.orders):
            reached += hands.weight[hand] * picks
            times = int(reached)
            reached -= times
            if times or not hand:
                share = (hand == 0) - times / picks
                _add_lead(mind, expert, search, played, hand, share)


@kernel
def luck_of_turn(work: Workspace, expert: Expert, mind: Hindsight) -> int:
    turn, search = mind.turn, work.search
    hurry(expert)
    copy(turn.before, mind.trial)
    plays_takes(mind.at, expert, search, mind.trial)
    value_before_draw(mind.at, mind.weights.value, search, mind.trial, turn.outlook)
    copy(turn.before, mind.chosen)
    mind.chosen.draws = 1
    copy(turn.before, mind.instead)
    mind.instead.draws = not plays_take(mind.at, expert, search, mind.instead)
    _add_lie(mind, expert, search, turn.before, mind.chosen if turn.drew else turn.after)
    if turn.drew:
        _add_draws(mind, expert, search)
        copy(turn.before, mind.drawn)
        mind.drawn.game.stock_size -= 1
        _add_lie(mind, expert, search, mind.drawn, turn.after)
    return 1
