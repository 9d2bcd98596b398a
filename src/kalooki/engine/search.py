"""The memory of one search: its plays, its states, and how large each can grow.

A joker is *early* if it goes down with the opening, and *late* otherwise. Only a player's own
jokers can be early, and only late ones pay for a swap.

A state is the naturals still held, and a *tally* of three fields in one word. From the lowest bit:
the flags, the early jokers, and `paid`, which is the late jokers less the swaps.
"""

from math import comb
from typing import Annotated

from kalooki.cards.card import ACE, RANKS, SUITS
from kalooki.engine.compiling import kernel
from kalooki.engine.interface import JOKER
from kalooki.engine.limits import (
    COMPACT,
    COMPACT_PLAYS,
    COMPACT_STATES,
    MOST_HANDS,
    MOST_HELD,
    MOST_JOKERS,
    MOST_MELDS,
)
from kalooki.engine.structs import Bits32, Int8, Int32, struct

# What a take demands: nothing, any new meld, or (as a card's number) a play with that card.
NO_DUTY, MELD_DUTY = 0, 1

# A taken joker may meet its duty on loan: laid in a card's place, swapped straight back, and then
# played elsewhere. After the opening that counts only in a turn that plays a joker for good.
LAID, DUTY_MET, JOKER_PLAYED, JOKER_LENT = 1, 2, 4, 8
# A run without a joker is among the melds that open. It is marked only where the rules ask for one.
CLEAN_RUN = 16
# A state has no flag, or one that needs no meld; or LAID with one of three, and CLEAN_RUN or not.
_FLAG_SETS = 2 + 3 * 2

# The fields have room for one play too many, which is then refused. `paid` may be negative.
_EARLY_SHIFT = CLEAN_RUN.bit_length()
_EARLY_BITS = (2 * MOST_JOKERS + 1).bit_length()
_PAID_SHIFT = _EARLY_SHIFT + _EARLY_BITS
_PAID_BIAS = 2 * MOST_JOKERS
TALLY_BITS = _PAID_SHIFT + (_PAID_BIAS + MOST_JOKERS).bit_length()
EMPTY_TALLY = _PAID_BIAS << _PAID_SHIFT

# When the shortcuts for large searches are taken. Tests hold each setting to the others.
WHEN_LARGE, NEVER, ALWAYS = range(3)


def _most_states(own: int) -> int:
    """With so many jokers in hand, and the others on the table to be swapped for."""
    early, spent = own + 1, own + 2 * (MOST_JOKERS - own) + 1
    return (1 << MOST_HELD - own) * early * spent * _FLAG_SETS


def _most_runs(length: int, jokers: int) -> int:
    """Each is listed with every core that opens, as a later meld, and with a joker on loan."""
    suits = min(len(SUITS), MOST_HELD // (length - jokers))
    cores, loans = comb(jokers + 2, 2) + 1, jokers + 2
    return suits * (ACE + 1 - length) * comb(length, jokers) * (cores + loans)


_WILD = range(MOST_JOKERS + 1)
_RUNS = sum(_most_runs(n, jokers) for n in range(3, MOST_HELD) for jokers in _WILD if jokers < n)
# A choice of suits, in two sizes and three roles, on loan or not.
_SETS = len(RANKS) * 2 ** len(SUITS) * 2 * 3 * 2
_TABLE_PLAYS = MOST_MELDS * sum(comb(n, jokers) for n in range(ACE - 2) for jokers in _WILD)

# The odd lengths keep the arrays from falling on the same lines of the processor's cache.
MOST_PLAYS = (COMPACT_PLAYS if COMPACT else _RUNS + _SETS + _TABLE_PLAYS) | 3
MOST_STATES = (COMPACT_STATES if COMPACT else max(map(_most_states, _WILD))) | 73
SLOTS = 4 << MOST_STATES.bit_length()

# The `sieve` takes states in blocks. Its rows: cards by their bit, then two counts of jokers.
BLOCK, EARLY_ROWS = 32, JOKER
JOKER_ROWS = EARLY_ROWS + MOST_JOKERS + 1
SIEVE_ROWS = JOKER_ROWS + MOST_JOKERS + 1


@struct
class Search:
    shortcuts: int

    plays: int
    table_plays: int  # these come first
    opened: int  # whether the search takes the hand as opened
    duty: int
    lends: int  # whether a joker was taken, and must be in a new meld as it is laid
    needs_run: int  # whether the seat has yet to lay a clean run
    wild_cards: int  # the jokers that the turn could get hold of
    swaps: int
    swaps_left: int  # the jokers that plays not yet listed could free
    kind: Annotated[list[Int8], MOST_PLAYS]
    cards: Annotated[list[int], MOST_PLAYS]  # the naturals that leave the hand
    early: Annotated[list[Int8], MOST_PLAYS]
    paid: Annotated[list[Int8], MOST_PLAYS]
    flags: Annotated[list[Int8], MOST_PLAYS]
    worth: Annotated[list[Int32], MOST_PLAYS]  # toward the opening
    faces: Annotated[list[int], MOST_PLAYS]  # with `wild`, as in a `PackedMeld`
    wild: Annotated[list[int], MOST_PLAYS]
    # On the table: the meld, a group of plays that exclude each other, and the jokers that later
    # groups could free. A swap in a set has in `wild` the jokers that it frees.
    meld: Annotated[list[Int8], MOST_PLAYS]
    group: Annotated[list[Int32], MOST_PLAYS]
    to_come: Annotated[list[Int8], MOST_PLAYS]
    # For a new meld: the part laid at first (a run's faces, a set's size), and a joker on loan.
    # For an addition, `core` is the run's end if its joker is swapped out first.
    core: Annotated[list[int], MOST_PLAYS]
    lent: Annotated[list[Int8], MOST_PLAYS]
    opens: Annotated[list[Int8], MOST_PLAYS]

    states: int
    looked_at: int  # the states in which a large search has not found what it looks for
    stopped: int
    needed: int  # a state that can no longer reach these points is dropped
    lavish: int  # the most jokers that a play may put in place of cards that are held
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
    # For `sieve`.
    sifted: int  # the states entered so far
    sieve: Annotated[list[list[Bits32]], MOST_STATES // BLOCK + 1, SIEVE_ROWS]


@kernel
def need_room(used: int, room: int) -> None:
    """End the entry point's work if there is no room for one more. Only a compact search can."""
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
