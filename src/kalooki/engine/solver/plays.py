"""Listing the plays that a hand could make. New melds are here, and the rest in `table_plays`."""

from kalooki.cards import HAND_SIZE
from kalooki.engine.runtime.compiling import bit_count, kernel
from kalooki.engine.solver.listing import has_required_card, new_play
from kalooki.engine.solver.search import (
    ANY_MELD_REQUIRED,
    CLEAN_RUN,
    JOKER_LENT,
    LAID,
    REQUIREMENT_MET,
    Search,
)
from kalooki.engine.solver.table_plays import list_table_plays
from kalooki.engine.state.bits import cards_of, faces_of, lowest, points_of, rank_points
from kalooki.engine.state.interface import (
    ALL_CARDS,
    JOKER,
    NEW_RUN,
    NEW_SET,
    ONE_RANK,
    USE_CARD,
    PackedView,
)
from kalooki.engine.state.view import above


@kernel
def _new_meld(
    search: Search, view: PackedView, kind: int, faces: int, wild: int, core: int, opens: bool
) -> None:
    """List a new meld. Its `core` is laid first, as part of the opening if `opens` is true."""
    if kind == NEW_RUN:
        cards, first = cards_of(faces & ~wild), cards_of(core & ~wild)
        jokers, first_jokers, worth = bit_count(wild), bit_count(wild & core), points_of(core)
    else:
        cards = first = faces
        jokers, first_jokers = wild, core - bit_count(faces)
        worth = core * rank_points(lowest(faces) & 15)
    early = first_jokers if opens else 0
    met = search.requirement <= ANY_MELD_REQUIRED or has_required_card(search, first, first_jokers)
    # Clean runs are also flagged if the search only treats the seat as having opened, so that its
    # states show whether the seat really could open.
    clean = search.needs_run and kind == NEW_RUN and not first_jokers and (opens or search.opened)
    can_lend = search.lends and not met and (kind == NEW_RUN or bit_count(faces) == 4)
    for lent in range(2 if can_lend else 1):
        play = new_play(search, view, kind, cards, early, jokers - early)
        search.faces[play], search.wild[play], search.worth[play] = faces, wild, worth
        search.core[play], search.lent[play], search.opens[play] = core, lent, opens
        search.flags[play] |= LAID | REQUIREMENT_MET * met
        if lent and opens:
            search.early[play] += 1
            search.paid[play] -= 1
            search.flags[play] |= REQUIREMENT_MET
            if kind == NEW_SET and view.rules.locked_sets:
                search.worth[play] = worth // 4 * 3
        else:
            search.flags[play] |= JOKER_LENT * lent | (CLEAN_RUN if clean else 0)


@kernel
def _is_run(faces: int, wild: int, naturals: int) -> bool:
    return bit_count(faces) >= 3 and bit_count(faces & ~wild) >= naturals


@kernel
def _splits(faces: int, wild: int, core: int, naturals: int) -> bool:
    """Whether the run can be cut into two legal runs, each with at least `naturals` natural cards.

    Such a run need not be listed, because the search finds its two parts.
    """
    low, high = 0, faces
    while bit_count(high) > 3:
        low, high = low | (high & -high), high & (high - 1)
        whole_core = not core & low or not core & high
        split_core = _is_run(core & low, wild, naturals) and _is_run(core & high, wild, naturals)
        both = _is_run(low, wild, naturals) and _is_run(high, wild, naturals)
        if both and (whole_core or split_core):
            return True
    return False


@kernel
def _may_wait(search: Search) -> bool:
    """Whether it can help to lay a meld after the opening, rather than in it."""
    return bool(not search.opened and (search.swaps or search.lends))


@kernel
def _opens_by_parts(search: Search) -> bool:
    """Whether it can help to open with only part of a run, and add the rest afterwards.

    The part may be the clean run that the opening needs, or the rest may need a joker from a swap.
    """
    return bool(not search.opened and (search.swaps or search.needs_run))


