"""One seat's situation before its turn, and the verdict on a whole turn from there."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from kalooki.cards import HAND_SIZE, JOKER, STANDARD, Card, HouseRules, Meld, Refusal, move_text
from kalooki.notation import parse_card, parse_meld
from kalooki.rules.draft import Draft
from kalooki.rules.scoring import penalty_of

T = TypeVar("T")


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
        others = self.others or ()
        if len(others) > 3:
            raise Refusal("bad-position", "players")
        for hand in (self.hand, *others):
            if not 1 <= len(hand) <= HAND_SIZE:
                raise Refusal("bad-position", "hand-size", count=len(hand))
        cards = Counter(top for top in (self.stock_top, self.discard_top) if top)
        for group in (self.hand, *others, *(meld.cards for meld in self.table)):
            cards.update(group)
        for card, count in cards.items():
            if count > (most := self.rules.jokers if card == JOKER else 2):
                raise Refusal("bad-position", "copies", card=str(card), count=count, most=most)

    @staticmethod
    def from_json(position: object) -> "Position":
        if not isinstance(position, Mapping):
            raise Refusal("bad-position", "shape", field="position")
        rules = HouseRules.from_json(position.get("rules"))

        def read(name: str, reader: Callable[[Any], T]) -> T:
            try:
                return reader(position[name])
            except (KeyError, TypeError):
                raise Refusal("bad-position", "shape", field=name) from None
            except Refusal as cause:
                raise Refusal("bad-position", "unreadable", field=name, cause=cause.words) from None

        def hand(cards: object) -> tuple[Card, ...]:
            return tuple(map(parse_card, _of_kind(cards, list)))

        return Position(
            hand=read("hand", hand),
            table=read("table", lambda ms: tuple(parse_meld(m, rules) for m in _of_kind(ms, list))),
            opened=read("opened", lambda opened: _of_kind(opened, bool)),
            stock_top=read("stock_top", parse_card),
            discard_top=read("discard_top", parse_card),
            others=None
            if position.get("others") is None
            else read("others", lambda hands: tuple(map(hand, _of_kind(hands, list)))),
            rules=rules,
        )

    def top(self, source: str) -> Card:
        """The card that a `draw` or a `take` brings."""
        if source not in ("draw", "take"):
            raise Refusal("bad-position", "shape", field="source")
        if card := self.stock_top if source == "draw" else self.discard_top:
            return card
        field = "stock_top" if source == "draw" else "discard_top"
        raise Refusal("bad-position", "shape", field=field)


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
            raise Refusal("bad-position", "shape", field="stock_top / discard_top") from None
        raise
    penalties = None
    if (ending := draft.ending) and position.others is not None:
        penalties = tuple(
            penalty_of(hand, ending, position.rules).total for hand in position.others
        )
    hand, table = tuple(sorted(draft.hand)), tuple(draft.table)
    return Verdict(move_text(draft.steps), hand, table, draft.opened, ending, penalties)


def _of_kind(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError
    return value
