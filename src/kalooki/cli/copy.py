"""`kalooki copy`."""

from contextlib import closing
from typing import Annotated

from kalooki.cli.options import argument
from kalooki.cli.terminal import say, worded
from kalooki.cli.upkeep import database_errors, open_database
from kalooki.store.upkeep import copy_all


def command(
    source: Annotated[str, argument("cli.copy.source")],
    target: Annotated[str, argument("cli.copy.target")],
) -> None:
    with (
        closing(open_database(source, create=False, upgrade=False)) as old,
        closing(open_database(target)) as new,
        database_errors(),
    ):
        count = copy_all(old, new)
    say(worded("cli.copy.done", count=count))
