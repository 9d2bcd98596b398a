"""The plays on the melds of the table: additions and swaps."""

from kalooki.engine.runtime.compiling import bit_count, kernel
from kalooki.engine.solver.listing import new_play
from kalooki.engine.solver.search import Search
from kalooki.engine.state.bits import cards_of, faces_of
from kalooki.engine.state.interface import (
    ADD_HIGH,
    ADD_LOW,
    ADD_TO_SET,
    SWAP_RUN,
    SWAP_SET,
    PackedView,
)
from kalooki.engine.state.view import above, below, set_gaps, set_takes


@kernel
def _place(search: Search, play: int, meld: int, faces: int, wild: int, group: int) -> None:
    """Fill in the fields of a play on a meld of the table."""
    search.meld[play], search.faces[play], search.wild[play] = meld, faces, wild
    search.group[play], search.to_come[play] = group, search.swaps_left


@kernel
def _list_swap(search: Search, view: PackedView, meld: int, face: int) -> None:
    """List the swap of a run's joker for this card, as the first play of a new group."""
    search.swaps_left -= 1
    play = new_play(search, view, SWAP_RUN, cards_of(face), 0, 0)
    search.paid[play] = -1
    _place(search, play, meld, face, 0, play)


@kernel
def _run_swaps(view: PackedView, meld: int) -> int:
    """The faces of a run's jokers for which the hand holds the natural card."""
    held = faces_of(view.once, view.rules.low_ace)
    return 0 if view.table[meld].is_set else view.table[meld].wild & held


@kernel
def _set_swaps(view: PackedView, meld: int) -> int:
    """How many jokers swaps could free from a set. A set of three needs one card more than that."""
    naturals, jokers = view.table[meld].faces, view.table[meld].wild
    if not (view.table[meld].is_set and jokers):
        return 0
    freed = bit_count(set_takes(view, naturals, jokers) & view.once) - (
        bit_count(naturals) + jokers == 3
    )
    return max(0, min(freed, 1) if view.rules.locked_sets else freed)


@kernel
def _barred_ends(view: PackedView, meld: int) -> int:
    """The jokers at a run's ends, if the rules forbid adding another joker next to them."""
    run = view.table[meld].faces
    return view.table[meld].wild & ~(run >> 1 & run << 1) if view.rules.jokers_apart else 0


@kernel
def _list_set_plays(search: Search, view: PackedView, meld: int) -> None:
    naturals, jokers = view.table[meld].faces, view.table[meld].wild
    gaps, group, most = set_gaps(naturals, jokers), search.plays, _set_swaps(view, meld)
    search.swaps_left -= most
    if gaps and search.wild_cards:
        _place(search, new_play(search, view, ADD_TO_SET, 0, 0, 1), meld, gaps, 1, group)
    chosen = held = set_takes(view, naturals, jokers) & view.once
    while chosen:
        freed = bit_count(chosen) - (gaps != 0)
        if freed <= most:
            play = new_play(search, view, SWAP_SET if freed else ADD_TO_SET, chosen, 0, 0)
            search.paid[play] = -freed
            _place(search, play, meld, chosen, freed, group)
        chosen = (chosen - 1) & held


@kernel
def _list_extensions(search: Search, view: PackedView, meld: int, kind: int) -> None:
    """List the additions at one end of a run.

    Under `jokers_apart`, what an end accepts depends on whether its joker is swapped out, so that
    swap is in the same group as the additions.
    """
    held, run = faces_of(view.once, view.rules.low_ace), view.table[meld].faces
    barred = _barred_ends(view, meld) & ~(run >> 1 if kind == ADD_HIGH else run << 1)
    group, faces, swap = search.plays, 0, barred & held
    if swap:
        _list_swap(search, view, meld, swap)
    while True:
        end = above(run | faces) if kind == ADD_HIGH else below(run | faces, view.rules.low_ace)
        faces |= end
        spare = search.wild_cards - bit_count(faces & ~held)
        if not end or spare < 0:
            return
        # A joker may stand in for a card that is held, too, if that card is needed elsewhere.
        chosen = optional = faces & held if spare else 0
        while True:
            wild = chosen | (faces & ~held)
            if bit_count(chosen) <= spare and not (view.rules.jokers_apart and wild & wild << 1):
                cards = cards_of(faces & ~wild)
                if not barred & (wild << 1 | wild >> 1):
                    play = new_play(search, view, kind, cards, 0, bit_count(wild))
                    _place(search, play, meld, faces, wild, group)
                if swap:
                    play = new_play(search, view, kind, cards | cards_of(swap), 0, bit_count(wild))
                    search.core[play], search.paid[play] = swap, bit_count(wild) - 1
                    _place(search, play, meld, faces, wild, group)
            if not chosen:
                break
            chosen = (chosen - 1) & optional


@kernel
def list_table_plays(search: Search, view: PackedView) -> None:
    """Swaps come first where they can, so that the jokers they free are there for later plays."""
    search.swaps = 0
    for meld in range(view.melds):
        search.swaps += bit_count(_run_swaps(view, meld)) + _set_swaps(view, meld)
    search.swaps_left, search.wild_cards = search.swaps, view.jokers + search.swaps
    for meld in range(view.melds):
        wanted = _run_swaps(view, meld) & ~_barred_ends(view, meld)
        while wanted:
            _list_swap(search, view, meld, wanted & -wanted)
            wanted &= wanted - 1
    for meld in range(view.melds):
        if _set_swaps(view, meld):
            _list_set_plays(search, view, meld)
    for meld in range(view.melds):
        if not view.table[meld].is_set:
            _list_extensions(search, view, meld, ADD_HIGH)
            _list_extensions(search, view, meld, ADD_LOW)
        elif not _set_swaps(view, meld):
            _list_set_plays(search, view, meld)
