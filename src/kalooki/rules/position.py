"""One seat's situation before its turn, and the verdict on a whole turn from there."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal

from kalooki.cards import (
    HAND_SIZE,
    MOST_PLAYERS,
    STANDARD,
    Card,
    HouseRules,
    Meld,
    Refusal,
    move_text,
)
from kalooki.notation import parse_card, parse_meld
from kalooki.rules.checking import check_cards, listed, of_kind, read_field, table_cards, wrong_kind
from kalooki.rules.draft import Draft
from kalooki.rules.scoring import penalty_of


@dataclass(frozen=True, slots=True, kw_only=True)
class Position:
    """Raises `Refusal` for cards that no pack holds."""

    hand: tuple[Card, ...]
    table: tuple[Meld, ...] = ()
    opened: bool = False
    stock_top: Card | None = None
    discard_top: Card | None = None
    others: tuple[tuple[Card, ...], ...] | None = None
    rules: HouseRules = STANDARD

    def __post_init__(self) -> None:
        keep = partial(object.__setattr__, self)
        keep("rules", HouseRules.of(self.rules))
        keep("hand", listed("hand", self.hand, Card))
        keep("table", listed("table", self.table, Meld))
        if self.opened not in (False, True):
            raise wrong_kind("opened")
        if self.others is not None:
            if not isinstance(self.others, list | tuple):
                raise wrong_kind("others")
            keep("others", tuple(listed("others", hand, Card) for hand in self.others))
        others = self.others or ()
        if len(others) >= MOST_PLAYERS:
            raise Refusal("bad-position", "players")
        for hand in (self.hand, *others):
            if not 1 <= len(hand) <= HAND_SIZE:
                raise Refusal("bad-position", "hand-size", count=len(hand))
        cards = {
            "stock_top": [] if self.stock_top is None else [self.stock_top],
            "discard_top": [] if self.discard_top is None else [self.discard_top],
            "hand": self.hand,
            "others": [card for hand in others for card in hand],
            "table": table_cards(self.table, self.rules),
        }
        check_cards(cards, self.rules)

    @staticmethod
    def from_json(position: object) -> "Position":
        if not isinstance(position, Mapping):
            raise wrong_kind("position")
        rules = HouseRules.from_json(position.get("rules"))

        read = partial(read_field, position)

        def hand(cards: object) -> tuple[Card, ...]:
            return tuple(map(parse_card, of_kind(cards, list)))

        return Position(
            hand=read("hand", hand),
            table=read("table", lambda ms: tuple(parse_meld(m, rules) for m in of_kind(ms, list))),
            opened=read("opened", lambda opened: of_kind(opened, bool)),
            stock_top=read("stock_top", parse_card),
            discard_top=read("discard_top", parse_card),
            others=None
            if position.get("others") is None
            else read("others", lambda hands: tuple(map(hand, of_kind(hands, list)))),
            rules=rules,
        )

    def top(self, source: str) -> Card:
        """The card that a `draw` or a `take` brings."""
        if source not in ("draw", "take"):
            raise wrong_kind("source")
        if card := self.stock_top if source == "draw" else self.discard_top:
            return card
        field = "stock_top" if source == "draw" else "discard_top"
        raise wrong_kind(field)


@dataclass(frozen=True, slots=True)
class Verdict:
    """What a legal turn leaves. `penalties` are those of `others`, where it ends the deal."""

    turn: str
    hand: tuple[Card, ...]
    table: tuple[Meld, ...]
    opened: bool
    ending: Literal["out", "kalooki"] | None
    penalties: tuple[int, ...] | None


def check(position: Position, turn: str) -> Verdict:
    """The verdict on a whole turn. Raises `Refusal` for an illegal one."""
    draft = Draft(
        position.hand,
        position.table,
        position.opened,
        position.rules,
        discard_top=position.discard_top,
        stock_top=position.stock_top,
    )
    try:
        draft.play(turn).finish()
    except Refusal as refusal:
        if refusal.reason == "draw-alone":
            raise wrong_kind("stock_top / discard_top") from None
        raise
    penalties = None
    if (ending := draft.ending) and position.others is not None:
        penalties = tuple(
            penalty_of(hand, ending, position.rules).total for hand in position.others
        )
    hand, table = tuple(sorted(draft.hand)), tuple(draft.table)
    return Verdict(move_text(draft.steps), hand, table, draft.opened, ending, penalties)
