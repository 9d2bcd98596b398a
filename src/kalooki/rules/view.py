"""All that one seat may know."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict, TypeVar, get_args

from kalooki.cards import (
    HAND_SIZE,
    MOST_PLAYERS,
    MOST_TURNS,
    Card,
    HouseRules,
    Meld,
    Refusal,
    full_pack,
    names_of,
)
from kalooki.notation import parse_card, parse_meld, parse_move
from kalooki.rules.checking import (
    check_cards,
    check_number,
    impossible,
    listed,
    read_field,
    table_cards,
    wrong_kind,
)
from kalooki.rules.draft import Draft
from kalooki.rules.history import PastTurn, PastTurnJson, checked_history
from kalooki.rules.match_score import MatchScore, MatchScoreJson, checked_match_score

Phase = Literal["draw", "play", "over"]
T = TypeVar("T")

_LISTS = {"hand": Card, "table": Meld, "opened": bool, "hand_sizes": int, "discards": Card}
# What JSON holds as it is.
_PLAIN = ("seat", "to_move", "phase", "opened", "hand_sizes", "stock_size", "restocks")


class ViewJson(TypedDict):
    """All that one seat may know of a deal."""

    seat: int | None
    to_move: int
    phase: Phase
    hand: list[str]
    table: list[str]
    opened: list[bool]
    hand_sizes: list[int]
    discards: list[str]
    stock_size: int
    restocks: int
    history: list[PastTurnJson]
    rules: dict[str, Any]
    match: NotRequired[MatchScoreJson]


@dataclass(frozen=True, kw_only=True)
class View:
    """A deal as one seat sees it. A spectator's has `seat` None and an empty hand.

    Raises `Refusal` for what no deal could show. One written by hand may leave cards out.
    """

    seat: int | None
    to_move: int
    phase: Phase
    hand: tuple[Card, ...]
    table: tuple[Meld, ...]
    opened: tuple[bool, ...]
    hand_sizes: tuple[int, ...]
    discards: tuple[Card, ...]
    stock_size: int
    restocks: int
    history: tuple[PastTurn, ...]
    rules: HouseRules
    match: MatchScore | None = None  # before this deal, unless it is the only one

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", HouseRules.of(self.rules))
        for field, kind in _LISTS.items():
            object.__setattr__(self, field, listed(field, getattr(self, field), kind))
        _check_seats(self)
        _check_cards(self)
        object.__setattr__(self, "history", checked_history(self.history, len(self.opened)))
        object.__setattr__(self, "match", checked_match_score(self.match, len(self.opened)))

    def to_json(self) -> ViewJson:
        shown: ViewJson = {
            "seat": self.seat,
            "to_move": self.to_move,
            "phase": self.phase,
            "hand": names_of(self.hand),
            "table": list(map(str, self.table)),
            "opened": list(self.opened),
            "hand_sizes": list(self.hand_sizes),
            "discards": names_of(self.discards),
            "stock_size": self.stock_size,
            "restocks": self.restocks,
            "history": [past.json.copy() for past in self.history],
            "rules": self.rules.to_json(),
        }
        if self.match:
            shown["match"] = self.match.to_json()
        return shown

    @staticmethod
    def from_json(view: Mapping[str, Any]) -> "View":
        if not isinstance(view, Mapping):
            raise wrong_kind("view")
        rules = HouseRules.from_json(view.get("rules"))

        def each(name: str, reader: Callable[[Any], T]) -> tuple[T, ...]:
            return read_field(view, name, lambda items: tuple(map(reader, _few(items))))

        def past_turn(past: Any) -> PastTurn:
            taken = None if past["taken"] is None else parse_card(past["taken"])
            return PastTurn(past["seat"], parse_move(past["turn"]), taken)

        return View(
            **{name: read_field(view, name, lambda value: value) for name in _PLAIN},
            hand=tuple(sorted(each("hand", parse_card))),
            table=each("table", lambda meld: parse_meld(meld, rules)),
            discards=each("discards", parse_card),
            history=each("history", past_turn),
            rules=rules,
            match=view.get("match"),
        )


def _few(items: object) -> Sequence[Any]:
    """No list of a view is longer than its history can be, so a longer one is not read."""
    if not isinstance(items, list | tuple) or len(items) > MOST_TURNS:
        raise TypeError
    return items


def _check_seats(view: View) -> None:
    seats, over = len(view.hand_sizes), view.phase == "over"
    if view.phase not in get_args(Phase):
        raise wrong_kind("phase")
    if not 2 <= seats <= MOST_PLAYERS:
        raise Refusal("bad-position", "players")
    if len(view.opened) != seats:
        raise impossible("opened", "seats", count=seats)
    check_number("to_move", view.to_move, 0, seats - 1)
    if view.seat is not None:
        check_number("seat", view.seat, 0, seats - 1)
    for seat, size in enumerate(view.hand_sizes):
        moving = seat == view.to_move and not over
        drawn = moving and view.phase == "play"
        check_number("hand_sizes", size, moving + drawn, HAND_SIZE + drawn)
    if sum(map(bool, view.hand_sizes)) < (1 if over else 2):
        raise Refusal("bad-position", "players")


def _check_cards(view: View) -> None:
    size = 0 if view.seat is None else view.hand_sizes[view.seat]
    if len(view.hand) != size:
        raise impossible("hand", "hand-size", count=len(view.hand), size=size)
    if not view.discards:
        raise impossible("discards", "no-discard")
    table, pack = table_cards(view.table, view.rules), len(full_pack(view.rules.jokers))
    check_cards({"hand": view.hand, "discards": view.discards, "table": table}, view.rules)
    check_number("restocks", view.restocks, 0, 1)
    check_number("stock_size", view.stock_size, int(view.phase == "draw"), pack)
    if (count := sum(view.hand_sizes) + len(table) + len(view.discards) + view.stock_size) > pack:
        raise impossible("stock_size", "too-many", count=count, most=pack)


def expect_view(view: object) -> None:
    if not isinstance(view, View):
        raise TypeError(f"expected a View, such as deal.view(seat), not {type(view).__name__}")


def mover(view: View) -> int:
    """The view's seat, provided that it is to move."""
    expect_view(view)
    if view.phase == "over":
        raise Refusal("not-your-turn", "over")
    if view.seat != view.to_move:
        raise Refusal("not-your-turn")
    return view.to_move


def start_draft(view: View) -> Draft:
    """The seat's turn, from the view alone: no refusal can then tell of a hidden card."""
    return Draft(
        view.hand,
        view.table,
        view.opened[mover(view)],
        view.rules,
        discard_top=view.discards[-1],
        drawn=view.phase == "play",
    )


def unseen_cards(view: View) -> Counter[Card]:
    """The cards in the stock and the other hands, all together."""
    unseen = Counter(full_pack(view.rules.jokers))
    unseen.subtract(view.hand)
    unseen.subtract(view.discards)
    unseen.subtract(card for meld in view.table for card in meld.cards)
    return +unseen


def view_seed(view: View) -> int:
    """A seed that depends on what the seat sees, and so on nothing that it does not."""
    digest = hashlib.sha256(
        json.dumps({**view.to_json(), "rules": view.rules.in_brief()}).encode()
    ).digest()
    return int.from_bytes(digest[:4], "big")
