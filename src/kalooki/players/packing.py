"""From the referee's values to the kernels' question.

Kernels check no index. So whatever made these values, what could overrun an array is refused here.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NoReturn

from kalooki.cards import HAND_SIZE, JOKER, Card, Discard, HouseRules, Meld, Refusal
from kalooki.cards.card import NATURALS
from kalooki.engine.interface import (
    ALL_CARDS,
    ANY_MELD,
    FREE,
    USE_CARD,
    PackedMeld,
    PackedRules,
    PackedView,
    Question,
)
from kalooki.engine.limits import MOST_HELD, MOST_MELDS, MOST_RIVALS
from kalooki.rules import Draft, View
from kalooki.rules.checking import check_cards, check_meld

_TAKES = {"any-meld": ANY_MELD, "use-card": USE_CARD, "free": FREE}
_BITS = {card: 1 << card for card in NATURALS} | {JOKER: 0}


def pack_hand(
    hand: Sequence[Card],
    table: Sequence[Meld],
    opened: bool,
    rules: HouseRules,
    discards: Sequence[Card] = (),
    drawing: bool = False,
) -> Question:
    """All that the solver and the eager policy look at. If `drawing`, there must be a discard."""
    if len(hand) + drawing > MOST_HELD:
        raise Refusal("bad-position", "hand-size", count=len(hand))
    question = Question()
    packed, question.drawing = question.seen, drawing
    packed.rules, packed.opened = packed_rules(rules), opened
    melds, on_table = _packed_table(tuple(table), rules.low_ace)
    seen, seen_twice, seen_jokers = _masks((*hand, *discards, *on_table), rules)
    packed.live, packed.live_twice = ALL_CARDS & ~seen_twice, ALL_CARDS & ~seen
    packed.live_jokers = rules.jokers - seen_jokers
    packed.once, packed.twice, packed.jokers = _masks(hand, rules)
    packed.melds, packed.table[: len(melds)] = len(melds), melds
    if drawing or discards:
        packed.top = discards[-1]
    return question


def pack_cards(view: View) -> Question:
    """A view of the seat to move, but for its rivals."""
    opened, drawing = view.opened[view.to_move], view.phase == "draw"
    _check_playable(view)
    return pack_hand(view.hand, view.table, opened, view.rules, view.discards, drawing)


def pack_view(view: View, drawn: Card | None = None) -> Question:
    """The whole of a seat's view; with `drawn`, as it would be after drawing that card."""
    assert view.seat is not None
    _check_playable(view)
    hand, drawing = (*view.hand, drawn) if drawn else view.hand, view.phase == "draw" and not drawn
    opened = view.opened[view.seat]
    question = pack_hand(hand, view.table, opened, view.rules, view.discards, drawing)
    _pack_rivals(view, view.seat, question.seen)
    return question


def pack_after(view: View, draft: Draft) -> Question:
    """The view as the seat's finished turn leaves it."""
    assert draft.discarded
    discards = (*(view.discards[:-1] if draft.taken else view.discards), draft.discarded)
    question = pack_hand(draft.hand, draft.table, draft.opened, view.rules, discards)
    _pack_rivals(view, view.to_move, question.seen)
    return question


@lru_cache(maxsize=64)
def packed_rules(rules: HouseRules) -> PackedRules:
    packed = PackedRules()
    packed.opening, packed.jokers, packed.low_ace = rules.opening, rules.jokers, rules.low_ace
    packed.joker_penalty, packed.kalooki_bonus = rules.joker_penalty, rules.kalooki_bonus
    packed.take = _TAKES[rules.take]
    return packed


@lru_cache(maxsize=4096)
def packed_meld(meld: Meld, low_ace: bool) -> PackedMeld:
    check_meld(meld, low_ace)
    packed, cards = PackedMeld(), meld.cards
    packed.is_set = meld.is_set
    if meld.is_set:
        packed.faces, packed.wild = sum(map(_BITS.__getitem__, cards)), cards.count(JOKER)
    else:
        low = 1 << (min(cards) & 48) + meld.low
        packed.faces = (low << len(cards)) - low
        packed.wild = sum(low << place for place, card in enumerate(cards) if card == JOKER)
    return packed


@lru_cache(maxsize=256)
def _packed_table(table: tuple[Meld, ...], low_ace: bool) -> tuple[list[PackedMeld], list[Card]]:
    if len(table) > MOST_MELDS:
        _refuse("table")
    melds = [packed_meld(meld, low_ace) for meld in table]
    return melds, [piece.card for meld in table for piece in meld.pieces]


def _masks(cards: Sequence[Card], rules: HouseRules) -> tuple[int, int, int]:
    """The cards that are there once or more, those that are there twice, and the jokers."""
    try:
        once, jokers = sum(map(_BITS.__getitem__, set(cards))), cards.count(JOKER)
    except (KeyError, TypeError):
        _refuse("cards")
    twice = sum(map(_BITS.__getitem__, cards)) - once
    # A third copy carries into the next bit, and so goes missing from the count.
    if once.bit_count() + twice.bit_count() + jokers != len(cards) or jokers > rules.jokers:
        check_cards({"cards": cards}, rules)
        _refuse("cards")
    return once, twice, jokers


def _check_playable(view: View) -> None:
    if not view.hand:
        raise Refusal("bad-position", "hand-size", count=0)
    if not view.discards:
        _refuse("discards")


def _pack_rivals(view: View, seat: int, packed: PackedView) -> None:
    sizes = view.hand_sizes
    others = [other for other in (*range(seat + 1, len(sizes)), *range(seat)) if sizes[other]]
    if not 1 <= len(others) <= MOST_RIVALS or max(sizes) > HAND_SIZE + 1:
        raise Refusal("bad-position", "players")
    quiet, thrown = [0] * len(sizes), 0
    for past in view.history:
        quiet[past.seat] = quiet[past.seat] + 1 if len(past.steps) == 2 else 0
        if past.seat == others[0] and isinstance(last := past.steps[-1], Discard):
            thrown |= _BITS[last.card]
    packed.turns, packed.stock = len(view.history), view.stock_size
    packed.others, packed.thrown = len(others), thrown
    for rival, other in zip(packed.rivals, others, strict=False):
        rival.size, rival.opened, rival.quiet = sizes[other], view.opened[other], quiet[other]


def _refuse(field: str) -> NoReturn:
    raise Refusal("bad-position", "shape", field=field) from None
