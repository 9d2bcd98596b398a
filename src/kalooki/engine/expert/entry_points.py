"""The expert's entry points. They work as the solver's do, and also take an `Expert`."""

from kalooki.engine.expert.beliefs import copies, may_take, update_beliefs
from kalooki.engine.expert.candidates import (
    WIDTH,
    Candidates,
    Expert,
    judge_after_draw,
    prefers_taking,
)
from kalooki.engine.expert.network import Network, evaluate, evaluate_win
from kalooki.engine.expert.weights import TAKES
from kalooki.engine.runtime.compiling import kernel
from kalooki.engine.solver.entry_points import Workspace, write_move
from kalooki.engine.solver.search import Search
from kalooki.engine.state.interface import (
    ENSEMBLE_SIZE,
    JOKER,
    MARGIN,
    NO_CARD,
    OUTPUTS,
    Answer,
    Question,
)
from kalooki.engine.state.view import hand_size


@kernel
def _write_standing(net: Network, answer: Answer) -> None:
    """Write the value that the networks have just given, as an answer with no move."""
    answer.discard, answer.length, answer.goes_out = NO_CARD, 0, False
    answer.margin, answer.score = net.outputs[MARGIN], net.score
    for member in range(ENSEMBLE_SIZE):
        answer.member_margins[member] = net.member_margins[member]


@kernel
def _write_candidate(search: Search, moves: Candidates, move: int, answer: Answer) -> None:
    write_move(search, moves.state[move], moves.discard[move], answer)
    answer.margin, answer.score = moves.outputs[move][MARGIN], moves.score[move]


@kernel
def _prepare(expert: Expert, question: Question) -> None:
    net, moves = expert.net, expert.moves
    net.members, moves.width = (1, 0) if question.hurry else (ENSEMBLE_SIZE, WIDTH)
    moves.eagerness = question.eagerness
    for output in range(OUTPUTS):
        net.stakes[output] = question.stakes[output]
    update_beliefs(net.beliefs, net.weights, question.seen)


@kernel
def standing(work: Workspace, expert: Expert) -> int:
    """The `member_margins` of a seat that is about to draw, or else of the view `question.left`."""
    question = work.question
    _prepare(expert, question)
    if question.drawing:
        evaluate(expert.net, expert.inner_search, question.seen, expert.prospects, True)
    elif hand_size(question.left):
        evaluate(expert.net, expert.inner_search, question.left, expert.prospects, False)
    else:
        evaluate_win(expert.net, question.seen)
    _write_standing(expert.net, work.answers[0])
    return 1


@kernel
def risks(work: Workspace, expert: Expert) -> int:
    """An answer for each card held: the card as `discard`, and the `risk` that it is taken."""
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
    """The expert's move and, if asked for, its runners-up, each with a `margin` and a `score`.

    A draw is an answer with no discard. A move that goes out has no runners-up.
    """
    question, search, moves, found = work.question, work.search, expert.moves, 0
    _prepare(expert, question)
    lays = True
    if question.drawing:
        lays = prefers_taking(expert, search, question.seen)
    else:
        judge_after_draw(expert, moves, search, question.seen)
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
