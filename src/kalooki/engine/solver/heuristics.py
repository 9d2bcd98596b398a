"""The *eager* player, which follows rules of thumb and lays all it can.

It is the level `normal`, and it plays the simulator's deals.
"""

from kalooki.engine.runtime.compiling import bit_count, copy, kernel
from kalooki.engine.runtime.structs import struct
from kalooki.engine.solver.exploring import explore_turn, take_requirement
from kalooki.engine.solver.laying import lay_down
from kalooki.engine.solver.search import NO_REQUIREMENT, Search
from kalooki.engine.solver.states import ILLEGAL, cards_left, costliest_card, lacks_run, points_left
from kalooki.engine.state.bits import (
    completing,
    lowest,
    neighbours,
    points_of,
    rank_points,
    run_outs,
)
from kalooki.engine.state.interface import FREE, JOKER, PackedView
from kalooki.engine.state.view import add_card, fitting, hand_size, live_count, remove_card

# If the opening needs a clean run, a state that has one gets this bonus. A state that has none must
# leave at least this many loose cards, from which to make one.
_CLEAN_RUN_BONUS, _CARDS_FOR_A_RUN = 1000, 7


@struct
class Choice:
    """A move: a state of the current search, and the card to discard."""

    state: int
    discard: int


@kernel
def plan_state(search: Search) -> int:
    """The state that leaves the fewest natural cards. Ties go to more jokers, then fewer points."""
    best, least = 0, 1 << 60
    for state in range(search.states):
        if search.jokers[state] != ILLEGAL:
            once, twice = search.once[state], search.twice[state]
            cost = (bit_count(once) + bit_count(twice)) * 4096 - search.jokers[state] * 256
            # A missing clean run is worse than two more loose cards.
            cost += lacks_run(search, state) * 10_000
            if cost < least:
                cost += points_of(once) + points_of(twice)
                if cost < least:
                    best, least = state, cost
    return best


@kernel
def eager_state(search: Search, view: PackedView) -> int:
    """The state that lays the most, but uses a joker only if enough other cards go down with it."""
    best, least = ILLEGAL, 1 << 60
    for state in range(search.states):
        cards = cards_left(search, state)
        if cards == 1:
            return state
        if cards:
            cost = cards * 100 - search.jokers[state] * (230 if view.opened else 130)
            if cost < least:
                cost += points_left(search, view, state)
                if cost < least:
                    best, least = state, cost
    return best


@kernel
def _usefulness(
    view: PackedView, card: int, loose: int, duplicates: int, fits: int, for_run: bool
) -> int:
    """What a loose card is worth keeping for. Most of it is the live cards that would meld it."""
    bit, points = 1 << card, rank_points(card & 15)
    if duplicates & bit:
        return -points
    outs = completing(loose, view.rules.low_ace) & ~completing(loose & ~bit, view.rules.low_ace)
    near_table = (bit << 1 | bit >> 1) & fits
    use = 30 * live_count(view, near_table) + 200 * (fits & bit != 0)
    if hand_size(view) > 3:
        use += 30 * live_count(view, outs) + 2 * live_count(view, neighbours(bit))
    if for_run:
        runs = run_outs(view.once, view.rules.low_ace)
        use += 60 * live_count(view, runs & ~run_outs(view.once & ~bit, view.rules.low_ace))
    return use - 2 * points if view.opened else use + points


@kernel
def least_useful(view: PackedView, loose: int, duplicates: int, for_run: bool) -> int:
    """The loose card to discard. With `for_run`, the hand still needs a clean run to open."""
    best, least, rest, fits = JOKER, 1 << 60, loose, fitting(view)
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        use = _usefulness(view, card, loose, duplicates, fits, for_run)
        if use < least:
            best, least = card, use
    return best


@kernel
def _state_of_loose_cards(search: Search, after: PackedView, laid: int) -> int:
    """The state whose remaining cards count as loose.

    That is the state laid. If the seat has not opened, it is the one that sets aside the best
    melds.
    """
    if after.opened:
        return laid
    best = most = 0
    for state in range(search.states):
        worth = search.points[state]
        if not lacks_run(search, state):
            worth += _CLEAN_RUN_BONUS
        elif bit_count(search.once[state]) < _CARDS_FOR_A_RUN:
            continue
        if worth > most:
            best, most = state, worth
    return best


@kernel
def loose_cards(search: Search, after: PackedView, laid: int) -> int:
    return search.once[_state_of_loose_cards(search, after, laid)]


@kernel
def choose_eagerly(search: Search, view: PackedView, after: PackedView, choice: Choice) -> None:
    """Choose a move among the states just explored. `after` becomes the view with it laid."""
    state = choice.state = eager_state(search, view)
    copy(view, after)
    lay_down(search, state, after)
    kept = _state_of_loose_cards(search, after, state)
    for_run = not after.opened and lacks_run(search, kept)
    if search.once[kept]:
        choice.discard = least_useful(after, search.once[kept], search.twice[kept], for_run)
    elif after.once:
        choice.discard = least_useful(after, after.once, after.twice, False)
    else:
        choice.discard = costliest_card(search, view, state)


@kernel
def takes_eagerly(search: Search, view: PackedView, after: PackedView, choice: Choice) -> bool:
    """Whether to take the discard: yes if it can be laid at once, or if the turn goes out.

    If so, the card is added to the view's hand, and `choice` is the move.
    """
    top, before = view.top, view.once
    copies = 0 if top == JOKER else (view.once >> top & 1) + (view.twice >> top & 1)
    add_card(view, top)
    explore_turn(search, view, take_requirement(view))
    state = eager_state(search, view)
    if state != ILLEGAL:
        left = (
            0
            if top == JOKER
            else (search.once[state] >> top & 1) + (search.twice[state] >> top & 1)
        )
        wanted = top == JOKER or left <= copies or cards_left(search, state) == 1
        if view.rules.take == FREE and not wanted and not view.opened:
            wanted = completing(before, view.rules.low_ace) >> top & 1 != 0 and not copies
        if wanted:
            choose_eagerly(search, view, after, choice)
            # Throwing the card straight back would let a deal go round for ever.
            if choice.discard != top or state:
                return True
    remove_card(view, top)
    return False


@kernel
def plays_eagerly(search: Search, view: PackedView, after: PackedView, choice: Choice) -> None:
    """Choose the rest of a turn that began with a draw."""
    explore_turn(search, view, NO_REQUIREMENT)
    choose_eagerly(search, view, after, choice)
