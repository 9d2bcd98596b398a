"""What a hand could become: its best plan, and which draws would improve it by how much."""

from typing import Annotated

from kalooki.engine.bits import cards_of, completing, neighbours, run_outs
from kalooki.engine.compiling import count, kernel
from kalooki.engine.heuristics import plan_state
from kalooki.engine.interface import (
    ADD_HIGH,
    ADD_LOW,
    ALL_CARDS,
    NEW_RUN,
    NEW_SET,
    ONE_RANK,
    SWAP_RUN,
    PackedView,
)
from kalooki.engine.limits import MOST_HELD
from kalooki.engine.reach import ILLEGAL, explore, lacks_run
from kalooki.engine.search import NO_DUTY, Search
from kalooki.engine.structs import struct
from kalooki.engine.view import above, below, hand_size, set_gaps


@struct
class Prospects:
    # The best plan lays all it can, as if the hand had opened, and leaves these cards loose.
    plan: int  # its state
    loose: int
    loose_twice: int
    spare_jokers: int
    lacks_run: int  # whether the hand must open with a clean run, and the plan has none
    held_melds: int
    held_additions: int  # cards that the plan would add or swap
    ends: int  # the cards that would fit the table after the plan
    table_ends: int
    table_up: int
    table_down: int
    table_sets: int
    swap_cards: int  # the cards that would free a joker from a run
    meld_points: int  # the most that the hand could open with
    # The draws that would win, or allow an opening; and by index those that fit, that also bring
    # down one loose card, two, or more.
    winning: int
    opening: int
    gaining: Annotated[list[int], 4]
    joker_wins: int
    joker_gain: int
    # The open ends along the way to one state.
    up: int
    down: int
    sets: int
    additions: int
    new_melds: int
    swapped: int


@kernel
def walk(search: Search, view: PackedView, state: int, found: Prospects) -> None:
    """Move the table's open ends along the plays that lead to a state."""
    found.up, found.down, found.sets = found.table_up, found.table_down, found.table_sets
    found.additions = found.new_melds = found.swapped = 0
    while state:
        play, state = search.play[state], search.parent[state]
        kind, faces = search.kind[play], search.faces[play]
        if kind == NEW_RUN:
            found.up |= above(faces)
            found.down |= below(faces, view.rules.low_ace)
        elif kind == NEW_SET:
            found.sets |= set_gaps(faces, search.wild[play])
        elif kind == ADD_HIGH:
            found.up = (found.up & ~(faces & -faces)) | above(faces)
        elif kind == ADD_LOW:
            found.down = (found.down & ~(faces & ~(faces >> 1))) | below(faces, view.rules.low_ace)
        elif kind != SWAP_RUN:
            found.sets &= ~faces
        found.new_melds += kind <= NEW_SET
        found.additions += 0 if kind <= NEW_SET else count(search.cards[play])
        found.swapped |= kind >= SWAP_RUN or (kind > NEW_SET and search.core[play] != 0)


@kernel
def _note(found: Prospects, cards: int, gain: int, left: int) -> None:
    """These draws leave `left` cards to be discarded from, and `gain` fewer loose than the plan."""
    if left == 1:
        found.winning |= cards
    if gain >= 0:
        found.gaining[min(gain, 3)] |= cards


@kernel
def _fours_with_a_joker(cards: int) -> int:
    """The draws that make a run of four with a joker and two of these, and no shorter one."""
    side_by_side, apart = cards & cards >> 1, cards & cards >> 3 & 0x0FFC * ONE_RANK
    beyond = (side_by_side & 0x0FFC * ONE_RANK) << 3 | side_by_side >> 2 & ALL_CARDS
    return beyond | apart << 1 | apart << 2


