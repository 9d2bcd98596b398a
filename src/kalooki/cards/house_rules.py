"""The six options that a table may change."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from kalooki.cards.card import JOKER, RANK_POINTS, Card
from kalooki.cards.refusal import Refusal

_RANGES = {"opening": (1, 100), "jokers": (0, 4), "joker_penalty": (0, 100)}
_RANGES["kalooki_bonus"] = (0, 100)
_TAKES = ("any-meld", "use-card", "free")
_OPTIONS = (*_RANGES, "low_ace", "take")


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    """The defaults are Kalooki 40. A value out of range raises `Refusal`."""

    opening: int = 40
    jokers: int = 2
    joker_penalty: int = 15
    kalooki_bonus: int = 25
    low_ace: bool = False
    take: Literal["any-meld", "use-card", "free"] = "any-meld"

    def __post_init__(self) -> None:
        for option, (least, most) in _RANGES.items():
            value = getattr(self, option)
            if type(value) is not int or not least <= value <= most:
                raise _bad_value(option, f"{least}–{most}", value)
        if type(self.low_ace) is not bool:
            raise _bad_value("low_ace", "true, false", self.low_ace)
        if self.take not in _TAKES:
            raise _bad_value("take", ", ".join(_TAKES), self.take)

    @staticmethod
    def from_json(options: object) -> "HouseRules":
        if options is None:
            return STANDARD
        if not isinstance(options, Mapping):
            raise Refusal("bad-rules", "shape")
        for option in options:
            if option not in _OPTIONS:
                raise Refusal("bad-rules", "unknown", option=option, known=", ".join(_OPTIONS))
        return HouseRules(**{option: _whole(value) for option, value in options.items()})

    def to_json(self) -> dict[str, Any]:
        return {option: getattr(self, option) for option in _OPTIONS}

    def penalty(self, cards: Iterable[Card]) -> int:
        """The penalty points of cards left in hand."""
        return sum(
            self.joker_penalty if card == JOKER else RANK_POINTS[card & 15] for card in cards
        )


def _whole(value: Any) -> Any:
    # JSON has one kind of number, and some programs write 51 as 51.0.
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _bad_value(option: str, allowed: str, value: object) -> Refusal:
    found = json.dumps(value, ensure_ascii=False, default=repr, skipkeys=True)
    return Refusal("bad-rules", "value", option=option, allowed=allowed, text=found)


STANDARD = HouseRules()
