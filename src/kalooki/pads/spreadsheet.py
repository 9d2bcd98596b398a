"""A pad as CSV. Each player's column adds up to their total, as a re-buy is a row of its own."""

from collections.abc import Iterator

from kalooki.log.spreadsheet import Cell, Separator, csv_of
from kalooki.pads.pad import Pad
from kalooki.words import Message


def as_csv(pad: Pad, language: str, separator: Separator) -> str:
    return csv_of(_rows(pad, language), separator)


def _rows(pad: Pad, language: str) -> Iterator[list[Cell]]:
    def word(name: str) -> str:
        return Message(f"pad.{name}").text(language)

    yield [word("deal"), *pad.names, word("went-out"), word("remark")]
    results, matches, _ = pad.sheet
    for place, result in enumerate(results):
        winner = None if result.winner is None else pad.names[result.winner]
        remark = None if result.ending == "out" else word(result.ending)
        yield [place + 1, *result.penalties, winner, remark]
        if bought := matches[place + 1].rebought[len(matches[place].rebought) :]:
            relief = {rebuy.seat: rebuy.total - rebuy.passed for rebuy in bought}
            yield [Message("page.rebuy").text(language), *map(relief.get, range(len(pad.names)))]
    yield [Message("page.total").text(language), *pad.match.totals]
    yield [Message("page.place").text(language), *pad.match.places]
