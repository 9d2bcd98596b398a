"""Reading a hand that is typed as arithmetic, such as `10+15+8` or `3*10`."""

import re
import unicodedata
from math import prod

from kalooki.cards import HAND_SIZE, HouseRules, spaced
from kalooki.cards.card import RANK_NAMES, RANKS, card_of
from kalooki.notation.ranks import parse_ranks
from kalooki.pads.errors import PadError

_TIMES = re.compile(r"(?<=[0-9]) *[*x×·∗✕✖] *(?=\w)|(?<=\w) *[*×·∗✕✖] *(?=[0-9])", re.IGNORECASE)
_NUMBER = re.compile("[0-9]{1,4}")


def two_readings(typed: str, *readings: object) -> PadError:
    found = list(map(str, readings))
    return PadError("ambiguous", "two-readings", text=typed.strip(), readings=found)


def read_sum(typed: str, rules: HouseRules) -> int | None:
    """Its points, or None if it is cards or no sum. `*` also stands for a joker."""
    text, _, stated = unicodedata.normalize("NFKC", typed).partition("=")
    written = _TIMES.sub("×", "".join(c for c in text if unicodedata.category(c) != "Cf"))
    terms = [term.split("×") for term in written.replace("+", " ").split()]
    factors = [factor for term in terms for factor in term]
    values = [points for factor in factors if (points := _points(factor, rules)) is not None]
    if len(factors) < 2 or len(values) < len(factors) or not _NUMBER.search(written):
        return None
    worth = dict(zip(factors, values, strict=True))
    total = sum(prod(worth[factor] for factor in term) for term in terms)
    ranks = [RANK_NAMES[rank] or "Joker" for rank in parse_ranks(text)]
    is_arithmetic = all(map(_NUMBER.fullmatch, factors)) and len(terms) == len(
        [part for part in written.split("+") if part.strip()]
    )
    if ranks and not is_arithmetic:
        # Only a number times a card is a count of cards: `K * Q` is three cards.
        counts = [term for term in terms if len(term) > 1]
        if counts and all(len(term) == 2 for term in counts):
            raise two_readings(typed, total, spaced(tuple(ranks)))
        return None
    if any(sum(not _NUMBER.fullmatch(factor) for factor in term) > 1 for term in terms):
        return None
    if rules.unopened_penalty and len(ranks) == len(terms) == HAND_SIZE:
        raise two_readings(typed, total, "unopened")
    if (stated := stated.strip()) and stated != str(total):
        raise two_readings(typed, total, stated)
    return total


def _points(factor: str, rules: HouseRules) -> int | None:
    """Of a number, or of a card's rank."""
    if _NUMBER.fullmatch(factor):
        return int(factor)
    if len(ranks := parse_ranks(factor)) != 1:
        return None
    return rules.penalty([card_of(ranks[0], "c")]) if ranks[0] in RANKS else rules.joker_penalty
