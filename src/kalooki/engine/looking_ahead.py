"""A second look at moves that the network can hardly tell apart.

Each is played on through the seat's next turn, once for every card that it could draw, and the
outcomes are weighed by what it believes of the stock. Where that comes out better than the network
thought of the same hand before the draw, the network has underrated the hand. What the rivals do
meanwhile is left to the network, which knows it better than hands dealt at random would show.
"""

from kalooki.engine.beliefs import draw_chance
from kalooki.engine.compiling import copy, kernel
from kalooki.engine.interface import JOKER, PackedView
from kalooki.engine.judging import LOOKED_AT, Candidates, Expert, judge_drawn, leave
from kalooki.engine.network import evaluate
from kalooki.engine.reach import explore_turn
from kalooki.engine.search import Search
from kalooki.engine.view import receive, see

_CLOSE = 1.0  # points
# A hand with more ways to lay than this, as with several jokers, would take too long.
_MOST_WAYS = 48


@kernel
def _next_best(moves: Candidates, chosen: int) -> int:
    """The best move that is not among the first so many `close` ones; or -1 if it is far behind."""
    best, most = -1, moves.score[moves.best] - _CLOSE
    for move in range(moves.tried):
        fresh = moves.score[move] > most
        for place in range(chosen):
            fresh = fresh and moves.close[place] != move
        if fresh:
            best, most = move, moves.score[move]
    return best


@kernel
def surprise(expert: Expert, search: Search, left: PackedView) -> float:
    """How much better a hand's next turn goes than the network expects."""
    net, later, view = expert.net, expert.later, expert.drawn
    left.turns += left.others + 1
    left.stock = max(1, left.stock - left.others)
    evaluate(net, expert.inner, left, expert.found, True)
    expected, total = net.score, 0.0
    for card in range(JOKER):
        chance = draw_chance(net.beliefs, left, card)
        if chance:
            copy(left, view)
            receive(view, card or JOKER)
            see(view, card or JOKER)
            view.stock -= 1
            judge_drawn(expert, later, search, view)
            total += chance * (later.score[later.best] - expected)
    return total


@kernel
def look_ahead(expert: Expert, search: Search, view: PackedView, duty: int) -> None:
    """Shift the scores of the closest moves among themselves. The top score stays as it was."""
    moves, close = expert.moves, 0
    if moves.wins or expert.inner.states > _MOST_WAYS:
        return
    for _ in range(LOOKED_AT):
        move = _next_best(moves, close)
        if move < 0:
            break
        moves.close[close] = move
        leave(search, view, moves.state[move], moves.discard[move], expert.left[close])
        close += 1
    if close < 2:
        return
    top, lead = moves.score[moves.best], -1e9
    for place in range(close):
        move = moves.close[place]
        moves.score[move] += surprise(expert, search, expert.left[place])
        if moves.score[move] > lead:
            moves.best, lead = move, moves.score[move]
    for place in range(close):
        moves.score[moves.close[place]] += top - lead
    # The search was borrowed, and the moves are its states.
    explore_turn(search, view, duty)
