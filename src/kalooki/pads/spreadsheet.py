"""A pad as CSV. Each column adds up to its total, as a re-buy or a late start is a row."""

from collections.abc import Iterator

from kalooki.log.spreadsheet import Cell, Separator, csv_of
from kalooki.pads.pad import Pad
from kalooki.words import Message


def as_csv(pad: Pad, language: str, separator: Separator) -> str:
    return csv_of(_rows(pad, language), separator)


def _rows(pad: Pad, language: str) -> Iterator[list[Cell]]:
    def word(name: str) -> str:
        return Message(f"pad.{name}").text(language)

    def row(title: str, cells: dict[int, int]) -> list[Cell]:
        return [title, *map(cells.get, range(len(labels)))]

    def comings_and_goings(after: int) -> Iterator[list[Cell]]:
        for (when, seat, joins), total in pad.sheet.changes:
            if when == after:
                title = word("joins" if joins else "leaves")
                yield [*row(title, {seat: total} if joins else {}), None, labels[seat]]

    labels = pad.labels
    yield [word("deal"), *labels, word("went-out"), word("remark")]
    yield from comings_and_goings(0)
    for place, result in enumerate(pad.sheet.results):
        winner = None if result.winner is None else labels[result.winner]
        remark = None if result.ending == "out" else word(result.ending)
        yield [place + 1, *result.penalties, winner, remark]
        _, before, _, after = pad.sheet.rows[place]
        if bought := after.rebought[len(before.rebought) :]:
            relief = {rebuy.seat: rebuy.total - rebuy.passed for rebuy in bought}
            yield row(Message("page.rebuy").text(language), relief)
        yield from comings_and_goings(place + 1)
    yield [Message("page.total").text(language), *pad.match.totals]
    yield [Message("page.place").text(language), *pad.match.places]
