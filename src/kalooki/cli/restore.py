"""`kalooki restore`."""

import shutil
import sys
import tempfile
import time
from pathlib import Path
from typing import Annotated

from kalooki.cli.options import (
    DatabaseOption,
    argument,
    database_address,
    path_with_home,
    with_home,
)
from kalooki.cli.terminal import CommandError, note, printable, say, worded
from kalooki.cli.upkeep import database_errors
from kalooki.store.restoring import restore


def command(
    file: Annotated[Path, argument("cli.restore.file", callback=path_with_home)],
    database: DatabaseOption = None,
) -> None:
    address = database_address(database)
    if "://" in address:
        raise CommandError(worded("cli.restore.postgresql"))
    target = Path(with_home(address))
    with database_errors(), tempfile.TemporaryDirectory() as scratch:
        if str(file) == "-":
            with (file := Path(scratch, "standard input")).open("wb") as received:
                shutil.copyfileobj(sys.stdin.buffer, received)
        kept, damaged = restore(file, target, int(time.time()))
    say(printable(worded("cli.restore.done", database=str(target))))
    say(
        printable(worded("cli.restore.kept", file=str(kept)) if kept else worded("cli.restore.new"))
    )
    say(worded("cli.restore.devices"))
    if damaged:
        note(printable(worded("cli.restore.damaged", tables=", ".join(damaged))))
