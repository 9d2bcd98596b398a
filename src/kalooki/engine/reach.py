"""The exact solver: every hand that a turn can leave, and a way to get there.

Plays that reach the same state merge, keeping the most opening `points`, so the work is bounded by
the subsets of one hand. State 0 lays nothing.
"""

from kalooki.cards.card import ACE, RANK_POINTS
from kalooki.engine.bits import cards_of, lowest, points_of
from kalooki.engine.compiling import count, kernel
from kalooki.engine.interface import (
    ADD_HIGH,
    ADD_LOW,
    ANY_MELD,
    FREE,
    JOKER,
    NEW_RUN,
    ONE_RANK,
    PLAY_CARD,
    PackedView,
)
from kalooki.engine.limits import MOST_HANDS, MOST_HELD, MOST_JOKERS
from kalooki.engine.merging import NO_PLAY, start_merging, state_after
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
from kalooki.engine.view import card_points

_LOAN_REPAID = JOKER_PLAYED | JOKER_LENT
_FEW_STATES, _MANY_STATES, _MANY_PLAYS, _VERY_MANY_PLAYS = 256, 2000, 200, 3000
_EVERY_STATE, _AN_OPENING, _A_WAY_OUT = range(3)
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
    points = search.points[source] + worth
    if points < search.needed:
        held = points_of(search.once[source]) + points_of(search.twice[source]) - points_of(cards)
        if points + held + RANK_POINTS[ACE] * (own - early) < search.needed:
            return  # No opening is left in these cards.
    state = state_after(search, source, play, tally)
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
def _would_open(search: Search, view: PackedView, start: int) -> bool:
    for state in range(start, search.states):
        if search.tally[state] & DUTY_MET and _opens(search, view, state):
            return True
    return False


@kernel
def _can_stop(search: Search, view: PackedView, aim: int) -> bool:
    """Whether a large search has just found what it looks for."""
    if search.stopped or aim == _EVERY_STATE:
        return bool(search.stopped)
    if takes_shortcut(search, search.states > _MANY_STATES):
        start, search.looked_at = search.looked_at, search.states
        opening = aim == _AN_OPENING
        search.stopped = (
            _would_open(search, view, start) if opening else _settle(search, view, start)
        )
    return bool(search.stopped)


@kernel
def _is_too_lavish(search: Search, view: PackedView, play: int) -> bool:
    """Whether more jokers stand in a run for cards that are held than the search now allows."""
    in_run = search.kind[play] in (NEW_RUN, ADD_HIGH, ADD_LOW)
    return bool(in_run and count(cards_of(search.wild[play]) & view.once) > search.lavish)


@kernel
def _helps_to_open(search: Search, view: PackedView, play: int) -> bool:
    """Whether a new meld does something for the opening or the take that no shorter one does."""
    faces, wild = search.faces[play], search.wild[play]
    if search.core[play] != (faces if search.kind[play] == NEW_RUN else count(faces) + wild):
        return False
    needs_card = search.duty > MELD_DUTY and view.rules.take != PLAY_CARD
    return bool(search.opens[play] or (needs_card and not _is_idle(search, play)))


@kernel
def _try_some(search: Search, view: PackedView, for_duty: bool, aim: int) -> None:
    spare = search.swaps if aim == _AN_OPENING else 0
    for play in range(search.table_plays, search.plays):
        if _is_idle(search, play) == for_duty:
            continue
        if _is_too_lavish(search, view, play):
            continue
        if aim == _AN_OPENING and not _helps_to_open(search, view, play):
            continue
        worth = search.worth[play] if search.opened or search.opens[play] else 0
        if _can_stop(search, view, aim):
            return
        large = aim != _AN_OPENING and takes_shortcut(search, search.states > _MANY_STATES)
        if large and _is_outdone(search, play):
            continue
        for _ in range(1 + (view.twice & search.cards[play] == search.cards[play])):
            _extend(search, play, search.states, view.jokers, spare, worth)


@kernel
def _try_melds(search: Search, view: PackedView, aim: int) -> None:
    """Melds that help to meet a take's duty go first: `_follow` counts on that order."""
    _try_some(search, view, True, aim)
    _try_some(search, view, False, aim)


@kernel
def _start(search: Search, view: PackedView, flags: int, lavish: int) -> None:
    search.states, search.points[0], search.lavish = 1, 0, lavish
    search.sifted = search.looked_at = search.stopped = 0
    search.once[0], search.twice[0] = view.once, view.twice
    search.tally[0] = EMPTY_TALLY | flags
    start_merging(search, view)


@kernel
def _might_open(search: Search, view: PackedView) -> bool:
    """Whether new melds could open and meet the duty, if all that the table offers came free."""
    _start(search, view, DUTY_MET if view.rules.take == PLAY_CARD else JOKER_PLAYED, MOST_JOKERS)
    _try_melds(search, view, _AN_OPENING)
    return _would_open(search, view, 0)


@kernel
def _combine(search: Search, view: PackedView, aim: int, lavish: int) -> bool:
    """Find the states that the listed plays reach. True if one of them goes out."""
    _start(search, view, 0, lavish)
    sources = 1
    for play in range(search.table_plays):
        if search.group[play] == play:
            sources = search.states
        if _is_too_lavish(search, view, play):
            continue
        if _can_stop(search, view, aim):
            break
        _extend(search, play, sources, view.jokers, search.to_come[play], 0)
    _try_melds(search, view, aim)
    return _settle(search, view, 0)


@kernel
def explore(search: Search, view: PackedView, opened: bool, duty: int) -> None:
    """Fill in the states. `jokers` is then those left in hand, or ILLEGAL for no legal turn.

    A state may still lack a card to discard.
    """
    list_plays(search, view, opened, duty)
    _combine(search, view, _EVERY_STATE, MOST_JOKERS)


@kernel
def _is_large(search: Search) -> bool:
    return takes_shortcut(search, search.plays >= _MANY_PLAYS)


@kernel
def _combine_until_out(search: Search, view: PackedView) -> None:
    """Nothing beats going out, so a large search stops at the first way."""
    # Few need a joker in place of a card that is held, so it first tries with none, and with one.
    tries = _is_large(search) + takes_shortcut(search, search.plays >= _VERY_MANY_PLAYS)
    for lavish in range(min(tries, search.wild_cards)):
        if _combine(search, view, _A_WAY_OUT, lavish):
            return
    _combine(search, view, _A_WAY_OUT, MOST_JOKERS)


@kernel
def explore_turn(search: Search, view: PackedView, duty: int) -> None:
    """As `explore`, for a player who will go out if they can."""
    list_plays(search, view, view.opened != 0, duty)
    _combine_until_out(search, view)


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
            cost = (points - card_points(view, dearest(search, view, state))) * MOST_HELD + cards
            if cost < least:
                best, least = state, cost
    return best
