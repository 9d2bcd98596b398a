"""`easy`: a beginner. It lays what it has, but counts no cards and often overlooks the discard."""

import random

from kalooki.cards import DRAW, Move
from kalooki.players.backend import ask
from kalooki.players.packing import pack_live
from kalooki.players.unpacking import cards_in, move_of
from kalooki.rules import View, view_seed

_NOTICES_THE_DISCARD = 0.55
_THINKS_ABOUT_THROWING = 0.45


def move(view: View) -> Move:
    question, taking = pack_live(view), view.phase == "draw"
    answers = ask("solver", "eager_move", question)
    if not answers:
        return DRAW
    [answer], whim = answers, random.Random(view_seed(view))
    if taking and whim.random() > _NOTICES_THE_DISCARD:
        return DRAW
    # Any loose card may go, but never a joker, a card of a meld or the card just taken.
    throws = cards_in(answer.loose)
    if throws and not taking and whim.random() > _THINKS_ABOUT_THROWING:
        answer.discard = throws[int(whim.random() * len(throws))]
    return move_of(answer, question)
