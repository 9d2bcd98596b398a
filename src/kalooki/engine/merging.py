"""Finding the state that another order of plays has already reached.

The cards laid are a number, with a binary digit for a card held once and a ternary one for a card
held twice. Close numbers get close slots, so a large search walks its table instead of jumping
about in it. The table is never cleared: a slot is in use only if its state points back at it.
"""

from kalooki.engine.compiling import count, kernel
from kalooki.engine.interface import PackedView
from kalooki.engine.limits import MOST_HANDS
from kalooki.engine.search import MOST_STATES, SLOTS, TALLY_BITS, Search, need_room

NO_PLAY = -1
_HANDS = MOST_HANDS + 17  # Odd, so that probing could reach every slot.


@kernel
def start_merging(search: Search, view: PackedView) -> None:
    """Give state 0 its key, and each play what it adds to the number of the cards laid.

    New melds of the same cards are chained together.
    """
    search.key[0] = search.tally[0]
    for play in range(search.plays):
        cards, number = search.cards[play], 0
        while cards:
            before = (cards & -cards) - 1
            digit = 1 << count(view.once & ~view.twice & before)
            for _ in range(count(view.twice & before)):
                digit *= 3
            number += digit
            cards &= cards - 1
        search.number[play], search.last_alike[number % MOST_HANDS] = number, NO_PLAY
    for play in range(search.table_plays, search.plays):
        number = search.number[play] % MOST_HANDS
        search.alike[play], search.last_alike[number] = search.last_alike[number], play


@kernel
def state_after(search: Search, source: int, play: int, tally: int) -> int:
    """The state that the play leads to, if it is known; or else the next one to be made."""
    number = (search.key[source] >> TALLY_BITS) + search.number[play]
    key, slot = number << TALLY_BITS | tally, number + (tally * 0x9E3779B1 >> 24) * _HANDS
    while True:
        slot &= SLOTS - 1
        state: int = search.slots[slot]
        if state < search.states and search.key[state] == key:
            return state
        if state == 0 or state >= search.states or search.slot[state] != slot:
            need_room(search.states, MOST_STATES)
            search.slots[slot] = search.states
            search.key[search.states], search.slot[search.states] = key, slot
            return search.states
        slot += _HANDS


@kernel
def laid_number(search: Search, state: int) -> int:
    """The number of the natural cards that a state has laid: less than MOST_HANDS."""
    return search.key[state] >> TALLY_BITS
