"""What a deal costs each player: rules 14 and 15."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kalooki.cards import HAND_SIZE, Card, HouseRules
from kalooki.words import Message

Ending = Literal["out", "kalooki", "void"]


@dataclass(frozen=True, slots=True)
class Penalty:
    """A loser's sum as it is shown: each card's points, what the rules do to them, the total."""

    cards: tuple[int, ...]
    extras: tuple[Message, ...]
    total: int


def penalty_of(hand: Sequence[Card], ending: Ending, rules: HouseRules) -> Penalty:
    """An opening lays three cards or more, so only someone who never opened holds a full hand."""
    cards = tuple(rules.penalty([card]) for card in hand)
    return penalty_for(cards, len(hand) < HAND_SIZE, ending, rules)


def penalty_for(cards: tuple[int, ...], opened: bool, ending: Ending, rules: HouseRules) -> Penalty:
    """For a loser whose cards have these points."""
    extras, total = [], sum(cards)
    if rules.unopened_penalty and not opened:
        total = rules.unopened_penalty
        extras.append(Message("rules.sum-unopened", points=total))
    if _doubled(ending, rules):
        total *= 2
        extras.append(Message("rules.sum-doubled"))
    if ending == "kalooki" and rules.kalooki_bonus:
        total += rules.kalooki_bonus
        extras.append(Message("rules.sum-kalooki", points=rules.kalooki_bonus))
    return Penalty(cards, tuple(extras), total)


def winners_score(ending: Ending, rules: HouseRules) -> int:
    return -rules.winner_bonus * (1 + _doubled(ending, rules))


def _doubled(ending: Ending, rules: HouseRules) -> bool:
    return ending == "kalooki" and rules.kalooki_doubles
