"""Why one move is worse than another, in one sentence.

If the moves differ in two ways, the expert values a move that differs in only one. That shows which
difference costs more, and that one is explained.
"""

from functools import partial

from kalooki.cards import Move
from kalooki.coach.outcome import Outcome
from kalooki.coach.reasons.discards import about_discard
from kalooki.coach.reasons.laying import about_laying
from kalooki.coach.reasons.reason import Kind, Reason, because, by_weight, figures_of, named
from kalooki.coach.reasons.takes import missed_take, poor_take
from kalooki.players import expert
from kalooki.rules import View, start_draft
from kalooki.words import Message

__all__ = ["Kind", "Reason", "explain", "figures_of"]


def explain(view: View, worse: Move, better: Move) -> Reason:
    """Compare two legal moves of the view's seat. The kind is `unclear` if no simple fact helps."""
    found = _between(Outcome(view, worse), Outcome(view, better))
    return found or Reason("unclear", Message("coach.why.unclear"))


def _between(worse: Outcome, better: Outcome) -> Reason | None:
    if better.wins:
        facts = {"cards": named(better.laid), "last": str(better.thrown)}
        if worse.draws:
            return because("missed-win", "take", card=str(better.taken), **facts)
        return because("missed-win", "lay", points=worse.points, **facts)
    if worse.draws:
        return missed_take(worse, better)
    return _about_taking(worse, better) if better.draws else _about_the_rest(worse, better)


def _about_taking(worse: Outcome, draw: Outcome) -> Reason | None:
    """A take was worse than drawing. The fault may be in the take, or in the rest of the turn."""
    takes = (each.move for each in expert.evaluate(worse.view) if each.move != "draw")
    best_take = Outcome(worse.view, tuple(start_draft(worse.view).play(next(takes)).steps))

    def afterwards() -> Reason | None:
        found = _about_the_rest(worse, best_take)
        return found and Reason(found.kind, Message("coach.why.after-take", why=found.why))

    return by_weight(
        (draw.value - best_take.value, partial(poor_take, worse, draw)),
        (best_take.value - worse.value, afterwards),
    )


def _about_the_rest(worse: Outcome, better: Outcome) -> Reason | None:
    """The two moves start alike, and differ in what they lay, what they throw, or both."""
    laying, cost = partial(about_laying, worse, better), better.value - worse.value
    if worse.thrown == better.thrown:
        return laying()
    if same_discard := worse.throwing(better.thrown):
        throwing = partial(about_discard, worse, same_discard)
        if worse.table == better.table:
            return throwing()
        gain = same_discard.value - worse.value
        return by_weight((gain, throwing), (cost - gain, laying))
    # The worse move lays the card that the better one discards. So it did not keep that card, and a
    # reason about keeping dead cards would be untrue.
    worse_discard = better.throwing(worse.thrown)
    if worse_discard and 2 * (better.value - worse_discard.value) > cost:
        found = about_discard(worse_discard, better)
        if found and found.kind != "dead-cards":
            return found
    return laying()
