"""The luck of one turn. Each part is the value of what happened, minus the mean of what could."""

from kalooki.engine.expert.candidates import Expert
from kalooki.engine.luck.draws import add_draws
from kalooki.engine.luck.interface import FaceUpDeal
from kalooki.engine.luck.other_hands import (
    MOST_SAMPLES,
    pick_hands,
    start_sampling,
    substitute_hand,
    weigh_hands,
)
from kalooki.engine.luck.play_outs import play_out
from kalooki.engine.luck.value import (
    plays_take,
    plays_takes,
    use_quick_expert,
    value_before_draw,
)
from kalooki.engine.luck.workspace import LuckWorkspace, add_share, value_trial
from kalooki.engine.runtime.compiling import copy, kernel
from kalooki.engine.solver.entry_points import Workspace
from kalooki.engine.solver.search import Search
from kalooki.engine.state.game import RUNNING

# How many of the sampled hands are picked to be valued. Only the next player can take the discard,
# so for the other rivals both the samples and the picks are divided by the second number.
_PICKS, _LATER_RIVAL_DIVISOR = 64, 8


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
        value_trial(memory, search)
        add_share(memory.asked.turn.lie, sign * share, memory.margins)
        add_share(memory.asked.turn.play, sign * (is_real - share), memory.margins)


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
        pick_hands(hands, game, _PICKS // part)
        for hand in range(hands.orders):
            if hands.picked[hand] or not hand:
                share = (hand == 0) - hands.picked[hand] / (_PICKS // part)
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
        add_draws(memory, expert, search)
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
