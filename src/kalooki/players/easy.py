"""`easy`: a beginner. It lays what it has, but counts no cards and often overlooks the discard."""

import random

from kalooki.cards import DRAW, Move
from kalooki.players.backend import ask
from kalooki.players.packing import pack_live
from kalooki.players.unpacking import cards_in, move_of
from kalooki.rules import View, view_seed

_CHANCE_TO_NOTICE_A_TAKE = 0.55
_CHANCE_TO_DISCARD_WELL = 0.45


def move(view: View) -> Move:
    question, taking = pack_live(view), view.phase == "draw"
    answers = ask("solver", "eager_move", question)
    if not answers:
        return DRAW
    [answer], chance = answers, random.Random(view_seed(view))
    if taking and chance.random() > _CHANCE_TO_NOTICE_A_TAKE:
        return DRAW
    # A careless discard is any loose card. It is never a joker, and never follows a take.
    throws = cards_in(answer.loose)
    if throws and not taking and chance.random() > _CHANCE_TO_DISCARD_WELL:
        answer.discard = throws[int(chance.random() * len(throws))]
    return move_of(answer, question)
