"""The review of a finished deal, for one seat."""

from collections.abc import Mapping
from dataclasses import dataclass

from kalooki.cards import Move
from kalooki.coach.judging import METHOD, Judged, judge_turn
from kalooki.coach.luck import LUCK_VERSION, Luck, measure_luck
from kalooki.coach.reasons import Kind
from kalooki.players import Level
from kalooki.players.weights import weights_version
from kalooki.records import Mark
from kalooki.rules import Deal
from kalooki.words import Message

REVIEW_VERSION = f"{METHOD}-{weights_version()}-{LUCK_VERSION}"
# What a turn of each computer level costs in a review, in points. People are placed among them.
COSTS_A_TURN: dict[Level, float] = {"easy": 2.5, "normal": 1.65, "strong": 0.6, "expert": 0}


@dataclass(frozen=True)
class ReviewedTurn:
    """A turn played `by` the clock or a stand-in is not the player's, and costs them nothing."""

    turn: int
    played: str
    best: str
    cost: float
    noise: float
    mistake: bool
    missed_win: bool
    reason: Kind | None
    why: Message | None
    by: Mark | None


@dataclass(frozen=True)
class ReviewLesson:
    """A seat's mistakes of one kind, the costliest turn first. `why` is about that one."""

    reason: Kind
    why: Message
    cost: float
    turns: list[int]


@dataclass(frozen=True)
class Moment:
    turn: int  # 0 for the cards dealt
    seat: int
    kind: str  # "dealt", "draw", "lie", "mistake" or "missed-win"
    points: float  # for the seat under review


@dataclass(frozen=True)
class Review:
    """`result` is the seat's margin: `luck` + `own_play` + `others_play` + `rest`."""

    result: float
    luck: float
    own_play: float
    others_play: float
    rest: float
    turns: list[ReviewedTurn]
    lessons: list[ReviewLesson]  # in the order of their costliest turns
    moments: list[Moment]
    graph: list[list[float | None]]


def turns_of(deal: Deal) -> list[tuple[Deal, Move]]:
    """Each turn of a deal, with the position that it was played from."""
    before = [each for each in deal.replay() if each.phase == "draw"]
    return [(position, past.steps) for position, past in zip(before, deal.history, strict=False)]


def review_deal(deal: Deal, seat: int, marks: Mapping[int, Mark] | None = None) -> Review:
    turns = [judge_turn(*turn) for turn in turns_of(deal)]
    return summed_up(measure_luck(deal), turns, seat, marks or {})


def summed_up(luck: Luck, turns: list[Judged], seat: int, marks: Mapping[int, Mark]) -> Review:
    """Put one seat's review together.

    `marks` are the turns played by the clock or a stand-in. Their cost counts as others' play.
    """
    rivals = sum(value is not None for value in luck.graph[0]) - 1

    def gain(turn: Judged, effects: list[float], is_last: bool) -> float:
        """What a turn gained this seat. What its player loses, the others gain between them."""
        if is_last and turn.played == turn.best:
            # Going out is not judged, though it may have left a sure win to a lucky draw.
            return effects[seat]
        if turn.seat == seat:
            return -turn.cost
        # They do not gain equally: a gift helps the player who gets it.
        return effects[seat] + (turn.cost + effects[turn.seat]) / rivals

    chance = sum(stroke.points[seat] for stroke in luck.strokes)
    own_play = others_play = 0.0
    moments, own_turns = _lucky_moments(luck, seat), []
    for number, (turn, effects) in enumerate(zip(turns, luck.effects, strict=True), 1):
        by, points = marks.get(number - 1), gain(turn, effects, number == len(turns))
        if turn.seat == seat and not by:
            own_play += points
        else:
            others_play += points
        if turn.mistake and not by:
            kind = "missed-win" if turn.missed_win else "mistake"
            moments.append(Moment(number, turn.seat, kind, round(points, 1)))
        if turn.seat == seat:
            own_turns.append(_reviewed(number, turn, by))
    biggest = sorted(moments, key=lambda moment: -abs(moment.points))[:3]
    result = luck.graph[-1][seat] or 0.0
    parts = [round(part, 1) + 0.0 for part in (chance, own_play, others_play)]
    return Review(
        result,
        parts[0],
        parts[1],
        parts[2],
        rest=round(result - sum(parts), 1),
        turns=own_turns,
        lessons=lessons_of(own_turns),
        moments=sorted(biggest, key=lambda moment: moment.turn),
        graph=luck.graph,
    )


def _reviewed(number: int, turn: Judged, by: Mark | None) -> ReviewedTurn:
    if by:
        return ReviewedTurn(number, turn.played, turn.played, 0, 0, False, False, None, None, by)
    verdict = (turn.cost, turn.noise, turn.mistake, turn.missed_win)
    return ReviewedTurn(number, turn.played, turn.best, *verdict, turn.reason, turn.why, None)


def lessons_of(turns: list[ReviewedTurn]) -> list[ReviewLesson]:
    """Group the mistakes by their reason, starting with the costliest turn's."""
    lessons: dict[Kind, ReviewLesson] = {}
    for turn in sorted(turns, key=lambda turn: -turn.cost):
        if turn.reason and turn.why:
            so_far = lessons.get(turn.reason, ReviewLesson(turn.reason, turn.why, 0, []))
            cost, numbers = round(so_far.cost + turn.cost, 2), [*so_far.turns, turn.turn]
            lessons[turn.reason] = ReviewLesson(turn.reason, so_far.why, cost, numbers)
    return list(lessons.values())


def _lucky_moments(luck: Luck, seat: int) -> list[Moment]:
    return [
        Moment(s.turn, seat if s.seat is None else s.seat, s.kind, round(s.points[seat], 1))
        for s in luck.strokes
    ]
