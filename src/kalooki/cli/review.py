"""`kalooki review`."""

import json
from dataclasses import asdict
from typing import Annotated

from kalooki.cli.options import JsonOption, get_ready, option
from kalooki.cli.replay import FileArgument, load
from kalooki.cli.terminal import Failure, printable, say, tr
from kalooki.coach.review import Review, review_deal

_BARS = "_.-=+*#"


def command(
    file: FileArgument,
    seat: Annotated[int, option("The seat to review, from 0.", "Oceniane miejsce, od 0.")] = 0,
    as_json: JsonOption = False,
) -> None:
    record = load(file)
    last = len(record.seats) - 1
    if not 0 <= seat <= last:
        raise Failure(tr(f"the seats are 0 to {last}", f"miejsca mają numery od 0 do {last}"))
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
    heading = f"{tr('Deal', 'Rozdanie')} {number}, {names[seat]}"
    lines = [
        f"{heading}: {tr('result', 'wynik')} {review.result:+.0f}",
        f"  {tr('luck', 'szczęście')} {review.luck:+.1f}, {tr('own play', 'własna gra')}"
        f" {review.own_play:+.1f}, {tr('others’ play', 'gra rywali')} {review.others_play:+.1f},"
        f" {tr('unexplained', 'niewyjaśnione')} {review.rest:+.1f}",
        tr(
            "  Expected result by turn, from _ (low) to # (high):",
            "  Oczekiwany wynik po turach, od _ (niski) do # (wysoki):",
        ),
    ]
    for place, name in enumerate(names):
        values = [point[place] for point in review.graph]
        bars = (_BARS[max(0, min(6, round(v / 15) + 3))] for v in values if v is not None)
        lines.append(f"    {name:24} {''.join(bars)}")
    kinds = {
        "dealt": tr("the cards dealt", "rozdane karty"),
        "draw": tr("the card drawn", "dobrana karta"),
        "mistake": tr("a mistake", "błąd"),
        "missed-win": tr("a missed win", "przeoczone wyjście"),
    }
    lines.append(tr("  What mattered most:", "  Co zaważyło:"))
    for moment in review.moments:
        when = f"{tr('turn', 'tura')} {moment.turn}, {names[moment.seat]}: " if moment.turn else ""
        lines.append(f"    {when}{kinds[moment.kind]} {moment.points:+.1f}")
    for turn in review.turns:
        lines.append(f"  {turn.turn:3}. {turn.played}")
        if turn.best != turn.played:
            mark = (
                kinds["missed-win" if turn.missed_win else "mistake"] + "! " if turn.mistake else ""
            )
            cost = f"{tr('cost', 'koszt')} {turn.cost:.1f}"
            lines.append(f"       {mark}{cost}; {tr('better', 'lepiej')}: {turn.best}")
    say(printable("\n".join(lines)))
