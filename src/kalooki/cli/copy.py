"""`kalooki copy`."""

from contextlib import closing
from typing import Annotated

from kalooki.cli.options import argument
from kalooki.cli.terminal import say, tr
from kalooki.cli.upkeep import database_failures, open_database
from kalooki.store.upkeep import copy_all


def command(
    source: Annotated[str, argument("The database to read.", "Baza źródłowa.")],
    target: Annotated[str, argument("An empty database to fill.", "Pusta baza docelowa.")],
) -> None:
    with (
        closing(open_database(source, create=False)) as old,
        closing(open_database(target)) as new,
        database_failures(),
    ):
        count = copy_all(old, new)
    say(tr(f"Tables copied and verified: {count}", f"Skopiowane i sprawdzone stoły: {count}"))
