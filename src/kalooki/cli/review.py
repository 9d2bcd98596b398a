"""`kalooki review`."""

import json
import math
from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Annotated

from kalooki.cli.options import JsonOption, get_ready, option
from kalooki.cli.replay import FileArgument, load
from kalooki.cli.terminal import CommandError, language, printable, say, worded
from kalooki.coach.reasons import figures_of
from kalooki.coach.review import Review, ReviewedTurn, ReviewLesson, review_deal
from kalooki.words import Message

_BARS = "_.-=+*#"
_PARTS = ("luck", "own_play", "others_play", "rest")


def command(
    file: FileArgument,
    seat: Annotated[int, option("cli.review.seat")] = 0,
    as_json: JsonOption = False,
) -> None:
    record = load(file)
    last = len(record.seats) - 1
    if not 0 <= seat <= last:
        raise CommandError(worded("cli.review.no-such-seat", last=last))
    get_ready("review")
    deals = [
        (number, deal) for number, deal in enumerate(record.recorded, 1) if seat not in deal.out
    ]
    reviews = ((number, review_deal(deal.deal, seat, deal.marks)) for number, deal in deals)
    if not as_json:
        for number, review in reviews:
            _show(number, review, seat, [seat.name.replace("\n", " ") for seat in record.seats])
        return
    turns, summaries = [], []
    for number, review in reviews:
        summary = asdict(review)
        for part in (*summary["turns"], *summary["lessons"]):
            part["why"] = part["why"] and Message.from_json(part["why"]).text(language())
        turns += [{"deal": number} | turn for turn in summary.pop("turns")]
        summaries.append({"deal": number} | summary)
    say(json.dumps({"turns": turns, "deals": summaries}))


def _show(number: int, review: Review, seat: int, names: list[str]) -> None:
    result = f"{review.result:+.0f}"
    parts = {part: f"{getattr(review, part):+.1f}" for part in _PARTS}
    lines = [
        worded("cli.review.heading", number=number, name=names[seat], result=result),
        f"  {worded('cli.review.parts', **parts)}",
        f"  {worded('cli.review.graph')}",
    ]
    for place, name in enumerate(names):
        values = [point[place] for point in review.graph]
        bars = (_BARS[max(0, min(6, round(v / 15) + 3))] for v in values if v is not None)
        lines.append(f"    {name:24} {''.join(bars)}")
    players = sum(value is not None for value in review.graph[0])

    def own(turn: int) -> int:
        """Which of its player's own turns this is."""
        return math.ceil(turn / players)

    lines.append(f"  {worded('cli.review.moments')}")
    for moment in review.moments:
        what = worded(f"cli.review.kind.{moment.kind}")
        if moment.turn:
            what = worded(
                "cli.review.when", turn=own(moment.turn), name=names[moment.seat], what=what
            )
        lines.append(f"    {what} {moment.points:+.1f}")
    lines += _lessons(review.lessons, own)
    lines.append(f"  {worded('cli.review.turns')}")
    for turn in review.turns:
        lines += _turn(own(turn.turn), turn)
    say(printable("\n".join(lines)))


def _lessons(lessons: list[ReviewLesson], own: Callable[[int], int]) -> Iterator[str]:
    yield f"  {worded('cli.review.lessons' if lessons else 'cli.review.no-lessons')}"
    for lesson in lessons:
        name, cost = worded(f"coach.reason.{lesson.reason}"), f"{-lesson.cost:+.1f}"
        numbers = [str(own(turn)) for turn in lesson.turns]
        turns = {"count": len(numbers), "turns": ", ".join(numbers)}
        yield f"    {worded('cli.review.lesson', name=name, cost=cost, **turns)}"
        yield f"      {lesson.why.text(language())}"


def _turn(number: int, turn: ReviewedTurn) -> Iterator[str]:
    yield f"  {number:3}. {turn.played}"
    if turn.by:
        yield f"       {worded(f'cli.review.by.{turn.by}')}"
    elif turn.mistake or round(turn.cost, 1):
        better = worded("cli.review.better", cost=f"{turn.cost:.1f}", move=turn.best)
        kind = f"{worded(f'coach.reason.{turn.reason}')}! " if turn.reason else ""
        yield f"       {kind}{better}"
    for words in filter(None, (turn.why, figures_of(turn.why))):
        yield f"       {words.text(language())}"
