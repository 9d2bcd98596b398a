"""Applying one play to the states found so far, which gives new states."""

from kalooki.cards.card import ACE, RANK_POINTS
from kalooki.engine.runtime.compiling import kernel
from kalooki.engine.solver.merging import state_after
from kalooki.engine.solver.search import (
    BLOCK,
    CLEAN_RUN,
    JOKER_LENT,
    JOKER_PLAYED,
    LAID,
    REQUIREMENT_MET,
    Search,
    early_in,
    paid_in,
    takes_shortcut,
    tally_after,
)
from kalooki.engine.solver.state_index import add_to_index, matching_states
from kalooki.engine.state.bits import lowest, points_of

# Together, these two flags meet the requirement.
_LOAN_REPAID = JOKER_PLAYED | JOKER_LENT
# With more states than this, the index finds those that fit a play faster than a scan does.
_FEW_STATES = 256


@kernel
def ignores_requirement(search: Search, play: int) -> bool:
    """Whether a play is a new meld that does nothing to meet the take's requirement."""
    return bool(search.flags[play] & ~CLEAN_RUN == LAID)


@kernel
def _apply_to_state(
    search: Search, source: int, play: int, own: int, spare: int, worth: int
) -> None:
    """Make a play from a state that holds its cards, if there are enough jokers for it.

    `own` is the jokers in the hand, and `spare` those that later swaps could still free.
    """
    cards, tally = search.cards[play], tally_after(search, source, play)
    early, paid = early_in(tally), paid_in(tally)
    if early > own or early + paid > own + spare:
        return
    if tally & REQUIREMENT_MET and tally & JOKER_LENT:
        # The requirement is met without lending the taken joker. That joker may also have been laid
        # already, and so not be there to lend. The same melds are reached without the loan, so skip
        # this.
        return
    if tally & REQUIREMENT_MET or tally & _LOAN_REPAID == _LOAN_REPAID:
        tally = (tally | REQUIREMENT_MET) & ~_LOAN_REPAID
    elif ignores_requirement(search, play):
        # Melds that cannot meet the requirement are tried last, so no later play could meet it.
        return
    points = search.points[source] + worth
    if points < search.needed:
        held = points_of(search.once[source]) + points_of(search.twice[source]) - points_of(cards)
        if points + held + RANK_POINTS[ACE] * (own - early) < search.needed:
            return  # Even all of the cards that are left would not reach the opening.
    state = state_after(search, source, play, tally)
    if state == search.states:
        search.states += 1
        search.once[state] = (search.once[source] & ~cards) | (search.twice[source] & cards)
        search.twice[state], search.tally[state] = search.twice[source] & ~cards, tally
    elif search.points[state] >= points:
        return
    search.points[state], search.parent[state], search.play[state] = points, source, play


@kernel
def apply_play(search: Search, play: int, sources: int, own: int, spare: int, worth: int) -> None:
    """Try one play from each of the first `sources` states."""
    cards = search.cards[play]
    if not takes_shortcut(search, sources > _FEW_STATES):
        for source in range(sources):
            if search.once[source] & cards == cards:
                _apply_to_state(search, source, play, own, spare, worth)
        return
    for state in range(search.indexed, sources):
        early, paid = early_in(search.tally[state]), paid_in(search.tally[state])
        add_to_index(search, state, own - early, max(0, own - early - paid))
    search.indexed = max(search.indexed, sources)
    early, jokers = search.early[play], max(0, search.early[play] + search.paid[play] - spare)
    for block in range((sources - 1) // BLOCK + 1):
        found = matching_states(search, block, cards, early, jokers)
        while found and block * BLOCK + lowest(found) < sources:
            _apply_to_state(search, block * BLOCK + lowest(found), play, own, spare, worth)
            found &= found - 1
