"""The house rules. Validation, `--rules`, records, the schema and the page's form follow from them.

To add one, give it a row here, its words in `words/*/rules.json`, and its effect in `rules`.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Annotated, Any, Literal, get_args, get_origin

from kalooki.cards.card import JOKER, RANK_POINTS, Card
from kalooki.cards.refusal import Refusal


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    """The defaults are Kalooki 40. A value out of range raises `Refusal`."""

    opening: Annotated[int, 1, 100] = 40
    jokers: Annotated[int, 0, 4] = 2
    joker_penalty: Annotated[int, 0, 100] = 15
    kalooki_bonus: Annotated[int, 0, 100] = 25
    low_ace: bool = False
    take: Literal["any-meld", "use-card", "free"] = "any-meld"

    def __post_init__(self) -> None:
        for option in OPTIONS.values():
            option.check(getattr(self, option.name))

    @staticmethod
    def of(rules: "HouseRules | Mapping[str, Any] | None") -> "HouseRules":
        """What a function's `rules` argument means."""
        return rules if isinstance(rules, HouseRules) else HouseRules.from_json(rules)

    @staticmethod
    def from_json(options: object) -> "HouseRules":
        if options is None:
            return STANDARD
        if not isinstance(options, Mapping):
            raise Refusal("bad-rules", "shape")
        for option in options:
            if option not in OPTIONS:
                raise Refusal("bad-rules", "unknown", option=option, known=", ".join(OPTIONS))
        return HouseRules(**{option: _whole(value) for option, value in options.items()})

    def to_json(self) -> dict[str, Any]:
        return {option: getattr(self, option) for option in OPTIONS}

    def penalty(self, cards: Iterable[Card]) -> int:
        """The penalty points of cards left in hand."""
        return sum(
            self.joker_penalty if card == JOKER else RANK_POINTS[card & 15] for card in cards
        )


@dataclass(frozen=True)
class Option:
    """One row of `HouseRules`: a number from `least` to `most`, or one of some `choices`."""

    name: str
    default: int | bool | str
    least: int = 0
    most: int = 0
    choices: tuple[bool | str, ...] = ()

    @property
    def allowed(self) -> str:
        return ", ".join(map(str, self.choices)).lower() or f"{self.least}–{self.most}"

    def check(self, value: Any) -> None:
        values = self.choices or range(self.least, self.most + 1)
        if type(value) is type(self.default) and value in values:
            return
        found = json.dumps(value, ensure_ascii=False, default=repr, skipkeys=True)
        raise Refusal("bad-rules", "value", option=self.name, allowed=self.allowed, text=found)


def _option(name: str, kind: Any, default: Any) -> Option:
    if get_origin(kind) is Annotated:
        return Option(name, default, *get_args(kind)[1:])
    return Option(name, default, choices=get_args(kind) or (True, False))


def _whole(value: Any) -> Any:
    # JSON has one kind of number, and some programs write 51 as 51.0.
    return int(value) if isinstance(value, float) and value.is_integer() else value


OPTIONS = {row.name: _option(row.name, row.type, row.default) for row in fields(HouseRules)}
STANDARD = HouseRules()
