"""Packing the referee's values into the structs that the kernels read.

Kernels check no index, so anything that could overrun one of their arrays is refused here.
"""

import zlib
from collections.abc import Sequence
from functools import lru_cache

from kalooki.cards import HAND_SIZE, JOKER, Card, HouseRules, Meld, Refusal
from kalooki.cards.card import NATURALS
from kalooki.cards.house_rules import OPTIONS
from kalooki.engine.luck.interface import FaceUpDeal
from kalooki.engine.runtime.structs import reader, to_bytes
from kalooki.engine.state.game import KALOOKI, OUT, RUNNING, VOID
from kalooki.engine.state.interface import (
    ALL_CARDS,
    RECENT,
    PackedMeld,
    PackedRules,
    PackedView,
    Question,
    Rival,
)
from kalooki.engine.state.limits import MOST_HELD, MOST_MELDS, MOST_RIVALS
from kalooki.rules import Deal, Draft, View
from kalooki.rules.checking import check_cards, check_meld, impossible, table_cards, wrong_kind
from kalooki.rules.knowledge import known_cards, restocked_cards

# Some cards: a mask of those present at least once, a mask of those present twice, and the jokers.
Masks = tuple[int, int, int]

_read_question = reader(Question)
_ENDINGS = {"out": OUT, "kalooki": KALOOKI, "void": VOID}
_BITS = {card: 1 << card for card in NATURALS} | {JOKER: 0}


def pack_hand(
    hand: Sequence[Card],
    table: Sequence[Meld],
    opened: bool,
    rules: HouseRules,
    discards: Sequence[Card] = (),
    drawing: bool = False,
) -> Question:
    """A question with the hand, the table and the discards. `drawing` needs a discard."""
    if len(hand) + drawing > MOST_HELD:
        raise Refusal("bad-position", "hand-size", count=len(hand))
    try:
        start, on_table = _packed_table(tuple(table), rules)
        once, twice, jokers = _masks(hand)
        shown, shown_twice, shown_jokers = _masks(discards, on_table)
        if once & shown_twice or twice & shown or jokers + shown_jokers > rules.jokers:
            raise LookupError
    except (LookupError, TypeError):
        # Something is wrong. The referee's slower check finds out what, and raises its refusal.
        check_cards({"hand": hand, "discards": discards, "table": table_cards(table, rules)}, rules)
        raise wrong_kind("table") from None
    question = _read_question(start)
    packed, question.drawing = question.seen, drawing
    packed.once, packed.twice, packed.jokers, packed.opened = once, twice, jokers, opened
    packed.live = ALL_CARDS & ~(twice | shown_twice | once & shown)
    packed.live_twice = ALL_CARDS & ~(once | shown)
    packed.live_jokers = rules.jokers - jokers - shown_jokers
    if drawing or discards:
        packed.top = discards[-1]
    return question


def pack_cards(view: View) -> Question:
    """A question with the cards that the seat to move sees, and nothing from the history."""
    opened, drawing = view.opened[view.to_move], view.phase == "draw"
    _check_playable(view)
    return pack_hand(view.hand, view.table, opened, view.rules, view.discards, drawing)


def pack_live(view: View) -> Question:
    """As `pack_cards`, but a card that the seat knows to be in another hand is not live."""
    question = pack_cards(view)
    _apply_knowledge(question.seen, *_knowledge(view, known_cards(view)))
    return question


def pack_view(view: View, finished: Draft | None = None) -> Question:
    """The whole of a seat's view. Given its finished turn, also the view that the turn leaves."""
    assert view.seat is not None
    _check_playable(view)
    opened, drawing = view.opened[view.seat], view.phase == "draw"
    question = pack_hand(view.hand, view.table, opened, view.rules, view.discards, drawing)
    known = known_cards(view)
    knowledge, packed = _knowledge(view, known), question.seen
    _pack_rivals(view, view.seat, known, packed)
    _apply_knowledge(packed, *knowledge)
    if finished:
        assert finished.discarded
        discards = (*(view.discards[:-1] if finished.taken else view.discards), finished.discarded)
        left = pack_hand(finished.hand, finished.table, finished.opened, view.rules, discards).seen
        left.turns, left.stock, left.restocks = packed.turns, packed.stock, packed.restocks
        left.others, left.rivals = packed.others, packed.rivals
        _apply_knowledge(left, *knowledge)
        question.drawing, question.left = False, left
    return question


def pack_deal(deal: Deal, seats: Sequence[int]) -> FaceUpDeal:
    """Every card of a deal, for the seats that were dealt in."""
    if not 2 <= len(seats) <= MOST_RIVALS + 1 or max(map(len, deal.hands)) > HAND_SIZE + 1:
        raise Refusal("bad-position", "players")
    packed, view = FaceUpDeal(), deal.view(None)
    hidden = (*deal.stock, *(card for hand in deal.hands for card in hand))
    # Passing the hidden cards as discards makes `pack_hand` check that one pack holds all the
    # cards.
    packed.seen = pack_hand((), deal.table, False, deal.rules, (*hidden, *deal.discards)).seen
    game, known = packed.game, known_cards(view)
    game.players, game.to_move = len(seats), seats.index(deal.to_move)
    game.turns, game.restocks = len(deal.history), deal.restocks
    game.ending = _ENDINGS[deal.result.ending] if deal.result else RUNNING
    game.random = zlib.crc32(bytes(hidden))
    game.stock_size, game.stock[: len(deal.stock)] = len(deal.stock), deal.stock[::-1]
    game.pile_size, game.pile[: len(deal.discards)] = len(deal.discards), deal.discards
    game.upturned = not (deal.history and deal.history[0].taken)
    game.hidden, game.hidden_twice, game.hidden_jokers = _masks(hidden)
    restocked = _masks(restocked_cards(view) or [], strict=False)
    game.restocked, game.restocked_twice, game.restocked_jokers = restocked
    for place, seat in enumerate(seats):
        game.once[place], game.twice[place], game.jokers[place] = _masks(deal.hands[seat])
        _pack_rival(view, seat, known[seat], game.seats[place])
    return packed


