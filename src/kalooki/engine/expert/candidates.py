"""The expert's choice of move: it values several ways to lay and to discard, and picks the best."""

from typing import Annotated

from kalooki.engine.expert.network import Network, evaluate, evaluate_win
from kalooki.engine.expert.prospects import Prospects, assess
from kalooki.engine.runtime.compiling import bit_count, copy, kernel
from kalooki.engine.runtime.structs import Float32, struct
from kalooki.engine.solver.exploring import explore_turn, take_requirement
from kalooki.engine.solver.heuristics import eager_state
from kalooki.engine.solver.laying import lay_down
from kalooki.engine.solver.search import NO_REQUIREMENT, Search
from kalooki.engine.solver.states import ILLEGAL, cards_left, costliest_card, lays_meld, points_left
from kalooki.engine.state.bits import lowest
from kalooki.engine.state.interface import JOKER, OUTPUTS, PackedView
from kalooki.engine.state.limits import MOST_HELD, MOST_JOKERS
from kalooki.engine.state.view import add_card, hand_size, remove_card

# Two states are of one *kind* if they leave the same numbers of cards and of jokers, and both or
# neither lay a new meld.
_KINDS = (MOST_HELD + 1) * (MOST_JOKERS + 1) * 2
WIDTH = 2  # how many states of each kind are tried, unless the expert is in a hurry
MOST_CANDIDATES = (_KINDS * WIDTH + 2) * MOST_HELD
# Laying a card that the plan leaves loose breaks the plan, which is worse than any points.
_LOOSE_CARD_COST = 1000


@struct
class Candidates:
    """The moves judged for one hand."""

    width: int  # WIDTH, or 0 in a hurry
    tried: int
    best: int
    eagerness: float  # the points that a move gains for each card that it lays
    wins: int  # whether the only candidate goes out
    state: Annotated[list[int], MOST_CANDIDATES]
    discard: Annotated[list[int], MOST_CANDIDATES]
    outputs: Annotated[list[list[Float32]], MOST_CANDIDATES, OUTPUTS]
    score: Annotated[list[float], MOST_CANDIDATES]
    # Scratch space: for each kind, the states to be tried, and how much each departs from the plan.
    shortlist: Annotated[list[list[int]], _KINDS, WIDTH]
    cost: Annotated[list[list[int]], _KINDS, WIDTH]
    shortlist_size: Annotated[list[int], _KINDS]


@struct
class Expert:
    """The expert's memory. It starts with the weights, which a back end fills in."""

    net: Network
    moves: Candidates
    prospects: Prospects
    after: PackedView  # the view after a candidate move
    inner_search: Search  # for assessing that view


@kernel
def view_after_move(
    search: Search, view: PackedView, state: int, discard: int, after: PackedView
) -> None:
    copy(view, after)
    lay_down(search, state, after)
    remove_card(after, discard)
    after.top = discard


@kernel
def _add_candidate(moves: Candidates, net: Network, state: int, discard: int, laid: int) -> None:
    """Add the move that the networks have just valued."""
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
    """Value one state with each of these discards, unless already done. Bit 0 is the joker."""
    discards &= search.once[state] | (search.jokers[state] > 0)
    for move in range(moves.tried):
        if moves.state[move] == state:
            discards &= ~(1 << moves.discard[move] % JOKER)
    while discards:
        card = JOKER if discards & 1 else lowest(discards)
        discards &= discards - 1
        view_after_move(search, view, state, card, expert.after)
        evaluate(expert.net, expert.inner_search, expert.after, expert.prospects, False)
        _add_candidate(moves, expert.net, state, card, hand_size(view) - cards_left(search, state))


@kernel
def _shortlist_states(search: Search, view: PackedView, loose: int, moves: Candidates) -> None:
    """For each kind of state, keep those that depart least from the plan."""
    width = max(1, moves.width)
    for kind in range(_KINDS):
        moves.shortlist_size[kind] = 0
    for state in range(search.states):
        cards = cards_left(search, state)
        if not cards:
            continue
        kind = (cards * (MOST_JOKERS + 1) + search.jokers[state]) * 2 + lays_meld(search, state)
        broken = bit_count(loose & ~search.once[state])
        cost = broken * _LOOSE_CARD_COST + points_left(search, view, state)
        place = min(moves.shortlist_size[kind], width - 1)
        if moves.shortlist_size[kind] == width and cost >= moves.cost[kind][place]:
            continue
        moves.shortlist_size[kind] = place + 1
        while place and moves.cost[kind][place - 1] > cost:
            moves.shortlist[kind][place] = moves.shortlist[kind][place - 1]
            moves.cost[kind][place] = moves.cost[kind][place - 1]
            place -= 1
        moves.shortlist[kind][place], moves.cost[kind][place] = state, cost


@kernel
def judge_moves(expert: Expert, moves: Candidates, search: Search, view: PackedView) -> None:
    """Value moves among the states just explored. There are none if no turn is legal."""
    moves.tried = moves.best = moves.wins = 0
    eager = eager_state(search, view)
    if eager == ILLEGAL:
        return
    if cards_left(search, eager) == 1:
        moves.wins = 1
        evaluate_win(expert.net, view)
        _add_candidate(moves, expert.net, eager, costliest_card(search, view, eager), 0)
        return
    assess(expert.inner_search, view, expert.prospects)
    loose = expert.prospects.loose
    _shortlist_states(search, view, loose, moves)
    every = view.once | (view.rules.joker_penalty > 30 or not loose)
    likely = every if moves.width or bit_count(loose) < 4 else loose
    start = 0 if cards_left(search, 0) else eager
    _judge(expert, moves, search, view, start, likely)
    if not moves.tried:
        _judge(expert, moves, search, view, start, view.once | 1)
    favourite = 1 << moves.discard[moves.best] % JOKER
    for kind in range(_KINDS):
        for place in range(moves.shortlist_size[kind]):
            state = moves.shortlist[kind][place]
            throws = loose | favourite if moves.width else favourite
            if not throws & search.once[state]:
                throws = 1 << costliest_card(search, view, state) % JOKER
            if moves.width or moves.cost[kind][place] < _LOOSE_CARD_COST or state == eager:
                _judge(expert, moves, search, view, state, throws)
    _judge(expert, moves, search, view, eager, likely if moves.width else loose)
    _judge(expert, moves, search, view, moves.state[moves.best], likely)


@kernel
def judge_after_draw(expert: Expert, moves: Candidates, search: Search, view: PackedView) -> None:
    """Judge the ways to finish a turn that began with a draw."""
    explore_turn(search, view, NO_REQUIREMENT)
    judge_moves(expert, moves, search, view)


@kernel
def prefers_taking(expert: Expert, search: Search, view: PackedView) -> bool:
    """Whether the best turn that takes the discard is worth more than drawing.

    Afterwards `expert.net` holds the value of drawing, unless a take goes out.
    """
    moves = expert.moves
    add_card(view, view.top)
    explore_turn(search, view, take_requirement(view))
    judge_moves(expert, moves, search, view)
    remove_card(view, view.top)
    if moves.wins:
        return True
    evaluate(expert.net, expert.inner_search, view, expert.prospects, True)
    return moves.tried > 0 and moves.score[moves.best] > expert.net.score
