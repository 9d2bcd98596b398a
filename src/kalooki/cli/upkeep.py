"""What the commands that open a database share."""

from collections.abc import Iterator
from contextlib import contextmanager

from kalooki.cli.options import with_home
from kalooki.cli.terminal import CommandError, language
from kalooki.service.ports import StorageError
from kalooki.store.database import Database


@contextmanager
def database_errors() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise CommandError(error.message(language())) from None


def open_database(
    address: str, *, create: bool = True, upgrade: bool = True, serve: bool = False
) -> Database:
    with database_errors():
        return Database(with_home(address), create=create, upgrade=upgrade, serve=serve)
