from contextlib import closing

import pytest

from tests.support.needs import missing
from tests.support.phones import Phone, chromium, find_chromium
from tests.support.servers import ThreadServer


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        missing("Chromium")
    with chromium() as opened:
        yield opened


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    database = str(tmp_path_factory.mktemp("browser") / "kalooki.sqlite")
    with closing(ThreadServer(database, patience=1)) as running:
        yield running


@pytest.fixture
def phones(browser, site):
    """Opens phones. None may end a test with an error in its console or a foreign request."""
    opened = []

    def open_phone(kind=Phone, port=site.port, **settings):
        opened.append(kind(browser, port, **settings))
        return opened[-1]

    yield open_phone
    for phone in opened:
        phone.context.close()
    for phone in opened:
        assert [f for f in phone.faults if not any(part in f for part in phone.expected)] == []
