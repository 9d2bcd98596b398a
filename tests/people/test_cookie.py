"""A browser learns who it is from its cookie, and format 2's cookie becomes a person."""

import hashlib
import json
import secrets
from contextlib import closing

import httpx
import pytest

from kalooki.store.database import Database
from kalooki.store.upkeep import copy_all
from tests.support.cases import DATA
from tests.support.old_databases import restored
from tests.support.server.api import code_of
from tests.support.server.servers import Person, ThreadServer

SIGN_IN = "/ui/held_seats/sign_in"
OLD_COOKIE = "c" * 64  # as in held-seats.sql


def browser_at(site, cookie=None):
    browser = httpx.Client(base_url=site.url, headers={"X-Kalooki": "1"}, trust_env=False)
    if cookie:
        browser.cookies.set("kalooki", cookie, "127.0.0.1", "/ui/held_seats")
    return browser


def sign_in(browser, secret=None, name="", former=(), **headers):
    body = {"secret": secret, "name": name, "kind": "phone", "former": former}
    return browser.post(SIGN_IN, json=body, headers=headers)


def test_a_visitor_is_nobody_until_the_page_asks_for_a_person(server):
    with browser_at(server) as browser:
        assert sign_in(browser).json()["token"] is None
        made = sign_in(browser, secret := secrets.token_hex(24), name="\0")
        assert {"HttpOnly", "SameSite=Strict"} <= set(made.headers["Set-Cookie"].split("; "))
        assert made.json()["profile"]["name"] is None
        assert sign_in(browser).json() == made.json()
        browser.cookies.clear()
        assert sign_in(browser).json()["token"] is None
        assert sign_in(browser, secret).json() == made.json()
    with server.store.database.read() as connection:
        assert secret not in str(connection.exec_driver_sql("SELECT * FROM entries").all())


def test_only_our_own_page_can_use_the_cookie(server):
    with browser_at(server) as browser:
        sign_in(browser, secrets.token_hex(24))
        assert code_of(sign_in(browser, Origin="http://127.0.0.1:1")) == (403, "foreign-page")
        assert code_of(browser.post("/ui/my_devices", json={})) == (401, "no-token")
        asking = browser.options(SIGN_IN, headers={"Origin": "http://127.0.0.1:1"})
        assert "Access-Control-Allow-Origin" not in asking.headers
        del browser.headers["X-Kalooki"]
        assert code_of(sign_in(browser)) == (403, "foreign-page")


def test_a_signed_out_device_gets_nothing_back_from_its_cookie_or_its_secret(server):
    with browser_at(server) as browser:
        me = Person(server, sign_in(browser, secret := secrets.token_hex(24)).json()["token"])
        me.another_device().told("sign_out", device=me.told("my_devices")["devices"][0]["device"])
        assert sign_in(browser, secret, former=[me.token], **me.headers).json()["token"] is None


def test_a_token_that_another_database_did_not_know_works_again(server):
    me, elsewhere = server.person(), f"person-{'a' * 16}-{'b' * 48}"
    with browser_at(server, elsewhere) as browser:
        answer = sign_in(browser, former=[me.token], Authorization=f"Bearer {elsewhere}")
    assert answer.json()["token"] == me.token


def test_a_cookie_of_format_2_becomes_a_person_with_its_seats(tmp_path, address):
    [(table, _code)], *_ = restored("format-2/held-seats.sql", tmp_path / "old")
    with (
        closing(Database(str(tmp_path / "old"), upgrade=False)) as old,
        closing(Database(address)) as copy,
    ):
        copy_all(old, copy)
    for database in (address, str(tmp_path / "old")):
        with closing(ThreadServer(database)) as site, browser_at(site, OLD_COOKIE) as browser:
            first = sign_in(browser, name="Ala").json()
            me = Person(site, first["token"])
            assert (first["profile"]["name"], me.listed()) == ("Ala", [table])
            assert me.at(table).page()["state"]["seat"] == 0
            assert site.seat(table, "token-of-ala").page()["state"]["seat"] == 0
            assert browser.cookies["kalooki"] == me.token
            with site.store.database.read() as connection:
                assert connection.exec_driver_sql("SELECT * FROM held_seats").all() == []
            # The first answer may have been lost, and its cookie with it.
            with browser_at(site, OLD_COOKIE) as unaware:
                assert sign_in(unaware).json()["token"] == me.token


def sealed(table, token):
    """As format 2 wrote it."""
    nonce = hashlib.sha256(token.encode()).digest()[:16]
    mask = hashlib.shake_256(f"{OLD_COOKIE} {table} ".encode() + nonce).digest(len(token))
    return (nonce + bytes(a ^ b for a, b in zip(token.encode(), mask, strict=True))).hex()


@pytest.mark.parametrize("kept_by", ["the cookie", "the page"])
def test_every_kind_of_seat_of_format_2_is_there_afterwards(tmp_path, monkeypatch, kept_by):
    monkeypatch.setattr("kalooki.server.http.requests.cookie._OLD_SEATS_AT_ONCE", 2)
    then = json.loads((DATA / "format-2/states.json").read_text("utf-8"))
    held = {saved["table"]: saved["token"] or "" for saved in reversed(then["tables"])}
    held[then["pad"]["pad"]] = then["pad"].get("token", "")
    restored("format-2/database.sql", file := tmp_path / "old")
    with (
        closing(ThreadServer(str(file), ahead=86_400)) as site,
        browser_at(site, OLD_COOKIE) as browser,
    ):
        seats = [{"table": table, "token": token} for table, token in held.items()]
        before = site.ask("my_games", held=seats[:-1]).json()["games"]
        if kept_by == "the cookie":
            browser_id = hashlib.sha256(OLD_COOKIE.encode()).hexdigest()
            rows = [(browser_id, table, sealed(table, token), 0) for table, token in held.items()]
            with site.store.database.connect() as connection:
                connection.exec_driver_sql(
                    "INSERT INTO held_seats VALUES (?, ?, ?, ?)", [*rows, (browser_id, "x", "?", 0)]
                )
            while (answer := sign_in(browser).json())["more"]:
                pass
            me = Person(site, answer["token"])
        else:
            (me := site.person()).listed(hold=seats)
        assert {*me.listed(), *me.listed("pads")} == set(held)
        mine = [{"table": seat["table"], "token": "mine"} for seat in seats[:-1]]
        after = me.another_device().told("my_games", held=mine)["games"]
    assert len(before) == len(mine)
    assert [{**game, "persons": None} for game in after] == [
        {**game, "persons": None} for game in before
    ]
