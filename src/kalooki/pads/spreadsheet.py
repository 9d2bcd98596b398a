"""A pad as CSV. Each player's column adds up to their total, as a re-buy is a row of its own."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from typing import Literal

from kalooki.pads.pad import Pad
from kalooki.words import Message

# Where the comma marks decimals, as in Poland, a spreadsheet expects semicolons.
Separator = Literal[",", ";"]
Row = list[str | int | None]

_FORMULA = "=+@−-"


def as_csv(pad: Pad, language: str, separator: Separator) -> str:
    # Without the byte-order mark, Excel reads UTF-8 as the system's own code page.
    (file := io.StringIO()).write("\ufeff")
    writer = csv.writer(file, delimiter=separator)
    for row in _rows(pad, language):
        cells = [_as_text(cell, separator) if isinstance(cell, str) else cell for cell in row]
        writer.writerow(cells + [None] * (len(pad.names) + 3 - len(cells)))
    return file.getvalue()


def _rows(pad: Pad, language: str) -> Iterator[Row]:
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


def _as_text(text: str, separator: Separator) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    # If the file is opened with the other separator, a name that holds it starts a new cell.
    other = ",;".replace(separator, "")
    text = re.sub(f'({other}[ "]*)(?=[{_FORMULA}])', r"\1'", text)
    shown = "".join(character for character in text if unicodedata.category(character) != "Cf")
    start = unicodedata.normalize("NFKC", shown).lstrip('" ')
    return f"'{text}" if re.match(f"[{_FORMULA}]|[(.,]?[0-9]", start) else text
