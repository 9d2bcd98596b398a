"""Entering a play in a search's list."""

from kalooki.engine.compiling import kernel
from kalooki.engine.interface import JOKER, PLAY_CARD, PackedView
from kalooki.engine.search import (
    DUTY_MET,
    JOKER_PLAYED,
    MELD_DUTY,
    MOST_PLAYS,
    Search,
    need_room,
)


@kernel
def holds_duty(search: Search, cards: int, jokers: int) -> bool:
    """Whether the card that a take must put down, if there is one, is among these."""
    duty = search.duty
    return jokers > 0 if duty == JOKER else duty > MELD_DUTY and cards >> duty & 1 != 0


@kernel
def new_play(search: Search, view: PackedView, kind: int, cards: int, early: int, late: int) -> int:
    """A play of these cards, and so many early and late jokers."""
    need_room(search.plays, MOST_PLAYS)
    play = search.plays
    search.plays += 1
    search.kind[play], search.cards[play] = kind, cards
    search.early[play], search.paid[play] = early, late
    search.core[play] = search.worth[play] = search.lent[play] = search.opens[play] = 0
    search.flags[play] = JOKER_PLAYED if late and search.lends else 0
    if view.rules.take == PLAY_CARD and holds_duty(search, cards, early + late):
        search.flags[play] = DUTY_MET
    return play
