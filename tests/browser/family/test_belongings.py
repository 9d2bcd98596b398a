"""On a server, the cookie brings back what a player has made."""

from contextlib import closing

from playwright.sync_api import expect

from tests.support.server.servers import LanServer

OURS = {"preset": "remik-51", "name": "Ours"}


def stored(phone, name):
    return phone.page.evaluate(f"JSON.parse(localStorage['kalooki.{name}'] ?? 'null')")


def until_synced(phone, part):
    phone.until(lambda: part in str(stored(phone, "synced-belongings")))


def test_cleared_storage_and_another_port_lose_nothing(phones, tmp_path):
    database = str(tmp_path / "kalooki.sqlite")
    with closing(LanServer(database)) as server:
        me = server.create("human")
        phone = phones(port=server.port, name="Ola").visit("/rules")
        tallies = {"easy": {"solved": 2, "tried": 3}}
        phone.store(sets=[OURS], puzzles={"tallies": tallies}).visit()
        until_synced(phone, "Ours")
        phone.page.evaluate("localStorage.clear()")
        expect(phone.visit("/choose").page.get_by_role("radio", name="Ours")).to_be_visible()
        expect(phone.visit("/puzzles").page.locator("[data-puzzles=made]")).to_contain_text(
            "2 of 3"
        )
        assert stored(phone, "settings")["name"] == "Ola"
        phone.goto("about:blank")

    usual_port = server.port
    phone.expected.append("http://home.test:")
    with closing(LanServer(database)) as server:
        phone.url = f"http://home.test:{server.port}"
        phone.come_to(me).visit("/choose")
        phone.press(phone.page.get_by_role("radio", name="Expert"))
        until_synced(phone, "expert")
        assert stored(phone, "sets") == [OURS]
        phone.goto("about:blank")

    with closing(LanServer(database, port=usual_port)):
        phone.url = phone.origin
        expect(phone.visit().page.locator("[data-chosen]")).to_contain_text("Expert")
        expect(phone.page.locator(f"[data-games] a[href$='{me.table}']")).to_be_visible()
        phone.goto("about:blank")
