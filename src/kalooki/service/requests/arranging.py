"""A hand in its groups. The page sends its own cards, so there is nothing to leak."""

from collections import Counter
from typing import Annotated, Any, Literal, TypedDict

from kalooki.cards import HAND_SIZE, Card, HouseRules, Meld, names_of
from kalooki.log.errors import RequestError
from kalooki.notation import parse_card, parse_meld
from kalooki.rules import Position
from kalooki.rules.arranging import as_meld, melds_within, opens, pairs_within, split_off_meld
from kalooki.service.requests.declaring import Short, Within, for_page
from kalooki.service.requests.drafting import Hand, Melds
from kalooki.service.service import Service


class Group(TypedDict):
    """`meld` has its jokers declared, as a step needs them."""

    kind: Literal["meld", "pair", "loose"]
    cards: list[str]
    meld: str | None
    points: int


class Arrangement(TypedDict):
    """`opens` says that the melds may be laid: the seat has opened, or does so with them."""

    groups: list[Group]
    opens: bool


@for_page
async def arrange(
    service: Service,
    hand: Hand,
    sizes: Annotated[list[Annotated[int, Within(1, HAND_SIZE + 1)]], Within(0, HAND_SIZE + 1)],
    laid: Melds,
    opened: bool,
    has_drawn: bool,
    owed: Short | None,
    rules: Any,
) -> Arrangement:
    """With `sizes`, the hand is in groups of its owner's own, and keeps its order.

    `laid` are this turn's melds, and `owed` is a taken card that must still be played.
    """
    house_rules, cards = HouseRules.from_json(rules), list(map(parse_card, hand))
    if not cards or sum(sizes) not in (0, len(cards)):
        raise RequestError("bad-request", cause="sizes: not those of the hand")
    # A position refuses what no pack holds, which also bounds the work below.
    Position(hand=tuple(cards[:HAND_SIZE]), rules=house_rules)
    before = [parse_meld(meld, house_rules) for meld in laid]
    points = sum(meld.points for meld in before)
    has_run = any(meld.is_clean_run for meld in before)

    def best_groups() -> list[tuple[Group, Meld | None]]:
        keep, using = int(has_drawn), parse_card(owed) if owed else None
        melds = melds_within(
            cards,
            house_rules,
            opened=opened,
            points=points,
            has_run=has_run,
            keep=keep,
            using=using,
        )
        rest = Counter(cards) - Counter(card for meld in melds for card in meld.cards)
        pairs = pairs_within(list(rest.elements()), house_rules)
        loose = sorted((rest - Counter(card for pair in pairs for card in pair)).elements())
        return [
            *((_group(list(meld.cards), meld), meld) for meld in melds),
            *((_group(list(pair), None, "pair"), None) for pair in pairs),
            *([(_group(loose, None), None)] if loose else []),
        ]

    def own_groups() -> list[tuple[Group, Meld | None]]:
        own = [cards[sum(sizes[:n]) : sum(sizes[: n + 1])] for n in range(len(sizes))]
        parts = [part for each in own for part in split_off_meld(tuple(each), house_rules)]
        melds = [as_meld(part, house_rules) for part in parts]
        return [(_group(list(part), meld), meld) for part, meld in zip(parts, melds, strict=True)]

    found = await service.compute.in_thread(own_groups if sizes else best_groups)
    melds = [meld for _, meld in found if meld]
    may_lay = opened or opens(melds, house_rules, points, has_run)
    return {"groups": [group for group, _ in found], "opens": may_lay}


def _group(cards: list[Card], meld: Meld | None, kind: Literal["pair", "loose"] = "loose") -> Group:
    if not meld:
        return {"kind": kind, "cards": names_of(cards), "meld": None, "points": 0}
    return {"kind": "meld", "cards": names_of(cards), "meld": str(meld), "points": meld.points}
