"""`kalooki replay`."""

import sys
from pathlib import Path
from typing import Annotated

from kalooki.cli.options import argument
from kalooki.cli.terminal import Failure, language, printable, say, tr
from kalooki.records import Record, RecordError, read_record
from kalooki.rules import Result

FileArgument = Annotated[Path, argument("A record file, or - for input.", "Plik z zapisem albo -.")]


def load(file: Path) -> Record:
    try:
        return read_record(sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes())
    except RecordError as error:
        raise Failure(f"{file}: {error.message(language())}") from None


def result_line(result: Result, names: list[str]) -> str:
    if result.winner is None:
        return tr("void: nobody scores", "nieważne: nikt nie dostaje punktów")
    how = tr("goes out", "wychodzi") if result.ending == "out" else "Kalooki"
    scores = zip(names, result.penalties, strict=True)
    points = ", ".join(f"{name} {penalty}" for name, penalty in scores if penalty is not None)
    return f"{names[result.winner]}: {how}; {tr('penalty points', 'punkty karne')}: {points}"


def command(file: FileArgument) -> None:
    record = load(file)
    names = [seat.name.replace("\n", " ") for seat in record.seats]
    for number, deal in enumerate(record.recorded, 1):
        say(printable(f"{tr('Deal', 'Rozdanie')} {number}: {result_line(deal.result, names)}"))
    say(
        tr(
            f"The record is sound. Deals checked, shuffles and moves: {len(record.deals)}.",
            f"Zapis jest poprawny. Sprawdzone rozdania, tasowania i ruchy: {len(record.deals)}.",
        )
    )
