"""`normal`: lays what it can, counts the live cards, and never misses a win."""

from kalooki.cards import DRAW, Move
from kalooki.players.backend import ask
from kalooki.players.packing import pack_live
from kalooki.players.unpacking import move_of
from kalooki.rules import View


def move(view: View) -> Move:
    answers = ask("solver", "eager_move", question := pack_live(view))
    return move_of(answers[0], question) if answers else DRAW
