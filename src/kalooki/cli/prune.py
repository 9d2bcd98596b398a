"""`kalooki prune`."""

import time
from contextlib import closing
from typing import Annotated

from kalooki.cli.options import DatabaseOption, database_address, option
from kalooki.cli.terminal import say, tr
from kalooki.cli.upkeep import database_failures, open_database
from kalooki.store.upkeep import prune


def command(
    days: Annotated[
        int,
        option(
            "Delete tables unchanged for so many days.", "Usuń stoły bez zmian od tylu dni.", min=1
        ),
    ],
    database: DatabaseOption = None,
    dry_run: Annotated[bool, option("Only count them.", "Tylko je policz.", "--dry-run")] = False,
) -> None:
    opened = open_database(database_address(database), create=False)
    with closing(opened), database_failures():
        count = prune(opened, int(time.time()) - days * 86_400, dry_run)
    if dry_run:
        say(tr(f"Tables that would be deleted: {count}", f"Stoły do usunięcia: {count}"))
    else:
        say(tr(f"Tables deleted: {count}", f"Usunięte stoły: {count}"))
