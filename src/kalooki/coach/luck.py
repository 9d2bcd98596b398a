"""What chance gave each seat in a finished deal, and who stood how after each turn."""

import random
import statistics
from collections import Counter
from dataclasses import dataclass

from kalooki.cards import HAND_SIZE, full_pack
from kalooki.players import expert
from kalooki.rules import Deal, View, view_seed
from kalooki.rules.unchecked import changed

_RANDOM_HANDS = 300


@dataclass(frozen=True)
class Stroke:
    """One stroke of luck."""

    turn: int  # 0 for the cards dealt
    seat: int | None  # whose turn it was
    kind: str  # "dealt" or "draw"
    points: list[float]  # for each seat


@dataclass(frozen=True)
class Luck:
    strokes: list[Stroke]
    graph: list[list[float | None]]  # each seat's expected margin, at first and after each turn


def measure_luck(deal: Deal) -> Luck:
    positions = [each for each in deal.replay() if each.phase != "play"]
    start = positions[0]
    hands = [_shared(start, seat, luck) for seat, luck in enumerate(_dealt_luck(start))]
    strokes = [Stroke(0, None, "dealt", [sum(each) for each in zip(*hands, strict=True)])]
    for number, (before, past) in enumerate(zip(positions, deal.history, strict=False), 1):
        luck = 0.0 if past.taken else round(_draw_luck(before), 2)
        strokes.append(Stroke(number, past.seat, "draw", _shared(start, past.seat, luck)))
    return Luck(strokes, [_outlook(each) for each in positions])


def _shared(start: Deal, mover: int, points: float) -> list[float]:
    """What one seat gains, the others lose between them."""
    rivals = sum(map(bool, start.hands)) - 1
    return [points if seat == mover else -points / rivals for seat in range(len(start.hands))]


def _draw_luck(deal: Deal) -> float:
    """The card drawn, against the mean of all that the stock really held."""
    stock = Counter(deal.stock)
    cards = sorted(stock)
    values = dict(zip(cards, expert.values_of_draws(deal.view(deal.to_move), cards), strict=True))
    return values[deal.stock[0]] - sum(values[c] * stock[c] for c in cards) / len(deal.stock)


def _dealt_luck(start: Deal) -> list[float]:
    """Each seat's first hand, against hands dealt at random."""
    luck = []
    for seat, hand in enumerate(start.hands):
        view = start.view(seat)
        pack = list((Counter(full_pack(start.rules.jokers)) - Counter(view.discards)).elements())
        deals = random.Random(view_seed(view))
        others = (tuple(deals.sample(pack, HAND_SIZE)) for _ in range(_RANDOM_HANDS))
        if hand:
            usual = statistics.fmean(_margin(changed(view, hand=other)) for other in others)
            luck.append(round(_margin(view) - usual, 2))
        else:
            luck.append(0.0)
    return luck


def _outlook(deal: Deal) -> list[float | None]:
    """Each seat's own estimate, shifted so that they sum to zero as margins do."""
    if deal.result:
        return margins(deal.result.penalties)
    own = [_margin(deal.view(seat)) if hand else None for seat, hand in enumerate(deal.hands)]
    mean = statistics.fmean(value for value in own if value is not None)
    return [None if value is None else round(value - mean, 1) for value in own]


def margins(penalties: tuple[int | None, ...]) -> list[float | None]:
    paid = [penalty for penalty in penalties if penalty is not None]
    return [
        None if own is None else round((sum(paid) - own) / (len(paid) - 1) - own, 1)
        for own in penalties
    ]


def _margin(view: View) -> float:
    return expert.standing(view).margin
