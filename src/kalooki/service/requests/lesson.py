"""The guided first deal: prepared cards and a script for both players, on the real referee."""

from collections import Counter
from typing import Annotated, TypedDict

from kalooki.cards import STANDARD, full_pack, spaced
from kalooki.notation import parse_cards
from kalooki.service.answers import Snapshot
from kalooki.service.cached_table import CachedTable
from kalooki.service.requests.declaring import Short, Within, for_page
from kalooki.service.service import Service
from kalooki.tables import creating, playing
from kalooki.words import Message

_PUPIL = "Kc Kd Kh 5s 6s Qh 4c 4d 10h 8c 9c 2h 3s"
_TEACHER = "9h Joker Jh Ac Ad As 4h 2c 6d 7h 9s Qc 3h"
_UPTURNED_AND_STOCK = "8d  Jd Js 7s 6c 5d 2s 10d 2d"
# Each of the pupil's turns, as its steps with their words, and what the teacher plays after it.
_SCRIPT = (
    ({"draw": "draw", "discard 2h": "discard"}, "discard 7h"),
    (
        {"draw": "again", "meld Kc-Kd-Kh": "set", "meld 5s-6s-7s": "run", "discard Jd": "opened"},
        "meld 9h-Joker=10h-Jh; meld Ac-Ad-As; discard Qc",
    ),
    ({"draw": "again", "add Qh to 3": "add", "discard 3s": "good"}, "discard 4h"),
    ({"take": "take", "meld 4c-4d-4h": "must-meld", "discard 5d": "good"}, "discard 10d"),
    (
        {
            "draw": "again",
            "swap 10h in 3": "swap",
            "meld 8c-9c-Joker": "joker",
            "discard 2d": "out",
        },
        None,
    ),
)


class LessonStep(TypedDict):
    step: str
    words: Message


class Lesson(TypedDict):
    """`turn` is what the pupil is to do in the turn that the snapshot shows."""

    snapshot: Snapshot
    turn: list[LessonStep]


@for_page
async def lesson(
    service: Service, moves: Annotated[list[Short], Within(0, 2 * len(_SCRIPT))]
) -> Lesson:
    """The lesson once the pupil has made these moves. Nothing is stored."""
    named = parse_cards(f"{_PUPIL} {_TEACHER} {_UPTURNED_AND_STOCK}")
    pack = [*named, *(Counter(full_pack(STANDARD.jokers)) - Counter(named)).elements()]
    change, turn = creating.with_fixed_pack(spaced(pack), "easy", STANDARD), 0
    table = change.state
    for move in moves:
        playing.play(change, 0, move)
        if table.deal and table.deal.to_move == 1 and (reply := _SCRIPT[turn][1]):
            playing.play(change, 1, "draw")
            playing.play(change, 1, reply)
            turn += 1
    table.id, table.version = "lesson", len(moves) + 1
    return {
        "snapshot": CachedTable(table, service.config).snapshot(0),
        "turn": [
            {"step": step, "words": Message(f"lesson.{words}", card=_card_in(step))}
            for step, words in _SCRIPT[turn][0].items()
        ],
    }


def _card_in(step: str) -> str:
    return "".join(step.split()[1:2])