@kernel
def _note_draws(search: Search, view: PackedView, state: int, best: int, found: Prospects) -> None:
    once, jokers = search.once[state], search.jokers[state]
    loose = count(once) + count(search.twice[state])
    gain, left = best - loose, loose + jokers
    ends = cards_of(found.up | found.down | found.sets)
    beyond = ((found.up << 1) | (found.down >> 1)) & ALL_CARDS
    bridges = (found.up & once >> 1) | (found.down & once << 1)
    # A hand of two can never lay a meld: it would have nothing left to discard.
    pairs = completing(once, view.rules.low_ace) if hand_size(view) > 2 else 0
    if lacks_run(search, state):
        # Only the run that it lacks can finish such a hand.
        _note(found, run_outs(once, view.rules.low_ace), gain + 2, left - 2)
        left = MOST_HELD
    _note(found, ALL_CARDS, -1, left + 1)
    _note(found, ends, gain, left)
    _note(found, bridges & ALL_CARDS, gain + 1, left - 1)
    # A draw may also fill the gap in a run of four or five.
    lower, upper = once << 1 & once << 2 & ALL_CARDS, once >> 1 & once >> 2 & ALL_CARDS
    fours, fives = (lower & once >> 1) | (upper & once << 1), lower & upper
    wild_fours = _fours_with_a_joker(once) if jokers else 0
    _note(found, pairs, gain + 2, left - 2)
    _note(found, fours, gain + 3, left - 3)
    _note(found, fives, gain + 4, left - 4)
    if jokers:
        _note(found, beyond, gain, left - 1)
        _note(found, neighbours(once) if hand_size(view) > 2 else 0, gain + 1, left - 2)
        _note(found, wild_fours, gain + 2, left - 3)
    # Bit n is set if a joker could come down with n cards of the hand.
    sheds = (ends != 0) | (beyond & once != 0) << 1 | (pairs != 0) << 2
    sheds |= (fours | wild_fours != 0) << 3 | (fives != 0) << 4
    reach = 3 if fours else 2 if pairs else sheds >> 1 & 1
    wins = left == 0 or sheds >> left - 1 & 1
    found.joker_gain = max(found.joker_gain, gain + reach)
    found.joker_wins |= wins
    _note(found, found.swap_cards, gain + reach, wins)


@kernel
def worth_at_least(short: int, size: int) -> int:
    """The cards of which so many make up what an opening is short of."""
    rank = max(2, (short + size - 1) // size)
    return (0x7FFF & -(1 << (14 if rank == 11 else rank))) * ONE_RANK if rank <= 11 else 0


@kernel
def _opening_runs(search: Search, view: PackedView, state: int) -> int:
    enough = worth_at_least(view.rules.opening - search.points[state], 3)
    return run_outs(search.once[state], view.rules.low_ace) & enough


@kernel
def _note_openings(search: Search, view: PackedView, state: int, found: Prospects) -> None:
    short = view.rules.opening - search.points[state]
    for size in range(1, 4, 2):
        enough = worth_at_least(short, size)
        if enough:
            own_ends = cards_of(found.up | found.down | found.sets) & ~found.table_ends
            cards = completing(search.once[state], view.rules.low_ace) if size == 3 else own_ends
            if size == 3 and search.jokers[state]:
                cards |= neighbours(search.once[state])
            found.opening |= cards & enough


@kernel
def assess(search: Search, view: PackedView, found: Prospects) -> None:
    """The masks look one card ahead and are close, not exact; only the solver decides a move."""
    explore(search, view, True, NO_DUTY)
    up = down = sets = found.swap_cards = 0
    for meld in range(view.melds):
        faces, wild = view.table[meld].faces, view.table[meld].wild
        if view.table[meld].is_set:
            sets |= set_gaps(faces, wild)
        else:
            up, down = up | above(faces), down | below(faces, view.rules.low_ace)
            found.swap_cards |= cards_of(wild)
    found.table_ends = cards_of(up | down | sets)
    found.table_up, found.table_down, found.table_sets = up, down, sets
    plan = found.plan = plan_state(search)
    found.loose, found.loose_twice = search.once[plan], search.twice[plan]
    found.spare_jokers, found.lacks_run = search.jokers[plan], lacks_run(search, plan)
    best = count(found.loose) + count(found.loose_twice)
    found.winning = found.opening = found.joker_wins = found.joker_gain = found.meld_points = 0
    for gain in range(4):
        found.gaining[gain] = 0
    for state in range(search.states):
        if search.jokers[state] == ILLEGAL:
            continue
        close = count(search.once[state]) + count(search.twice[state]) <= best + 3
        counts = not view.opened and found.meld_points < view.rules.opening
        if not (close or counts or search.points[state] > found.meld_points):
            continue
        walk(search, view, state, found)
        if close:
            _note_draws(search, view, state, best, found)
        if not found.swapped and lacks_run(search, state):
            found.opening |= _opening_runs(search, view, state)
        elif not found.swapped:
            found.meld_points = max(found.meld_points, search.points[state])
            if counts:
                _note_openings(search, view, state, found)
        if state == plan:
            found.ends = cards_of(found.up | found.down | found.sets)
            found.held_melds, found.held_additions = found.new_melds, found.additions
