"""The review of a finished deal, for one seat."""

from dataclasses import dataclass

from kalooki.cards import Move
from kalooki.coach.judging import METHOD, Judged, dealt_luck, judge_turn, outlook
from kalooki.players.weights import weights_version
from kalooki.rules import Deal

REVIEW_VERSION = f"{METHOD}-{weights_version()}"


@dataclass(frozen=True)
class Opening:
    """What is known of a deal before its first turn."""

    luck: list[float]
    outlook: list[float | None]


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


def judge_opening(start: Deal) -> Opening:
    return Opening(dealt_luck(start), outlook(start))


def turns_of(deal: Deal) -> list[tuple[Deal, Move]]:
    """Each turn of a deal, with the position that it was played from."""
    before = [each for each in deal.replay() if each.phase == "draw"]
    return [(position, past.steps) for position, past in zip(before, deal.history, strict=False)]


def review_deal(deal: Deal, seat: int) -> Review:
    turns = turns_of(deal)
    return summed_up(judge_opening(turns[0][0]), [judge_turn(*turn) for turn in turns], seat)


def summed_up(opening: Opening, turns: list[Judged], seat: int) -> Review:
    rivals = sum(value is not None for value in opening.outlook) - 1

    def share(mover: int) -> float:
        """What one seat gains, the others lose between them."""
        return 1 if mover == seat else -1 / rivals

    dealt = sum(luck * share(mover) for mover, luck in enumerate(opening.luck))
    luck = dealt + sum(turn.luck * share(turn.seat) for turn in turns)
    own_play = -sum(turn.cost for turn in turns if turn.seat == seat)
    others_play = sum(turn.cost / rivals for turn in turns if turn.seat != seat)
    moments, own_turns = [Moment(0, seat, "dealt", round(dealt, 1))], []
    for number, turn in enumerate(turns, 1):
        moments.append(Moment(number, turn.seat, "draw", round(turn.luck * share(turn.seat), 1)))
        if turn.mistake:
            kind = "missed-win" if turn.missed_win else "mistake"
            moments.append(Moment(number, turn.seat, kind, round(-turn.cost * share(turn.seat), 1)))
        if turn.seat == seat:
            verdict = (turn.cost, turn.noise, turn.mistake, turn.missed_win)
            own_turns.append(ReviewedTurn(number, turn.played, turn.best, *verdict))
    biggest = sorted(moments, key=lambda moment: -abs(moment.points))[:3]
    result = turns[-1].outlook[seat] or 0.0
    parts = [round(part, 1) + 0.0 for part in (luck, own_play, others_play)]
    return Review(
        result,
        parts[0],
        parts[1],
        parts[2],
        rest=round(result - sum(parts), 1),
        turns=own_turns,
        moments=sorted(biggest, key=lambda moment: moment.turn),
        graph=[opening.outlook, *(turn.outlook for turn in turns)],
    )
