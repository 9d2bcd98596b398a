"""One finished turn, judged: what it cost, and how lucky its draw was."""

import math
import random
import statistics
from collections import Counter
from dataclasses import dataclass, replace

from kalooki.cards import HAND_SIZE, full_pack, move_text, moves_of
from kalooki.notation import parse_move
from kalooki.players import best_move, choose_move, loaded_expert
from kalooki.rules import Deal, View, view_seed

# A mistake costs more than this many standard errors of the estimate, and more than a floor that
# covers the error which the network's members share.
_ERRORS, _FLOOR = 3.0, 2.5
_RANDOM_HANDS = 300


@dataclass(frozen=True)
class Judged:
    """`luck` and `outlook` use the open cards; everything else, only what the seat saw."""

    seat: int
    played: str
    best: str
    cost: float
    noise: float
    mistake: bool
    missed_win: bool
    luck: float
    outlook: list[float | None]  # each seat's expected margin after the turn


def judge_turn(deal: Deal, turn: str) -> Judged:
    seat, moves = deal.to_move, list(map(move_text, moves_of(parse_move(turn))))
    first = moves[0]
    view, after = deal.view(seat), deal.play(first)
    best, costs, missed_win = _compared(view, first)
    luck = 0.0
    if first == "draw":
        # The choice to draw is judged before the card is known, and the rest after.
        rest = moves[1]
        best_rest, more, missed_later = _compared(after.view(seat), rest)
        if best == "draw" or (missed_later and not missed_win):
            best = f"draw; {best_rest}"
        costs = [one + other for one, other in zip(costs, more, strict=True)]
        missed_win, luck, after = missed_win or missed_later, _draw_luck(deal), after.play(rest)
    if after.result and after.result.winner == seat:
        best, costs, missed_win = turn, [0.0] * len(costs), False
    cost, noise = statistics.fmean(costs), statistics.stdev(costs) / math.sqrt(len(costs))
    mistake = missed_win or cost > max(_FLOOR, _ERRORS * noise)
    best = best if cost or missed_win else turn
    cost, noise, luck = round(cost, 2), round(noise, 2), round(luck, 2)
    return Judged(seat, turn, best, cost, noise, mistake, missed_win, luck, outlook(after))


def _compared(view: View, played: str) -> tuple[str, list[float], bool]:
    """The best move, what `played` costs by each member's opinion, and whether it misses a win."""
    taken = view.discards[-1] if view.phase == "draw" else None
    hand = (*view.hand, taken) if taken else view.hand
    exact = best_move(hand, view.table, view.opened[view.to_move], view.rules, taken)
    best = exact.turn if exact and exact.ending else choose_move(view, "expert")
    ideal, actual = loaded_expert().value_of(view, best), loaded_expert().value_of(view, played)
    costs = [one - other for one, other in zip(ideal.opinions, actual.opinions, strict=True)]
    missed_win = ideal.wins and not actual.wins
    if sum(costs) <= 0:
        return best if missed_win else played, [0.0] * len(costs), missed_win
    return best, costs, missed_win


def _draw_luck(deal: Deal) -> float:
    """The card drawn, against the mean of all that the stock really held."""
    stock = Counter(deal.stock)
    cards = sorted(stock)
    values = dict(
        zip(cards, loaded_expert().values_of_draws(deal.view(deal.to_move), cards), strict=True)
    )
    return float(values[deal.stock[0]] - sum(values[c] * stock[c] for c in cards) / len(deal.stock))


def dealt_luck(start: Deal) -> list[float]:
    """Each seat's first hand, against hands dealt at random."""
    luck = []
    for seat, hand in enumerate(start.hands):
        view = start.view(seat)
        pack = list((Counter(full_pack(start.rules.jokers)) - Counter(view.discards)).elements())
        deals = random.Random(view_seed(view))
        others = (tuple(deals.sample(pack, HAND_SIZE)) for _ in range(_RANDOM_HANDS))
        if hand:
            usual = statistics.fmean(_margin(replace(view, hand=other)) for other in others)
            luck.append(round(_margin(view) - usual, 2))
        else:
            luck.append(0.0)
    return luck


def outlook(deal: Deal) -> list[float | None]:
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
    return float(loaded_expert().standing(view, drawing=True).margin)
