"""`kalooki backup`."""

from pathlib import Path
from typing import Annotated

from kalooki.cli.options import DatabaseOption, argument, database_address
from kalooki.cli.terminal import Failure, printable, say, tr
from kalooki.cli.upkeep import database_failures
from kalooki.store.upkeep import back_up


def command(
    file: Annotated[Path, argument("The new file.", "Nowy plik.")], database: DatabaseOption = None
) -> None:
    address = database_address(database)
    if "://" in address:
        raise Failure(
            tr("back PostgreSQL up with pg_dump", "kopię PostgreSQL zrobisz przez pg_dump")
        )
    with database_failures():
        back_up(Path(address).expanduser(), file)
    say(printable(tr(f"Copied and checked: {file}", f"Skopiowano i sprawdzono: {file}")))
