"""The memory of one search: its plays, its states, and how large each list can grow.

A *play* is one new meld, addition or swap. A *state* is what some plays leave: the natural cards
that are still held, and a `tally`.

A joker is *early* if it is laid as part of the opening, and *late* otherwise. Only jokers from the
hand can be early, because a swap is legal only after the opening. A joker freed by a swap must be
laid in the same turn, so every swap needs a late joker.

A tally packs three fields into one integer. From the lowest bit, they are: the flags, the number of
early jokers, and `paid`, which is the number of late jokers minus the number of swaps.
"""

from math import comb
from typing import Annotated

from kalooki.cards.card import ACE, RANKS, SUITS
from kalooki.engine.runtime.compiling import kernel
from kalooki.engine.runtime.settings import COMPACT
from kalooki.engine.runtime.structs import Bits32, Int8, Int32, struct
from kalooki.engine.state.interface import JOKER
from kalooki.engine.state.limits import (
    COMPACT_PLAYS,
    COMPACT_STATES,
    MOST_HANDS,
    MOST_HELD,
    MOST_JOKERS,
    MOST_MELDS,
)

# A turn's *requirement* is what it must lay because it took the discard: nothing, any new meld, or
# a play with the taken card. In the last case its value is that card's number.
NO_REQUIREMENT, ANY_MELD_REQUIRED = 0, 1

# The flags of a play or a state. LAID: a new meld was laid. REQUIREMENT_MET: so was what the take
# requires. The other two are for a taken joker that must be in a new meld. It can be *lent* to one:
# laid in place of a card that is held, swapped out for that card at once, and then played
# elsewhere. After the opening, such a loan (JOKER_LENT) meets the requirement only if the turn also
# leaves a late joker on the table (JOKER_PLAYED).
LAID, REQUIREMENT_MET, JOKER_PLAYED, JOKER_LENT = 1, 2, 4, 8
# The opening includes a run without a joker. This flag is set only if the rules ask for such a run.
CLEAN_RUN = 16
# How many combinations of flags a state can have. Without LAID there are two. With LAID there are
# three, each with or without CLEAN_RUN.
_FLAG_SETS = 2 + 3 * 2

# Each field has room for one play more than is legal, so that `applying` can add a play first and
# reject it afterwards. `paid` may be negative, so it is stored with a bias.
_EARLY_SHIFT = CLEAN_RUN.bit_length()
_EARLY_BITS = (2 * MOST_JOKERS + 1).bit_length()
_PAID_SHIFT = _EARLY_SHIFT + _EARLY_BITS
_PAID_BIAS = 2 * MOST_JOKERS
TALLY_BITS = _PAID_SHIFT + (_PAID_BIAS + MOST_JOKERS).bit_length()
EMPTY_TALLY = _PAID_BIAS << _PAID_SHIFT

# When a search takes the shortcuts meant for large ones. Tests check that all three agree.
WHEN_LARGE, NEVER, ALWAYS = range(3)


def _most_states(own: int) -> int:
    """An upper bound on the states, with `own` jokers in the hand and the rest on the table."""
    early, spent = own + 1, own + 2 * (MOST_JOKERS - own) + 1
    return (1 << MOST_HELD - own) * early * spent * _FLAG_SETS


