"""`expert`: judges many ways to lay, hold back and throw by a learnt value, in points."""

from dataclasses import dataclass

from kalooki.cards import DRAW, Card, Move, Refusal, move_text
from kalooki.engine.interface import NO_CARD, Answer, Question
from kalooki.players.backend import ask
from kalooki.players.packing import pack_after, pack_view
from kalooki.players.stakes import stakes
from kalooki.players.unpacking import move_of
from kalooki.rules import View, mover, start_draft

# What `strong` would give up to lay a card now, in points.
_EAGERNESS = 2.1


@dataclass(frozen=True, slots=True)
class Candidate:
    """A move, and its `value`: the expected margin, plus a bonus for the chance to win.

    In a match it is what the move does for the seat's place, on about the same scale.
    """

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
    question = _question(view)
    question.hurry = hurry
    return _move(question, ask("expert", "expert_moves", question)[0])


def strong_move(view: View) -> Move:
    """`strong` judges as the expert does in a hurry, but likes to see its cards on the table."""
    question = _question(view)
    question.hurry, question.eagerness = True, _EAGERNESS
    return _move(question, ask("expert", "expert_moves", question)[0])


def evaluate(view: View) -> list[Candidate]:
    """The moves that the expert weighs, best first. One that goes out has no rivals."""
    mover(view)
    question = _question(view)
    question.runners_up = True
    answers = ask("expert", "expert_moves", question)
    values: dict[str, float] = {}
    for answer in sorted(answers, key=lambda answer: -answer.score):
        values.setdefault(move_text(_move(question, answer)), answer.score)
    return [Candidate(*candidate) for candidate in values.items()]


def discard_risks(view: View) -> dict[Card, float]:
    """For each card in the hand, the chance that the next player takes it if it is thrown now."""
    mover(view)
    if view.phase == "draw":
        raise Refusal("out-of-order", "start")
    risks = {answer.discard: answer.risk for answer in ask("expert", "risks", pack_view(view))}
    return {card: risks[card] for card in view.hand}


def value_of(view: View, played: Move, offering: Card | None = None) -> Value:
    """The value of any legal move of the view's seat. A draw is judged before its card is known.

    `offering` is a card that the next player is to see in place of the discard.
    """
    if played == DRAW:
        return standing(view)
    draft, question = start_draft(view).play(played).finish(), pack_view(view)
    question.drawing, question.left = False, pack_after(view, draft)
    question.left.top = offering or question.left.top
    return _value(question, wins=bool(draft.ending))


def standing(view: View) -> Value:
    """The value of a seat's hand between turns, as if it were about to draw."""
    question = pack_view(view)
    question.drawing = True
    return _value(question)


def _question(view: View) -> Question:
    question = pack_view(view)
    question.stakes[:] = stakes(view)
    return question


def _value(question: Question, wins: bool = False) -> Value:
    return Value(tuple(ask("expert", "standing", question)[0].opinions), wins)


def _move(question: Question, answer: Answer) -> Move:
    return DRAW if answer.discard == NO_CARD else move_of(answer, question)
