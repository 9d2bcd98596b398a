"""The kinds of mistake, and a sentence about one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from kalooki.words import Message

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


@dataclass(frozen=True)
class Reason:
    kind: Kind
    why: Message


def because(kind: Kind, case: str, /, **facts: object) -> Reason:
    return Reason(kind, Message(f"coach.why.{kind}.{case}", **facts))


def by_weight(*parts: tuple[float, Callable[[], Reason | None]]) -> Reason | None:
    """The reason for the costliest difference that has one.

    Each part is a difference's cost, and a function that looks for its reason.
    """
    costliest, *others = sorted(parts, key=lambda part: -part[0])
    least = max(0.0, _LEAST_SHARE * sum(cost for cost, _ in parts))
    weighty = [costliest, *(part for part in others if part[0] > least)]
    return next(filter(None, (reason() for _, reason in weighty)), None)
