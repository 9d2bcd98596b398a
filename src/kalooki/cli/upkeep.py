"""What the commands that open a database share."""

from collections.abc import Iterator
from contextlib import contextmanager

from kalooki.cli.options import with_home
from kalooki.cli.terminal import Failure, language
from kalooki.service.needs import Unavailable
from kalooki.store.database import Database


@contextmanager
def database_failures() -> Iterator[None]:
    try:
        yield
    except Unavailable as error:
        raise Failure(error.message(language())) from None


def open_database(
    address: str, *, create: bool = True, upgrade: bool = True, serve: bool = False
) -> Database:
    with database_failures():
        return Database(with_home(address), create=create, upgrade=upgrade, serve=serve)
