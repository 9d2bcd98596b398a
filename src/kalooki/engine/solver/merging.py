"""A hash table that finds a state that another order of plays has already reached.

The cards that a state has laid are encoded as one number, with a binary digit for each card held
once and a ternary digit for each card held twice. Close numbers get close slots, which suits the
processor's cache. The table is never cleared: a slot is in use only if its state points back at it.
"""

from kalooki.engine.runtime.compiling import bit_count, kernel
from kalooki.engine.solver.search import MOST_STATES, SLOTS, TALLY_BITS, Search, check_room
from kalooki.engine.state.interface import PackedView
from kalooki.engine.state.limits import MOST_HANDS

NO_PLAY = -1
_HANDS = MOST_HANDS + 17  # the step between probes: it is odd, so that probing can reach every slot


@kernel
def start_merging(search: Search, view: PackedView) -> None:
    """Give state 0 its key, and each play the amount that it adds to the number of the cards laid.

    New melds that use the same cards are also linked into a list, through `alike`.
    """
    search.key[0] = search.tally[0]
    for play in range(search.plays):
        cards, number = search.cards[play], 0
        while cards:
            before = (cards & -cards) - 1
            digit = 1 << bit_count(view.once & ~view.twice & before)
            for _ in range(bit_count(view.twice & before)):
                digit *= 3
            number += digit
            cards &= cards - 1
        search.number[play], search.last_alike[number % MOST_HANDS] = number, NO_PLAY
    for play in range(search.table_plays, search.plays):
        number = search.number[play] % MOST_HANDS
        search.alike[play], search.last_alike[number] = search.last_alike[number], play


@kernel
def state_after(search: Search, source: int, play: int, tally: int) -> int:
    """The state that a play leads to. If it is new, this is the next free index."""
    number = (search.key[source] >> TALLY_BITS) + search.number[play]
    key, slot = number << TALLY_BITS | tally, number + (tally * 0x9E3779B1 >> 24) * _HANDS
    while True:
        slot &= SLOTS - 1
        state: int = search.slots[slot]
        if state < search.states and search.key[state] == key:
            return state
        if state == 0 or state >= search.states or search.slot[state] != slot:
            check_room(search.states, MOST_STATES)
            search.slots[slot] = search.states
            search.key[search.states], search.slot[search.states] = key, slot
            return search.states
        slot += _HANDS


@kernel
def laid_number(search: Search, state: int) -> int:
    """The number that encodes the natural cards that a state has laid. It is below MOST_HANDS."""
    return search.key[state] >> TALLY_BITS
