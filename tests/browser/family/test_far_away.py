"""A host at home and two friends behind the stand-in for cloudflared, over HTTPS."""

import subprocess
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browser.phones import OwnComputer
from tests.support.server.sharing import SharedServer, StandIn


@pytest.fixture
def stand_in(tmp_path):
    file = tmp_path / "certificate.pem"
    making = [
        "openssl",
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-subj",
        "/CN=stand-in",
        "-days",
        "1",
    ]
    subprocess.run([*making, "-keyout", file, "-out", file], check=True, capture_output=True)
    return StandIn(tmp_path)


def test_the_host_gives_everyone_their_seat_at_a_new_address(phones, stand_in):
    def follow(link, phone):
        """The browser finds these names on loopback, where the stand-in has a port of its own."""
        start = stand_in.starts[-1]
        assert link.startswith(f"https://{start['host']}/")
        phone.expected += [".trycloudflare.com", "net::ERR_"]
        phone.goto(link.replace(".com/", f".com:{start['port']}/"))

    with closing(SharedServer(stand_in)) as server:
        seat = server.create("human", "human")
        host = phones(OwnComputer, server.port, language="en")
        host.visit(f"/t/{seat.table}#token={seat.token}")
        invitation = host.page.get_by_role("textbox", name="Invitation")
        expect(invitation).to_have_value(
            f"https://stand-in-number-0.trycloudflare.com/t/{seat.table}"
        )
        options = {"ignore_https_errors": True, "locale": "en"}
        friends = {name: phones(options=options) for name in ("Bartek", "Celina")}
        for name, friend in friends.items():
            follow(invitation.input_value(), friend)
            friend.page.get_by_label("Your name").fill(name)
            friend.press(friend.button("Sit down"))
            expect(friend.button("Sit down")).to_have_count(0)
        expect(host.page.get_by_role("listitem")).to_have_count(3)
        host.press(host.button("Deal the cards"))
        for friend in friends.values():
            expect(friend.zone("hand")).to_be_visible()
            assert [cookie["secure"] for cookie in friend.context.cookies()] == [True]
        hands = {name: friend.arranged_hand() for name, friend in friends.items()}
        expect(host.page.locator("[data-moved]")).to_have_count(0)

        stand_in.crash()
        expect(host.page.locator("[data-moved]")).to_contain_text("Bartek, Celina")
        host.press(host.button("Give everyone their seat"))
        links = {name: host.page.get_by_role("textbox", name=name).input_value() for name in hands}
        # Asking again, from the menu, spoils no link that was sent.
        for name in ("Close", "Menu", "Players", "Give everyone their seat"):
            host.press(host.button(name).last)
        expect(host.page.get_by_role("textbox", name="Celina")).to_have_value(links["Celina"])
        for name, friend in friends.items():
            follow(links[name], friend)
            friend.press(friend.button("That is me"))
            expect(friend.zone("hand")).to_be_visible()
            assert friend.arranged_hand() == hands[name]
        expect(host.page.locator("[data-away]")).to_have_count(0)

        # A page that is still open needs only the address.
        stand_in.crash()
        server.says(r"Public address: https://stand-in-number-2\.")
        start, bartek = stand_in.starts[-1], friends["Bartek"]
        bartek.page.get_by_label("New address").fill(f"{start['host']}.home.test")
        bartek.press(bartek.button("Go"))
        expect(bartek.page.locator("[data-offline]")).to_contain_text("should end in")
        # An impostor can fetch the real server's proof, but it names the real address.
        asked = []
        bartek.page.on("request", lambda request: asked.append(request.url))
        impostor = f"impostor.trycloudflare.com:{start['port']}"
        with bartek.page.expect_response(f"https://{impostor}/ui/proof/*") as passed_on:
            bartek.page.get_by_label("New address").fill(impostor)
            bartek.press(bartek.button("Go"))
        expect(bartek.page.locator("[data-offline]")).to_contain_text("does not answer at that")
        assert len(passed_on.value.json()) == 2
        assert [url for url in asked if impostor in url] == [passed_on.value.url]
        bartek.page.get_by_label("New address").fill(
            f"Try {start['host'].upper()}:{start['port']}."
        )
        bartek.press(bartek.button("Go"))
        bartek.page.wait_for_url(f"https://{start['host']}:{start['port']}/t/{seat.table}")
        expect(bartek.zone("hand")).to_be_visible()
        assert bartek.arranged_hand() == hands["Bartek"]
        expect(host.page.locator("[data-moved]")).to_contain_text("Not here yet: Celina.")


def test_the_host_learns_that_the_tunnel_is_down_and_that_the_invitation_is_stale(phones, tmp_path):
    stand_in = StandIn(tmp_path, "sound sound silent")
    with closing(SharedServer(stand_in)) as server:
        seat = server.create("human", "human")
        host = phones(OwnComputer, server.port, language="en").visit(
            f"/t/{seat.table}#token={seat.token}"
        )
        host.page.wait_for_function("() => localStorage['kalooki.addresses']?.includes('number-0')")
        stand_in.crash()
        expect(host.page.locator("[data-moved]")).to_contain_text("old invitation no longer works")
        expect(host.page.get_by_role("textbox", name="Invitation")).to_have_value(
            f"https://stand-in-number-1.trycloudflare.com/t/{seat.table}"
        )
        host.press(host.button("Close"))
        server.person("Bartek").join(seat.table)
        stand_in.crash()
        expect(host.page.locator("[data-tunnel-down]")).to_contain_text("cut off")
        host.press(host.button("Close"))
        expect(host.page.get_by_role("alert")).to_have_count(0)
        host.page.close()
