"""`expert`: judges many ways to lay, hold back and throw by a learnt value, in points."""

from collections.abc import Sequence
from dataclasses import dataclass

from kalooki.cards import DRAW, Card, Move, move_text
from kalooki.engine.interface import MEMBERS, NO_CARD, WIN_BONUS, Answer, Question
from kalooki.players.backend import ask
from kalooki.players.packing import pack_after, pack_view
from kalooki.players.unpacking import move_of
from kalooki.rules import View, mover, start_draft
from kalooki.rules.scoring import Ending, penalty_for, winners_score

# Unseen cards average 7.3 points, and those kept after an opening a little less.
_A_CARD = {False: 7.7, True: 6.0}


@dataclass(frozen=True, slots=True)
class Candidate:
    """A move, and its `value`: the expected margin, plus a bonus for the chance to win."""

    move: str
    value: float


@dataclass(frozen=True)
class Value:
    """A move's expected margin in points, as each member of the network sees it."""

    opinions: tuple[float, ...]
    wins: bool = False

    @property
    def margin(self) -> float:
        return sum(self.opinions) / len(self.opinions)


def move(view: View, hurry: bool = False) -> Move:
    """In a hurry, one member of the network looks at a handful of candidates."""
    question = pack_view(view)
    question.hurry = hurry
    return _move(question, ask("expert", "expert_moves", question)[0])


def evaluate(view: View) -> list[Candidate]:
    """The moves that the expert weighs, best first. One that goes out has no rivals."""
    mover(view)
    question = pack_view(view)
    question.runners_up = True
    answers = ask("expert", "expert_moves", question)
    values: dict[str, float] = {}
    for answer in sorted(answers, key=lambda answer: -answer.score):
        value = _winnings(view) + WIN_BONUS if answer.goes_out else answer.score
        values.setdefault(move_text(_move(question, answer)), value)
    return [Candidate(*candidate) for candidate in values.items()]


def value_of(view: View, played: Move) -> Value:
    """The value of any legal move of the view's seat. A draw is judged before its card is known."""
    if played == DRAW:
        return standing(view)
    draft = start_draft(view).play(played).finish()
    if draft.ending:
        return Value((_winnings(view),) * MEMBERS, wins=True)
    return _value(pack_after(view, draft))


def standing(view: View) -> Value:
    """The value of a seat's hand between turns, as if it were about to draw."""
    return _value(pack_view(view))


def values_of_draws(view: View, cards: Sequence[Card]) -> list[float]:
    """The margin that a seat about to draw would have after each of these cards, quickly judged."""
    margins = []
    for card in cards:
        question = pack_view(view, drawn=card)
        question.hurry = True
        [best] = ask("expert", "expert_moves", question)
        margins.append(_winnings(view) if best.goes_out else best.margin)
    return margins


def _value(question: Question) -> Value:
    return Value(tuple(ask("expert", "standing", question)[0].opinions))


def _move(question: Question, answer: Answer) -> Move:
    return DRAW if answer.discard == NO_CARD else move_of(answer, question)


def _winnings(view: View) -> float:
    """A rough margin for going out."""
    ending: Ending = "out" if view.opened[view.to_move] else "kalooki"
    costs = [
        penalty_for((round(size * _A_CARD[opened]),), opened, ending, view.rules).total
        for seat, (size, opened) in enumerate(zip(view.hand_sizes, view.opened, strict=True))
        if size and seat != view.to_move
    ]
    return sum(costs) / len(costs) - winners_score(ending, view.rules)
