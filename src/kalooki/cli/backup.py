"""`kalooki backup`."""

from pathlib import Path
from typing import Annotated

from kalooki.cli.options import (
    DatabaseOption,
    argument,
    database_address,
    path_with_home,
    with_home,
)
from kalooki.cli.terminal import CommandError, printable, say, worded
from kalooki.cli.upkeep import database_errors
from kalooki.store.backup import back_up, damaged_tables


def command(
    file: Annotated[Path, argument("cli.backup.file", callback=path_with_home)],
    database: DatabaseOption = None,
) -> None:
    address = database_address(database)
    if "://" in address:
        raise CommandError(worded("cli.backup.postgresql"))
    with database_errors():
        back_up(Path(with_home(address)), file)
        damaged = damaged_tables(file)
    if damaged:
        raise CommandError(
            worded("hosting.tables-damaged", name=str(file), tables=", ".join(damaged))
        )
    say(printable(worded("cli.backup.done", file=str(file))))
