"""All that one seat may know."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from kalooki.cards import Card, HouseRules, Meld, Refusal, full_pack
from kalooki.notation import parse_card, parse_meld, parse_move
from kalooki.rules.draft import Draft
from kalooki.rules.history import PastTurn

Phase = Literal["draw", "play", "over"]


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A deal as one seat sees it. A spectator's has `seat` None and an empty hand."""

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

    def to_json(self) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "to_move": self.to_move,
            "phase": self.phase,
            "hand": list(map(str, self.hand)),
            "table": list(map(str, self.table)),
            "opened": list(self.opened),
            "hand_sizes": list(self.hand_sizes),
            "discards": list(map(str, self.discards)),
            "stock_size": self.stock_size,
            "restocks": self.restocks,
            "history": [
                {"seat": seat, "turn": turn, "taken": taken and str(taken)}
                for seat, turn, taken in self.history
            ],
            "rules": self.rules.to_json(),
        }

    @staticmethod
    def from_json(view: Mapping[str, Any]) -> "View":
        try:
            rules = HouseRules.from_json(view.get("rules"))
            return View(
                seat=view["seat"],
                to_move=view["to_move"],
                phase=view["phase"],
                hand=tuple(sorted(map(parse_card, view["hand"]))),
                table=tuple(parse_meld(meld, rules) for meld in view["table"]),
                opened=tuple(view["opened"]),
                hand_sizes=tuple(view["hand_sizes"]),
                discards=tuple(map(parse_card, view["discards"])),
                stock_size=view["stock_size"],
                restocks=view["restocks"],
                history=tuple(
                    PastTurn(
                        past["seat"],
                        parse_move(past["turn"]),
                        past["taken"] and parse_card(past["taken"]),
                    )
                    for past in view["history"]
                ),
                rules=rules,
            )
        except KeyError as missing:
            raise Refusal("bad-position", "shape", field=missing.args[0]) from None
        except (TypeError, AttributeError):
            raise Refusal("bad-position", "shape", field="view") from None


def mover(view: View) -> int:
    """The view's seat, provided that it is to move."""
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
    digest = hashlib.sha256(json.dumps(view.to_json()).encode()).digest()
    return int.from_bytes(digest[:4], "big")
