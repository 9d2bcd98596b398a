"""What the commands that open a database share."""

from collections.abc import Iterator
from contextlib import contextmanager

from kalooki.cli.terminal import Failure
from kalooki.store.database import Database, Unavailable


@contextmanager
def database_failures() -> Iterator[None]:
    try:
        yield
    except Unavailable as error:
        raise Failure(str(error)) from None


def open_database(address: str, *, create: bool = True) -> Database:
    with database_failures():
        return Database(address, create=create)
