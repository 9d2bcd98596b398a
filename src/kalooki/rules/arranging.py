"""Sorting a hand into melds, pairs that lack one card, and the rest.

It is plain Python, so that a hand is sorted before the solver's kernels have been compiled.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from kalooki.cards.card import ACE, JOKER, LOW_ACE, RANK_POINTS, SUITS, Card, Piece
from kalooki.cards.house_rules import HouseRules
from kalooki.cards.meld import Meld
from kalooki.cards.reading import readings

Cards = tuple[Card, ...]


class _Kind(NamedTuple):
    """Of two ways to lay melds that are alike in these, only the one with more points matters."""

    naturals: int = 0
    jokers: int = 0
    has_clean_run: bool = False


_Ways = dict[_Kind, tuple[int, tuple[Meld, ...]]]


@lru_cache(maxsize=4096)
def as_meld(cards: Cards, rules: HouseRules) -> Meld | None:
    """The reading that is worth the most."""
    found = readings(tuple(map(Piece.of, cards)), rules) if len(cards) >= 3 else []
    return max(reversed(found), key=lambda meld: meld.points, default=None)


def opens(melds: Sequence[Meld], rules: HouseRules, points: int = 0, has_run: bool = False) -> bool:
    """`points` and `has_run` are of the melds that this turn has laid already."""
    has_run = has_run or not rules.clean_run or any(meld.is_clean_run for meld in melds)
    return has_run and points + sum(meld.points for meld in melds) >= rules.opening


def split_into_melds(cards: Sequence[Card], rules: HouseRules) -> list[Meld] | None:
    """The melds that use up exactly these cards, if there are any: the best for an opening."""
    whole = [way for kind, way in _ways(cards, rules).items() if sum(kind[:2]) == len(cards)]
    best = max(whole, key=lambda way: (opens(way[1], rules), way[0]), default=None)
    return _joined(best[1], rules) if best else None


def split_off_meld(cards: Cards, rules: HouseRules) -> list[Cards]:
    """The longest meld among cards that lie side by side, and the cards to its left and right."""
    for size in range(len(cards), 2, -1):
        for start in range(len(cards) - size + 1):
            if as_meld(meld := cards[start : start + size], rules):
                after = split_off_meld(cards[start + size :], rules)
                return [*split_off_meld(cards[:start], rules), meld, *after]
    return [cards] if cards else []


def melds_within(
    hand: Sequence[Card],
    rules: HouseRules,
    *,
    opened: bool,
    points: int = 0,
    has_run: bool = False,
    keep: int = 0,
    using: Card | None = None,
) -> list[Meld]:
    """Those that open and go out, if they can, and that otherwise lay the most natural cards.

    A joker is spent only where it is needed. So many cards are left as there are to `keep`, and
    the card to be `using` is in one of the melds, if it can be.
    """

    def worth(entry: tuple[_Kind, tuple[int, tuple[Meld, ...]]]) -> tuple[int, ...]:
        (naturals, jokers, _), (total, melds) = entry
        may_lay = opened or opens(melds, rules, points, has_run)
        goes_out = may_lay and naturals + jokers >= len(hand) - 1
        return may_lay, goes_out, naturals, -jokers, total

    for needed in (using, None) if using and using != JOKER else (None,):
        ways = _ways(hand, rules, needed).items()
        if allowed := [entry for entry in ways if sum(entry[0][:2]) <= len(hand) - keep]:
            return _joined(max(allowed, key=worth)[1][1], rules)
    return []


def pairs_within(cards: Sequence[Card], rules: HouseRules) -> list[Cards]:
    """Pairs that one more card would make a meld. Those that more cards would suit come first."""

    def promise(pair: Cards) -> tuple[bool, int]:
        low, high = sorted(card.rank for card in pair)
        has_two_ends = low == high or (high - low == 1 and high < ACE)
        return has_two_ends, RANK_POINTS[low] + RANK_POINTS[high]

    left = sorted(card for card in cards if card != JOKER)
    pairs: list[Cards] = []
    near = [pair for pair in combinations(left, 2) if as_meld((*pair, JOKER), rules)]
    for pair in sorted(near, key=promise, reverse=True):
        if all(card in left for card in pair):
            pairs.append(pair)
            left = list(_without(tuple(left), pair))
    return pairs


def _ways(cards: Sequence[Card], rules: HouseRules, needed: Card | None = None) -> _Ways:
    naturals, jokers = tuple(sorted(c for c in cards if c != JOKER)), list(cards).count(JOKER)
    candidates = list(_candidates(naturals, jokers, rules))
    with_card = {card: [each for each in candidates if card in each[0]] for card in naturals}

    def laying(card: Card, left: Cards, wild: int) -> _Ways:
        found: _Ways = {}
        for used, spent, meld in with_card[card]:
            if spent <= wild and all(each in left for each in used):
                points, is_clean = meld.points, meld.is_clean_run
                for kind, (total, melds) in best(_without(left, used), wild - spent).items():
                    more = _Kind(kind[0] + len(used), kind[1] + spent, kind[2] or is_clean)
                    if total + points > found.get(more, (0,))[0]:
                        found[more] = total + points, (meld, *melds)
        return found

    @cache
    def best(left: Cards, wild: int) -> _Ways:
        if not left:
            return {_Kind(): (0, ())}
        found = laying(left[0], left, wild)
        for kind, way in best(left[1:], wild).items():
            if way[0] > found.get(kind, (-1,))[0]:
                found[kind] = way
        return found

    return laying(needed, naturals, jokers) if needed in with_card else best(naturals, jokers)


def _candidates(
    naturals: Cards, jokers: int, rules: HouseRules
) -> Iterator[tuple[Cards, int, Meld]]:
    """Each with its natural cards and its number of jokers. A longer run is two of these."""
    longest, distinct = 7 if rules.jokers_apart else 5, sorted(set(naturals))
    families = [[card for card in distinct if card.rank == rank] for rank in range(2, ACE + 1)]
    for suit in SUITS:
        for low in range(LOW_ACE, ACE + 2 - longest):
            ranks = [ACE if rank == LOW_ACE else rank for rank in range(low, low + longest)]
            families.append([card for card in distinct if card.suit == suit and card.rank in ranks])
    sizes = range(1, longest + 1)
    for used in sorted({c for family in families for n in sizes for c in combinations(family, n)}):
        for spent in range(max(0, 3 - len(used)), min(jokers, longest - len(used)) + 1):
            if meld := as_meld((*used, *[JOKER] * spent), rules):
                yield used, spent, meld


def _joined(melds: Sequence[Meld], rules: HouseRules) -> list[Meld]:
    """Runs that follow on become one, unless a run that the opening needs would get a joker."""
    done: list[Meld] = []
    for meld in sorted(melds, key=lambda each: (each.pieces[0].suit, each.low)):
        last = next((each for each in done if _follows(meld, each, rules)), None)
        if last and (longer := readings((*last.pieces, *meld.pieces), rules)):
            done[done.index(last)] = longer[0]
        else:
            done.append(meld)
    return sorted(done, key=lambda meld: -meld.points)


def _follows(meld: Meld, before: Meld, rules: HouseRules) -> bool:
    if meld.is_set or before.is_set or meld.pieces[0].suit != before.pieces[0].suit:
        return False
    spoils = rules.clean_run and meld.is_clean_run != before.is_clean_run
    return meld.low == before.low + len(before) and not spoils


def _without(cards: Cards, gone: Sequence[Card]) -> Cards:
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)
