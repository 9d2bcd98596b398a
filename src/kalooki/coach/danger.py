"""The chance that the next player takes a discard, as hints, reviews and the hand show it."""

from kalooki.cards import Card
from kalooki.players import discard_risks
from kalooki.rules import View
from kalooki.rules.unchecked import changed


def percent_risks(view: View) -> dict[Card, int]:
    """For each card that this turn could throw: before the draw, that is a turn that takes.

    A chance is rounded to 0 or 100 only if it is certain.
    """
    if view.phase == "play":
        risks = discard_risks(view)
    else:
        # A risk rests on which cards were seen, not on where they lie; and no pile may be empty.
        *pile, top = view.discards
        taken = changed(view, phase="play", hand=(top,), discards=(*pile, *view.hand))
        risks = discard_risks(changed(view, phase="play")) | discard_risks(taken)
    return {card: min(99, max(1, round(100 * risk))) if risk else 0 for card, risk in risks.items()}
