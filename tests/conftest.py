import gc
import random
import signal
from contextlib import closing
from types import SimpleNamespace

import pytest
from hypothesis import settings

from tests.support.needs import missing
from tests.support.server.postgres import Postgres, find_postgres
from tests.support.server.servers import ThreadServer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell's background jobs ignore Ctrl-C, and so would the programs that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    # The collector would otherwise walk through every test and module again and again.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def seeded_secrets(request, monkeypatch):
    """Servers in this process deal the same cards in every run of a test."""
    source = SimpleNamespace(token_bytes=random.Random(request.node.name).randbytes)
    monkeypatch.setattr("kalooki.shuffle.secrets", source)


@pytest.fixture(scope="session")
def postgres():
    if not find_postgres():
        missing("PostgreSQL")
    with closing(Postgres()) as running:
        yield running


def _address(request, folder):
    if request.param == "sqlite":
        return str(folder / "kalooki.sqlite")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    """An empty database of each kind."""
    return _address(request, tmp_path)


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    """A server on each kind of database, shared by the tests."""
    database = _address(request, tmp_path_factory.mktemp("server"))
    with closing(ThreadServer(database, patience=1)) as running:
        yield running
