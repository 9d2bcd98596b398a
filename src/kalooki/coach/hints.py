"""A hint: a nudge, the expert's move, its second choice, and the reasons for them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kalooki.cards import DRAW, JOKER, Add, Card, Lay, Move, Swap, spaced
from kalooki.coach.danger import percent_risks
from kalooki.coach.outcome import Outcome
from kalooki.coach.reasons import Kind, explain
from kalooki.coach.reasons.laying import about_laying
from kalooki.notation import parse_move
from kalooki.players import evaluate, solve
from kalooki.rules import Draft, View, start_draft
from kalooki.rules.scoring import Ending, penalty_of
from kalooki.words import Message

_NUDGES = {Swap: "coach.nudge-swap", Lay: "coach.nudge-meld", Add: "coach.nudge-add"}
# A second choice that costs fewer points than this, for no clear reason, is called about as good.
_CLOSE = 1.0


@dataclass(frozen=True)
class RunnerUp:
    """The second choice, and how much less it is worth. It has no reason if it is about as good."""

    move: str
    cost: float
    reason: Kind | None
    why: Message | None


@dataclass(frozen=True)
class Hint:
    """`runner_up` is None if the move goes out, or is the only legal one."""

    nudge: Message
    move: Move
    reasons: list[Message]
    runner_up: RunnerUp | None


def advise(view: View) -> Hint:
    best, *others = evaluate(view)
    chosen, second = Outcome(view, parse_move(best.move)), None
    if others:
        second = _runner_up(chosen, others[0].move, best.value - others[0].value)
    if chosen.draws:
        return Hint(Message("coach.nudge-draw"), DRAW, list(_about_drawing(chosen)), second)
    draft = start_draft(view).play(chosen.move)
    reasons = list(_about_turn(chosen, draft, second))
    return Hint(Message(_nudge(view, draft)), chosen.move, reasons, second)


def _runner_up(chosen: Outcome, move: str, cost: float) -> RunnerUp:
    found, cost = explain(chosen.view, parse_move(move), chosen.move), round(cost, 1)
    if not cost or (found.kind == "unclear" and cost < _CLOSE):
        return RunnerUp(move, cost, None, None)
    return RunnerUp(move, cost, found.kind, found.why)


def _nudge(view: View, draft: Draft) -> str:
    if draft.ending:
        return "coach.nudge-out"
    if draft.taken:
        return "coach.nudge-take"
    if draft.opened and not draft.was_opened:
        return "coach.nudge-open"
    for kind, nudge in _NUDGES.items():
        if any(isinstance(step, kind) for step in draft.steps):
            return nudge
    return "coach.nudge-hold" if _laying_more(view, draft.hand) else "coach.nudge-discard"


def _laying_more(view: View, hand: Sequence[Card]) -> Outcome | None:
    """The solver's best move, if it leaves fewer cards than this hand has."""
    most = solve(view)
    assert most
    outcome = Outcome(view, most.steps)
    return outcome if len(outcome.hand) < len(hand) else None


def _about_drawing(draw: Outcome) -> Iterator[Message]:
    """Reasons to draw. If taking is legal it is the runner-up, and is explained there instead."""
    if not solve(view := draw.view):
        yield _why_no_take(view)
    yield from _about_outs(draw)
    yield _at_risk(view, view.hand)


def _why_no_take(view: View) -> Message:
    card = str(view.discards[-1])
    if view.opened[view.to_move]:
        plays = view.rules.take == "play-card"
        return Message("coach.cannot-play" if plays else "coach.cannot-take", card=card)
    key = "coach.cannot-open.run" if view.rules.clean_run else "coach.cannot-open"
    return Message(key, card=card, needed=view.rules.opening)


def _about_turn(chosen: Outcome, draft: Draft, second: RunnerUp | None) -> Iterator[Message]:
    view = chosen.view
    if chosen.wins:
        bonus, doubled = view.rules.kalooki_bonus, ".doubled" * view.rules.kalooki_doubles
        kalooki = (bonus or doubled) and chosen.opens
        yield Message(f"coach.kalooki{doubled}", points=bonus) if kalooki else Message("coach.out")
        return
    if chosen.opens:
        yield Message("coach.opens", points=draft.laid_points, needed=view.rules.opening)
    more = _laying_more(view, chosen.hand)
    to_wait = more and about_laying(more.throwing(chosen.thrown) or more, chosen)
    if to_wait and not (second and second.reason == to_wait.kind):
        yield Message("coach.why-wait", why=to_wait.why)
    else:
        # The outs are given only when there is no reason to wait: a phone has no room for both.
        yield from _about_outs(chosen)
    yield from _about_discard(chosen)
    yield _at_risk(view, chosen.hand)


def _at_risk(view: View, hand: Sequence[Card]) -> Message:
    """What the hand would cost if a rival went out. One who has not opened would go Kalooki."""
    rivals = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
    endings: set[Ending] = {"out" if view.opened[seat] else "kalooki" for seat in rivals}
    least, *most = sorted({penalty_of(hand, ending, view.rules).total for ending in endings})
    if most:
        return Message("coach.at-risk.kalooki", points=least, most=most[0])
    if least > penalty_of(hand, "out", view.rules).total:
        return Message("coach.at-risk.only-kalooki", points=least)
    return Message("coach.at-risk", points=least)


def _about_outs(chosen: Outcome) -> Iterator[Message]:
    if len(chosen.hand) < 3:
        yield Message("coach.too-few")
    elif outs := chosen.outs:
        yield Message("coach.outs", cards=spaced(outs), count=chosen.copies(outs))


def _about_discard(chosen: Outcome) -> Iterator[Message]:
    assert chosen.thrown
    card, chance = str(chosen.thrown), percent_risks(chosen.view)[chosen.thrown]
    if chosen.thrown == JOKER:
        yield Message("coach.discard-joker")
    if not chance:
        yield Message("coach.discard-out-of-reach", card=card)
    elif chosen.thrown != JOKER and (meld := chosen.place_for(chosen.thrown)):
        yield Message("coach.discard-fits", card=card, meld=str(meld), chance=chance)
    else:
        yield Message("coach.discard-risk", card=card, chance=chance)
