"""The expert's entry points. They are the solver's, with an `Expert` to work in as well."""

from kalooki.engine.compiling import kernel
from kalooki.engine.interface import MEMBERS, NO_CARD, Answer
from kalooki.engine.judging import WIDTH, Candidates, Expert, judge_drawn, prefers_taking
from kalooki.engine.network import Network, evaluate
from kalooki.engine.search import Search
from kalooki.engine.solver_entries import Workspace, write_move


@kernel
def _write_standing(net: Network, answer: Answer) -> None:
    answer.discard, answer.length, answer.goes_out = NO_CARD, 0, False
    answer.margin, answer.score = net.margin, net.score
    for member in range(MEMBERS):
        answer.opinions[member] = net.opinions[member]


@kernel
def _write_candidate(search: Search, moves: Candidates, move: int, answer: Answer) -> None:
    write_move(search, moves.state[move], moves.discard[move], answer)
    answer.margin, answer.score = moves.margin[move], moves.score[move]


@kernel
def standing(work: Workspace, expert: Expert) -> int:
    """The `opinions` of a hand between turns: about to draw, or having just thrown the top card."""
    question, expert.net.members = work.question, MEMBERS
    evaluate(expert.net, expert.inner, question.seen, expert.found, question.drawing != 0)
    _write_standing(expert.net, work.answers[0])
    return 1


@kernel
def expert_moves(work: Workspace, expert: Expert) -> int:
    """The expert's move, and any runners-up, with `margin` and `score`. A draw has no discard.

    A move that goes out comes alone, and is not judged.
    """
    question, search, moves, found = work.question, work.search, expert.moves, 0
    expert.net.members, moves.width = (1, 0) if question.hurry else (MEMBERS, WIDTH)
    lays = True
    if question.drawing:
        lays = prefers_taking(expert, search, question.seen)
    else:
        judge_drawn(expert, search, question.seen)
    if lays:
        _write_candidate(search, moves, moves.best, work.answers[0])
        found = 1
    if question.drawing and (not lays or (question.runners_up and not moves.wins)):
        _write_standing(expert.net, work.answers[found])
        found += 1
    for move in range(moves.tried if question.runners_up else 0):
        if not lays or move != moves.best:
            _write_candidate(search, moves, move, work.answers[found])
            found += 1
    return found
