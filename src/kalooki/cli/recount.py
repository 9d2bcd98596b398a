"""`kalooki recount`."""

from contextlib import closing

from kalooki.cli.options import DatabaseOption, database_address
from kalooki.cli.terminal import say, worded
from kalooki.cli.upkeep import database_errors, open_database
from kalooki.store.clubs.recounting import recount


def command(database: DatabaseOption = None) -> None:
    connected = open_database(database_address(database), create=False, serve=True)
    with closing(connected), database_errors():
        count = recount(connected)
    say(worded("cli.recount.done", count=count))
