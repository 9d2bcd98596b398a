"""What a loser is left with: reading it as typed, whether the pack allows it, and its cost."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from kalooki.cards import HAND_SIZE, JOKER, Card, HouseRules, Refusal, full_pack, spaced
from kalooki.cards.card import CARDS, RANK_NAMES, RANKS, card_of
from kalooki.notation import parse_cards
from kalooki.notation.ranks import parse_ranks
from kalooki.notation.text import check_size, plain
from kalooki.pads.errors import PadError, impossible
from kalooki.pads.sums import read_sum, two_readings
from kalooki.rules.scoring import Ending, Penalty, penalty_for, penalty_of
from kalooki.words import quoted

# Points, `UNOPENED`, or canonical words: cards as in `Ah Joker`, or ranks alone as in `A K 5`.
Hand = int | str
UNOPENED = "unopened"

# A rank counts the same in any suit.
RANK_CARDS = {RANK_NAMES[rank]: card_of(rank, "c") for rank in RANKS} | {"Joker": JOKER}
_WORDS: dict[str, Card] = RANK_CARDS | {str(card): card for card in CARDS.values()}
_UNIT = re.compile(r"(?i)(?<![a-z])(?:pkt|pts?|points?|punkt(?:y|[oó]w)?|oczka|oczek)\b[.:]?")


def read_hand(given: object, rules: HouseRules) -> Hand:
    """Raises `Refusal` for text that cannot be read, and `PadError` for an impossible hand."""
    if isinstance(given, bool) or not isinstance(given, int | str):
        raise impossible("no-number")
    hand = given if isinstance(given, int) else _read(given, rules)
    if isinstance(hand, int):
        _check_points(hand, rules)
    elif hand == UNOPENED:
        if not rules.unopened_penalty:
            raise impossible("no-unopened-rule")
    elif not 1 <= (count := len(hand.split())) <= HAND_SIZE:
        raise impossible("hand-size", count=count, most=HAND_SIZE)
    return hand


def check_copies(hands: Iterable[Hand | None], rules: HouseRules) -> None:
    """All the hands that are given as cards come from one pack."""
    words = [word for hand in hands for word in _words_of(hand)]
    held = Counter(word for word in words if word not in RANK_CARDS)
    held.update(_rank_name(_WORDS[word]) for word in words)
    pack = full_pack(rules.jokers)
    there = Counter(str(card) for card in pack if card != JOKER) + Counter(map(_rank_name, pack))
    for card, count in held.items():
        if count > there[card]:
            raise impossible("copies", card=card, count=count, most=there[card])


def penalty(hand: Hand, ending: Ending, rules: HouseRules) -> Penalty:
    if isinstance(hand, int):
        return penalty_for((hand,), True, ending, rules)
    if hand == UNOPENED:
        return penalty_for((), False, ending, rules)
    return penalty_of([_WORDS[word] for word in hand.split()], ending, rules)


def is_canonical(hand: Hand | None) -> bool:
    """Whether it is written as `read_hand` writes it."""
    return all(word in _WORDS for word in _words_of(hand))


def in_order(hand: Hand | None) -> Hand | None:
    """The same for the same cards, however they were listed."""
    return spaced(tuple(sorted(hand.split()))) if isinstance(hand, str) else hand


def _words_of(hand: Hand | None) -> list[str]:
    return hand.split() if isinstance(hand, str) and hand != UNOPENED else []


def _rank_name(card: Card) -> str:
    return RANK_NAMES[card.rank] or "Joker"


def _read(text: str, rules: HouseRules) -> Hand:
    check_size(text)
    # The notation would read `23 pkt` as four spades.
    bare, units = _UNIT.subn(" ", plain(text))
    if number := re.fullmatch(r" *\+?(-?[0-9]{1,9})[.+ =]*", bare):
        return int(number[1])
    if (points := read_sum(_UNIT.sub(" ", text), rules)) is not None:
        return points
    if cards := re.fullmatch(r"([2-9]|10)[.,]([2-9]|10)", bare):
        raise PadError("ambiguous", "cards-or-fraction", text=bare, cards=f"{cards[1]} {cards[2]}")
    if spades := re.fullmatch(r"([2-9])([2-9]) ?p\.?", bare):
        raise two_readings(text, spades[1] + spades[2], f"{spades[1]}s {spades[2]}s")
    if units or re.fullmatch(r"[0-9]+[.,][0-9]+|(?!10\b|10p)[0-9]{2,} ?p\.?", bare):
        raise impossible("no-number")
    if bare == UNOPENED:
        return UNOPENED
    return _cards_or_ranks(text)


def _cards_or_ranks(text: str) -> str:
    ranks = tuple(RANK_NAMES[rank] or "Joker" for rank in parse_ranks(text))
    try:
        cards = parse_cards(text)
    except Refusal:
        if not ranks:
            raise
        return spaced(ranks)
    if len(ranks) <= len(cards):
        return spaced(cards)
    # `parse_cards` found fewer cards: it read a lone A as an article, or a lone D as diamonds. In
    # Polish, D also means a queen.
    last = [rank for rank in ranks if rank != "Joker"][-1]
    if re.search(r"\bd\b", text) and "Q" in (ranks[0], last):
        return spaced(cards)
    if re.search(r"\bD\b", text) and last == "Q":
        readings = [spaced(ranks), spaced(cards)]
        raise PadError("ambiguous", "queen-or-diamonds", readings=readings)
    return spaced(ranks)


def _check_points(points: int, rules: HouseRules) -> None:
    sums = _sums(rules)
    if points not in sums:
        least, most = min(sums), max(sums)
        reason = "points-unreachable" if least < points < most else "points-range"
        raise impossible(reason, points=quoted(points, 12), least=least, most=most)


@lru_cache(maxsize=64)
def _sums(rules: HouseRules) -> frozenset[int]:
    """Every total that a hand can have. With `unopened_penalty`, full hands are left out."""
    by_size: list[set[int]] = [{0}, *(set() for _ in range(HAND_SIZE))]
    for card in full_pack(rules.jokers):
        points = rules.penalty([card])
        for size in range(HAND_SIZE, 0, -1):
            by_size[size] |= {total + points for total in by_size[size - 1]}
    return frozenset().union(*by_size[1 : HAND_SIZE + (not rules.unopened_penalty)])
