"""`expert` and `strong`: they value many ways to lay and to discard with trained networks."""

from dataclasses import dataclass

from kalooki.cards import DRAW, Card, Move, Refusal, move_text
from kalooki.engine.state.interface import NO_CARD, Answer, Question
from kalooki.players.backend import ask
from kalooki.players.packing import pack_view
from kalooki.players.stakes import stakes
from kalooki.players.unpacking import move_of
from kalooki.rules import View, mover, start_draft

# The points that `strong` adds to a move's value for each card that it lays.
_EAGERNESS = 2.3


@dataclass(frozen=True, slots=True)
class Candidate:
    """A move, and its `value`: the expected margin, plus a bonus for the chance to win.

    In a match, the value is what the move does for the seat's final place, on about the same scale.
    """

    move: str
    value: float


@dataclass(frozen=True)
class Value:
    """A move's expected margin in points, from each network of the ensemble."""

    member_margins: tuple[float, ...]
    wins: bool = False

    @property
    def margin(self) -> float:
        return sum(self.member_margins) / len(self.member_margins)


def move(view: View, hurry: bool = False) -> Move:
    """The expert's move. In a `hurry`, it uses one network and tries only a few candidates."""
    question = _question(view)
    question.hurry = hurry
    return _move(question, ask("expert", "expert_moves", question)[0])


def strong_move(view: View) -> Move:
    """`strong` plays as the expert does in a hurry, but prefers to lay its cards early."""
    question = _question(view)
    question.hurry, question.eagerness = True, _EAGERNESS
    return _move(question, ask("expert", "expert_moves", question)[0])


def evaluate(view: View) -> list[Candidate]:
    """The moves that the expert considers, best first. If one goes out, it is the only one."""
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
    """The value of any legal move of the view's seat. A draw is valued before its card is known.

    With `offering`, the hand is the same, but the next player is offered that card instead.
    """
    if played == DRAW:
        return standing(view)
    draft = start_draft(view).play(played).finish()
    question = pack_view(view, draft)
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
    return Value(tuple(ask("expert", "standing", question)[0].member_margins), wins)


def _move(question: Question, answer: Answer) -> Move:
    return DRAW if answer.discard == NO_CARD else move_of(answer, question)
