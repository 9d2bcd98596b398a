"""An evening with friends, over plain HTTP."""

import re
from contextlib import closing

from playwright.sync_api import expect

from kalooki.records import read_record
from tests.support.browser.scenes import seat_of
from tests.support.server.proxy import Proxy
from tests.support.server.servers import FOR_PHONES, SEEDED_KALOOKI, CommandServer

MARKUP = "<img src=x>Żółć"


def test_a_match_through_a_reload_a_silent_proxy_and_a_restart(phones, tmp_path):
    site = CommandServer(tmp_path / "db", FOR_PHONES, command=SEEDED_KALOOKI)
    with closing(site), closing(Proxy(site.port)) as proxy:
        host, linked, coded = everyone = [
            phones(port=p) for p in (site.port, proxy.port, site.port)
        ]
        page = host.visit("/new").page
        assert page.evaluate("isSecureContext") is False
        page.get_by_label("Your name").fill("Ala")
        host.unfold_the_game()
        page.get_by_label("Match").select_option("deals")
        page.get_by_label("Number of deals").fill("2")
        page.get_by_text("House rules").tap()
        page.get_by_role("spinbutton", name="Opening").fill("30")
        host.press(host.button("Create the table"))

        link = page.get_by_role("textbox", name="Invitation", exact=True).input_value()
        linked.visit(link.removeprefix(host.url))
        code = page.locator("[data-code]").inner_text()
        coded.visit("/new").page.get_by_label("Invitation link or code").fill(code.lower())
        coded.press(coded.button("Join"))
        for guest, name in ((linked, MARKUP), (coded, "Celina")):
            expect(guest.page.locator("main")).to_contain_text("2 deals · Opening 30")
            guest.page.get_by_label("Your name").fill(name)
            guest.press(guest.button("Sit down"))
            expect(page.locator("main")).to_contain_text(name)
        page.get_by_label("Add a computer player").select_option("normal")
        expect(page.get_by_role("listitem")).to_have_count(4)
        host.press(host.button("Deal the cards"))
        seats = [seat_of(phone, site) for phone in everyone]

        def silence():
            proxy.go_silent()
            expect(linked.page.locator("[data-offline]")).to_be_visible()
            proxy.recover()

        mishaps = [coded.reload, silence, lambda: (site.kill(), site.run())]
        while (state := seats[0].state())["status"] != "finished":
            # While the computer thinks, asking flat out would use up this address's requests.
            page.wait_for_timeout(50)
            if mishaps and state["next_move"] > 5 * (4 - len(mishaps)):
                mishaps.pop(0)()
            for phone, seat in zip(everyone, seats, strict=True):
                if phone.play_as_normal(seat)["status"] == "waiting" and seat.state()["results"]:
                    shown = seat.page()["state"]
                    if shown["seat"] in shown["waiting_for"] and shown["status"] == "waiting":
                        assert phone.shuffle_verdict() == "fair"
                        phone.press(phone.zone("result").locator(".primary"))
                        expect(phone.button("Next deal")).to_have_count(0)

        assert mishaps == []
        assert len(read_record(seats[0].get("/record").content).deals) >= 2
        for phone in everyone:
            expect(phone.zone("result")).to_contain_text(re.compile("wins? the match"))
            assert phone.shuffle_verdict() == "fair"
        host.press(host.button("Rematch"))
        for guest in (linked, coded):
            guest.press(guest.button("Join the rematch"))
        for phone in everyone:
            expect(phone.zone("hand").locator("[data-card]")).to_have_count(13)
            phone.page.close()
            # The browser itself reports each connection that the mishaps broke.
            phone.faults[:] = [
                f for f in phone.faults if "net::ERR_" not in f and "WebSocket" not in f
            ]


def test_a_private_link_two_tabs_and_a_spectator(site, phones):
    me, friend = site.start("human")
    if me.state()["view"]["to_move"]:
        friend.move("discard " + friend.move("draw")["view"]["hand"][0])
    phone = phones().sit(me)
    assert "token" not in phone.page.url
    second_tab = phone.another_tab().goto(phone.page.url).page
    television = phones(size=(1920, 1080)).visit(f"/t/{me.table}")
    phone.play("draw")
    expect(second_tab.locator("[data-card]")).to_have_count(14)
    expect(television.page.locator("[data-seat='0']")).to_contain_text("14")
    expect(television.zone("hand")).to_have_count(0)


def test_a_greeting_a_stand_in_and_going_away(site, phones):
    me, friend = site.start("human")
    if not me.state()["view"]["to_move"]:
        me.move("discard " + me.move("draw")["view"]["hand"][0])
    host, guest = phones().sit(me), phones().sit(friend)
    host.press(host.action("chat"))
    guest.stop_the_clock()  # Or the greeting would go after a few seconds.
    host.press(host.button("Hello!"))
    expect(guest.page.locator("[data-seat='0']")).to_contain_text("Hello!")
    guest.page.clock.resume()
    host.press(host.action("chat"))
    host.replace("Bartek")
    expect(host.zone("prompt")).to_contain_text("Your turn")
    expect(guest.zone("prompt")).to_contain_text("The computer plays for you")
    guest.press(guest.button("Take my seat back"))
    expect(guest.button("Take my seat back")).to_have_count(0)

    guest.visit("/rules")
    expect(host.page.locator("[data-away]")).to_have_count(1)


def test_people_with_one_name_are_told_apart(site, phones):
    host = site.create("human", "human")
    for person in (host, site.join(host.table, "Ola"), site.join(host.table, "Ola")):
        person.post("ready", cut="x")
    players = phones().sit(host).page.get_by_role("group", name="Players")
    expect(players).to_contain_text("Ola 1")
    expect(players).to_contain_text("Ola 2")
