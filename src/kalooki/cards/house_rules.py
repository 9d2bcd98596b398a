"""The table of house rules.

Validation, `--rules`, records, the schema, the page's form and the kernels' `PackedRules` all
follow from it. To add a rule, give it a row here, its words in `words/*/rules.json`, and its effect
in `rules`.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, Literal, get_args, get_origin

from kalooki.cards.card import JOKER, RANK_POINTS, Card
from kalooki.cards.refusal import Refusal


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    """The defaults are Kalooki 40. A value out of range raises `Refusal`."""

    opening: Annotated[int, 1, 100] = 40
    jokers: Annotated[int, 0, 6] = 2
    joker_penalty: Annotated[int, 0, 100] = 15
    kalooki_bonus: Annotated[int, 0, 100] = 25
    low_ace: bool = False
    take: Literal["any-meld", "use-card", "play-card", "free"] = "any-meld"
    clean_run: bool = False
    jokers_apart: bool = False
    locked_sets: bool = True
    unopened_penalty: Annotated[int, 0, 200] = 0
    kalooki_doubles: bool = False
    winner_bonus: Annotated[int, 0, 100] = 0

    def __post_init__(self) -> None:
        for option in OPTIONS.values():
            option.check(getattr(self, option.name))

    @staticmethod
    def of(rules: "Rules | None") -> "HouseRules":
        """Convert a function's `rules` argument, which may be a dict, a preset's name or None."""
        if isinstance(rules, str):
            return HouseRules.preset(rules)
        return rules if isinstance(rules, HouseRules) else HouseRules.from_json(rules)

    @staticmethod
    def preset(name: str, /, **options: Any) -> "HouseRules":
        """The rules of a preset, with these options changed."""
        return HouseRules.from_json({**options, "preset": name})

    @staticmethod
    def from_json(options: object) -> "HouseRules":
        if options is None:
            return STANDARD
        if not isinstance(options, Mapping):
            raise Refusal("bad-rules", "shape")
        given = {option: _int_if_whole(value) for option, value in options.items()}
        preset = given.pop("preset", DEFAULT_PRESET)
        if not isinstance(preset, str) or preset not in PRESETS:
            raise Refusal("bad-rules", "preset", text=preset, known=", ".join(PRESETS))
        for option in given:
            if option not in OPTIONS:
                known = {"known": ", ".join(OPTIONS), "presets": ", ".join(PRESETS)}
                raise Refusal("bad-rules", "unknown", option=option, **known)
        return replace(PRESETS[preset].rules, **given)

    def to_json(self) -> dict[str, Any]:
        return {option: getattr(self, option) for option in OPTIONS}

    def in_brief(self) -> dict[str, Any]:
        """The options in FIRST_OPTIONS, and any others that differ from their default.

        Stored checksums and seeds are computed from this, so adding or reordering rows must not
        change it.
        """
        later = (name for name, row in OPTIONS.items() if getattr(self, name) != row.default)
        names = (*FIRST_OPTIONS, *sorted(set(later) - set(FIRST_OPTIONS)))
        return {name: getattr(self, name) for name in names}

    def penalty(self, cards: Iterable[Card]) -> int:
        """The penalty points of cards left in hand."""
        return sum(
            self.joker_penalty if card == JOKER else RANK_POINTS[card & 15] for card in cards
        )


# A function's `rules` argument may also be a dict of some options, or a preset's name.
Rules = HouseRules | Mapping[str, Any] | str


@dataclass(frozen=True)
class Preset:
    """A named set of options, and the knock-out that the page suggests with it, if any."""

    rules: HouseRules
    limit: int | None = None
    rebuys: int = 0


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


def _int_if_whole(value: Any) -> Any:
    # JSON has one kind of number, and some programs write 51 as 51.0.
    return int(value) if isinstance(value, float) and value.is_integer() else value


OPTIONS = {row.name: _option(row.name, row.type, row.default) for row in fields(HouseRules)}
# The options that records of format 1 know.
FIRST_OPTIONS = ("opening", "jokers", "joker_penalty", "kalooki_bonus", "low_ace", "take")
STANDARD = HouseRules()

DEFAULT_PRESET = "kalooki-40"
PRESETS = {
    DEFAULT_PRESET: Preset(STANDARD),
    "british": Preset(HouseRules(take="use-card"), limit=150, rebuys=2),
    "remik-51": Preset(
        HouseRules(
            opening=51,
            jokers=4,
            joker_penalty=25,
            kalooki_bonus=0,
            low_ace=True,
            take="play-card",
            clean_run=True,
            jokers_apart=True,
            locked_sets=False,
            kalooki_doubles=True,
        ),
        limit=500,
    ),
}
