"""Finding the state that another order of plays has already reached.

The cards laid are a number, with a binary digit for a card held once and a ternary one for a card
held twice. Close numbers get close slots, so a large search walks its table instead of jumping
about in it. The table is never cleared: a slot is in use only if its state points back at it.
"""

from kalooki.engine.bits import count
from kalooki.engine.compiling import kernel
from kalooki.engine.plays import SLOTS, Search
from kalooki.engine.seat import Seat

_TALLY_BITS = 12
_HANDS = (1 << 14) + 17  # Odd, so that probing could reach every slot.


@kernel
def start_merging(search: Search, seat: Seat) -> None:
    """Give state 0 its key, and each play what it adds to the number of the cards laid."""
    search.key[0] = search.tally[0]
    for play in range(search.plays):
        cards, number = search.cards[play], 0
        while cards:
            before = (cards & -cards) - 1
            digit = 1 << count(seat.once & ~seat.twice & before)
            for _ in range(count(seat.twice & before)):
                digit *= 3
            number += digit
            cards &= cards - 1
        search.number[play] = number


@kernel
def state_after(search: Search, source: int, play: int, tally: int) -> int:
    """The state that the play leads to, if it is known; or else the next one to be made."""
    number = (search.key[source] >> _TALLY_BITS) + search.number[play]
    key, slot = number << _TALLY_BITS | tally, number + (tally * 0x9E3779B1 >> 24) * _HANDS
    while True:
        slot &= SLOTS - 1
        state = search.slots[slot]
        if state < search.states and search.key[state] == key:
            return int(state)
        if state == 0 or state >= search.states or search.slot[state] != slot:
            search.slots[slot] = state = search.states
            search.key[state], search.slot[state] = key, slot
            return int(state)
        slot += _HANDS
