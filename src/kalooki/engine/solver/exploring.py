"""The exact solver: it finds every hand that a turn can leave, and a way to reach each.

It applies each listed play in turn to all the states found so far. Two ways to the same state are
merged, keeping the one with more opening `points`, so the work is bounded by the number of subsets
of one hand. State 0 lays nothing.
"""

from kalooki.engine.runtime.compiling import bit_count, kernel
from kalooki.engine.solver.applying import apply_play, ignores_requirement
from kalooki.engine.solver.merging import NO_PLAY, start_merging
from kalooki.engine.solver.plays import list_plays
from kalooki.engine.solver.search import (
    ANY_MELD_REQUIRED,
    EMPTY_TALLY,
    JOKER_PLAYED,
    NO_REQUIREMENT,
    REQUIREMENT_MET,
    Search,
    early_in,
    paid_in,
    takes_shortcut,
)
from kalooki.engine.solver.states import ILLEGAL, cards_left, costliest_card, lacks_run, points_left
from kalooki.engine.state.bits import cards_of
from kalooki.engine.state.interface import (
    ADD_HIGH,
    ADD_LOW,
    ANY_MELD,
    FREE,
    NEW_RUN,
    PLAY_CARD,
    PackedView,
)
from kalooki.engine.state.limits import MOST_HANDS, MOST_HELD, MOST_JOKERS
from kalooki.engine.state.view import card_points

# The sizes from which a search takes its shortcuts.
_MANY_STATES, _MANY_PLAYS, _VERY_MANY_PLAYS = 2000, 200, 3000
# What a search is looking for. With either of the last two, it may stop at the first that it finds.
_EVERY_STATE, _OPENING, _GOING_OUT = range(3)


@kernel
def _is_dominated(search: Search, play: int) -> bool:
    """Whether another new meld uses the same cards and jokers, and counts for as much or more."""
    other = search.last_alike[search.number[play] % MOST_HANDS]
    while other != NO_PLAY:
        if (
            search.early[other] == search.early[play]
            and search.paid[other] == search.paid[play]
            and search.flags[other] == search.flags[play]
            and search.opens[other] >= search.opens[play]
            and (search.worth[other], -other) > (search.worth[play], -play)
        ):
            return True
        other = search.alike[other]
    return False


@kernel
def _opens(search: Search, view: PackedView, state: int) -> bool:
    return search.points[state] >= view.rules.opening and not lacks_run(search, state)


@kernel
def _mark_legal_states(search: Search, view: PackedView, start: int) -> bool:
    """Fill in `jokers` for the states from `start` on. Returns whether one of them goes out."""
    goes_out = False
    for state in range(start, search.states):
        tally = search.tally[state]
        paid = paid_in(tally)
        jokers = view.jokers - early_in(tally) - paid
        met = search.requirement == NO_REQUIREMENT or tally & REQUIREMENT_MET
        allowed = search.opened or state == 0 or _opens(search, view, state)
        search.jokers[state] = jokers if paid >= 0 and jokers >= 0 and met and allowed else ILLEGAL
        goes_out |= cards_left(search, state) == 1
    return goes_out


@kernel
def _would_open(search: Search, view: PackedView, start: int) -> bool:
    for state in range(start, search.states):
        if search.tally[state] & REQUIREMENT_MET and _opens(search, view, state):
            return True
    return False


@kernel
def _can_stop(search: Search, view: PackedView, aim: int) -> bool:
    """Whether a large search has already found what it is looking for."""
    if search.stopped or aim == _EVERY_STATE:
        return bool(search.stopped)
    if takes_shortcut(search, search.states > _MANY_STATES):
        start, search.checked = search.checked, search.states
        opening = aim == _OPENING
        search.stopped = (
            _would_open(search, view, start) if opening else _mark_legal_states(search, view, start)
        )
    return bool(search.stopped)


@kernel
def _has_too_many_stand_ins(search: Search, view: PackedView, play: int) -> bool:
    """Whether a run uses more jokers in place of cards that are held than this pass allows."""
    in_run = search.kind[play] in (NEW_RUN, ADD_HIGH, ADD_LOW)
    return bool(
        in_run and bit_count(cards_of(search.wild[play]) & view.once) > search.most_stand_ins
    )


@kernel
def _helps_to_open(search: Search, view: PackedView, play: int) -> bool:
    """Whether a new meld is laid whole, and counts for the opening or the take's requirement."""
    faces, wild = search.faces[play], search.wild[play]
    if search.core[play] != (faces if search.kind[play] == NEW_RUN else bit_count(faces) + wild):
        return False
    needs_card = search.requirement > ANY_MELD_REQUIRED and view.rules.take != PLAY_CARD
    return bool(search.opens[play] or (needs_card and not ignores_requirement(search, play)))


