"""The chance that the next player takes a discard, as hints, reviews and the hand show it."""

from kalooki.cards import Card
from kalooki.players import discard_risks
from kalooki.rules import View
from kalooki.rules.unchecked import replace_unchecked


def percent_risks(view: View) -> dict[Card, int]:
    """The risk of each card that this turn could discard, in whole percent.

    Before the draw, that includes the top discard, which the seat might take. A risk is shown as 0
    only if it is exactly 0, and never as 100.
    """
    if view.phase == "play":
        risks = discard_risks(view)
    else:
        # `discard_risks` needs the cards in a hand, and a pile that is not empty. A risk depends
        # only on which cards have been seen, so swap the hand with the top discard to get that
        # card's risk.
        *pile, top = view.discards
        taken = replace_unchecked(view, phase="play", hand=(top,), discards=(*pile, *view.hand))
        risks = discard_risks(replace_unchecked(view, phase="play")) | discard_risks(taken)
    return {card: min(99, max(1, round(100 * risk))) if risk else 0 for card, risk in risks.items()}
