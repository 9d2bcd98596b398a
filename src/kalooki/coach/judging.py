"""One finished turn, judged: what it cost, and how lucky its draw was."""

import math
import random
import statistics
from collections import Counter
from dataclasses import dataclass

from kalooki.cards import DRAW, HAND_SIZE, Move, full_pack, move_text, moves_of
from kalooki.players import expert, solve
from kalooki.rules import Deal, View, view_seed
from kalooki.rules.unchecked import changed

# Stored reviews name the method that made them: count on whenever a figure here would change.
METHOD = 2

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


def judge_turn(deal: Deal, turn: str | Move) -> Judged:
    seat, after = deal.to_move, deal.play_turn(turn)
    played = after.history[-1].steps
    first, *rest = moves_of(played)
    best, costs, missed_win = _compared(deal.view(seat), first)
    luck = 0.0
    if rest:
        # The choice to draw is judged before the card is known, and the rest after.
        best_rest, more, missed_later = _compared(deal.play(DRAW).view(seat), rest[0])
        if best == DRAW or (missed_later and not missed_win):
            best = DRAW + best_rest
        costs = [one + other for one, other in zip(costs, more, strict=True)]
        missed_win, luck = missed_win or missed_later, _draw_luck(deal)
    if after.result and after.result.winner == seat:
        best, costs, missed_win = played, [0.0] * len(costs), False
    cost, noise = statistics.fmean(costs), statistics.stdev(costs) / math.sqrt(len(costs))
    mistake = missed_win or cost > max(_FLOOR, _ERRORS * noise)
    texts = move_text(played), move_text(best if cost or missed_win else played)
    cost, noise, luck = round(cost, 2), round(noise, 2), round(luck, 2)
    return Judged(seat, *texts, cost, noise, mistake, missed_win, luck, outlook(after))


def _compared(view: View, played: Move) -> tuple[Move, list[float], bool]:
    """The best move, what `played` costs by each member's opinion, and whether it misses a win."""
    exact = solve(view)
    best = exact.steps if exact and exact.ending else expert.move(view)
    ideal, actual = expert.value_of(view, best), expert.value_of(view, played)
    costs = [one - other for one, other in zip(ideal.opinions, actual.opinions, strict=True)]
    missed_win = ideal.wins and not actual.wins
    if sum(costs) <= 0:
        return best if missed_win else played, [0.0] * len(costs), missed_win
    return best, costs, missed_win


def _draw_luck(deal: Deal) -> float:
    """The card drawn, against the mean of all that the stock really held."""
    stock = Counter(deal.stock)
    cards = sorted(stock)
    values = dict(zip(cards, expert.values_of_draws(deal.view(deal.to_move), cards), strict=True))
    return values[deal.stock[0]] - sum(values[c] * stock[c] for c in cards) / len(deal.stock)


def dealt_luck(start: Deal) -> list[float]:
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
    return expert.standing(view).margin
