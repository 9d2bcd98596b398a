"""Making the plays that a search has found, on a packed view."""

from kalooki.engine.runtime.compiling import kernel
from kalooki.engine.solver.search import Search
from kalooki.engine.state.bits import ACES, LOW_ACES, lowest
from kalooki.engine.state.interface import (
    ADD_HIGH,
    ADD_LOW,
    ADD_TO_SET,
    NEW_SET,
    SWAP_RUN,
    SWAP_SET,
    PackedMeld,
    PackedView,
)
from kalooki.engine.state.view import above


@kernel
def _raise_ace(view: PackedView, meld: PackedMeld) -> None:
    """If a run has a low ace and reaches the king, move the ace to its top, if that is legal."""
    low = meld.faces & LOW_ACES
    barred = view.rules.jokers_apart and meld.wild & low and meld.wild & low << 12
    if above(meld.faces) & ACES and not barred:
        meld.faces <<= 1
        if meld.wild & low:
            meld.wild ^= low | low << 13


@kernel
def lay_down(search: Search, state: int, view: PackedView) -> None:
    """Change the seat's hand and the table by making the plays that lead to a state."""
    view.once, view.twice = search.once[state], search.twice[state]
    view.jokers, aced = search.jokers[state], 0
    view.opened |= state != 0
    while state:
        play, state = search.play[state], search.parent[state]
        kind, faces, wild = search.kind[play], search.faces[play], search.wild[play]
        meld = view.table[view.melds if kind <= NEW_SET else search.meld[play]]
        if kind <= NEW_SET:
            view.melds += 1
            meld.is_set, meld.faces, meld.wild = kind == NEW_SET, faces, wild
        elif kind == SWAP_RUN:
            meld.wild &= ~faces
        elif kind in (ADD_HIGH, ADD_LOW):
            meld.faces, meld.wild = meld.faces | faces, meld.wild & ~search.core[play] | wild
            aced |= 1 << search.meld[play] if faces & LOW_ACES else 0
        else:
            meld.faces |= 0 if kind == ADD_TO_SET and wild else faces
            meld.wild += -wild if kind == SWAP_SET else wild
    while aced:
        _raise_ace(view, view.table[lowest(aced)])
        aced &= aced - 1
