"""The expert's entry points. They are the solver's, with an `Expert` to work in as well."""

from kalooki.engine.beliefs import believe, copies, may_take
from kalooki.engine.compiling import kernel
from kalooki.engine.interface import (
    JOKER,
    MARGIN,
    MEMBERS,
    NO_CARD,
    OUTPUTS,
    TAKES,
    Answer,
    Question,
)
from kalooki.engine.judging import WIDTH, Candidates, Expert, judge_drawn, prefers_taking
from kalooki.engine.network import Network, evaluate, evaluate_win
from kalooki.engine.search import Search
from kalooki.engine.solver_entries import Workspace, write_move
from kalooki.engine.view import hand_size


@kernel
def _write_standing(net: Network, answer: Answer) -> None:
    answer.discard, answer.length, answer.goes_out = NO_CARD, 0, False
    answer.margin, answer.score = net.outputs[MARGIN], net.score
    for member in range(MEMBERS):
        answer.opinions[member] = net.opinions[member]


@kernel
def _write_candidate(search: Search, moves: Candidates, move: int, answer: Answer) -> None:
    write_move(search, moves.state[move], moves.discard[move], answer)
    answer.margin, answer.score = moves.outputs[move][MARGIN], moves.score[move]


@kernel
def _prepare(expert: Expert, question: Question) -> None:
    net, moves = expert.net, expert.moves
    net.members, moves.width = (1, 0) if question.hurry else (MEMBERS, WIDTH)
    moves.eagerness = question.eagerness
    for output in range(OUTPUTS):
        net.stakes[output] = question.stakes[output]
    believe(net.beliefs, net.weights, question.seen)


@kernel
def standing(work: Workspace, expert: Expert) -> int:
    """The `opinions` of a seat that is about to draw, or of what its move has `left`."""
    question = work.question
    _prepare(expert, question)
    if question.drawing:
        evaluate(expert.net, expert.inner, question.seen, expert.found, True)
    elif hand_size(question.left):
        evaluate(expert.net, expert.inner, question.left, expert.found, False)
    else:
        evaluate_win(expert.net, question.seen)
    _write_standing(expert.net, work.answers[0])
    return 1


@kernel
def risks(work: Workspace, expert: Expert) -> int:
    """Each card held as a `discard`, with the `risk` that the next player takes it."""
    view, found = work.question.seen, 0
    _prepare(expert, work.question)
    for card in range(JOKER):
        if copies(view.once, view.twice, view.jokers, card):
            answer = work.answers[found]
            answer.discard, answer.length = card or JOKER, 0
            answer.risk = expert.net.beliefs.guess[0][TAKES][card] * may_take(view)
            found += 1
    return found


@kernel
def expert_moves(work: Workspace, expert: Expert) -> int:
    """The expert's move, and any runners-up, with `margin` and `score`. A draw has no discard.

    A move that goes out comes alone.
    """
    question, search, moves, found = work.question, work.search, expert.moves, 0
    _prepare(expert, question)
    lays = True
    if question.drawing:
        lays = prefers_taking(expert, search, question.seen)
    else:
        judge_drawn(expert, moves, search, question.seen)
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
