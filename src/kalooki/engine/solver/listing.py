"""Adding a play to a search's list."""

from kalooki.engine.runtime.compiling import kernel
from kalooki.engine.solver.search import (
    ANY_MELD_REQUIRED,
    JOKER_PLAYED,
    MOST_PLAYS,
    REQUIREMENT_MET,
    Search,
    check_room,
)
from kalooki.engine.state.interface import JOKER, PLAY_CARD, PackedView


@kernel
def has_required_card(search: Search, cards: int, jokers: int) -> bool:
    """Whether a take requires one particular card to be laid, and that card is among these."""
    requirement = search.requirement
    return (
        jokers > 0
        if requirement == JOKER
        else requirement > ANY_MELD_REQUIRED and cards >> requirement & 1 != 0
    )


@kernel
def new_play(search: Search, view: PackedView, kind: int, cards: int, early: int, late: int) -> int:
    """Add a play of these natural cards and this many early and late jokers. Returns its index."""
    check_room(search.plays, MOST_PLAYS)
    play = search.plays
    search.plays += 1
    search.kind[play], search.cards[play] = kind, cards
    search.early[play], search.paid[play] = early, late
    search.core[play] = search.worth[play] = search.lent[play] = search.opens[play] = 0
    search.flags[play] = JOKER_PLAYED if late and search.lends else 0
    if view.rules.take == PLAY_CARD and has_required_card(search, cards, early + late):
        search.flags[play] = REQUIREMENT_MET
    return play