@kernel
def _try_meld_group(search: Search, view: PackedView, for_requirement: bool, aim: int) -> None:
    """Apply the new melds that help to meet the take's requirement, or else all the others."""
    spare = search.swaps if aim == _OPENING else 0
    for play in range(search.table_plays, search.plays):
        if ignores_requirement(search, play) == for_requirement:
            continue
        if _has_too_many_stand_ins(search, view, play):
            continue
        if aim == _OPENING and not _helps_to_open(search, view, play):
            continue
        worth = search.worth[play] if search.opened or search.opens[play] else 0
        if _can_stop(search, view, aim):
            return
        large = aim != _OPENING and takes_shortcut(search, search.states > _MANY_STATES)
        if large and _is_dominated(search, play):
            continue
        for _ in range(1 + (view.twice & search.cards[play] == search.cards[play])):
            apply_play(search, play, search.states, view.jokers, spare, worth)


@kernel
def _try_melds(search: Search, view: PackedView, aim: int) -> None:
    """Melds that help to meet the take's requirement go first. `applying` relies on that order."""
    _try_meld_group(search, view, True, aim)
    _try_meld_group(search, view, False, aim)


@kernel
def _start(search: Search, view: PackedView, flags: int, most_stand_ins: int) -> None:
    search.states, search.points[0], search.most_stand_ins = 1, 0, most_stand_ins
    search.indexed = search.checked = search.stopped = 0
    search.once[0], search.twice[0] = view.once, view.twice
    search.tally[0] = EMPTY_TALLY | flags
    start_merging(search, view)


@kernel
def _might_open(search: Search, view: PackedView) -> bool:
    """A quick test that is false only if the seat cannot open and meet the take's requirement.

    It tries new melds alone, and assumes that every joker that could be swapped for is available.
    """
    _start(
        search, view, REQUIREMENT_MET if view.rules.take == PLAY_CARD else JOKER_PLAYED, MOST_JOKERS
    )
    _try_melds(search, view, _OPENING)
    return _would_open(search, view, 0)


@kernel
def _combine(search: Search, view: PackedView, aim: int, most_stand_ins: int) -> bool:
    """Find the states that the listed plays reach. Returns whether one of them goes out."""
    _start(search, view, 0, most_stand_ins)
    sources = 1
    for play in range(search.table_plays):
        if search.group[play] == play:
            sources = search.states
        if _has_too_many_stand_ins(search, view, play):
            continue
        if _can_stop(search, view, aim):
            break
        apply_play(search, play, sources, view.jokers, search.to_come[play], 0)
    _try_melds(search, view, aim)
    return _mark_legal_states(search, view, 0)


@kernel
def explore(search: Search, view: PackedView, opened: bool, requirement: int) -> None:
    """Find every state. Its `jokers` is then those left in hand, or ILLEGAL if it is not legal.

    A state may still have no card left to discard.
    """
    list_plays(search, view, opened, requirement)
    _combine(search, view, _EVERY_STATE, MOST_JOKERS)


@kernel
def _is_large(search: Search) -> bool:
    return takes_shortcut(search, search.plays >= _MANY_PLAYS)


@kernel
def _combine_until_out(search: Search, view: PackedView) -> None:
    """Find the states, but let a large search stop at the first that goes out."""
    # Few ways to go out need a joker in place of a card that is held. So a large search first tries
    # with no such joker, then with one in a play, and only then with any number.
    tries = _is_large(search) + takes_shortcut(search, search.plays >= _VERY_MANY_PLAYS)
    for most_stand_ins in range(min(tries, search.wild_cards)):
        if _combine(search, view, _GOING_OUT, most_stand_ins):
            return
    _combine(search, view, _GOING_OUT, MOST_JOKERS)


@kernel
def explore_turn(search: Search, view: PackedView, requirement: int) -> None:
    """As `explore`, but it may stop early once it has found a way to go out."""
    list_plays(search, view, view.opened != 0, requirement)
    _combine_until_out(search, view)


@kernel
def take_requirement(view: PackedView) -> int:
    """What the seat would be required to lay if it took the top discard."""
    take = view.rules.take
    return NO_REQUIREMENT if take == FREE else ANY_MELD_REQUIRED if take == ANY_MELD else view.top


@kernel
def cheapest_state(search: Search, view: PackedView, requirement: int) -> int:
    """The state that leaves the fewest points after its discard, or ILLEGAL if there is none.

    Of states with equal points, it is the one with the fewest cards.
    """
    opened = view.opened != 0
    list_plays(search, view, opened, requirement)
    if _is_large(search) and not opened:
        search.needed = view.rules.opening
        if not _might_open(search, view):
            search.plays = search.table_plays = 0
    _combine_until_out(search, view)
    best, least = ILLEGAL, 1 << 60
    for state in range(search.states):
        cards = cards_left(search, state)
        if cards:
            points = points_left(search, view, state)
            cost = (
                points - card_points(view, costliest_card(search, view, state))
            ) * MOST_HELD + cards
            if cost < least:
                best, least = state, cost
    return best
