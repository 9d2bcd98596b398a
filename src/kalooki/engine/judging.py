"""The expert's choice: several ways to lay and to throw, each judged by the value function."""

from typing import Annotated

from kalooki.engine.bits import lowest
from kalooki.engine.compiling import copy, count, kernel
from kalooki.engine.heuristics import eager_state
from kalooki.engine.interface import JOKER, OUTPUTS, PackedView
from kalooki.engine.laying import lay_down
from kalooki.engine.limits import MOST_HELD, MOST_JOKERS
from kalooki.engine.network import Network, evaluate, evaluate_win
from kalooki.engine.prospects import Prospects, assess
from kalooki.engine.reach import (
    ILLEGAL,
    cards_left,
    dearest,
    duty_of,
    explore_turn,
    lays_meld,
    points_left,
)
from kalooki.engine.search import NO_DUTY, Search
from kalooki.engine.structs import Float32, struct
from kalooki.engine.view import give_up, hand_size, receive

# Ways to lay are of one kind if they leave as many cards and jokers, and agree in laying a meld.
_KINDS = (MOST_HELD + 1) * (MOST_JOKERS + 1) * 2
WIDTH = 2  # the ways of each kind that are tried, unless in a hurry
MOST_CANDIDATES = (_KINDS * WIDTH + 2) * MOST_HELD
_A_LOOSE_CARD = 1000  # laying one disturbs the plan, and so costs more than any points


@struct
class Candidates:
    """The moves judged for one hand."""

    width: int  # WIDTH, or 0 for a quick look
    tried: int
    best: int
    eagerness: float  # the points that a move gains for each card that it lays
    wins: int  # whether the only candidate goes out
    state: Annotated[list[int], MOST_CANDIDATES]
    discard: Annotated[list[int], MOST_CANDIDATES]
    outputs: Annotated[list[list[Float32]], MOST_CANDIDATES, OUTPUTS]
    score: Annotated[list[float], MOST_CANDIDATES]
    # Scratch: for each kind of laying, the states kept and what they cost the plan.
    kept: Annotated[list[list[int]], _KINDS, WIDTH]
    cost: Annotated[list[list[int]], _KINDS, WIDTH]
    kept_size: Annotated[list[int], _KINDS]


@struct
class Expert:
    """What the expert works in. It begins with the weights, for a back end to fill."""

    net: Network
    moves: Candidates
    found: Prospects
    after: PackedView  # as a candidate leaves it
    inner: Search  # of that view


@kernel
def leave(search: Search, view: PackedView, state: int, discard: int, after: PackedView) -> None:
    copy(view, after)
    lay_down(search, state, after)
    give_up(after, discard)
    after.top = discard


@kernel
def _enter(moves: Candidates, net: Network, state: int, discard: int, laid: int) -> None:
    """The move that the network has just judged."""
    move = moves.tried
    moves.tried += 1
    moves.state[move], moves.discard[move] = state, discard
    for output in range(OUTPUTS):
        moves.outputs[move][output] = net.outputs[output]
    moves.score[move] = net.score + moves.eagerness * laid
    if moves.score[move] > moves.score[moves.best]:
        moves.best = move


@kernel
def _judge(
    expert: Expert, moves: Candidates, search: Search, view: PackedView, state: int, discards: int
) -> None:
    """Judge one way to lay with each of these discards. Bit 0 stands for a joker."""
    discards &= search.once[state] | (search.jokers[state] > 0)
    for move in range(moves.tried):
        if moves.state[move] == state:
            discards &= ~(1 << moves.discard[move] % JOKER)
    while discards:
        card = JOKER if discards & 1 else lowest(discards)
        discards &= discards - 1
        leave(search, view, state, card, expert.after)
        evaluate(expert.net, expert.inner, expert.after, expert.found, False)
        _enter(moves, expert.net, state, card, hand_size(view) - cards_left(search, state))


@kernel
def _keep_states(search: Search, view: PackedView, loose: int, moves: Candidates) -> None:
    """Of layings alike in cards and jokers left, keep those that disturb the plan least."""
    width = max(1, moves.width)
    for kind in range(_KINDS):
        moves.kept_size[kind] = 0
    for state in range(search.states):
        cards = cards_left(search, state)
        if not cards:
            continue
        kind = (cards * (MOST_JOKERS + 1) + search.jokers[state]) * 2 + lays_meld(search, state)
        broken = count(loose & ~search.once[state])
        cost = broken * _A_LOOSE_CARD + points_left(search, view, state)
        place = min(moves.kept_size[kind], width - 1)
        if moves.kept_size[kind] == width and cost >= moves.cost[kind][place]:
            continue
        moves.kept_size[kind] = place + 1
        while place and moves.cost[kind][place - 1] > cost:
            moves.kept[kind][place] = moves.kept[kind][place - 1]
            moves.cost[kind][place] = moves.cost[kind][place - 1]
            place -= 1
        moves.kept[kind][place], moves.cost[kind][place] = state, cost


@kernel
def judge_moves(expert: Expert, moves: Candidates, search: Search, view: PackedView) -> None:
    """Judge moves among the states just explored. None are found where no turn is legal."""
    moves.tried = moves.best = moves.wins = 0
    eager = eager_state(search, view)
    if eager == ILLEGAL:
        return
    if cards_left(search, eager) == 1:
        moves.wins = 1
        evaluate_win(expert.net, view)
        _enter(moves, expert.net, eager, dearest(search, view, eager), 0)
        return
    assess(expert.inner, view, expert.found)
    loose = expert.found.loose
    _keep_states(search, view, loose, moves)
    every = view.once | (view.rules.joker_penalty > 30 or not loose)
    likely = every if moves.width or count(loose) < 4 else loose
    start = 0 if cards_left(search, 0) else eager
    _judge(expert, moves, search, view, start, likely)
    if not moves.tried:
        _judge(expert, moves, search, view, start, view.once | 1)
    favourite = 1 << moves.discard[moves.best] % JOKER
    for kind in range(_KINDS):
        for place in range(moves.kept_size[kind]):
            state = moves.kept[kind][place]
            throws = loose | favourite if moves.width else favourite
            if not throws & search.once[state]:
                throws = 1 << dearest(search, view, state) % JOKER
            if moves.width or moves.cost[kind][place] < _A_LOOSE_CARD or state == eager:
                _judge(expert, moves, search, view, state, throws)
    _judge(expert, moves, search, view, eager, likely if moves.width else loose)
    _judge(expert, moves, search, view, moves.state[moves.best], likely)


@kernel
def judge_drawn(expert: Expert, moves: Candidates, search: Search, view: PackedView) -> None:
    """Judge the ways to finish a turn that began with a draw."""
    explore_turn(search, view, NO_DUTY)
    judge_moves(expert, moves, search, view)


@kernel
def prefers_taking(expert: Expert, search: Search, view: PackedView) -> bool:
    """Judge the turns that take. Unless one wins, the network is left with the draw's value."""
    moves = expert.moves
    receive(view, view.top)
    explore_turn(search, view, duty_of(view))
    judge_moves(expert, moves, search, view)
    give_up(view, view.top)
    if moves.wins:
        return True
    evaluate(expert.net, expert.inner, view, expert.found, True)
    return moves.tried > 0 and moves.score[moves.best] > expert.net.score
