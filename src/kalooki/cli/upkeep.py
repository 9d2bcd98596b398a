"""What the commands that open a database share."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from kalooki.cli.options import with_home
from kalooki.cli.terminal import CommandError, language, note, printable, worded
from kalooki.service.ports import StorageError
from kalooki.store.backup_folder import BackupFolder
from kalooki.store.database import Database


@contextmanager
def database_errors() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise CommandError(error.message(language())) from None


def _say_so(error: StorageError) -> None:
    note(printable(worded("cli.backup.failed", cause=error.words)))


def open_database(
    address: str,
    *,
    create: bool = True,
    upgrade: bool = True,
    serve: bool = False,
    on_failed_backup: Callable[[StorageError], object] = _say_so,
) -> Database:
    """It is backed up before an upgrade. That is one transaction, so it goes on if this fails."""

    def back_up(path: Path) -> None:
        try:
            BackupFolder(path).make("upgrade", int(time.time()))
        except StorageError as error:
            on_failed_backup(error)

    with database_errors():
        return Database(
            with_home(address), create=create, upgrade=upgrade, serve=serve, before_upgrade=back_up
        )
