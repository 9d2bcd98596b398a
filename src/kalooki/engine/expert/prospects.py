"""What a hand could become: its plan, and which draws would improve it by how much."""

from typing import Annotated

from kalooki.engine.runtime.compiling import bit_count, kernel
from kalooki.engine.runtime.structs import struct
from kalooki.engine.solver.exploring import explore
from kalooki.engine.solver.heuristics import plan_state
from kalooki.engine.solver.search import NO_REQUIREMENT, Search
from kalooki.engine.solver.states import ILLEGAL, lacks_run
from kalooki.engine.state.bits import cards_of, completing, neighbours, run_outs
from kalooki.engine.state.interface import (
    ADD_HIGH,
    ADD_LOW,
    ALL_CARDS,
    NEW_RUN,
    NEW_SET,
    ONE_RANK,
    SWAP_RUN,
    PackedView,
)
from kalooki.engine.state.limits import MOST_HELD
from kalooki.engine.state.view import above, below, hand_size, set_gaps


@struct
class Prospects:
    # The *plan* lays all that it can, as if the seat had opened, and leaves these cards loose.
    plan: int  # its state in the search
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
    # Masks of the draws that would go out, and that would allow an opening. `gaining[n]` has those
    # that have a place in a meld and let n loose cards be laid as well; the last is for three or
    # more.
    winning: int
    opening: int
    gaining: Annotated[list[int], 4]
    # The same for drawing a joker: whether it goes out, and how many loose cards it lets be laid.
    joker_wins: int
    joker_gain: int
    # Filled in by `track_open_ends` for one state: the cards that would fit above a run, below a
    # run and in a set, and what the state's plays do.
    up: int
    down: int
    sets: int
    additions: int
    new_melds: int
    swapped: int
    sort_keys: Annotated[list[int], MOST_HELD]  # scratch space for `insert_sorted`


@kernel
def insert_sorted(prospects: Prospects, length: int, key: int) -> None:
    """Insert a key among the first `length` of `sort_keys`, which are in falling order."""
    while length and prospects.sort_keys[length - 1] < key:
        prospects.sort_keys[length] = prospects.sort_keys[length - 1]
        length -= 1
    prospects.sort_keys[length] = key


@kernel
def track_open_ends(search: Search, view: PackedView, state: int, prospects: Prospects) -> None:
    """Work out which cards would fit the table after the plays that lead to a state."""
    prospects.up, prospects.down, prospects.sets = (
        prospects.table_up,
        prospects.table_down,
        prospects.table_sets,
    )
    prospects.additions = prospects.new_melds = prospects.swapped = 0
    while state:
        play, state = search.play[state], search.parent[state]
        kind, faces = search.kind[play], search.faces[play]
        if kind == NEW_RUN:
            prospects.up |= above(faces)
            prospects.down |= below(faces, view.rules.low_ace)
        elif kind == NEW_SET:
            prospects.sets |= set_gaps(faces, search.wild[play])
        elif kind == ADD_HIGH:
            prospects.up = (prospects.up & ~(faces & -faces)) | above(faces)
        elif kind == ADD_LOW:
            prospects.down = (prospects.down & ~(faces & ~(faces >> 1))) | below(
                faces, view.rules.low_ace
            )
        elif kind != SWAP_RUN:
            prospects.sets &= ~faces
        prospects.new_melds += kind <= NEW_SET
        prospects.additions += 0 if kind <= NEW_SET else bit_count(search.cards[play])
        prospects.swapped |= kind >= SWAP_RUN or (kind > NEW_SET and search.core[play] != 0)


@kernel
def _note(prospects: Prospects, cards: int, gain: int, left: int) -> None:
    """Record draws that leave `left` cards to discard from, and lay `gain` beyond the plan."""
    if left == 1:
        prospects.winning |= cards
    if gain >= 0:
        prospects.gaining[min(gain, 3)] |= cards


@kernel
def _fours_with_a_joker(cards: int) -> int:
    """The draws that make a run of four with a joker and two of these cards, but no shorter run."""
    side_by_side, apart = cards & cards >> 1, cards & cards >> 3 & 0x0FFC * ONE_RANK
    beyond = (side_by_side & 0x0FFC * ONE_RANK) << 3 | side_by_side >> 2 & ALL_CARDS
    return beyond | apart << 1 | apart << 2


