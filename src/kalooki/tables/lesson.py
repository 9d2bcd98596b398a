"""The guided first deal: prepared cards and a scripted opponent, on the real referee."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from kalooki.cards import STANDARD, full_pack, spaced
from kalooki.notation import parse_cards
from kalooki.tables.events import applied
from kalooki.tables.table import Table

_PUPIL = "Kc Kd Kh 5s 6s Qh 4c 4d 10h 8c 9c 2h 3s"
_TEACHER = "9h Joker Jh Ac Ad As 4h 2c 6d 7h 9s Qc 3h"
_UPTURNED_AND_STOCK = "8d  Jd Js 7s 6c 5d 2s 10d 2d"
_TEACHER_PLAYS = (
    "discard 7h",
    "meld 9h-Joker=10h-Jh; meld Ac-Ad-As; discard Qc",
    "discard 4h",
    "discard 10d",
)


def lesson_after(moves: Sequence[str]) -> Table:
    """The lesson's table once the pupil has made these moves. Nothing is stored."""
    named = parse_cards(f"{_PUPIL} {_TEACHER} {_UPTURNED_AND_STOCK}")
    pack = [*named, *(Counter(full_pack(STANDARD.jokers)) - Counter(named)).elements()]
    chairs = [{"player": "human", "name": ""}, {"player": "easy", "name": "easy"}]
    created = {"id": "lesson", "code": None, "kind": "practice", "rules": None, "secret": ""}
    dealt = {"type": "dealt", "seed": 0, "pack": spaced(pack), "first": 0, "out": []}
    table, replies = applied(None, [created | {"chairs": chairs}, dealt]), iter(_TEACHER_PLAYS)
    for move in moves:
        table = applied(table, [{"type": "moved", "seat": 0, "move": move}])
        if table.deal and table.deal.to_move == 1 and (reply := next(replies, None)):
            table = applied(
                table, [{"type": "moved", "seat": 1, "move": m} for m in ("draw", reply)]
            )
    return replace(table, version=len(moves) + 1)
