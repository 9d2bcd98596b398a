"""`normal`: lays what it can, counts the live cards, and never misses a win."""

from kalooki.engine.heuristics import Choice, plays_eagerly, takes_eagerly
from kalooki.engine.packing import pack_view, room, search_room
from kalooki.engine.seat import Seat
from kalooki.engine.wording import move_text, steps_to
from kalooki.rules import View


def move(view: View) -> str:
    search, seat, choice = search_room(), pack_view(view), room(Choice)
    taking = view.phase == "draw"
    if not taking:
        plays_eagerly(search, seat, room(Seat), choice)
    elif not takes_eagerly(search, seat, room(Seat), choice):
        return "draw"
    return move_text(taking, steps_to(search, choice["state"], len(view.table)), choice["discard"])
