"""The luck that each seat had in a finished deal, and its expected margin after each turn.

Both come from one function, the value of a deal with every hand face up. See docs/luck.md.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from kalooki.engine.luck.interface import BySeat, FaceUpQuestion
from kalooki.players.backend import ask_face_up
from kalooki.players.packing import pack_deal
from kalooki.players.weights import LUCK_WEIGHTS, weights_version
from kalooki.rules import Deal

# A stored review is computed again if this differs. Raise the number whenever a change here alters
# a figure.
LUCK_VERSION = f"4-{weights_version(LUCK_WEIGHTS)}"


@dataclass(frozen=True)
class Stroke:
    """One stroke of luck: what one chance event gave each seat."""

    turn: int  # 0 for the cards dealt
    seat: int | None  # whose turn it was
    kind: str  # "dealt", "draw", or "lie" for where the hidden cards lay
    points: list[float]  # for each seat


@dataclass(frozen=True)
class Luck:
    strokes: list[Stroke]
    graph: list[list[float | None]]  # each seat's expected margin, at first and after each turn
    # For each turn, what it gained each seat over the expert's, on the hands that might have been.
    effects: list[list[float]]

    def __add__(self, later: "Luck") -> "Luck":
        return Luck(
            self.strokes + later.strokes, self.graph + later.graph, self.effects + later.effects
        )


def measure_luck(deal: Deal) -> Luck:
    return luck_between(positions_of(deal))


def positions_of(deal: Deal) -> list[Deal]:
    """A deal at its start, and after each turn."""
    return [each for each in deal.replay() if each.phase != "play"]


def luck_between(positions: Sequence[Deal]) -> Luck:
    """The luck of consecutive turns. Adding up adjoining stretches gives the whole deal's luck."""
    first, last = positions[0], positions[-1]
    seats = [seat for seat, hand in enumerate(first.hands) if hand]

    def by_seat(packed: BySeat) -> list[float]:
        found = dict(zip(seats, packed.points, strict=False))
        return [round(found.get(seat, 0.0), 2) for seat in range(len(first.hands))]

    strokes, graph, effects = [], [], []
    packed = pairwise(pack_deal(position, seats) for position in positions)
    for number, (before, after) in enumerate(packed, len(first.history) + 1):
        past, asked = last.history[number - 1], FaceUpQuestion()
        asked.turn.before, asked.turn.after, asked.turn.drew = before, after, past.taken is None
        turn = ask_face_up(asked).turn
        outlook = by_seat(turn.outlook)
        graph.append([round(own, 1) if seat in seats else None for seat, own in enumerate(outlook)])
        effects.append(by_seat(turn.play))
        if number == 1:
            # Every seat's expected margin is zero before the deal, so all of this outlook is luck.
            strokes.append(Stroke(0, None, "dealt", outlook))
        for kind, luck in (("draw", turn.draw), ("lie", turn.lie)):
            if any(points := by_seat(luck)):
                strokes.append(Stroke(number, past.seat, kind, points))
    return Luck(
        strokes, [*graph, margins(last.result.penalties)] if last.result else graph, effects
    )


def margins(penalties: Sequence[int | None]) -> list[float | None]:
    paid = [penalty for penalty in penalties if penalty is not None]
    return [
        None if own is None else round((sum(paid) - own) / (len(paid) - 1) - own, 1)
        for own in penalties
    ]
