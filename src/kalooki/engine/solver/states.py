"""Reading the states that a search has found."""

from kalooki.engine.runtime.compiling import bit_count, kernel
from kalooki.engine.solver.search import CLEAN_RUN, LAID, Search
from kalooki.engine.state.bits import lowest, points_of
from kalooki.engine.state.interface import JOKER, ONE_RANK, PackedView
from kalooki.engine.state.view import card_points

# A state's `jokers` if it is not a legal turn.
ILLEGAL = -1


@kernel
def cards_left(search: Search, state: int) -> int:
    """The hand's size before the discard, or 0 if the state is not a legal turn."""
    if search.jokers[state] == ILLEGAL:
        return 0
    return bit_count(search.once[state]) + bit_count(search.twice[state]) + search.jokers[state]


@kernel
def lacks_run(search: Search, state: int) -> bool:
    """Whether the opening needs a clean run, and the state has not laid one."""
    return bool(search.needs_run and not search.tally[state] & CLEAN_RUN)


@kernel
def points_left(search: Search, view: PackedView, state: int) -> int:
    """The penalty points of the hand before the discard."""
    naturals = points_of(search.once[state]) + points_of(search.twice[state])
    return naturals + search.jokers[state] * view.rules.joker_penalty


@kernel
def lays_meld(search: Search, state: int) -> bool:
    return bool(search.tally[state] & LAID)


@kernel
def costliest_card(search: Search, view: PackedView, state: int) -> int:
    """The card with the most penalty points among those that a state has left."""
    rank = 14
    while rank > 1 and not search.once[state] & ONE_RANK << rank:
        rank -= 1
    if rank == 1:
        return JOKER
    card = lowest(search.once[state] & ONE_RANK << rank)
    dearer = view.rules.joker_penalty > card_points(view, card)
    return JOKER if search.jokers[state] and dearer else card