@kernel
def _note_draws(
    search: Search, view: PackedView, state: int, best: int, prospects: Prospects
) -> None:
    """Record what each draw would add to one state. `best` is the plan's number of loose cards."""
    once, jokers = search.once[state], search.jokers[state]
    loose = bit_count(once) + bit_count(search.twice[state])
    gain, left = best - loose, loose + jokers
    ends = cards_of(prospects.up | prospects.down | prospects.sets)
    beyond = ((prospects.up << 1) | (prospects.down >> 1)) & ALL_CARDS
    bridges = (prospects.up & once >> 1) | (prospects.down & once << 1)
    # A hand of two can never lay a meld: it would have nothing left to discard.
    pairs = completing(once, view.rules.low_ace) if hand_size(view) > 2 else 0
    if lacks_run(search, state):
        # This hand can go out only by drawing the clean run that it lacks.
        _note(prospects, run_outs(once, view.rules.low_ace), gain + 2, left - 2)
        left = MOST_HELD
    _note(prospects, ALL_CARDS, -1, left + 1)
    _note(prospects, ends, gain, left)
    _note(prospects, bridges & ALL_CARDS, gain + 1, left - 1)
    # A draw may also fill the gap in a run of four or five.
    lower, upper = once << 1 & once << 2 & ALL_CARDS, once >> 1 & once >> 2 & ALL_CARDS
    fours, fives = (lower & once >> 1) | (upper & once << 1), lower & upper
    wild_fours = _fours_with_a_joker(once) if jokers else 0
    _note(prospects, pairs, gain + 2, left - 2)
    _note(prospects, fours, gain + 3, left - 3)
    _note(prospects, fives, gain + 4, left - 4)
    if jokers:
        _note(prospects, beyond, gain, left - 1)
        _note(prospects, neighbours(once) if hand_size(view) > 2 else 0, gain + 1, left - 2)
        _note(prospects, wild_fours, gain + 2, left - 3)
    # Bit n is set if a drawn joker could be laid together with n cards of the hand.
    sheds = (ends != 0) | (beyond & once != 0) << 1 | (pairs != 0) << 2
    sheds |= (fours | wild_fours != 0) << 3 | (fives != 0) << 4
    reach = 3 if fours else 2 if pairs else sheds >> 1 & 1
    wins = left == 0 or sheds >> left - 1 & 1
    prospects.joker_gain = max(prospects.joker_gain, gain + reach)
    prospects.joker_wins |= wins
    _note(prospects, prospects.swap_cards, gain + reach, wins)


@kernel
def worth_at_least(short: int, size: int) -> int:
    """The cards whose rank is high enough that `size` of them are worth `short` points."""
    rank = max(2, (short + size - 1) // size)
    return (0x7FFF & -(1 << (14 if rank == 11 else rank))) * ONE_RANK if rank <= 11 else 0


@kernel
def _opening_runs(search: Search, view: PackedView, state: int) -> int:
    enough = worth_at_least(view.rules.opening - search.points[state], 3)
    return run_outs(search.once[state], view.rules.low_ace) & enough


@kernel
def _note_openings(search: Search, view: PackedView, state: int, prospects: Prospects) -> None:
    short = view.rules.opening - search.points[state]
    for size in range(1, 4, 2):
        enough = worth_at_least(short, size)
        if enough:
            own_ends = (
                cards_of(prospects.up | prospects.down | prospects.sets) & ~prospects.table_ends
            )
            cards = completing(search.once[state], view.rules.low_ace) if size == 3 else own_ends
            if size == 3 and search.jokers[state]:
                cards |= neighbours(search.once[state])
            prospects.opening |= cards & enough


@kernel
def assess(search: Search, view: PackedView, prospects: Prospects) -> None:
    """Fill in a hand's prospects.

    The masks look one card ahead and are approximate. They are only inputs of the networks: the
    moves themselves always come from the exact solver.
    """
    explore(search, view, True, NO_REQUIREMENT)
    up = down = sets = prospects.swap_cards = 0
    for meld in range(view.melds):
        faces, wild = view.table[meld].faces, view.table[meld].wild
        if view.table[meld].is_set:
            sets |= set_gaps(faces, wild)
        else:
            up, down = up | above(faces), down | below(faces, view.rules.low_ace)
            prospects.swap_cards |= cards_of(wild)
    prospects.table_ends = cards_of(up | down | sets)
    prospects.table_up, prospects.table_down, prospects.table_sets = up, down, sets
    plan = prospects.plan = plan_state(search)
    prospects.loose, prospects.loose_twice = search.once[plan], search.twice[plan]
    prospects.spare_jokers, prospects.lacks_run = search.jokers[plan], lacks_run(search, plan)
    best = bit_count(prospects.loose) + bit_count(prospects.loose_twice)
    prospects.winning = prospects.opening = prospects.joker_wins = prospects.joker_gain = (
        prospects.meld_points
    ) = 0
    for gain in range(4):
        prospects.gaining[gain] = 0
    for state in range(search.states):
        if search.jokers[state] == ILLEGAL:
            continue
        close = bit_count(search.once[state]) + bit_count(search.twice[state]) <= best + 3
        counts = not view.opened and prospects.meld_points < view.rules.opening
        if not (close or counts or search.points[state] > prospects.meld_points):
            continue
        track_open_ends(search, view, state, prospects)
        if close:
            _note_draws(search, view, state, best, prospects)
        if not prospects.swapped and lacks_run(search, state):
            prospects.opening |= _opening_runs(search, view, state)
        elif not prospects.swapped:
            prospects.meld_points = max(prospects.meld_points, search.points[state])
            if counts:
                _note_openings(search, view, state, prospects)
        if state == plan:
            prospects.ends = cards_of(prospects.up | prospects.down | prospects.sets)
            prospects.held_melds, prospects.held_additions = (
                prospects.new_melds,
                prospects.additions,
            )
