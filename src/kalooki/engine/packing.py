"""From the referee's values to a packed seat."""

import threading
from collections.abc import Iterable, Sequence
from functools import lru_cache
from struct import Struct
from typing import Any, cast

import numpy as np

from kalooki.cards import JOKER, Card, HouseRules, Meld
from kalooki.engine.bits import ALL_CARDS
from kalooki.engine.compiling import layout, new
from kalooki.engine.plays import Search
from kalooki.engine.seat import ANY_MELD, FREE, USE_CARD, Seat
from kalooki.notation import parse_card
from kalooki.rules import Draft, View

_TAKES = {"any-meld": ANY_MELD, "use-card": USE_CARD, "free": FREE}
_SEAT = layout(Seat)
_HEAD = Struct("28q")
_MELD = Struct("3q")
_UNKNOWN = (0,) * 16


class _Rooms(threading.local):
    """Each thread searches in a room of its own, so kernels can run side by side."""

    def __init__(self) -> None:
        self.records: dict[tuple[type, str], Any] = {}


_rooms = _Rooms()


def room(record: type, purpose: str = "") -> Any:
    if (record, purpose) not in _rooms.records:
        _rooms.records[record, purpose] = new(record)
    return _rooms.records[record, purpose]


def search_room() -> Search:
    return cast(Search, room(Search))


def masks(cards: Iterable[Card]) -> tuple[int, int, int]:
    once = twice = jokers = 0
    for card in cards:
        if card == JOKER:
            jokers += 1
        else:
            twice |= once & 1 << card
            once |= 1 << card
    return once, twice, jokers


@lru_cache(maxsize=4096)
def packed_meld(meld: Meld) -> bytes:
    cards = meld.cards
    if meld.is_set:
        return _MELD.pack(1, masks(cards)[0], cards.count(JOKER))
    low = 1 << (min(cards) & 48) + meld.low
    wild = sum(low << place for place, card in enumerate(cards) if card == JOKER)
    return _MELD.pack(0, (low << len(cards)) - low, wild)


def pack_seat(
    hand: Iterable[Card],
    table: Sequence[Meld],
    opened: bool,
    rules: HouseRules,
    top: int = 0,
    surroundings: Sequence[int] = _UNKNOWN,
) -> Seat:
    """The fields go in the order of `Seat`. The solver needs none of the `surroundings`."""
    head = _HEAD.pack(
        rules.opening,
        rules.jokers,
        rules.joker_penalty,
        rules.kalooki_bonus,
        rules.low_ace,
        _TAKES[rules.take],
        *masks(hand),
        opened,
        top,
        *surroundings,
        len(table),
    )
    content = b"".join([head, *map(packed_meld, table)]).ljust(_SEAT.itemsize, b"\0")
    return cast(Seat, np.frombuffer(bytearray(content), _SEAT)[0])


def pack_view(view: View, draft: Draft | None = None) -> Seat:
    """With a finished draft: the seat as that turn leaves it."""
    seat, players = cast(int, view.seat), len(view.hand_sizes)
    following = [(seat + step) % players for step in range(1, players)]
    others = [other for other in following if view.hand_sizes[other]]
    on_table = [piece.card for meld in view.table for piece in meld.pieces]
    seen, seen_twice, seen_jokers = masks([*view.hand, *view.discards, *on_table])
    quiet, thrown = [0] * players, 0
    for past, turn, _ in view.history:
        quiet[past] = quiet[past] + 1 if turn.count(";") == 1 else 0
        if past == others[0]:
            thrown |= _mask_of(turn[turn.rindex(" ") :])
    padding = [0] * (3 - len(others))
    surroundings = [
        ALL_CARDS & ~seen_twice,
        ALL_CARDS & ~seen,
        view.rules.jokers - seen_jokers,
        len(view.history),
        view.stock_size,
        len(others),
        thrown,
    ]
    for column in (view.hand_sizes, view.opened, quiet):
        surroundings += [column[other] for other in others] + padding
    if draft and draft.discarded:
        hand, table, top = draft.hand, draft.table, draft.discarded
        return pack_seat(hand, table, draft.opened, view.rules, top, surroundings)
    top = view.discards[-1]
    return pack_seat(view.hand, view.table, view.opened[seat], view.rules, top, surroundings)


@lru_cache(maxsize=64)
def _mask_of(name: str) -> int:
    return masks([parse_card(name)])[0]
