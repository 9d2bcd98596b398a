"""A bitmap index that finds the states that could make a play, for large searches.

Few states still hold a given play's cards and jokers, and checking each in turn would be most of
the work. So for every card, and for every number of jokers, the index has one bit for each state.
"""

from kalooki.engine.runtime.compiling import kernel
from kalooki.engine.solver.search import BLOCK, EARLY_ROWS, INDEX_ROWS, JOKER_ROWS, Search
from kalooki.engine.state.bits import lowest


@kernel
def add_to_index(search: Search, state: int, early: int, jokers: int) -> None:
    """Add the next state, which could still lay `early` early jokers, and `jokers` in all."""
    block, bit = state // BLOCK, 1 << state % BLOCK
    if bit == 1:
        for row in range(INDEX_ROWS):
            search.state_index[block][row] = 0
    cards = search.once[state]
    while cards:
        search.state_index[block][lowest(cards)] |= bit
        cards &= cards - 1
    for enough in range(early + 1):
        search.state_index[block][EARLY_ROWS + enough] |= bit
    for enough in range(jokers + 1):
        search.state_index[block][JOKER_ROWS + enough] |= bit


@kernel
def matching_states(search: Search, block: int, cards: int, early: int, jokers: int) -> int:
    """A bit for each state of the block that has these cards, and at least this many jokers."""
    found = int(
        search.state_index[block][EARLY_ROWS + early]
        & search.state_index[block][JOKER_ROWS + jokers]
    )
    while cards and found:
        found &= search.state_index[block][lowest(cards)]
        cards &= cards - 1
    return found
