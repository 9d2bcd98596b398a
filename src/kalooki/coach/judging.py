"""A move or a whole turn, judged from the seat's view: what it cost, and why."""

import math
import statistics
from dataclasses import dataclass, replace
from typing import Any

from kalooki.cards import DRAW, Move, move_text, moves_of
from kalooki.coach.reasons import Kind, explain
from kalooki.notation import parse_move
from kalooki.players import expert, solve
from kalooki.rules import Deal, View, start_draft
from kalooki.words import Message

# A stored review is computed again if this differs. Raise it whenever a change here alters a
# figure.
METHOD = 6

# A move is a mistake if it costs more than this many standard errors of the ensemble's estimate,
# and also more than this many points, which covers the error that all its networks share.
_STANDARD_ERRORS, _LEAST_MISTAKE = 3.0, 2.5
# A missed win is always a mistake, so it costs this much even where waiting might pay.
_LEAST_MISSED_WIN = 1.0


@dataclass(frozen=True)
class Judged:
    """The verdict on a move, from what its seat saw. Only a `mistake` has `reason` and `why`."""

    seat: int
    played: str
    best: str
    cost: float
    noise: float
    mistake: bool
    missed_win: bool
    reason: Kind | None
    why: Message | None

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Judged":
        return replace(Judged(**data), why=data["why"] and Message.from_json(data["why"]))


@dataclass(frozen=True)
class _Decision:
    view: View
    played: Move
    best: Move
    costs: list[float]  # one from each network of the ensemble
    missed_win: bool


def judge_move(view: View, move: str | Move) -> Judged:
    """One move: a draw, the rest of a turn, or a turn that takes. Raises `Refusal`."""
    steps = parse_move(move) if isinstance(move, str) else move
    if steps != DRAW or view.phase != "draw":
        steps = tuple(start_draft(view).play(steps).finish().steps)
    decision = _judge_decision(view, steps)
    return _verdict([decision], decision, steps, decision.best)


def judge_turn(deal: Deal, turn: str | Move) -> Judged:
    """Judge a whole turn: the choice to draw before the card is known, and the rest after it.

    The two costs are added. `best` and `why` are about the worse of the two decisions.
    """
    seat, after = deal.to_move, deal.play_turn(turn)
    played = after.history[-1].steps
    if after.result and after.result.winner == seat:
        text = move_text(played)
        return Judged(seat, text, text, 0.0, 0.0, False, False, None, None)
    first, *rest = moves_of(played)
    decisions = [_judge_decision(deal.view(seat), first)]
    decisions += [_judge_decision(deal.play(DRAW).view(seat), move) for move in rest]
    worst = max(decisions, key=lambda each: math.inf if each.missed_win else sum(each.costs))
    return _verdict(decisions, worst, played, DRAW * (worst.view.phase == "play") + worst.best)


def _judge_decision(view: View, played: Move) -> _Decision:
    exact = solve(view)
    best = exact.steps if exact and exact.ending else expert.move(view)
    ideal, actual = expert.value_of(view, best), expert.value_of(view, played)
    costs = [
        one - other for one, other in zip(ideal.member_margins, actual.member_margins, strict=True)
    ]
    missed_win = ideal.wins and not actual.wins
    least = _LEAST_MISSED_WIN * missed_win
    if statistics.fmean(costs) <= least or actual.wins:
        best, costs = best if missed_win else played, [least] * len(costs)
    return _Decision(view, played, best, costs, missed_win)


def _verdict(decisions: list[_Decision], worst: _Decision, played: Move, best: Move) -> Judged:
    costs = [sum(parts) for parts in zip(*(each.costs for each in decisions), strict=True)]
    cost, noise = statistics.fmean(costs), statistics.stdev(costs) / math.sqrt(len(costs))
    mistake = worst.missed_win or cost > max(_LEAST_MISTAKE, _STANDARD_ERRORS * noise)
    reason = explain(worst.view, worst.played, worst.best) if mistake else None
    return Judged(
        seat=worst.view.to_move,
        played=move_text(played),
        best=move_text(best if cost else played),
        cost=round(cost, 2),
        noise=round(noise, 2),
        mistake=mistake,
        missed_win=worst.missed_win,
        reason=reason.kind if reason else None,
        why=reason.why if reason else None,
    )
