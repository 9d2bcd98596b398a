"""A hint: a nudge, the expert's move, its second choice, and the reasons for them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kalooki.cards import DRAW, JOKER, Add, Card, Discard, Lay, Move, Swap, spaced
from kalooki.coach.danger import percent_risks
from kalooki.coach.outcome import Outcome
from kalooki.coach.reasons import Kind, explain, figures_of
from kalooki.coach.reasons.laying import about_laying
from kalooki.coach.reasons.takes import missed_take
from kalooki.notation import parse_move
from kalooki.players import best_melds, evaluate, solve
from kalooki.rules import Draft, View, start_draft
from kalooki.rules.scoring import Ending, penalty_of
from kalooki.words import Message

_NUDGES = {Swap: "coach.nudge-swap", Lay: "coach.nudge-meld", Add: "coach.nudge-add"}
# A second choice that costs fewer points than this, for no clear reason, is called about as good.
_CLOSE = 1.0


@dataclass(frozen=True)
class RunnerUp:
    """The second choice, and how much less it is worth. One about as good has no `reason`."""

    move: str
    cost: float
    reason: Kind | None
    why: Message | None
    figures: Message | None


@dataclass(frozen=True)
class Hint:
    """`why` is one plain sentence, and `figures` are for those who want more.

    `runner_up` is None if the move goes out, or is the only legal one.
    """

    nudge: Message
    move: Move
    why: Message
    figures: list[Message]
    runner_up: RunnerUp | None


def advise(view: View) -> Hint:
    best, *others = evaluate(view)
    chosen, second = Outcome(view, parse_move(best.move)), None
    if others:
        second = _runner_up(chosen, others[0].move, best.value - others[0].value)
    if chosen.draws:
        nudge = "coach.nudge-draw" if second else "coach.nudge-only-draw"
        why = _why_draw(view, second)
        figures = [*_about_outs(chosen), _at_risk(view, view.hand)]
    else:
        draft = start_draft(view).play(chosen.move)
        nudge, why = _nudge(view, draft), _why_turn(chosen, second)
        figures = list(_about_turn(chosen, draft))
        if "low" in why.values:
            # This reason's own figures give the discard's risk.
            figures = [each for each in figures if each.key != "coach.discard-risk"]
    if second and second.why == why:
        second = replace(second, why=None, figures=None)
    if behind_why := figures_of(why):
        figures.insert(0, behind_why)
    return Hint(Message(nudge), chosen.move, why, figures, second)


def _runner_up(chosen: Outcome, move: str, cost: float) -> RunnerUp:
    found, cost = explain(chosen.view, parse_move(move), chosen.move), round(cost, 1)
    if not cost or (found.kind == "unclear" and cost < _CLOSE):
        return RunnerUp(move, cost, None, None, None)
    return RunnerUp(move, cost, found.kind, found.why, figures_of(found.why))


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


def _why_draw(view: View, second: RunnerUp | None) -> Message:
    """If taking is legal, it is the runner-up."""
    if not second:
        return _why_no_take(view)
    if second.why and second.reason == "poor-take":
        return second.why
    return Message("coach.draw-better", card=str(view.discards[-1]))


def _why_turn(chosen: Outcome, second: RunnerUp | None) -> Message:
    """The reason for the turn's biggest choice: to take, to lay or to hold, or else the discard."""
    view, thrown = chosen.view, chosen.thrown
    assert thrown
    if chosen.wins:
        return Message("coach.out")
    if chosen.taken:
        found = missed_take(Outcome(view, DRAW), chosen)
        return found.why if found else Message("coach.take-better", card=str(chosen.taken))
    more, nothing = _laying_more(view, chosen.hand), chosen.changed_to((Discard(thrown),))
    held_back = more and (more.throwing(thrown) or more)
    for other in (nothing, held_back):
        if other and other.hand != chosen.hand and (found := about_laying(other, chosen)):
            return found.why
    if second and second.why and second.why.values.get("kept") == str(thrown):
        return second.why
    is_spare = nothing and nothing.hand == chosen.hand and not _is_in_a_meld(view, thrown)
    return Message("coach.spare" if is_spare else "coach.best-discard", card=str(thrown))


def _is_in_a_meld(view: View, card: Card) -> bool:
    return any(card in meld.cards for meld in best_melds(view.hand, view.rules))


def _why_no_take(view: View) -> Message:
    card = str(view.discards[-1])
    if view.opened[view.to_move]:
        plays = view.rules.take == "play-card"
        return Message("coach.cannot-play" if plays else "coach.cannot-take", card=card)
    key = "coach.cannot-open.run" if view.rules.clean_run else "coach.cannot-open"
    return Message(key, card=card)


def _about_turn(chosen: Outcome, draft: Draft) -> Iterator[Message]:
    view = chosen.view
    if chosen.wins:
        bonus, doubled = view.rules.kalooki_bonus, ".doubled" * view.rules.kalooki_doubles
        if (bonus or doubled) and chosen.opens:
            yield Message(f"coach.kalooki{doubled}", points=bonus)
        return
    if chosen.opens:
        yield Message("coach.opens", points=draft.laid_points, needed=view.rules.opening)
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
