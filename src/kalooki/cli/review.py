"""`kalooki review`."""

import json
from dataclasses import asdict
from typing import Annotated

from kalooki.cli.options import JsonOption, get_ready, option
from kalooki.cli.replay import FileArgument, load
from kalooki.cli.terminal import Failure, printable, say, worded
from kalooki.coach.review import Review, review_deal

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
        raise Failure(worded("cli.review.no-such-seat", last=last))
    get_ready("expert")
    deals = [
        (number, deal) for number, deal in enumerate(record.recorded, 1) if seat not in deal.out
    ]
    reviews = ((number, review_deal(deal.deal, seat)) for number, deal in deals)
    if not as_json:
        for number, review in reviews:
            _show(number, review, seat, [seat.name.replace("\n", " ") for seat in record.seats])
        return
    turns, summaries = [], []
    for number, review in reviews:
        summary = asdict(review)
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
    lines.append(f"  {worded('cli.review.moments')}")
    for moment in review.moments:
        what = worded(f"cli.review.kind.{moment.kind}")
        if moment.turn:
            what = worded("cli.review.when", turn=moment.turn, name=names[moment.seat], what=what)
        lines.append(f"    {what} {moment.points:+.1f}")
    for turn in review.turns:
        lines.append(f"  {turn.turn:3}. {turn.played}")
        if turn.best != turn.played:
            kind = worded(f"cli.review.kind.{'missed-win' if turn.missed_win else 'mistake'}")
            better = worded("cli.review.better", cost=f"{turn.cost:.1f}", move=turn.best)
            lines.append(f"       {kind}! {better}" if turn.mistake else f"       {better}")
    say(printable("\n".join(lines)))
