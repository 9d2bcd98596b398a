"""`kalooki replay`."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

from kalooki.cli.options import argument, path_with_home
from kalooki.cli.terminal import (
    CommandError,
    language,
    note,
    printable,
    say,
    standard_input,
    worded,
)
from kalooki.records import LARGEST_RECORD, MatchTerms, Record, RecordError, read_record
from kalooki.rules import Result

FileArgument = Annotated[Path, argument("cli.option.record", callback=path_with_home)]


def load(file: Path) -> Record:
    with nullcontext(standard_input().buffer) if str(file) == "-" else file.open("rb") as source:
        content = source.read(LARGEST_RECORD + 1)
    try:
        record = read_record(content)
    except RecordError as error:
        raise CommandError(f"{file}: {error.message(language())}") from None
    if record.names_spoilt:
        note(printable(f"{file}: {worded('records.names-spoilt')}"))
    return record


def result_line(result: Result, names: list[str]) -> str:
    if result.winner is None:
        return worded("cli.result.void")
    scores = zip(names, result.penalties, strict=True)
    points = ", ".join(f"{name} {penalty}" for name, penalty in scores if penalty is not None)
    return worded(f"cli.result.{result.ending}", name=names[result.winner], points=points)


def command(file: FileArgument) -> None:
    record = load(file)
    names = [seat.name.replace("\n", " ") for seat in record.seats]
    # Computer players of one level share a name.
    names = [f"{name} {seat}" if names.count(name) > 1 else name for seat, name in enumerate(names)]
    match = (record.match or MatchTerms()).start(len(names))
    for number, deal in enumerate(record.recorded, 1):
        result = result_line(deal.result, names)
        say(printable(worded("cli.replay.deal", number=number, result=result)))
        earlier, match = len(match.rebought), match.after(deal.result)
        for rebuy in match.rebought[earlier:]:
            say(printable(worded("cli.replay.rebuy", name=names[rebuy.seat], total=rebuy.total)))
    say(worded("cli.replay.sound", count=len(record.deals)))
