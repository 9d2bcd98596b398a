"""`expert`: judges many ways to lay, hold back and throw by a learnt value, in points."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from kalooki.cards import Card
from kalooki.engine.judging import Candidates, judge_moves, winnings
from kalooki.engine.network import MEMBERS, Network, evaluate
from kalooki.engine.packing import pack_view, room, search_room
from kalooki.engine.plays import NO_DUTY, Search
from kalooki.engine.prospects import Prospects
from kalooki.engine.reach import duty_of, explore
from kalooki.engine.seat import Seat, copy_seat, receive, see
from kalooki.engine.wording import move_text, steps_to
from kalooki.players.weights import LAYERS, WEIGHTS, WIN_BONUS
from kalooki.rules import View, start_draft

_WIDTH = 2


@dataclass(frozen=True)
class Value:
    """A move's expected margin in points, as each member of the network sees it."""

    opinions: tuple[float, ...]
    wins: bool = False

    @property
    def margin(self) -> float:
        return sum(self.opinions) / len(self.opinions)


def move(view: View, hurry: bool = False) -> str:
    """In a hurry, one member of the network looks at a handful of candidates."""
    seat = pack_view(view)
    if view.phase == "play":
        return _text(view, _judged(seat, NO_DUTY, hurry), False)
    net = _network(hurry)
    evaluate(net, search_room(), seat, room(Prospects), True)
    drawing = net["margin"] + WIN_BONUS * net["chance"]
    receive(seat, view.discards[-1])
    moves = _judged(seat, duty_of(seat), hurry)
    if moves["wins"] or (moves["tried"] and moves["score"][moves["best"]] > drawing):
        return _text(view, moves, True)
    return "draw"


def value_of(view: View, played: str) -> Value:
    """The value of any legal move of the view's seat. A draw is judged before its card is known."""
    if played == "draw":
        return standing(view, drawing=True)
    draft = start_draft(view).play(played).finish()
    assert draft.discarded
    if draft.ending:
        return Value((winnings(pack_view(view)),) * MEMBERS, wins=True)
    after = pack_view(view, draft)
    return _evaluated(after, drawing=False)


def standing(view: View, drawing: bool) -> Value:
    """The value of a seat's hand between turns, be it about to draw or not."""
    return _evaluated(pack_view(view), drawing)


def values_of_draws(view: View, cards: Sequence[Card]) -> list[float]:
    """The margin that a seat about to draw would have after each of these cards, quickly judged."""
    before, seat, margins = pack_view(view), room(Seat, "drawn"), []
    for card in cards:
        copy_seat(before, seat)
        receive(seat, card)
        see(seat, card)
        moves = _judged(seat, NO_DUTY, True)
        margins.append(winnings(seat) if moves["wins"] else float(moves["margin"][moves["best"]]))
    return margins


def _evaluated(seat: Seat, drawing: bool) -> Value:
    net = _network(False)
    evaluate(net, search_room(), seat, room(Prospects), drawing)
    return Value(tuple(net["margins"].tolist()))


def _judged(seat: Seat, duty: int, hurry: bool) -> Any:
    search, moves = search_room(), room(Candidates)
    moves["width"], moves["win_bonus"] = 0 if hurry else _WIDTH, WIN_BONUS
    explore(search, seat, bool(seat.opened), duty)
    inner = room(Search, "inner")
    judge_moves(_network(hurry), search, inner, seat, room(Seat), room(Prospects), moves)
    return moves


def _text(view: View, moves: Any, taking: bool) -> str:
    steps = steps_to(search_room(), moves["state"][moves["best"]], len(view.table))
    return move_text(taking, steps, moves["discard"][moves["best"]])


def _network(hurry: bool) -> Any:
    net = room(Network)
    if not net["members"]:
        with np.load(WEIGHTS) as weights:
            for name in LAYERS:
                net[name][:] = weights[name]
    net["members"] = 1 if hurry else MEMBERS
    return net
