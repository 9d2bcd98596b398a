"""The luck of one turn. Each part is the value of what happened, minus the mean of what could."""

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.expert.beliefs import Beliefs, update_beliefs
from kalooki.engine.expert.candidates import Expert
from kalooki.engine.luck.interface import BySeat, FaceUpDeal, FaceUpQuestion, LuckWeights
from kalooki.engine.luck.other_hands import (
    MOST_SAMPLES,
    OtherHands,
    start_sampling,
    substitute_hand,
    weigh_hands,
)
from kalooki.engine.luck.play_outs import Playing, play_out
from kalooki.engine.luck.value import (
    Valuation,
    play_draw,
    plays_take,
    plays_takes,
    use_quick_expert,
    value_before_draw,
)
from kalooki.engine.runtime.compiling import copy, kernel
from kalooki.engine.runtime.structs import struct
from kalooki.engine.solver.entry_points import Workspace
from kalooki.engine.solver.search import Search
from kalooki.engine.solver.simulator import fill_view, random_below
from kalooki.engine.state.game import RUNNING

# How many of the sampled hands are picked to be valued. Only the next player can take the discard,
# so for the other rivals both the samples and the picks are divided by the second number.
_PICKS, _LATER_RIVAL_DIVISOR = 64, 8


@struct
class LuckWorkspace:
    """The memory of this part. A back end fills in the weights and the question at its start."""

    weights: LuckWeights
    asked: FaceUpQuestion
    playing: Playing
    valuation: Valuation
    hands: OtherHands
    beliefs: Beliefs
    margins: BySeat
    expert_move: FaceUpDeal  # the deal after the move that the expert would have made
    chosen: FaceUpDeal  # the deal once the player has chosen to draw
    drawn: FaceUpDeal  # the deal before the turn, but without the drawn card in its stock
    trial: FaceUpDeal


@kernel
def _add(total: BySeat, share: float, margins: BySeat) -> None:
    for player in range(MOST_PLAYERS):
        total.points[player] += share * margins.points[player]


@kernel
def _value_trial(memory: LuckWorkspace, search: Search) -> None:
    value_before_draw(memory.valuation, memory.weights.value, search, memory.trial, memory.margins)


@kernel
def _add_draws(memory: LuckWorkspace, expert: Expert, search: Search) -> None:
    """Add the luck of the draw, by valuing the expert's move with each card of the real stock.

    Whether that move's discard would be taken depends on the hidden cards, so it counts toward
    `turn.lie`. The deal after the move with the card really drawn is kept in `expert_move`.
    """
    turn, trial, game = memory.asked.turn, memory.trial, memory.asked.turn.before.game
    top = game.stock_size - 1
    fill_view(game, turn.before.seen, game.to_move)
    update_beliefs(memory.beliefs, expert.net.weights, turn.before.seen)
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
        copy(memory.beliefs, expert.net.beliefs)
        play_draw(memory.valuation, expert, search, trial)
        if place == top:
            copy(trial, memory.expert_move)
        _value_trial(memory, search)
        _add(turn.draw, share, memory.margins)
        _add(turn.lie, -share, memory.margins)
        if plays_takes(memory.valuation, expert, search, trial):
            _value_trial(memory, search)
        _add(turn.lie, share, memory.margins)


@kernel
def _add_gain_over_expert(
    memory: LuckWorkspace,
    expert: Expert,
    search: Search,
    played: FaceUpDeal,
    hand: int,
    share: float,
    is_real: bool,
) -> None:
    """Add a share of what the move played gains over the expert's, if the rival holds this hand.

    What the real gain has beyond its luck is the move's own effect.
    """
    for sign in (1, -1):
        copy(played if sign > 0 else memory.expert_move, memory.trial)
        substitute_hand(memory.hands, hand, memory.trial.game)
        plays_takes(memory.valuation, expert, search, memory.trial)
        _value_trial(memory, search)
        _add(memory.asked.turn.lie, sign * share, memory.margins)
        _add(memory.asked.turn.play, sign * (is_real - share), memory.margins)


@kernel
def _alike(one: FaceUpDeal, other: FaceUpDeal, mover: int) -> bool:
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
    memory: LuckWorkspace, expert: Expert, search: Search, known: FaceUpDeal, played: FaceUpDeal
) -> None:
    """Add the luck of where the hidden cards lay.

    That is the move's gain over the expert's with the real hands, minus its mean gain over the
    hands that each rival might hold. The samples ignore what a restock reveals about the stock.
    """
    game, hands = known.game, memory.hands
    if not game.stock_size or _alike(played, memory.expert_move, game.to_move):
        return
    for place in range(1, game.players):
        part = 1 if place == 1 else _LATER_RIVAL_DIVISOR
        start_sampling(hands, game, (game.to_move + place) % game.players)
        weigh_hands(
            hands, MOST_SAMPLES // part, memory.valuation, memory.weights.likeness, search, known
        )
        # Systematic resampling: each hand is picked a number of times in proportion to its weight.
        picks, reached = _PICKS // part, random_below(game, 1024) / 1024
        for hand in range(hands.orders):
            reached += hands.weight[hand] * picks
            times = int(reached)
            reached -= times
            if times or not hand:
                share = (hand == 0) - times / picks
                _add_gain_over_expert(
                    memory, expert, search, played, hand, share, place == 1 and not hand
                )


@kernel
def _measure_luck(memory: LuckWorkspace, expert: Expert, search: Search) -> None:
    turn = memory.asked.turn
    copy(turn.before, memory.trial)
    plays_takes(memory.valuation, expert, search, memory.trial)
    value_before_draw(memory.valuation, memory.weights.value, search, memory.trial, turn.outlook)
    copy(turn.before, memory.chosen)
    memory.chosen.draws = 1
    copy(turn.before, memory.expert_move)
    memory.expert_move.draws = not plays_take(memory.valuation, expert, search, memory.expert_move)
    _add_lie(memory, expert, search, turn.before, memory.chosen if turn.drew else turn.after)
    if turn.drew:
        _add_draws(memory, expert, search)
        copy(turn.before, memory.drawn)
        memory.drawn.game.stock_size -= 1
        _add_lie(memory, expert, search, memory.drawn, turn.after)


@kernel
def face_up(work: Workspace, expert: Expert, memory: LuckWorkspace) -> int:
    """One entry point serves both questions, as each would be compiled with all that it calls."""
    outs, weights, search = memory.asked.play_outs, memory.weights, work.search
    use_quick_expert(expert)
    if outs.moves:
        play_out(outs, memory.playing, memory.hands, memory.valuation, weights, expert, search)
    else:
        _measure_luck(memory, expert, search)
    return 1
