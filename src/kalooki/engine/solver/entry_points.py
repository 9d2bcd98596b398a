"""The solver's entry points. Each reads the question, and returns how many answers it wrote."""

from typing import Annotated

from kalooki.engine.runtime.compiling import kernel
from kalooki.engine.runtime.structs import Int8, struct
from kalooki.engine.solver.exploring import cheapest_state, explore, take_requirement
from kalooki.engine.solver.heuristics import (
    Choice,
    loose_cards,
    plan_state,
    plays_eagerly,
    takes_eagerly,
)
from kalooki.engine.solver.merging import laid_number
from kalooki.engine.solver.search import NO_REQUIREMENT, Search
from kalooki.engine.solver.states import ILLEGAL, cards_left, costliest_card, points_left
from kalooki.engine.state.interface import NO_CARD, Answer, PackedView, Question
from kalooki.engine.state.limits import MOST_HANDS
from kalooki.engine.state.view import add_card, card_points


@struct
class Workspace:
    """The solver's memory. A back end writes the question here, and reads the answers after it."""

    question: Question
    answers: Annotated[list[Answer], MOST_HANDS]
    search: Search
    after: PackedView
    choice: Choice
    # For `every_turn`: for each set of cards laid, a bit for each number of jokers left.
    listed: Annotated[list[Int8], MOST_HANDS]


@kernel
def write_move(search: Search, state: int, discard: int, answer: Answer) -> None:
    """Write the plays that reach a state, the hand that they leave, and whether it goes out."""
    answer.once, answer.twice = search.once[state], search.twice[state]
    answer.jokers, answer.goes_out = search.jokers[state], cards_left(search, state) == 1
    answer.discard, answer.length = discard, 0
    while state:
        play, state = search.play[state], search.parent[state]
        row = answer.plays[answer.length]
        row.kind, row.faces, row.wild = search.kind[play], search.faces[play], search.wild[play]
        row.meld, row.core = search.meld[play], search.core[play]
        row.lent, row.opens = search.lent[play], search.opens[play]
        answer.length += 1


@kernel
def _take_if_drawing(question: Question) -> int:
    """If the seat has yet to draw, give it the top discard. Returns the turn's requirement."""
    if not question.drawing:
        return NO_REQUIREMENT
    add_card(question.seen, question.seen.top)
    return take_requirement(question.seen)


@kernel
def best_turn(work: Workspace) -> int:
    """The turn that leaves the least `penalty`, if any is legal."""
    search, view, answer = work.search, work.question.seen, work.answers[0]
    state = cheapest_state(search, view, _take_if_drawing(work.question))
    if state == ILLEGAL:
        return 0
    write_move(search, state, costliest_card(search, view, state), answer)
    answer.penalty = points_left(search, view, state) - card_points(view, answer.discard)
    return 1


@kernel
def best_plan(work: Workspace) -> int:
    """The plays that leave the fewest cards loose, as if the seat had opened. It has no discard."""
    explore(work.search, work.question.seen, True, NO_REQUIREMENT)
    write_move(work.search, plan_state(work.search), NO_CARD, work.answers[0])
    return 1


@kernel
def every_turn(work: Workspace) -> int:
    """One way to reach each hand that a legal turn can discard from, without the discard."""
    search, view, found = work.search, work.question.seen, 0
    explore(search, view, view.opened != 0, _take_if_drawing(work.question))
    for state in range(search.states):
        work.listed[laid_number(search, state)] = 0
    for state in range(search.states):
        laid = laid_number(search, state)
        if cards_left(search, state) and not work.listed[laid] >> search.jokers[state] & 1:
            work.listed[laid] |= 1 << search.jokers[state]
            write_move(search, state, NO_CARD, work.answers[found])
            found += 1
    return found


@kernel
def eager_move(work: Workspace) -> int:
    """The move of `normal`, with its `loose` cards. There is no answer if it draws."""
    search, view, choice = work.search, work.question.seen, work.choice
    if not work.question.drawing:
        plays_eagerly(search, view, work.after, choice)
    elif not takes_eagerly(search, view, work.after, choice):
        return 0
    write_move(search, choice.state, choice.discard, work.answers[0])
    work.answers[0].loose = loose_cards(search, work.after, choice.state)
    return 1
