"""How a deal ended."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from kalooki.cards import Card, HouseRules, Lay
from kalooki.rules.scoring import Ending, penalty_of, winners_score
from kalooki.rules.view import View

Hands = Sequence[Sequence[Card]]


@dataclass(frozen=True, slots=True)
class Result:
    """How a deal ended. A seat that was not dealt in has the penalty None."""

    winner: int | None
    ending: Ending
    penalties: tuple[int | None, ...]

    def to_json(self) -> dict[str, Any]:
        return {"winner": self.winner, "ending": self.ending, "penalties": list(self.penalties)}


def result_of_win(hands: Hands, winner: int, ending: Ending, rules: HouseRules) -> Result:
    costs = [penalty_of(hand, ending, rules).total if hand else None for hand in hands]
    costs[winner] = winners_score(ending, rules)
    return Result(winner, ending, tuple(costs))


def result_of_void(hands: Hands) -> Result:
    return Result(None, "void", tuple(0 if hand else None for hand in hands))


def result_shown(view: View, hands: Hands) -> Result:
    """The result of a finished deal, from its view and hands. `view.to_move` is any winner."""
    if hands[view.to_move]:
        return result_of_void(hands)
    earlier = (past.steps for past in view.history[:-1] if past.seat == view.to_move)
    was_opened = any(isinstance(step, Lay) for steps in earlier for step in steps)
    return result_of_win(hands, view.to_move, "out" if was_opened else "kalooki", view.rules)
