"""The kinds of mistake, and a sentence about one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from kalooki.cards import Card, spaced
from kalooki.words import ENGLISH, Message
from kalooki.words.catalogues import catalogue

# Programs and stored reviews read these codes, so they never change.
Kind = Literal[
    "laid-early",
    "held-long",
    "fed-next",
    "broke-meld",
    "dead-cards",
    "wasted-joker",
    "poor-take",
    "missed-take",
    "missed-win",
    "unclear",
]

# A difference other than the costliest is given as the reason only if it is this share of the cost.
_LEAST_SHARE = 1 / 3
_MOST_NAMED = 5

# The reasons whose numbers are told in the words of another.
_SAME_FIGURES = {
    "dead-cards.left": "ways-out",
    **dict.fromkeys(("missed-take.joker", "missed-take.meld"), "odds"),
    **dict.fromkeys(("poor-take.idle", "poor-take.no-gain"), "odds"),
}


@dataclass(frozen=True)
class Reason:
    kind: Kind
    why: Message


def because(kind: Kind, case: str, /, **facts: object) -> Reason:
    return Reason(kind, Message(f"coach.why.{kind}.{case}", **facts))


def named(cards: list[Card]) -> str | Message:
    """A few cards are listed. More would bury the sentence, so the page only lights them up."""
    listed = spaced(cards)
    return listed if len(cards) <= _MOST_NAMED else Message("coach.these-cards", cards=listed)


def figures_of(why: Message | None) -> Message | None:
    """The numbers behind a reason, which its own sentence leaves out."""
    if why is None or "why" in why.values:
        return why and figures_of(why.values["why"])
    case = why.key.removeprefix("coach.why.")
    names = (f"figures.{name}" for name in (_SAME_FIGURES.get(case, case), case.split(".")[-1]))
    found = next((name for name in names if name in catalogue(ENGLISH, "coach")), None)
    return Message(f"coach.{found}", **why.values) if found else None


def by_weight(*parts: tuple[float, Callable[[], Reason | None]]) -> Reason | None:
    """The reason for the costliest difference that has one.

    Each part is a difference's cost, and a function that looks for its reason.
    """
    costliest, *others = sorted(parts, key=lambda part: -part[0])
    least = max(0.0, _LEAST_SHARE * sum(cost for cost, _ in parts))
    weighty = [costliest, *(part for part in others if part[0] > least)]
    return next(filter(None, (reason() for _, reason in weighty)), None)
