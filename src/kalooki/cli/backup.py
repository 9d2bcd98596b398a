"""`kalooki backup`."""

from pathlib import Path
from typing import Annotated

from kalooki.cli.options import DatabaseOption, argument, database_address
from kalooki.cli.terminal import Failure, printable, say, worded
from kalooki.cli.upkeep import database_failures
from kalooki.store.upkeep import back_up


def command(
    file: Annotated[Path, argument("cli.backup.file")], database: DatabaseOption = None
) -> None:
    address = database_address(database)
    if "://" in address:
        raise Failure(worded("cli.backup.postgresql"))
    with database_failures():
        back_up(Path(address).expanduser(), file)
    say(printable(worded("cli.backup.done", file=str(file))))
