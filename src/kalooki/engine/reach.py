"""The exact solver: every hand that a turn can leave, and a way to get there.

Plays that reach the same state merge, keeping the most opening `points`, so the work is bounded by
the subsets of one hand. State 0 lays nothing.
"""

from kalooki.engine.bits import ACES, LOW_ACES, cards_of, lowest, points_of
from kalooki.engine.compiling import count, kernel
from kalooki.engine.interface import (
    ADD_HIGH,
    ADD_LOW,
    ADD_TO_SET,
    ANY_MELD,
    FREE,
    JOKER,
    NEW_RUN,
    NEW_SET,
    ONE_RANK,
    PLAY_CARD,
    SWAP_RUN,
    SWAP_SET,
    PackedMeld,
    PackedView,
)
from kalooki.engine.limits import MOST_HELD
from kalooki.engine.merging import start_merging, state_after
from kalooki.engine.plays import list_plays
from kalooki.engine.search import (
    BLOCK,
    CLEAN_RUN,
    DUTY_MET,
    EMPTY_TALLY,
    JOKER_LENT,
    JOKER_PLAYED,
    LAID,
    MELD_DUTY,
    NO_DUTY,
    Search,
    early_in,
    paid_in,
    takes_shortcut,
    tally_after,
)
from kalooki.engine.sieve import sift_in, sifted
from kalooki.engine.view import above, card_points

_LOAN_REPAID = JOKER_PLAYED | JOKER_LENT
_FEW_STATES, _MANY_STATES, _MANY_PLAYS = 256, 2000, 200
_EVERY_STATE, _AN_OPENING, _ANY_WAY_OUT, _PLAIN_WAY_OUT = range(4)
ILLEGAL = -1


@kernel
def _is_idle(search: Search, play: int) -> bool:
    """Whether this is a new meld that does nothing for a take's duty."""
    return bool(search.flags[play] & ~CLEAN_RUN == LAID)


@kernel
def _follow(search: Search, source: int, play: int, own: int, spare: int, worth: int) -> None:
    """Make the play after a state that holds its cards, if it has the jokers too."""
    cards, tally = search.cards[play], tally_after(search, source, play)
    early, paid = early_in(tally), paid_in(tally)
    if early > own or early + paid > own + spare:
        return
    if tally & DUTY_MET and tally & JOKER_LENT:
        return  # The loan is needless, and the joker for it may be gone by then.
    if tally & DUTY_MET or tally & _LOAN_REPAID == _LOAN_REPAID:
        tally = (tally | DUTY_MET) & ~_LOAN_REPAID
    elif _is_idle(search, play):
        return  # Such melds are tried last, so the duty can no longer be met.
    state = state_after(search, source, play, tally)
    points = search.points[source] + worth
    if state == search.states:
        search.states += 1
        search.once[state] = (search.once[source] & ~cards) | (search.twice[source] & cards)
        search.twice[state], search.tally[state] = search.twice[source] & ~cards, tally
    elif search.points[state] >= points:
        return
    search.points[state], search.parent[state], search.play[state] = points, source, play


