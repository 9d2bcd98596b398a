"""What a browser's cookie keeps besides its seats, and how much of either."""

import secrets
from contextlib import closing

import httpx
import pytest
import sqlalchemy as sa

from kalooki.server.http.cookies import LONGEST_BELONGINGS
from kalooki.service.requests.declaring import Rate
from kalooki.store.schema import belongings, held_seats
from tests.support.server.servers import ThreadServer

READ, KEEP = "/ui/held_seats/belongings", "/ui/held_seats/keep_belongings"
NO_CHANGE = {"hold": [], "forget": []}


@pytest.fixture
def browser(server):
    with httpx.Client(base_url=server.url, headers={"X-Kalooki": "1"}, trust_env=False) as client:
        client.post("/ui/held_seats", json=NO_CHANGE)
        yield client


def count(server, table, *where):
    with server.store.database.read() as connection:
        return connection.scalar(sa.select(sa.func.count()).select_from(table).where(*where))


def test_only_the_same_browser_on_our_own_page_gets_them_back(browser):
    assert browser.post(READ, json={}).json() == {"text": None}
    for text in ("older", "Żaneta \0 🂡"):
        browser.post(KEEP, json={"text": text})
    assert browser.post(READ, json={}).json() == {"text": text}
    for path in (READ, KEEP):
        foreign = browser.post(path, json={"text": ""}, headers={"Origin": "http://127.0.0.1:1"})
        assert foreign.status_code == 403
    browser.cookies.clear()
    assert browser.post(READ, json={}).json() == {"text": None}
    assert "no cookie" in browser.post(KEEP, json={"text": ""}).json()["message"]


def test_too_much_is_refused_and_spoils_nothing(server, browser, monkeypatch):
    assert browser.post(KEEP, content=rb'{"text": "half a pair: \ud800"}').is_success
    text = "x" * LONGEST_BELONGINGS
    assert browser.post(KEEP, json={"text": text}).is_success
    assert browser.post(KEEP, json={"text": text + "x"}).is_client_error
    assert browser.post(READ, json={}).json() == {"text": text}

    monkeypatch.setattr("kalooki.store.belongings.MOST_BROWSERS", count(server, belongings))
    assert browser.post(KEEP, json={"text": "changed"}).is_success
    another = {"Cookie": f"kalooki={secrets.token_hex(32)}"}
    assert browser.post(KEEP, json={"text": "new"}, headers=another).json()["error"] == "full"


def test_made_up_tokens_and_cookies_store_only_so_many_rows(server, browser, monkeypatch):
    monkeypatch.setattr("kalooki.store.held_seats.MOST_BROWSERS_A_TABLE", 3)
    table = server.create("human").table

    def hold(token, **headers):
        body = {"hold": [{"table": table, "token": token}], "forget": []}
        with httpx.Client(base_url=server.url, trust_env=False) as client:
            return client.post("/ui/held_seats", json=body, headers={"X-Kalooki": "1", **headers})

    assert hold("made-up").is_success
    assert count(server, held_seats, held_seats.c.table_id == table) == 0
    own = f"kalooki={browser.cookies['kalooki']}"
    for cookie in [own, *(f"kalooki={secrets.token_hex(32)}" for _ in range(5))]:
        hold("made-up", Cookie=cookie)
    assert count(server, held_seats, held_seats.c.table_id == table) == 3
    assert hold("newer", Cookie=own).json() == [{"table": table, "token": "newer"}]


def test_one_address_cannot_use_up_the_room_with_made_up_cookies(tmp_path, monkeypatch):
    monkeypatch.setattr("kalooki.server.http.cookies.NEW_BROWSERS", Rate(2, 600))
    with closing(ThreadServer(str(tmp_path / "db"), rate_limit=True)) as site:

        def keep(letter):
            headers = {"X-Kalooki": "1", "Cookie": f"kalooki={letter * 64}"}
            return site.http.post(KEEP, json={"text": "mine"}, headers=headers).status_code

        assert list(map(keep, "abcda")) == [200, 200, 429, 429, 200]
