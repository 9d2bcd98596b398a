import random
from contextlib import closing
from types import SimpleNamespace

import pytest
from filelock import FileLock

from tests.support.browser import pocket
from tests.support.browser.backends import PocketBackend, ServerBackend, WarmPockets
from tests.support.browser.phones import Phone, chromium, find_chromium
from tests.support.browser.scenes import seat_of
from tests.support.browser.spare_phones import SparePhones
from tests.support.needs import missing
from tests.support.server.servers import LanServer

# Animations run so much faster, unless a test gives its own `pace`.
PACE = 20
# Optimising code again for each new phone costs more than a short test gains by it.
_UNOPTIMISED = "--no-wasm-tier-up --no-wasm-dynamic-tiering --no-maglev --no-turbofan"
CHEAP_FLAGS = (
    f"--js-flags={_UNOPTIMISED}",
    "--disable-gpu",
    "--disable-software-rasterizer",
    # A tab keeps its compositor from one page to the next, which spares an eighth of each load.
    "--enable-features=RenderDocument:level/subframe",
)


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch):
    """A server in this process deals each test the same cards in every run."""
    seeded = SimpleNamespace(token_bytes=random.Random(1).randbytes)
    monkeypatch.setattr("kalooki.shuffle.secrets", seeded)


@pytest.fixture(scope="package")
def browser():
    # The shell has the same engine, and spares the seconds that a window takes to open.
    program = find_chromium("chromium-headless-shell") or missing("Chromium")
    with chromium(program, *CHEAP_FLAGS) as opened:
        yield opened


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    database = str(tmp_path_factory.mktemp("browser") / "kalooki.sqlite")
    with closing(LanServer(database, patience=1, personal=True)) as running:
        yield running


@pytest.fixture(scope="package")
def spare_phones(browser, site):
    with closing(SparePhones(browser, site.port)) as spare:
        yield spare


@pytest.fixture
def phones(request, browser, site, spare_phones):
    """Opens phones. None may end a test with an error in its console or a foreign request."""
    opened, failed = [], request.session.testsfailed

    def open_phone(kind=Phone, port=site.port, pace=PACE, **settings):
        if port == site.port and "options" not in settings:
            opened.append(spare_phones.lend(kind, pace, **settings))
        else:
            opened.append(kind(browser, port, pace=pace, **settings))
        return opened[-1]

    yield open_phone
    for phone in opened:
        if request.session.testsfailed > failed or not spare_phones.take_back(phone):
            phone.context.close()
    for phone in opened:
        assert phone.unexpected_faults() == []


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory, worker_id):
    """The same for all the processes that run the tests."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def pocket_app(run_folder):
    """It is built once."""
    folder = run_folder / "pocket app"
    with FileLock(f"{folder}.lock"):
        return folder if (folder / "sw.js").exists() else pocket.build(folder)


@pytest.fixture
def host(pocket_app):
    with closing(pocket.FileHost(pocket_app)) as running:
        yield running


@pytest.fixture
def pockets(phones, host):
    return lambda **settings: phones(pocket.PocketPhone, host.port, **settings)


@pytest.fixture(params=["server", "pocket"])
def solo(request, phones, site):
    """Opens a new phone on each backend. Its `seat()` is the one that it took last."""

    def open_phone(**settings):
        if request.param == "pocket":
            phone = request.getfixturevalue("pockets")(**settings)
            phone.seat = lambda: pocket.StoredSeat(phone.page.evaluate)
        else:
            phone = phones(**settings)
            phone.seat = lambda: seat_of(phone, site)
        return phone

    return open_phone


@pytest.fixture(scope="package")
def warm_pockets(browser, pocket_app):
    with (
        closing(pocket.FileHost(pocket_app)) as host,
        closing(WarmPockets(browser, host.port, PACE)) as pockets,
    ):
        yield pockets


@pytest.fixture(params=["server", pytest.param("pocket", marks=pytest.mark.xdist_group("warm"))])
def backend(request, site, phones):
    """Each backend, for a prepared game. Its `phone()` may be used again: patch nothing in it."""
    if request.param == "server":
        yield ServerBackend(site, phones)
        return
    pockets, failed = request.getfixturevalue("warm_pockets"), request.session.testsfailed
    yield PocketBackend(site, pockets.lend)
    assert pockets.take_back(sound=request.session.testsfailed == failed) == []
