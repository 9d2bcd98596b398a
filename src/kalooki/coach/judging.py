"""One finished turn, judged: what it cost."""

import math
import statistics
from dataclasses import dataclass

from kalooki.cards import DRAW, Move, move_text, moves_of
from kalooki.players import expert, solve
from kalooki.rules import Deal, View

# Stored reviews name the method that made them: count on whenever a figure here would change.
METHOD = 2

# A mistake costs more than this many standard errors of the estimate, and more than a floor that
# covers the error which the network's members share.
_ERRORS, _FLOOR = 3.0, 2.5


@dataclass(frozen=True)
class Judged:
    """All of it follows from what the seat saw."""

    seat: int
    played: str
    best: str
    cost: float
    noise: float
    mistake: bool
    missed_win: bool


def judge_turn(deal: Deal, turn: str | Move) -> Judged:
    seat, after = deal.to_move, deal.play_turn(turn)
    played = after.history[-1].steps
    first, *rest = moves_of(played)
    best, costs, missed_win = _compared(deal.view(seat), first)
    if rest:
        # The choice to draw is judged before the card is known, and the rest after.
        best_rest, more, missed_later = _compared(deal.play(DRAW).view(seat), rest[0])
        if best == DRAW or (missed_later and not missed_win):
            best = DRAW + best_rest
        costs = [one + other for one, other in zip(costs, more, strict=True)]
        missed_win = missed_win or missed_later
    if after.result and after.result.winner == seat:
        best, costs, missed_win = played, [0.0] * len(costs), False
    cost, noise = statistics.fmean(costs), statistics.stdev(costs) / math.sqrt(len(costs))
    mistake = missed_win or cost > max(_FLOOR, _ERRORS * noise)
    texts = move_text(played), move_text(best if cost or missed_win else played)
    return Judged(seat, *texts, round(cost, 2), round(noise, 2), mistake, missed_win)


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
