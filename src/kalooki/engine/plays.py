"""Plays: each thing that a hand could put down by itself: a meld, an addition or a swap."""

from kalooki.cards import HAND_SIZE
from kalooki.engine.bits import cards_of, faces_of, lowest, points_of, rank_points
from kalooki.engine.compiling import count, kernel
from kalooki.engine.interface import (
    ADD_HIGH,
    ADD_LOW,
    ADD_TO_SET,
    ALL_CARDS,
    JOKER,
    NEW_RUN,
    NEW_SET,
    ONE_RANK,
    SWAP_RUN,
    SWAP_SET,
    PackedView,
)
from kalooki.engine.search import (
    DUTY_MET,
    JOKER_LENT,
    JOKER_PLAYED,
    LAID,
    MELD_DUTY,
    MOST_PLAYS,
    Search,
    need_room,
)
from kalooki.engine.view import above, below, set_gaps


@kernel
def _append(search: Search, kind: int, cards: int, faces: int, wild: int, paid: int) -> int:
    need_room(search.plays, MOST_PLAYS)
    play = search.plays
    search.plays += 1
    search.kind[play], search.cards[play], search.paid[play] = kind, cards, paid
    search.faces[play], search.wild[play] = faces, wild
    search.early[play] = search.worth[play] = search.lent[play] = search.opens[play] = 0
    search.flags[play] = JOKER_PLAYED if paid > 0 and search.duty == JOKER else 0
    return play


@kernel
def _on_table(search: Search, kind: int, meld: int, faces: int, wild: int, group: int) -> None:
    if kind >= SWAP_RUN:
        play = _append(search, kind, cards_of(faces), faces, 0, -1)
    elif kind == ADD_TO_SET:
        play = _append(search, kind, 0 if wild else faces, faces, wild, wild)
    else:
        play = _append(search, kind, cards_of(faces & ~wild), faces, wild, count(wild))
    search.meld[play], search.group[play] = meld, group


@kernel
def _list_run_swaps(search: Search, view: PackedView) -> None:
    held = faces_of(view.once, view.rules.low_ace)
    for meld in range(view.melds):
        wanted = 0 if view.table[meld].is_set else view.table[meld].wild & held
        while wanted:
            _on_table(search, SWAP_RUN, meld, wanted & -wanted, 0, search.plays)
            search.swaps += 1
            wanted &= wanted - 1


@kernel
def _frees_joker(view: PackedView, meld: int) -> bool:
    naturals, jokers = view.table[meld].faces, view.table[meld].wild
    return bool(
        view.table[meld].is_set and jokers and count(set_gaps(naturals, jokers) & view.once) > 1
    )


@kernel
def _list_set_plays(search: Search, view: PackedView, meld: int) -> None:
    gaps = set_gaps(view.table[meld].faces, view.table[meld].wild)
    group = search.plays
    if gaps and search.wild_cards:
        _on_table(search, ADD_TO_SET, meld, gaps, 1, group)
    chosen = held = gaps & view.once
    while chosen:
        if count(chosen) == 1:
            _on_table(search, ADD_TO_SET, meld, chosen, 0, group)
        elif count(chosen) == 2:
            _on_table(search, SWAP_SET, meld, chosen, 0, group)
        chosen = (chosen - 1) & held


@kernel
def _list_extensions(search: Search, view: PackedView, meld: int, kind: int) -> None:
    held, run = faces_of(view.once, view.rules.low_ace), view.table[meld].faces
    group, faces = search.plays, 0
    while True:
        end = above(run | faces) if kind == ADD_HIGH else below(run | faces, view.rules.low_ace)
        faces |= end
        spare = search.wild_cards - count(faces & ~held)
        if not end or spare < 0:
            return
        # A joker may stand in for a card that is held, too, if that card is needed elsewhere.
        chosen = optional = faces & held if spare else 0
        while True:
            if count(chosen) <= spare:
                _on_table(search, kind, meld, faces, chosen | (faces & ~held), group)
            if not chosen:
                break
            chosen = (chosen - 1) & optional


