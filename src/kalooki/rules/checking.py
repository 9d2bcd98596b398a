"""Whether cards, melds and views that come from outside could belong to a deal."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from kalooki.cards import JOKER, Card, HouseRules, Meld, Refusal
from kalooki.cards.card import CARDS
from kalooki.cards.reading import readings
from kalooki.words import Message

T = TypeVar("T")


def wrong_kind(field: str) -> Refusal:
    return Refusal("bad-position", "shape", field=field)


def impossible(field: str, cause: str, **values: Any) -> Refusal:
    words = Message(f"positions.{cause}", **values)
    return Refusal("bad-position", "unreadable", field=field, cause=words)


def read_field(fields: Mapping[str, Any], name: str, reader: Callable[[Any], T]) -> T:
    """One field of a JSON object. A refusal names it."""
    try:
        return reader(fields[name])
    except (KeyError, TypeError):
        raise wrong_kind(name) from None
    except Refusal as cause:
        raise Refusal("bad-position", "unreadable", field=name, cause=cause.words) from None


def of_kind(value: object, kind: type[T]) -> T:
    """For a reader of `read_field`."""
    if not isinstance(value, kind):
        raise TypeError
    return value


def listed(field: str, things: object, kind: type) -> tuple[Any, ...]:
    """A list or a tuple of one kind of thing, as a tuple."""
    if not isinstance(things, list | tuple) or any(type(thing) is not kind for thing in things):
        raise wrong_kind(field)
    return tuple(things)


def check_number(field: str, number: object, least: int, most: int) -> None:
    if type(number) is not int:
        raise wrong_kind(field)
    if not least <= number <= most:
        raise impossible(field, "range", least=least, most=most)


def is_card(card: object) -> bool:
    return isinstance(card, Card) and card in CARDS


def check_cards(fields: Mapping[str, Sequence[Card]], rules: HouseRules) -> None:
    """That one pack holds all of these together."""
    copies: Counter[Card] = Counter()
    for field, cards in fields.items():
        if not all(map(is_card, cards)):
            raise wrong_kind(field)
        copies.update(cards)
    for card, count in copies.items():
        if count > (most := rules.jokers if card == JOKER else 2):
            raise Refusal("bad-position", "copies", card=str(card), count=count, most=most)


def check_meld(meld: Meld, rules: HouseRules) -> None:
    """That the meld is one under these rules, though it was made under others or by hand."""
    if not _is_meld(meld, meld.low, rules):
        raise impossible("table", "meld", meld=str(meld)[:80])


def table_cards(table: Sequence[Meld], rules: HouseRules) -> list[Card]:
    for meld in table:
        check_meld(meld, rules)
    return [card for meld in table for card in meld.cards]


@lru_cache(maxsize=4096)
def _is_meld(meld: Meld, low: int, rules: HouseRules) -> bool:
    return any(each == meld and each.low == low for each in readings(meld.pieces, rules))
