"""The rule-of-thumb policy: `normal`, and the simulator's playouts."""

from kalooki.engine.bits import completing, lowest, neighbours, points_of, rank_points, run_outs
from kalooki.engine.compiling import copy, count, kernel
from kalooki.engine.interface import FREE, JOKER, PackedView
from kalooki.engine.laying import lay_down
from kalooki.engine.reach import (
    ILLEGAL,
    cards_left,
    dearest,
    duty_of,
    explore_turn,
    lacks_run,
    points_left,
)
from kalooki.engine.search import NO_DUTY, Search
from kalooki.engine.structs import struct
from kalooki.engine.view import fitting, give_up, hand_size, live_count, receive

# A hand that must open with a clean run sets that aside above all, or keeps cards to make one of.
_A_CLEAN_RUN, _ROOM_FOR_A_RUN = 1000, 7


@struct
class Choice:
    """A move: a state of the search that came with it, and the card to throw."""

    state: int
    discard: int


@kernel
def plan_state(search: Search) -> int:
    """The state that leaves the fewest natural cards, then the most jokers and fewest points."""
    best, least = 0, 1 << 60
    for state in range(search.states):
        if search.jokers[state] != ILLEGAL:
            once, twice = search.once[state], search.twice[state]
            cost = (count(once) + count(twice)) * 4096 - search.jokers[state] * 256
            cost += lacks_run(search, state) * 10_000  # more than two cards
            if cost < least:
                cost += points_of(once) + points_of(twice)
                if cost < least:
                    best, least = state, cost
    return best


@kernel
def eager_state(search: Search, view: PackedView) -> int:
    """Lay all that can be laid, but spend a joker only where it sheds two other cards."""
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
def _use_of(view: PackedView, card: int, loose: int, twins: int, fits: int, for_run: bool) -> int:
    """What keeping a loose card is worth: the live cards that would meld it, above all."""
    bit, points = 1 << card, rank_points(card & 15)
    if twins & bit:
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
def least_useful(view: PackedView, loose: int, twins: int, for_run: bool) -> int:
    best, least, rest, fits = JOKER, 1 << 60, loose, fitting(view)
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        use = _use_of(view, card, loose, twins, fits, for_run)
        if use < least:
            best, least = card, use
    return best


@kernel
def _kept_back(search: Search, after: PackedView, laid: int) -> int:
    """The state laid; or, for a hand that cannot open, the one that sets the best melds aside."""
    if after.opened:
        return laid
    best = most = 0
    for state in range(search.states):
        worth = search.points[state]
        if not lacks_run(search, state):
            worth += _A_CLEAN_RUN
        elif count(search.once[state]) < _ROOM_FOR_A_RUN:
            continue
        if worth > most:
            best, most = state, worth
    return best


@kernel
def loose_cards(search: Search, after: PackedView, laid: int) -> int:
    return search.once[_kept_back(search, after, laid)]


@kernel
def choose_eagerly(search: Search, view: PackedView, after: PackedView, choice: Choice) -> None:
    """Choose among the states just explored. `after` is scratch."""
    state = choice.state = eager_state(search, view)
    copy(view, after)
    lay_down(search, state, after)
    kept = _kept_back(search, after, state)
    for_run = not after.opened and lacks_run(search, kept)
    if search.once[kept]:
        choice.discard = least_useful(after, search.once[kept], search.twice[kept], for_run)
    elif after.once:
        choice.discard = least_useful(after, after.once, after.twice, False)
    else:
        choice.discard = dearest(search, view, state)


@kernel
def takes_eagerly(search: Search, view: PackedView, after: PackedView, choice: Choice) -> bool:
    """Take the discard if it can be put down at once, or the turn goes out; then choose a move.

    The view holds the card afterwards only if it is taken.
    """
    top, before = view.top, view.once
    copies = 0 if top == JOKER else (view.once >> top & 1) + (view.twice >> top & 1)
    receive(view, top)
    explore_turn(search, view, duty_of(view))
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
    give_up(view, top)
    return False


@kernel
def plays_eagerly(search: Search, view: PackedView, after: PackedView, choice: Choice) -> None:
    """The rest of a turn that began with a draw."""
    explore_turn(search, view, NO_DUTY)
    choose_eagerly(search, view, after, choice)