@kernel
def _extend(search: Search, play: int, sources: int, own: int, spare: int, worth: int) -> None:
    """Try one play after each of the first `sources` states."""
    cards = search.cards[play]
    if not takes_shortcut(search, sources > _FEW_STATES):
        for source in range(sources):
            if search.once[source] & cards == cards:
                _follow(search, source, play, own, spare, worth)
        return
    for state in range(search.sifted, sources):
        early, paid = early_in(search.tally[state]), paid_in(search.tally[state])
        sift_in(search, state, own - early, max(0, own - early - paid))
    search.sifted = max(search.sifted, sources)
    early, jokers = search.early[play], max(0, search.early[play] + search.paid[play] - spare)
    for block in range((sources - 1) // BLOCK + 1):
        found = sifted(search, block, cards, early, jokers)
        while found and block * BLOCK + lowest(found) < sources:
            _follow(search, block * BLOCK + lowest(found), play, own, spare, worth)
            found &= found - 1


@kernel
def _is_outdone(search: Search, play: int) -> bool:
    """Whether another new meld uses the same cards and jokers, and counts for as much or more."""
    for other in range(search.table_plays, search.plays):
        if (
            search.cards[other] == search.cards[play]
            and search.early[other] == search.early[play]
            and search.paid[other] == search.paid[play]
            and search.flags[other] == search.flags[play]
            and search.opens[other] >= search.opens[play]
            and (search.worth[other], -other) > (search.worth[play], -play)
        ):
            return True
    return False


@kernel
def cards_left(search: Search, state: int) -> int:
    """The hand's size before the discard; 0 where the state is no legal turn."""
    if search.jokers[state] == ILLEGAL:
        return 0
    return count(search.once[state]) + count(search.twice[state]) + search.jokers[state]


@kernel
def lacks_run(search: Search, state: int) -> bool:
    """Whether an opening needs a clean run that the state has not laid."""
    return bool(search.needs_run and not search.tally[state] & CLEAN_RUN)


@kernel
def _opens(search: Search, view: PackedView, state: int) -> bool:
    return search.points[state] >= view.rules.opening and not lacks_run(search, state)


@kernel
def _settle(search: Search, view: PackedView, start: int) -> bool:
    """Fill in `jokers` for the states from `start` on. True if one of them goes out."""
    goes_out = False
    for state in range(start, search.states):
        tally = search.tally[state]
        paid = paid_in(tally)
        jokers = view.jokers - early_in(tally) - paid
        met = search.duty == NO_DUTY or tally & DUTY_MET
        allowed = search.opened or state == 0 or _opens(search, view, state)
        search.jokers[state] = jokers if paid >= 0 and jokers >= 0 and met and allowed else ILLEGAL
        goes_out |= cards_left(search, state) == 1
    return goes_out


@kernel
def _is_lavish(search: Search, view: PackedView, play: int) -> bool:
    """Whether a joker stands in a run for a card that is held. Few ways out need that."""
    in_run = search.kind[play] in (NEW_RUN, ADD_HIGH, ADD_LOW)
    return bool(in_run and cards_of(search.wild[play]) & view.once)


@kernel
def _try_some(search: Search, view: PackedView, for_duty: bool, aim: int) -> None:
    looked_at, spare = 0, search.swaps if aim == _AN_OPENING else 0
    for play in range(search.table_plays, search.plays):
        if _is_idle(search, play) == for_duty:
            continue
        if aim == _PLAIN_WAY_OUT and _is_lavish(search, view, play):
            continue
        worth = search.worth[play] if search.opened or search.opens[play] else 0
        if takes_shortcut(search, search.states > _MANY_STATES):
            if aim >= _ANY_WAY_OUT and _settle(search, view, looked_at):
                break
            looked_at = search.states
            if _is_outdone(search, play):
                continue
        for _ in range(1 + (view.twice & search.cards[play] == search.cards[play])):
            _extend(search, play, search.states, view.jokers, spare, worth)


@kernel
def _try_melds(search: Search, view: PackedView, aim: int) -> None:
    """Melds that help to meet a take's duty go first: `_follow` counts on that order."""
    _try_some(search, view, True, aim)
    _try_some(search, view, False, aim)


@kernel
def _start(search: Search, view: PackedView, flags: int) -> None:
    search.states, search.sifted, search.points[0] = 1, 0, 0
    search.once[0], search.twice[0] = view.once, view.twice
    search.tally[0] = EMPTY_TALLY | flags
    start_merging(search, view)


@kernel
def _might_open(search: Search, view: PackedView) -> bool:
    """Whether new melds could open and meet the duty, if all that the table offers came free."""
    _start(search, view, DUTY_MET if view.rules.take == PLAY_CARD else JOKER_PLAYED)
    _try_melds(search, view, _AN_OPENING)
    for state in range(search.states):
        if search.tally[state] & DUTY_MET and _opens(search, view, state):
            return True
    return False


@kernel
def _combine(search: Search, view: PackedView, aim: int) -> bool:
    """Find the states that the listed plays reach. True if one of them goes out."""
    _start(search, view, 0)
    sources = 1
    for play in range(search.table_plays):
        if search.group[play] == play:
            sources = search.states
        if aim == _PLAIN_WAY_OUT and _is_lavish(search, view, play):
            continue
        _extend(search, play, sources, view.jokers, search.to_come[play], 0)
    _try_melds(search, view, aim)
    return _settle(search, view, 0)


@kernel
def explore(search: Search, view: PackedView, opened: bool, duty: int) -> None:
    """Fill in the states. `jokers` is then those left in hand, or ILLEGAL for no legal turn.

    A state may still lack a card to discard.
    """
    list_plays(search, view, opened, duty)
    _combine(search, view, _EVERY_STATE)


@kernel
def duty_of(view: PackedView) -> int:
    """What taking the top discard would demand."""
    take = view.rules.take
    return NO_DUTY if take == FREE else MELD_DUTY if take == ANY_MELD else view.top


@kernel
def points_left(search: Search, view: PackedView, state: int) -> int:
    naturals = points_of(search.once[state]) + points_of(search.twice[state])
    return naturals + search.jokers[state] * view.rules.joker_penalty


@kernel
def lays_meld(search: Search, state: int) -> bool:
    return bool(search.tally[state] & LAID)


@kernel
def dearest(search: Search, view: PackedView, state: int) -> int:
    """The card left that costs most."""
    rank = 14
    while rank > 1 and not search.once[state] & ONE_RANK << rank:
        rank -= 1
    if rank == 1:
        return JOKER
    card = lowest(search.once[state] & ONE_RANK << rank)
    dearer = view.rules.joker_penalty > card_points(view, card)
    return JOKER if search.jokers[state] and dearer else card


@kernel
def cheapest_state(search: Search, view: PackedView, duty: int) -> int:
    """Find the state with the fewest points after its discard, then cards; or ILLEGAL."""
    opened = view.opened != 0
    list_plays(search, view, opened, duty)
    hasty = takes_shortcut(search, search.plays >= _MANY_PLAYS)
    if hasty and not opened and not _might_open(search, view):
        search.plays = search.table_plays = 0
    # Nothing beats going out, so a large search stops at the first way, and tries plain ones first.
    if not hasty or not _combine(search, view, _PLAIN_WAY_OUT):
        _combine(search, view, _ANY_WAY_OUT)
    best, least = ILLEGAL, 1 << 60
    for state in range(search.states):
        cards = cards_left(search, state)
        if cards:
            points = points_left(search, view, state)
            cost = (points - card_points(view, dearest(search, view, state))) * MOST_HELD + cards
            if cost < least:
                best, least = state, cost
    return best


@kernel
def _raise_ace(view: PackedView, meld: PackedMeld) -> None:
    """An ace added below a run that reaches the king goes high instead, if it may."""
    low = meld.faces & LOW_ACES
    barred = view.rules.jokers_apart and meld.wild & low and meld.wild & low << 12
    if above(meld.faces) & ACES and not barred:
        meld.faces <<= 1
        if meld.wild & low:
            meld.wild ^= low | low << 13


@kernel
def lay_down(search: Search, state: int, view: PackedView) -> None:
    """Change the seat's hand and table as the way to this state does."""
    view.once, view.twice = search.once[state], search.twice[state]
    view.jokers, aced = search.jokers[state], 0
    view.opened |= state != 0
    while state:
        play, state = search.play[state], search.parent[state]
        kind, faces, wild = search.kind[play], search.faces[play], search.wild[play]
        meld = view.table[view.melds if kind <= NEW_SET else search.meld[play]]
        if kind <= NEW_SET:
            view.melds += 1
            meld.is_set, meld.faces, meld.wild = kind == NEW_SET, faces, wild
        elif kind == SWAP_RUN:
            meld.wild &= ~faces
        elif kind in (ADD_HIGH, ADD_LOW):
            meld.faces, meld.wild = meld.faces | faces, meld.wild & ~search.core[play] | wild
            aced |= 1 << search.meld[play] if faces & LOW_ACES else 0
        else:
            meld.faces |= 0 if kind == ADD_TO_SET and wild else faces
            meld.wild += -wild if kind == SWAP_SET else wild
    while aced:
        _raise_ace(view, view.table[lowest(aced)])
        aced &= aced - 1
