"""The expert's choice: several ways to lay and to throw, each judged by the value function."""

from typing import Annotated, Any

from kalooki.engine.bits import JOKER, count, lowest
from kalooki.engine.compiling import kernel
from kalooki.engine.heuristics import eager_state
from kalooki.engine.network import Network, evaluate
from kalooki.engine.plays import Search
from kalooki.engine.prospects import Prospects, assess
from kalooki.engine.reach import ILLEGAL, cards_left, dearest, lay_down, lays_meld, points_left
from kalooki.engine.seat import Seat, copy_seat, give_up

MOST_CANDIDATES = 1024
_KINDS = 16 * 5 * 2


class Candidates:
    """The moves judged for one hand. A move's score is its margin plus a bonus for its chance."""

    width: int  # the ways to lay that are tried of each kind; 0 for a quick look
    win_bonus: float
    tried: int
    best: int
    wins: int  # whether the only candidate goes out, and so was not judged
    state: Annotated[Any, "i8", MOST_CANDIDATES]
    discard: Annotated[Any, "i8", MOST_CANDIDATES]
    margin: Annotated[Any, "f8", MOST_CANDIDATES]
    chance: Annotated[Any, "f8", MOST_CANDIDATES]
    score: Annotated[Any, "f8", MOST_CANDIDATES]
    # Scratch: for each kind of laying, the states kept and what they cost the plan.
    kept: Annotated[Any, "i8", _KINDS, 4]
    cost: Annotated[Any, "i8", _KINDS, 4]
    kept_size: Annotated[Any, "i8", _KINDS]


@kernel
def leave(search: Search, seat: Seat, state: int, discard: int, after: Seat) -> None:
    copy_seat(seat, after)
    lay_down(search, state, after)
    give_up(after, discard)
    after.top = discard


@kernel
def _judge(
    net: Network,
    search: Search,
    inner: Search,
    seat: Seat,
    after: Seat,
    found: Prospects,
    moves: Candidates,
    state: int,
    discards: int,
) -> None:
    """Judge one way to lay with each of these discards. Bit 0 stands for a joker."""
    discards &= search.once[state] | (search.jokers[state] > 0)
    for move in range(moves.tried):
        if moves.state[move] == state:
            discards &= ~(1 << moves.discard[move] % JOKER)
    while discards and moves.tried < MOST_CANDIDATES:
        card = JOKER if discards & 1 else lowest(discards)
        discards &= discards - 1
        leave(search, seat, state, card, after)
        evaluate(net, inner, after, found, False)
        move = moves.tried
        moves.tried += 1
        moves.state[move], moves.discard[move] = state, card
        moves.margin[move], moves.chance[move] = net.margin, net.chance
        moves.score[move] = net.margin + moves.win_bonus * net.chance
        if moves.score[move] > moves.score[moves.best]:
            moves.best = move


@kernel
def _keep_states(search: Search, seat: Seat, loose: int, moves: Candidates) -> None:
    """Of layings alike in cards and jokers left, keep those that disturb the plan least."""
    width = max(1, moves.width)
    for kind in range(_KINDS):
        moves.kept_size[kind] = 0
    for state in range(search.states):
        cards = cards_left(search, state)
        if not cards:
            continue
        kind = (cards * 5 + search.jokers[state]) * 2 + lays_meld(search, state)
        cost = count(loose & ~search.once[state]) * 1000 + points_left(search, seat, state)
        place = min(moves.kept_size[kind], width - 1)
        if moves.kept_size[kind] == width and cost >= moves.cost[kind, place]:
            continue
        moves.kept_size[kind] = place + 1
        while place and moves.cost[kind, place - 1] > cost:
            moves.kept[kind, place] = moves.kept[kind, place - 1]
            moves.cost[kind, place] = moves.cost[kind, place - 1]
            place -= 1
        moves.kept[kind, place], moves.cost[kind, place] = state, cost


@kernel
def judge_moves(
    net: Network,
    search: Search,
    inner: Search,
    seat: Seat,
    after: Seat,
    found: Prospects,
    moves: Candidates,
) -> None:
    """Judge moves among the states just explored. None are found where no turn is legal."""
    moves.tried = moves.best = moves.wins = 0
    eager = eager_state(search, seat)
    if eager == ILLEGAL:
        return
    if cards_left(search, eager) == 1:
        moves.tried, moves.wins = 1, 1
        moves.state[0], moves.discard[0] = eager, dearest(search, seat, eager)
        return
    assess(inner, seat, found)
    loose = found.loose
    _keep_states(search, seat, loose, moves)
    every = seat.once | (seat.joker_penalty > 30 or not loose)
    likely = every if moves.width or count(loose) < 4 else loose
    start = 0 if cards_left(search, 0) else eager
    _judge(net, search, inner, seat, after, found, moves, start, likely)
    if not moves.tried:
        _judge(net, search, inner, seat, after, found, moves, start, seat.once | 1)
    favourite = 1 << moves.discard[moves.best] % JOKER
    for kind in range(_KINDS):
        for place in range(moves.kept_size[kind]):
            state = moves.kept[kind, place]
            throws = loose | favourite if moves.width else favourite
            if not throws & search.once[state]:
                throws = 1 << dearest(search, seat, state) % JOKER
            if moves.width or moves.cost[kind, place] < 1000 or state == eager:
                _judge(net, search, inner, seat, after, found, moves, state, throws)
    _judge(net, search, inner, seat, after, found, moves, eager, likely if moves.width else loose)
    _judge(net, search, inner, seat, after, found, moves, moves.state[moves.best], likely)


@kernel
def winnings(seat: Seat) -> float:
    """A rough margin for going out: unseen cards average 7.3 points, kept ones a little less."""
    cards = 0.0
    for other in range(seat.others):
        cards += seat.sizes[other] * (6.0 if seat.others_opened[other] else 7.7)
    return cards / seat.others + (0 if seat.opened else seat.bonus)
