"""What a deal costs each player: rules 14 and 15."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kalooki.cards import Card, HouseRules
from kalooki.words import Message

Ending = Literal["out", "kalooki", "void"]


@dataclass(frozen=True, slots=True)
class Penalty:
    """A loser's sum as it is shown: each card's points, what the rules do to them, the total."""

    cards: tuple[int, ...]
    extras: tuple[Message, ...]
    total: int


def penalty_of(hand: Sequence[Card], ending: Ending, rules: HouseRules) -> Penalty:
    cards = tuple(rules.penalty([card]) for card in hand)
    extras, total = [], sum(cards)
    if ending == "kalooki" and rules.kalooki_bonus:
        extras.append(Message("rules.sum-kalooki", points=rules.kalooki_bonus))
        total += rules.kalooki_bonus
    return Penalty(cards, tuple(extras), total)