@kernel
def _new_meld(search: Search, kind: int, faces: int, wild: int, core: int, opens: bool) -> None:
    """List a meld whose `core` is laid first, as part of the opening if it `opens`."""
    if kind == NEW_RUN:
        cards, first = cards_of(faces & ~wild), cards_of(core & ~wild)
        jokers, first_jokers, worth = count(wild), count(wild & core), points_of(core)
    else:
        cards = first = faces
        jokers, first_jokers = wild, core - count(faces)
        worth = core * rank_points(lowest(faces) & 15)
    early = first_jokers if opens else 0
    duty = search.duty
    met = first_jokers > 0 if duty == JOKER else duty <= MELD_DUTY or first >> duty & 1 != 0
    can_lend = duty == JOKER and not met and (kind == NEW_RUN or count(faces) == 4)
    for lent in range(1 + can_lend):
        play = _append(search, kind, cards, faces, wild, jokers - early)
        search.core[play], search.lent[play], search.opens[play] = core, lent, opens
        search.early[play], search.worth[play] = early, worth
        search.flags[play] |= LAID | DUTY_MET * met
        if lent and opens:
            search.early[play] += 1
            search.paid[play] -= 1
            search.flags[play] |= DUTY_MET
            search.worth[play] = worth if kind == NEW_RUN else worth // 4 * 3
        elif lent:
            search.flags[play] |= JOKER_LENT


@kernel
def _is_run(faces: int, wild: int) -> bool:
    return bool(count(faces) >= 3 and faces & ~wild)


@kernel
def _splits(faces: int, wild: int, core: int) -> bool:
    """Whether two shorter runs do all that this one does."""
    low, high = 0, faces
    while count(high) > 3:
        low, high = low | (high & -high), high & (high - 1)
        whole_core = not core & low or not core & high
        split_core = _is_run(core & low, wild) and _is_run(core & high, wild)
        if _is_run(low, wild) and _is_run(high, wild) and (whole_core or split_core):
            return True
    return False


@kernel
def _list_run(search: Search, view: PackedView, faces: int, wild: int, opened: bool) -> None:
    if not _splits(faces, wild, faces):
        _new_meld(search, NEW_RUN, faces, wild, faces, not opened)
        if not opened and (search.swaps or search.duty == JOKER):
            _new_meld(search, NEW_RUN, faces, wild, faces, False)
    if opened or not search.swaps:
        return
    # Open with a part of the run, and add the rest once a swap has freed a joker for it.
    starts = (faces & -faces) | (wild << 1 & faces)
    while starts:
        stops = (faces << 1 & ~faces) | wild
        while stops:
            start, stop = starts & -starts, stops & -stops
            core = (stop - 1) & -start & faces
            possible = core != faces and _is_run(core, wild) and count(core & wild) <= view.jokers
            if possible and not _splits(faces, wild, core):
                _new_meld(search, NEW_RUN, faces, wild, core, True)
            stops &= stops - 1
        starts &= starts - 1


@kernel
def _list_runs(search: Search, view: PackedView, opened: bool) -> None:
    held, jokers = faces_of(view.once, view.rules.low_ace), search.wild_cards
    longest = HAND_SIZE if search.swaps and not opened else 5 if jokers < 3 else 7
    first, second, third = held, held >> 1, held >> 2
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
        while count(faces) < longest and above(faces):
            faces |= faces << 1
            spare = jokers - count(faces & ~held)
            if spare < 0:
                break
            chosen = optional = faces & held if spare else 0
            while True:
                wild = chosen | (faces & ~held)
                if count(chosen) <= spare and wild != faces:
                    _list_run(search, view, faces, wild, opened)
                if not chosen:
                    break
                chosen = (chosen - 1) & optional


@kernel
def _list_sets(search: Search, view: PackedView, opened: bool) -> None:
    for rank in range(2, 15):
        chosen = held = view.once & ONE_RANK << rank
        while chosen and count(held) + search.wild_cards >= 3:
            for size in range(3, 5):
                wild = size - count(chosen)
                if not 0 <= wild <= search.wild_cards:
                    continue
                _new_meld(search, NEW_SET, chosen, wild, size, not opened)
                if not opened and (search.swaps or search.duty == JOKER):
                    _new_meld(search, NEW_SET, chosen, wild, size, False)
                if not opened and search.swaps and wild and size == 4:
                    _new_meld(search, NEW_SET, chosen, wild, 3, True)
            chosen = (chosen - 1) & held


@kernel
def list_plays(search: Search, view: PackedView, opened: bool, duty: int) -> None:
    """Swaps come first, so that the jokers they free are there for every later play."""
    search.plays, search.swaps, search.duty = 0, 0, duty
    _list_run_swaps(search, view)
    for meld in range(view.melds):
        search.swaps += _frees_joker(view, meld)
    search.wild_cards = view.jokers + search.swaps
    for meld in range(view.melds):
        if _frees_joker(view, meld):
            _list_set_plays(search, view, meld)
    for meld in range(view.melds):
        if not view.table[meld].is_set:
            _list_extensions(search, view, meld, ADD_HIGH)
            _list_extensions(search, view, meld, ADD_LOW)
        elif not _frees_joker(view, meld):
            _list_set_plays(search, view, meld)
    search.table_plays = search.plays
    _list_runs(search, view, opened)
    _list_sets(search, view, opened)