@lru_cache(maxsize=64)
def packed_rules(rules: HouseRules) -> PackedRules:
    packed = PackedRules()
    for name, value in rules.to_json().items():
        setattr(
            packed, name, OPTIONS[name].choices.index(value) if isinstance(value, str) else value
        )
    return packed


@lru_cache(maxsize=4096)
def packed_meld(meld: Meld, rules: HouseRules) -> PackedMeld:
    check_meld(meld, rules)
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
def _packed_table(table: tuple[Meld, ...], rules: HouseRules) -> tuple[bytes, Masks]:
    """A question with only the rules and the table, which seldom change; and the table's cards."""
    melds = [packed_meld(meld, rules) for meld in table]
    masks = _masks([piece.card for meld in table for piece in meld.pieces])
    if len(melds) > MOST_MELDS:
        raise LookupError
    question = Question()
    question.seen.rules = packed_rules(rules)
    question.seen.melds, question.seen.table[: len(melds)] = len(melds), melds
    return to_bytes(question), masks


def _masks(cards: Sequence[Card], start: Masks = (0, 0, 0), strict: bool = True) -> Masks:
    """The masks of these cards added to `start`.

    If `strict`, a third copy of a card, or a value that is no card, raises `LookupError`. Otherwise
    it is ignored, because a history may repeat a card any number of times.
    """
    once, twice, jokers = start
    for card in cards:
        bit = _BITS[card] if strict else _BITS.get(card, 0)
        if not once & bit:
            once |= bit
        elif not twice & bit:
            twice |= bit
        elif strict:
            raise LookupError
    return once, twice, jokers + cards.count(JOKER)


def _check_playable(view: View) -> None:
    if not view.hand:
        raise Refusal("bad-position", "hand-size", count=0)
    if not view.discards:
        raise impossible("discards", "no-discard")


def _pack_rivals(view: View, seat: int, known: list[list[Card]], packed: PackedView) -> None:
    sizes = view.hand_sizes
    others = [other for other in (*range(seat + 1, len(sizes)), *range(seat)) if sizes[other]]
    if not 1 <= len(others) <= MOST_RIVALS or max(sizes) > HAND_SIZE + 1:
        raise Refusal("bad-position", "players")
    packed.turns, packed.stock = len(view.history), view.stock_size
    packed.others, packed.restocks = len(others), view.restocks
    for rival, other in zip(packed.rivals, others, strict=False):
        _pack_rival(view, other, known[other], rival)


def _pack_rival(view: View, seat: int, known: list[Card], rival: Rival) -> None:
    rival.size, rival.opened = view.hand_sizes[seat], view.opened[seat]
    rival.known, rival.known_twice, rival.known_jokers = _masks(known, strict=False)
    thrown: list[Card] = []
    passed: list[Card] = []
    quiet = takes = 0
    offered = None
    for past in view.history:
        if past.seat == seat:
            quiet = quiet + 1 if len(past.steps) == 2 else 0
            thrown.append(past.discard)
            if past.taken:
                takes += 1
            elif offered:
                passed.append(offered)
        offered = past.discard
    rival.quiet, rival.takes = quiet, takes
    rival.thrown, rival.passed = _masks(thrown, strict=False)[0], _masks(passed, strict=False)[0]
    rival.throws, rival.passes = (int.from_bytes(cards[-RECENT:]) for cards in (thrown, passed))


def _knowledge(view: View, known: list[list[Card]]) -> tuple[Masks, Masks | None]:
    """The cards known to be in other hands; and those that became the new stock, if any did."""
    held = [card for seat, cards in enumerate(known) if seat != view.seat for card in cards]
    restocked = restocked_cards(view)
    return _masks(held, strict=False), None if restocked is None else _masks(
        restocked, strict=False
    )


def _apply_knowledge(packed: PackedView, held: Masks, restocked: Masks | None) -> None:
    """A card in another hand is not live. After a restock, only the restocked cards are."""
    once, twice, jokers = held
    if once or jokers:
        packed.live = (packed.live & ~once) | (packed.live_twice & ~twice)
        packed.live_twice &= ~once
        packed.live_jokers = max(0, packed.live_jokers - jokers)
    packed.unseen, packed.unseen_twice = packed.live, packed.live_twice
    packed.unseen_jokers = packed.live_jokers
    if restocked:
        once, twice, jokers = restocked
        packed.live &= once
        packed.live_twice &= twice
        packed.live_jokers = min(packed.live_jokers, jokers)
