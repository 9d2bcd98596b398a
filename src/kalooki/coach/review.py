"""The review of a finished deal, for one seat."""

from dataclasses import dataclass

from kalooki.cards import Move
from kalooki.coach.judging import METHOD, Judged, judge_turn
from kalooki.coach.luck import Luck, measure_luck
from kalooki.players.weights import weights_version
from kalooki.rules import Deal

REVIEW_VERSION = f"{METHOD}-{weights_version()}"


@dataclass(frozen=True)
class ReviewedTurn:
    turn: int
    played: str
    best: str
    cost: float
    noise: float
    mistake: bool
    missed_win: bool


@dataclass(frozen=True)
class Moment:
    turn: int  # 0 for the cards dealt
    seat: int
    kind: str  # "dealt", "draw", "mistake" or "missed-win"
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
    moments: list[Moment]
    graph: list[list[float | None]]


def turns_of(deal: Deal) -> list[tuple[Deal, Move]]:
    """Each turn of a deal, with the position that it was played from."""
    before = [each for each in deal.replay() if each.phase == "draw"]
    return [(position, past.steps) for position, past in zip(before, deal.history, strict=False)]


def review_deal(deal: Deal, seat: int) -> Review:
    return summed_up(measure_luck(deal), [judge_turn(*turn) for turn in turns_of(deal)], seat)


def summed_up(luck: Luck, turns: list[Judged], seat: int) -> Review:
    rivals = sum(value is not None for value in luck.graph[0]) - 1

    def share(mover: int) -> float:
        """What one seat gains, the others lose between them."""
        return 1 if mover == seat else -1 / rivals

    chance = sum(stroke.points[seat] for stroke in luck.strokes)
    own_play = -sum(turn.cost for turn in turns if turn.seat == seat)
    others_play = sum(turn.cost / rivals for turn in turns if turn.seat != seat)
    moments, own_turns = _lucky_moments(luck, seat), []
    for number, turn in enumerate(turns, 1):
        if turn.mistake:
            kind = "missed-win" if turn.missed_win else "mistake"
            moments.append(Moment(number, turn.seat, kind, round(-turn.cost * share(turn.seat), 1)))
        if turn.seat == seat:
            verdict = (turn.cost, turn.noise, turn.mistake, turn.missed_win)
            own_turns.append(ReviewedTurn(number, turn.played, turn.best, *verdict))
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
        moments=sorted(biggest, key=lambda moment: moment.turn),
        graph=luck.graph,
    )


def _lucky_moments(luck: Luck, seat: int) -> list[Moment]:
    return [
        Moment(s.turn, seat if s.seat is None else s.seat, s.kind, round(s.points[seat], 1))
        for s in luck.strokes
    ]
