"""`kalooki prune`."""

import time
from contextlib import closing
from typing import Annotated

from kalooki.cli.options import DatabaseOption, database_address, option
from kalooki.cli.terminal import say, worded
from kalooki.cli.upkeep import database_errors, open_database
from kalooki.store.upkeep import prune


def command(
    days: Annotated[
        int,
        option("cli.prune.days", min=1),
    ],
    database: DatabaseOption = None,
    dry_run: Annotated[bool, option("cli.prune.dry-run", "--dry-run")] = False,
) -> None:
    connected = open_database(database_address(database), create=False, upgrade=not dry_run)
    with closing(connected), database_errors():
        count = prune(connected, max(0, int(time.time()) - days * 86_400), dry_run)
    say(worded("cli.prune.counted" if dry_run else "cli.prune.done", count=count))
