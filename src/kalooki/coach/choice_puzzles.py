"""Puzzles that ask what a deal asks: which card to discard, whether to take, and whether to open.

A position comes from a deal between computer players. The expert must find one answer clearly best,
and play-outs to the end of the deal must then agree.
"""

import math
import statistics
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from random import Random
from typing import Literal

from kalooki.cards import HouseRules
from kalooki.coach.judging import Judged, judge_move
from kalooki.coach.outcome import Outcome
from kalooki.coach.reasons import explain
from kalooki.notation import parse_move
from kalooki.players import Level, choose, evaluate, solve
from kalooki.players.play_outs import can_play_out, play_outs
from kalooki.rules import Deal, View
from kalooki.words import Message

Question = Literal["discard", "take", "open"]

# By how many points the expert must prefer the answer, before any play-outs are spent on it.
_LEAST_GAP = 4.0
# Play-outs come in batches, until the answer leads each rival by this many standard errors.
_BATCH, _MOST_BATCHES, _STANDARD_ERRORS = 64, 5, 2.5
# Where the search gives up, since some rules make a question pointless. Past half of the positions
# it takes either answer.
_MOST_POSITIONS, _MOST_PLAYED_OUT = 3000, 8
_RIVALS: tuple[Level, ...] = ("normal", "strong")


@dataclass(frozen=True)
class ChoicePuzzle:
    """`rivals` are the best moves that answer the question otherwise."""

    question: Question
    deal: Deal
    solution: str
    rivals: tuple[str, ...]
    why: Message

    def judge(self, move: str) -> Judged:
        """Only the question is judged, and not the rest of the turn. Raises `Refusal`."""
        view = self.deal.view(0)
        judged, best = judge_move(view, move), parse_move(self.solution)
        played = parse_move(judged.played)
        answers = {_answer(self.question, Outcome(view, each)) for each in (played, best)}
        if len(answers) == 1:
            return replace(judged, mistake=False, reason=None, why=None)
        reason = explain(view, played, best)
        return replace(judged, best=self.solution, mistake=True, reason=reason.kind, why=reason.why)


@lru_cache(maxsize=64)
def make_choice_puzzle(question: Question, seed: int, rules: HouseRules) -> ChoicePuzzle | None:
    """The same arguments always give the same puzzle, or None if the search finds none."""
    rng = Random(f"{question} {seed}")
    # Otherwise it would nearly always be right to draw, and to wait.
    says_yes = rng.random() < 0.5

    def promising() -> Iterator[ChoicePuzzle]:
        for number, deal in enumerate(islice(_positions(rng, rules), _MOST_POSITIONS)):
            takes_either = question == "discard" or number > _MOST_POSITIONS / 2
            if puzzle := _posed(question, deal, None if takes_either else says_yes):
                yield puzzle

    return next(filter(_play_outs_agree, islice(promising(), _MOST_PLAYED_OUT)), None)


def _positions(rng: Random, rules: HouseRules) -> Iterator[Deal]:
    """Seat 0's decisions in one deal after another, from its second turn on."""
    while True:
        players = rng.randint(2, 4)
        levels: list[Level] = ["expert", *(rng.choice(_RIVALS) for _ in range(players - 1))]
        deal = Deal.shuffled(players, seed=rng.getrandbits(48), rules=rules)
        while not deal.result and not deal.restocks:
            if deal.to_move == 0 and len(deal.history) >= players:
                yield deal
            deal = deal.play(choose(deal.view(deal.to_move), levels[deal.to_move]))


def _answer(question: Question, outcome: Outcome) -> object:
    if question == "discard":
        return outcome.thrown
    return not outcome.draws if question == "take" else outcome.opens


def _arises(question: Question, view: View) -> bool:
    if (view.phase == "draw") != (question == "take") or not can_play_out(view):
        return False
    most = solve(view)
    if not most or most.ending:
        return False
    can_lay = len(most.steps) > 1
    if question == "discard":
        return not can_lay
    return question == "take" or (can_lay and not view.opened[0])


def _posed(question: Question, deal: Deal, wanted: bool | None) -> ChoicePuzzle | None:
    """A puzzle, if the expert clearly prefers an answer, and the coach can say why."""
    if not _arises(question, view := deal.view(0)):
        return None
    first, *others = evaluate(view)
    best = Outcome(view, parse_move(first.move))
    answer = _answer(question, best)
    differing = (
        each for each in others if _answer(question, Outcome(view, parse_move(each.move))) != answer
    )
    rivals = list(islice(differing, 2 if question == "discard" else 1))
    if wanted not in (None, answer) or not rivals or first.value - rivals[0].value < _LEAST_GAP:
        return None
    # With one spare card there is nothing to ask.
    if question == "discard" and len(best.loose) < 2:
        return None
    reason = explain(view, parse_move(rivals[0].move), best.move)
    if reason.kind == "unclear":
        return None
    return ChoicePuzzle(question, deal, first.move, tuple(each.move for each in rivals), reason.why)


def _play_outs_agree(puzzle: ChoicePuzzle) -> bool:
    leads: dict[str, list[float]] = {rival: [] for rival in puzzle.rivals}
    for batch in range(1, _MOST_BATCHES + 1):
        best, *others = play_outs(puzzle.deal.view(0), [puzzle.solution, *leads], _BATCH, batch)
        for lead, margins in zip(leads.values(), others, strict=True):
            lead += (own - other for own, other in zip(best, margins, strict=True))
        sureness = {rival: _standard_errors(lead) for rival, lead in leads.items()}
        if min(sureness.values()) < _STANDARD_ERRORS * (batch - 2) / _MOST_BATCHES:
            return False
        leads = {rival: leads[rival] for rival in leads if sureness[rival] < _STANDARD_ERRORS}
        if not leads:
            return True
    return False


def _standard_errors(leads: list[float]) -> float:
    error = statistics.stdev(leads) / math.sqrt(len(leads))
    return statistics.fmean(leads) / error if error else 0
