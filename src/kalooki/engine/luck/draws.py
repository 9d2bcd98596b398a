"""The luck of a draw: which card came, and how the next hand lay for the move that follows it."""

from kalooki.engine.expert.beliefs import update_beliefs
from kalooki.engine.expert.candidates import Expert
from kalooki.engine.luck.interface import BySeat
from kalooki.engine.luck.other_hands import pick_hands, start_sampling, substitute_hand, weigh_hands
from kalooki.engine.luck.value import play_draw, plays_takes
from kalooki.engine.luck.workspace import LuckWorkspace, add_share, value_trial
from kalooki.engine.runtime.compiling import copy, kernel
from kalooki.engine.solver.search import Search
from kalooki.engine.solver.simulator import fill_view, random_below
from kalooki.engine.state.interface import JOKER

# How many hands are sampled for the next player, and how many times one is picked, with a draw.
_SAMPLES, _PICKS = 64, 96


@kernel
def _play_each_draw(memory: LuckWorkspace, expert: Expert, search: Search) -> None:
    """Make the expert's move with each card of the stock, and of the next player's hidden hand."""
    before, hands, trial = memory.asked.turn.before, memory.hands, memory.trial
    top, done = before.game.stock_size - 1, 0
    fill_view(before.game, before.seen, before.game.to_move)
    update_beliefs(memory.beliefs, expert.net.weights, before.seen)
    # From the end, so that a card is taken from the stock if a copy of it is there.
    for place in range(hands.cards - 1, -1, -1):
        card = int(hands.order[0][place])
        if done >> card % JOKER & 1:
            continue
        done |= 1 << card % JOKER
        copy(before, trial)
        if place >= hands.held:
            trial.game.stock[place - hands.held] = before.game.stock[top]
        trial.game.stock[top] = card
        copy(memory.beliefs, expert.net.beliefs)
        play_draw(memory.valuation, expert, search, trial)
        copy(trial, memory.after_draw[card % JOKER])
        value_trial(memory, search)
        copy(memory.margins, memory.draw_values[card % JOKER])


@kernel
def _add_mean_draw(memory: LuckWorkspace, total: BySeat, share: float, hand: int) -> None:
    """Add a share of the draws' mean value, over the stock that goes with a sampled hand."""
    hands = memory.hands
    for place in range(hands.held, hands.cards):
        value = memory.draw_values[hands.order[hand][place] % JOKER]
        add_share(total, share / (hands.cards - hands.held), value)


@kernel
def _add_mean_change(memory: LuckWorkspace, search: Search, share: float, hand: int) -> None:
    """Add to the lie a share of the draws' mean value, less the value before drawing."""
    turn = memory.asked.turn
    _add_mean_draw(memory, turn.lie, share, hand)
    copy(turn.before, memory.trial)
    substitute_hand(memory.hands, hand, memory.trial.game)
    value_trial(memory, search)
    add_share(turn.lie, -share, memory.margins)


@kernel
def _add_answer(
    memory: LuckWorkspace, expert: Expert, search: Search, share: float, hand: int
) -> None:
    """Add to the lie a share of what a sampled hand, and any takes, change after one draw.

    The card drawn is the last of the sample's order.
    """
    hands, lie = memory.hands, memory.asked.turn.lie
    card = hands.order[hand][hands.cards - 1] % JOKER
    copy(memory.after_draw[card], memory.trial)
    substitute_hand(hands, hand, memory.trial.game)
    plays_takes(memory.valuation, expert, search, memory.trial)
    value_trial(memory, search)
    add_share(lie, share, memory.margins)
    add_share(lie, -share, memory.draw_values[card])


@kernel
def _subtract_other_hands(memory: LuckWorkspace, expert: Expert, search: Search) -> None:
    """Take from the lie its mean, over the hands that the next player might hold and the draws."""
    before, hands = memory.asked.turn.before, memory.hands
    weigh_hands(hands, _SAMPLES, memory.valuation, memory.weights.likeness, search, before)
    pick_hands(hands, before.game, _PICKS)
    for hand in range(hands.orders):
        order, last = hands.order[hand], hands.cards - 1
        if hands.picked[hand]:
            _add_mean_change(memory, search, -hands.picked[hand] / _PICKS, hand)
        for _ in range(hands.picked[hand]):
            place = hands.held + random_below(before.game, before.game.stock_size)
            order[place], order[last] = order[last], order[place]
            _add_answer(memory, expert, search, -1 / _PICKS, hand)


@kernel
def add_draws(memory: LuckWorkspace, expert: Expert, search: Search) -> None:
    """Add the luck of a draw that the expert plays. That move is kept in `expert_move`.

    `turn.draw` gets the card's value, less the mean over the real stock. All else that the turn
    changes depends on the next hand, above all whether it takes the discard. `turn.lie` gets that,
    less its mean over the hands that the mover could not tell from the real one.
    """
    turn, game = memory.asked.turn, memory.asked.turn.before.game
    drawn = game.stock[game.stock_size - 1] % JOKER
    start_sampling(memory.hands, game, (game.to_move + 1) % game.players)
    _play_each_draw(memory, expert, search)
    copy(memory.after_draw[drawn], memory.expert_move)
    # The last card is followed by a restock, which the samples know nothing of.
    if game.stock_size > 1:
        add_share(turn.draw, 1, memory.draw_values[drawn])
        _add_mean_draw(memory, turn.draw, -1, 0)
        _add_mean_change(memory, search, 1, 0)
        _add_answer(memory, expert, search, 1, 0)
        _subtract_other_hands(memory, expert, search)
