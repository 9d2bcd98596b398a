"""In a large search, which states could make a play.

Few states still hold a play's cards and jokers, and looking at each would be most of the work.
So `search.sieve` has a row of bits, one for each state, for every card and every number of jokers.
"""

from kalooki.engine.bits import lowest
from kalooki.engine.compiling import kernel
from kalooki.engine.search import BLOCK, EARLY_ROWS, JOKER_ROWS, SIEVE_ROWS, Search


@kernel
def sift_in(search: Search, state: int, early: int, jokers: int) -> None:
    """Enter the next state, which could still play so many early jokers, and so many in all."""
    block, bit = state // BLOCK, 1 << state % BLOCK
    if bit == 1:
        for row in range(SIEVE_ROWS):
            search.sieve[block][row] = 0
    cards = search.once[state]
    while cards:
        search.sieve[block][lowest(cards)] |= bit
        cards &= cards - 1
    for enough in range(early + 1):
        search.sieve[block][EARLY_ROWS + enough] |= bit
    for enough in range(jokers + 1):
        search.sieve[block][JOKER_ROWS + enough] |= bit


@kernel
def sifted(search: Search, block: int, cards: int, early: int, jokers: int) -> int:
    """A bit for each state of the block that has these cards, and as many jokers or more."""
    found = int(search.sieve[block][EARLY_ROWS + early] & search.sieve[block][JOKER_ROWS + jokers])
    while cards and found:
        found &= search.sieve[block][lowest(cards)]
        cards &= cards - 1
    return found