@kernel
def _list_run(search: Search, view: PackedView, faces: int, wild: int) -> None:
    naturals = 1 + view.rules.jokers_apart
    if not _is_run(faces, wild, naturals) or (view.rules.jokers_apart and wild & wild << 1):
        return
    if not _splits(faces, wild, faces, naturals):
        _new_meld(search, view, NEW_RUN, faces, wild, faces, not search.opened)
        if _may_wait(search):
            _new_meld(search, view, NEW_RUN, faces, wild, faces, False)
    if not _opens_by_parts(search):
        return
    starts, early = (faces & -faces) | (wild << 1 & faces), view.jokers if search.swaps else 0
    while starts:
        stops = (faces << 1 & ~faces) | wild
        while stops:
            start, stop = starts & -starts, stops & -stops
            core = (stop - 1) & -start & faces
            possible = core != faces and bit_count(core & wild) <= early
            possible = possible and _is_run(core, wild, naturals)
            if possible and not _splits(faces, wild, core, naturals):
                _new_meld(search, view, NEW_RUN, faces, wild, core, True)
            stops &= stops - 1
        starts &= starts - 1


@kernel
def _longest_run(search: Search, view: PackedView) -> int:
    """The longest run that is worth listing, because any longer one `_splits`."""
    jokers = search.wild_cards
    if jokers and _opens_by_parts(search):
        return HAND_SIZE
    if view.rules.jokers_apart:
        return 5 if jokers < 2 else 7
    return max(5, jokers + 3)


@kernel
def _list_runs(search: Search, view: PackedView) -> None:
    held, jokers = faces_of(view.once, view.rules.low_ace), search.wild_cards
    first, second, third, longest = held, held >> 1, held >> 2, _longest_run(search, view)
    if jokers == 0:
        starts = first & second & third
    elif jokers == 1:
        starts = (first & second) | (first & third) | (second & third)
    else:
        starts = first | second | third if jokers == 2 else ALL_CARDS | ONE_RANK << 1
    starts &= (0x1FFE if view.rules.low_ace else 0x1FFC) * ONE_RANK
    while starts:
        faces = (starts & -starts) * 3
        starts &= starts - 1
        while bit_count(faces) < longest and above(faces):
            faces |= faces << 1
            spare = jokers - bit_count(faces & ~held)
            if spare < 0:
                break
            chosen = optional = faces & held if spare else 0
            while True:
                wild = chosen | (faces & ~held)
                if bit_count(chosen) <= spare:
                    _list_run(search, view, faces, wild)
                if not chosen:
                    break
                chosen = (chosen - 1) & optional


@kernel
def _list_sets(search: Search, view: PackedView) -> None:
    for rank in range(2, 15):
        chosen = held = view.once & ONE_RANK << rank
        while chosen and bit_count(held) + search.wild_cards >= 3:
            for size in range(3, 5):
                wild = size - bit_count(chosen)
                if (
                    not 0 <= wild <= search.wild_cards
                    or bit_count(chosen) <= view.rules.jokers_apart
                ):
                    continue
                _new_meld(search, view, NEW_SET, chosen, wild, size, not search.opened)
                if _may_wait(search):
                    _new_meld(search, view, NEW_SET, chosen, wild, size, False)
                if not search.opened and search.swaps and wild and size == 4:
                    _new_meld(search, view, NEW_SET, chosen, wild, 3, True)
            chosen = (chosen - 1) & held


@kernel
def list_plays(search: Search, view: PackedView, opened: bool, requirement: int) -> None:
    search.plays, search.needed, search.opened, search.requirement = 0, 0, opened, requirement
    search.lends = requirement == JOKER and view.rules.take == USE_CARD
    search.needs_run = view.rules.clean_run and not view.opened
    list_table_plays(search, view)
    search.table_plays = search.plays
    _list_runs(search, view)
    _list_sets(search, view)
