"""What moves lead to when they are played on, against guesses at the hidden cards."""

from collections.abc import Sequence

from kalooki.cards import DRAW, MOST_TURNS
from kalooki.engine.luck.interface import MOST_MOVES, MOST_PLAY_OUTS, FaceUpQuestion
from kalooki.notation import parse_move
from kalooki.players.backend import ask_face_up
from kalooki.players.packing import pack_deal
from kalooki.rules import Deal, View


def can_play_out(view: View) -> bool:
    """The guesses ignore what a restock reveals, so none may have happened or be due."""
    return not view.restocks and view.stock_size > 1


def play_outs(
    view: View, moves: Sequence[str], count: int, seed: int, rounds: int = MOST_TURNS
) -> list[list[float]]:
    """The seat's margins after each move, with the hurried expert playing on for everyone.

    The lists pair up: the same place in each has the same hidden cards. No move may go out.
    After so many `rounds`, a network's estimate stands in for the rest of the deal.
    """
    if not (can_play_out(view) and 0 < len(moves) <= MOST_MOVES and count <= MOST_PLAY_OUTS):
        raise ValueError("these play-outs are beyond the kernels' limits")
    deal, question = Deal.sample(view, seed), FaceUpQuestion()
    seats, asked = [seat for seat, hand in enumerate(deal.hands) if hand], question.play_outs
    asked.before, asked.drawing = pack_deal(deal, seats), view.phase == "draw"
    asked.moves, asked.count = len(moves), count
    asked.last_turn = len(view.history) + 1 + rounds * len(seats)
    for place, move in enumerate(map(parse_move, moves)):
        asked.after[place] = asked.before if move == DRAW else pack_deal(deal.play(move), seats)
        asked.after[place].draws = move == DRAW
    margins = ask_face_up(question).play_outs.margins
    return [margins[place][:count] for place in range(len(moves))]
