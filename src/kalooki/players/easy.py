"""`easy`: a beginner. It lays what it has, but counts no cards and often overlooks the discard."""

import random

from kalooki.cards.card import NATURALS
from kalooki.engine.heuristics import Choice, loose_cards, plays_eagerly, takes_eagerly
from kalooki.engine.packing import pack_view, room, search_room
from kalooki.engine.seat import Seat
from kalooki.engine.wording import move_text, steps_to
from kalooki.rules import View, view_seed

_NOTICES_THE_DISCARD = 0.55
_THINKS_ABOUT_THROWING = 0.45


def move(view: View) -> str:
    search, seat, choice, after = search_room(), pack_view(view), room(Choice), room(Seat)
    whim = random.Random(view_seed(view))
    taking = view.phase == "draw"
    if not taking:
        plays_eagerly(search, seat, after, choice)
    elif whim.random() > _NOTICES_THE_DISCARD or not takes_eagerly(search, seat, after, choice):
        return "draw"
    state, discard = choice["state"], choice["discard"]
    loose = loose_cards(search, after, state)
    # Any loose card may go, but never a joker, a card of a meld or the card just taken.
    throws = [card for card in NATURALS if loose >> card & 1]
    if throws and not taking and whim.random() > _THINKS_ABOUT_THROWING:
        discard = throws[int(whim.random() * len(throws))]
    return move_text(taking, steps_to(search, state, len(view.table)), discard)