def _most_runs(length: int, jokers: int) -> int:
    """An upper bound on the plays that are runs of this length with this many jokers.

    A run is listed once for each part of it that could open, once as a meld after the opening, and
    again with a lent joker.
    """
    suits = min(len(SUITS), MOST_HELD // (length - jokers))
    cores, loans = comb(jokers + 2, 2) + 1, jokers + 2
    return suits * (ACE + 1 - length) * comb(length, jokers) * (cores + loans)


_WILD = range(MOST_JOKERS + 1)
_RUNS = sum(_most_runs(n, jokers) for n in range(3, MOST_HELD) for jokers in _WILD if jokers < n)
# For each rank and choice of suits: two sizes, three places in the turn, and a lent joker or none.
_SETS = len(RANKS) * 2 ** len(SUITS) * 2 * 3 * 2
_TABLE_PLAYS = MOST_MELDS * sum(comb(n, jokers) for n in range(ACE - 2) for jokers in _WILD)

# The odd lengths keep the arrays from falling on the same lines of the processor's cache.
MOST_PLAYS = (COMPACT_PLAYS if COMPACT else _RUNS + _SETS + _TABLE_PLAYS) | 3
MOST_STATES = (COMPACT_STATES if COMPACT else max(map(_most_states, _WILD))) | 73
SLOTS = 4 << MOST_STATES.bit_length()

# The index (see `state_index`) has a row of bits for each block of states. Its rows are: one for
# each card, one for each number of early jokers, and one for each number of jokers of any kind.
BLOCK, EARLY_ROWS = 32, JOKER
JOKER_ROWS = EARLY_ROWS + MOST_JOKERS + 1
INDEX_ROWS = JOKER_ROWS + MOST_JOKERS + 1


@struct
class Search:
    shortcuts: int

    plays: int
    table_plays: int  # additions and swaps; they come before the new melds in the list
    opened: int  # whether the search treats the seat as having opened
    requirement: int
    lends: int  # whether a joker was taken that must be in a new meld, and so may be lent
    needs_run: int  # whether the seat has yet to lay a clean run
    wild_cards: int  # the jokers in the hand, plus those that swaps could free
    swaps: int  # the jokers that swaps could free
    swaps_left: int  # the jokers that plays not yet listed could free
    kind: Annotated[list[Int8], MOST_PLAYS]
    cards: Annotated[list[int], MOST_PLAYS]  # the naturals that leave the hand
    early: Annotated[list[Int8], MOST_PLAYS]
    paid: Annotated[list[Int8], MOST_PLAYS]
    flags: Annotated[list[Int8], MOST_PLAYS]
    worth: Annotated[list[Int32], MOST_PLAYS]  # points toward the opening
    faces: Annotated[list[int], MOST_PLAYS]  # with `wild`, as in a `PackedMeld`
    wild: Annotated[list[int], MOST_PLAYS]
    # For an addition or a swap: the meld on the table; the first play of its group, of which a turn
    # makes at most one; and the jokers that later groups could still free. A swap in a set keeps
    # the number of jokers that it frees in `wild`.
    meld: Annotated[list[Int8], MOST_PLAYS]
    group: Annotated[list[Int32], MOST_PLAYS]
    to_come: Annotated[list[Int8], MOST_PLAYS]
    # For a new meld, `core` is the part that is laid first (a run's faces, or a set's size); the
    # rest is added after the opening. For an addition, it is the run's end if the joker there is
    # swapped out first. `lent` says whether a new meld has a lent joker, and `opens` whether it is
    # in the opening.
    core: Annotated[list[int], MOST_PLAYS]
    lent: Annotated[list[Int8], MOST_PLAYS]
    opens: Annotated[list[Int8], MOST_PLAYS]

    states: int
    checked: int  # how many states have been checked for what a large search is looking for
    stopped: int
    needed: int  # a state that can no longer reach this many opening points is dropped
    most_stand_ins: int  # the most jokers that a play may put in place of cards that are held
    once: Annotated[list[int], MOST_STATES]
    twice: Annotated[list[int], MOST_STATES]
    tally: Annotated[list[Int32], MOST_STATES]
    points: Annotated[list[Int32], MOST_STATES]
    parent: Annotated[list[Int32], MOST_STATES]
    play: Annotated[list[Int32], MOST_STATES]
    jokers: Annotated[list[Int8], MOST_STATES]
    # For `merging`.
    number: Annotated[list[Int32], MOST_PLAYS]
    alike: Annotated[list[Int32], MOST_PLAYS]
    last_alike: Annotated[list[Int32], MOST_HANDS]
    key: Annotated[list[Int32], MOST_STATES]
    slot: Annotated[list[Int32], MOST_STATES]
    slots: Annotated[list[Int32], SLOTS]
    # For the module `state_index`.
    indexed: int  # the states entered so far
    state_index: Annotated[list[list[Bits32]], MOST_STATES // BLOCK + 1, INDEX_ROWS]


@kernel
def check_room(used: int, room: int) -> None:
    """Raise if an array is full. Only a compact search can fill one."""
    if COMPACT and used >= room:
        raise MemoryError


@kernel
def early_in(tally: int) -> int:
    return tally >> _EARLY_SHIFT & (1 << _EARLY_BITS) - 1


@kernel
def paid_in(tally: int) -> int:
    return (tally >> _PAID_SHIFT) - _PAID_BIAS


@kernel
def tally_after(search: Search, state: int, play: int) -> int:
    step = (search.early[play] << _EARLY_SHIFT) + (search.paid[play] << _PAID_SHIFT)
    return (search.tally[state] + step) | search.flags[play]


@kernel
def takes_shortcut(search: Search, is_large: bool) -> bool:
    return is_large if search.shortcuts == WHEN_LARGE else search.shortcuts == ALWAYS
