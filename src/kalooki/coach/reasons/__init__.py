"""Why one move is worse than another, in one sentence that is true of the two.

Where they differ in more than one way, the expert values a move halfway between them, and the
difference that costs more is the one explained.
"""

from functools import partial

from kalooki.cards import Move, spaced
from kalooki.coach.outcome import Outcome
from kalooki.coach.reasons.discards import about_discard
from kalooki.coach.reasons.laying import about_laying
from kalooki.coach.reasons.reason import Kind, Reason, because, by_weight
from kalooki.coach.reasons.takes import missed_take, poor_take
from kalooki.players import expert
from kalooki.rules import View, start_draft
from kalooki.words import Message

__all__ = ["Kind", "Reason", "explain"]


def explain(view: View, worse: Move, better: Move) -> Reason:
    """For two legal moves of the view's seat. The kind is `unclear` where no simple fact tells."""
    found = _between(Outcome(view, worse), Outcome(view, better))
    return found or Reason("unclear", Message("coach.why.unclear"))


def _between(worse: Outcome, better: Outcome) -> Reason | None:
    if better.wins:
        facts = {"cards": spaced(better.laid), "last": str(better.thrown)}
        if worse.draws:
            return because("missed-win", "take", card=str(better.taken), **facts)
        return because("missed-win", "lay", points=worse.points, **facts)
    if worse.draws:
        return missed_take(worse, better)
    return _about_taking(worse, better) if better.draws else _about_the_rest(worse, better)


def _about_taking(worse: Outcome, draw: Outcome) -> Reason | None:
    """The fault may lie less in the take than in what was done with it."""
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
    if mended := worse.throwing(better.thrown):
        throwing = partial(about_discard, worse, mended)
        if worse.table == better.table:
            return throwing()
        gain = mended.value - worse.value
        return by_weight((gain, throwing), (cost - gain, laying))
    # The worse move lays the card that should have gone, so it cannot be blamed for keeping that.
    spoilt = better.throwing(worse.thrown)
    if spoilt and 2 * (better.value - spoilt.value) > cost:
        found = about_discard(spoilt, better)
        if found and found.kind != "dead-cards":
            return found
    return laying()
