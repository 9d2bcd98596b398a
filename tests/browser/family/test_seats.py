"""A seat is not lost, and nobody's absence blocks a table."""

import re
import sqlite3
import threading
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from tests.support.browser.phones import OwnComputer
from tests.support.browser.scenes import seat_of, tables_held
from tests.support.cases import DATA
from tests.support.games.deals import prepared_pack
from tests.support.server.api import PACK
from tests.support.server.servers import LanServer, Seat, finish, until


def expected(phone, *faults):
    """The browser itself reports each request that was refused or lost."""
    phone.faults[:] = [fault for fault in phone.faults if not any(f in fault for f in faults)]


def away(seat):
    with seat.socket() as socket:
        socket.recv(20)


def test_seats_and_games_come_back_after_the_storage_is_cleared(site, phones):
    phone = phones().visit()
    phone.press(phone.button("Play against the computer"))
    expect(phone.zone("hand")).to_be_visible()
    me = seat_of(phone, site)
    phone.visit()
    expect(phone.page.locator("[data-games] a")).to_have_count(1)
    assert phone.page.evaluate("document.cookie") == ""
    for path, shown in ((f"/t/{me.table}", "[data-zone=hand]"), ("/", "[data-games] a")):
        phone.page.evaluate("localStorage.clear()")
        expect(phone.visit(path).page.locator(shown)).to_be_visible()


def test_a_page_on_another_port_cannot_use_the_cookie(site, phones, tmp_path):
    (me,) = site.start("easy")
    phone = phones().sit(me).visit()
    expect(phone.page.locator("[data-games] a")).to_have_count(1)
    other = phone.context.new_page()
    files = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as neighbour:
        threading.Thread(target=neighbour.serve_forever, daemon=True).start()
        other.goto(f"http://home.test:{neighbour.server_port}/")
        neighbour.shutdown()
        tries = """async url => {
            const body = JSON.stringify({ secret: null, name: "", kind: "phone", former: [] });
            const sent = { method: "POST", credentials: "include", body };
            const post = more => fetch(url, { ...sent, ...more })
                .then(answer => answer.type, () => "blocked");
            return [await post({ mode: "no-cors" }), await post({ headers: { "X-Kalooki": "1" } })];
        }"""
        assert other.evaluate(tries, f"{phone.url}/ui/held_seats/sign_in") == [
            "opaque",
            "blocked",
        ]
    phone.page.evaluate("localStorage.clear()")
    expect(phone.visit("/games").page.locator("[data-games] a")).to_have_count(1)


def test_a_removed_game_stays_removed_and_keeps_nobody_waiting(site, phones):
    me, friend = site.start("human", pack=PACK)
    phone = phones().sit(me).visit("/games")
    for answer in ("Keep it", "Remove"):
        phone.press(phone.button("Remove: Bartek"))
        phone.press(phone.button(answer))
    expect(phone.page.locator("[data-games]")).to_have_count(0)
    until(lambda: friend.state()["view"]["to_move"] == 1)
    until(lambda: phone.page.evaluate("localStorage['kalooki.forgotten']") == "[]")
    phone.page.evaluate("localStorage.clear()")
    assert tables_held(phone.visit(), site) == []


def test_a_watcher_is_told_why_and_the_table_gives_the_host_their_seat_back(site, phones):
    host, guest, second = site.start("human", "human", pack=PACK)
    away(host)
    friend, visitor = phones().sit(guest), phones().visit(f"/t/{host.table}")
    told = visitor.page.locator("[data-watching]")
    expect(told).to_contain_text("You are watching")
    for answer in ("No", "Yes, give the seat"):
        visitor.press(visitor.button("I have a seat here"))
        visitor.press(visitor.button("Ala"))
        number = visitor.page.locator("[data-check]").inner_text()
        visitor.reload()
        expect(friend.page.locator("[data-claim]")).to_contain_text(number)
        expect(told).to_contain_text(number)
        friend.press(friend.button(answer))
        if answer == "No":
            expect(told).to_contain_text("did not give you that seat")
    expect(told).to_contain_text("or rematch, or sooner if a second player agrees")
    expect(friend.page.get_by_role("alert")).to_contain_text("Ala gets the seat back at the next")
    other = phones().sit(second)
    other.press(other.button("Yes, give the seat"))
    expect(visitor.card("Kc")).to_be_visible()
    assert host.get().status_code == 401


def test_the_same_name_in_another_browser_is_offered_its_own_seat(site, phones):
    host = site.create("human", "human", "human")
    away(site.join(host.table, "Ola"))
    table = phones().visit(f"/t/{host.table}#token={host.token}")
    again, namesake = (phones().visit(f"/t/{host.table}") for _ in range(2))
    for phone, answer in ((again, "That is my seat"), (namesake, "I am someone else")):
        phone.page.get_by_label("Your name").fill("ola")
        phone.press(phone.button("Sit down"))
        phone.press(phone.button(answer))
    table.press(table.button("Yes, give the seat"))
    site.join(host.table, "Darek").post("ready", cut="")
    table.press(table.button("Deal the cards"))
    for phone in (again, namesake):
        expect(phone.page.locator("[data-watching]")).to_have_count(0)
    assert [seat_of(phone, site).page()["state"]["seat"] for phone in (again, namesake)] == [1, 2]


def test_a_seat_is_held_even_if_the_answer_to_sitting_down_is_lost(site, phones):
    host = site.create("human", "human")
    phone = phones().visit(f"/t/{host.table}")

    def lose_the_answer(route):
        proof = {"Authorization": route.request.headers["authorization"]}
        site.http.post("/ui/sit_down", json=route.request.post_data_json, headers=proof)
        route.abort()

    phone.page.route("**/ui/sit_down", lose_the_answer)
    phone.page.get_by_label("Your name").fill("Ola")
    phone.press(phone.button("Sit down"))
    expect(phone.button("Sit down")).to_have_count(0)
    assert seat_of(phone, site).page()["state"]["seat"] == 1
    assert [seat["name"] for seat in host.state()["seats"]] == ["Ala", "Ola", None]
    phone.page.close()
    expected(phone, "net::ERR_")


def test_someone_elses_link_does_not_replace_my_seat(site, phones):
    me, friend = site.start("human", pack=PACK)
    phone = phones().sit(me)
    for address, seat in ((f"/t/{me.table}#token={friend.token}", friend), (f"/t/{me.table}", me)):
        expect(phone.visit().visit(address).zone("hand")).to_be_visible()
        assert sorted(phone.hand()) == sorted(seat.state()["view"]["hand"])
        assert seat_of(phone, site).page()["state"]["seat"] == 0


def test_opening_a_page_with_stand_ins_moves_nothing_until_a_seat_is_taken_back(site, phones):
    me, friend = site.start("human", pack=PACK, first=1, deals=5)
    me.ask("leave")
    friend.ask("leave")
    phone = phones().sit(me)
    expect(phone.zone("prompt")).to_contain_text("Paused until someone is playing")
    assert me.state()["next_move"] == 0
    phone.press(phone.button("Take my seat back"))
    expect(phone.zone("prompt")).to_contain_text("Your turn")


def test_between_deals_a_slow_seat_is_replaced_and_taken_back(site, phones):
    hand = "2s 3s 4s 5s 6s 7s 8s 9s 10s Js Qs Ks As"
    people = site.start("human", "human", pack=prepared_pack([hand, "", ""], stock="2c"), deals=2)
    people[0].move("draw", f"meld {hand}; discard 2c")
    host, slow = phones().sit(people[0]), phones().sit(people[1])
    host.press(host.button("Next deal"))
    host.replace("Bartek")
    slow.press(slow.button("Take my seat back"))
    expect(slow.zone("result")).to_contain_text("Waiting for Celina…")
    slow.replace("Celina")
    for phone in (host, slow):
        expect(phone.zone("hand").locator("[data-card]")).to_have_count(13)


def test_a_mistaken_claim_does_not_keep_a_guest_from_a_free_seat(site, phones):
    host = site.create("human")
    phone = phones().visit(f"/t/{host.table}")
    phone.page.get_by_label("Your name").fill("Ala")
    for name in ("Sit down", "That is my seat"):
        phone.press(phone.button(name))
    expect(phone.page.locator("[data-check]")).to_be_visible()
    phone.page.get_by_label("Your name").fill("Ola")
    phone.press(phone.button("Sit down"))
    expect(phone.page.get_by_text("Waiting for Ala…", exact=True)).to_be_visible()
    assert [seat["claim"] for seat in host.page()["state"]["seats"]] == [None, None]


def test_a_guest_leaves_the_lobby_and_the_seat_is_free_again(site, phones):
    host = site.create("human")
    phone = phones().come_to(site.join(host.table))
    phone.expected.append("401")
    expect(phone.page.get_by_text("Waiting for Ala…", exact=True)).to_be_visible()
    phone.press(phone.button("Leave the table"))
    expect(phone.button("Close it for everyone")).to_have_count(0)
    phone.press(phone.button("Give up my seat"))
    expect(phone.page.locator("[data-action=play]")).to_be_visible()
    assert host.table not in tables_held(phone, site)
    assert [seat["name"] for seat in host.state()["seats"]] == ["Ala", None]
    expect(phone.back().button("Sit down")).to_be_visible()


def test_at_the_servers_computer_a_seat_is_given_at_once_and_is_news_to_the_others(site, phones):
    people = site.start("human", "human")
    away(people[2])
    giver, other = phones(OwnComputer).sit(people[0]), phones().sit(people[1])
    visitor = phones().visit(f"/t/{people[0].table}")
    for name in ("I have a seat here", "Celina"):
        visitor.press(visitor.button(name))
    giver.press(giver.button("Yes, give the seat"))
    expect(other.page.get_by_role("alert")).to_contain_text("seat of Celina was given to another")
    expect(visitor.zone("hand")).to_be_visible()
    assert people[2].get().status_code == 401


def test_a_seat_that_was_asked_for_in_the_last_deal_is_got_at_the_rematch(site, phones):
    host, guest = site.start("human")
    finish([host, guest])
    away(host)
    friend, visitor = phones().sit(guest), phones().visit(f"/t/{host.table}")
    for name in ("I have a seat here", "Ala"):
        visitor.press(visitor.button(name))
    for name in ("Yes, give the seat", "Play again"):
        friend.press(friend.button(name))
    expect(visitor.zone("hand").locator("[data-card]")).to_have_count(13)


def test_the_host_closes_a_lobby(site, phones):
    host = site.create("human", "human")
    guest, phone = phones().come_to(site.join(host.table)), phones().come_to(host)
    for name in ("Leave the table", "Close it for everyone"):
        phone.press(phone.button(name))
    expect(phone.page.locator("[data-action=play]")).to_be_visible()
    expect(guest.page.get_by_role("heading")).to_contain_text("This table was closed")


def test_a_match_is_ended_early_once_nobody_objects(phones, tmp_path):
    hand = "2s 3s 4s 5s 6s 7s 8s 9s 10s Js Qs Ks As"
    with closing(LanServer(str(tmp_path / "db"))) as site:
        people = site.start("human", pack=prepared_pack([hand, ""], stock="2c"), deals=3)
        people[0].move("draw", f"meld {hand}; discard 2c")
        for person in people:
            person.post("ready", cut="")
        host, guest = (phones(port=site.port).sit(person) for person in people)
        for answer in ("No, play on", "I agree"):
            for name in ("Menu", "End the match", "Stop now, with the scores as they are"):
                host.press(host.button(name))
            expect(guest.page.locator("[data-proposal]")).to_contain_text("Ala wants to end")
            expect(host.page.locator("[data-proposal]")).to_contain_text("You want to end")
            guest.press(guest.button(answer))
            expect(host.page.locator("[data-proposal]")).to_have_count(0)
            if answer == "No, play on":
                expect(host.page.get_by_role("alert")).to_contain_text("the match goes on")
        for phone in (host, guest):
            expect(phone.zone("result")).to_contain_text("The match was ended early")
            expect(phone.button("Rematch")).to_be_visible()
            phone.page.close()


def test_two_players_are_promised_only_what_can_happen(site, phones):
    host, guest = site.start("human", pack=PACK)
    away(host)
    friend, visitor = phones().sit(guest), phones().visit(f"/t/{host.table}")
    for name in ("I have a seat here", "Ala"):
        visitor.press(visitor.button(name))
    friend.press(friend.button("Yes, give the seat"))
    expect(visitor.page.locator("[data-watching]")).to_contain_text("or rematch. Until then")
    expect(visitor.button("I have a seat here")).to_have_count(0)
    host.state()
    expect(friend.page.get_by_role("alert")).to_contain_text("not changing hands after all")
    for seat in (host, guest):
        seat.ask("propose_end" if seat is host else "answer_proposal", how="now", agreed=True)
    expect(friend.page.get_by_role("heading")).to_contain_text("during its first deal")


def test_the_widest_name_stays_in_its_place(site, phones):
    me = site.create("human")
    site.packs[me.table] = [(PACK, 1)]
    slow = site.join(me.table, "W" * 24)
    for seat in (me, slow):
        seat.post("ready", cut="x")
    phone = phones().sit(me)
    phone.press(phone.action("stop-waiting"))
    offer = phone.page.get_by_role("button", name="Let the computer play")
    for part in (offer.locator("bdi"), phone.zone("prompt").locator("b").first):
        expect(part).to_be_visible()
        box = part.bounding_box()
        assert 0 < box["x"] < box["x"] + box["width"] <= 360


def test_a_rematch_is_announced_on_the_result_screen(site, phones):
    host, guest = site.start("human")
    finish([host, guest])
    phone = phones().sit(guest)
    expect(phone.button("Play again")).to_be_visible()
    host.ask("rematch")
    expect(phone.zone("result")).to_contain_text("waiting for you at the rematch")


def test_whoever_had_left_is_not_dealt_in_again_but_may_join_the_rematch(site, phones):
    host, guest = site.start("human")
    finish([host, guest])
    phone = phones(name="Bartek").sit(guest)
    guest.ask("leave")
    again = Seat(site, host.ask("rematch").json()["state"]["rematch"], host.token)
    assert [seat["name"] for seat in again.state()["seats"]] == ["Ala", None]
    phone.press(phone.button("Join the rematch"))
    expect(phone.page.locator("[data-code]")).to_have_text(re.compile(r"\w{3} \w{3}"))
    until(lambda: again.state()["seats"][1]["name"])
    assert again.page()["state"]["seats"][1]["stand_in"] is False


def test_an_opened_record_is_listed_with_its_totals(phones):
    phone = phones().visit("/games")
    phone.page.locator("[type=file]").set_input_files(DATA / "format-1/record.txt")
    expect(phone.page.get_by_role("heading", name="Deal 1")).to_be_visible(timeout=120_000)
    phone.press(phone.visit("/games").page.locator("[data-games=past] a"))
    expect(phone.page.get_by_role("row", name="Total")).to_be_visible()


def test_a_damaged_game_says_so_and_spoils_no_list(phones, tmp_path):
    with closing(LanServer(str(tmp_path / "db"), idle_seconds=0.1)) as site:
        phone = phones(port=site.port)
        (harmed,), (sound,) = site.start("easy"), site.start("easy")
        phone.sit(harmed).sit(sound).visit("/rules")
        until(lambda: not site.service.tables.by_id)
        with closing(sqlite3.connect(site.database)) as database, database:
            database.execute("UPDATE entries SET events = '?' WHERE table_id = ?", [harmed.table])
        expect(phone.visit("/games").page.locator("[data-games=unfinished] a")).to_have_count(1)
        phone.press(phone.page.get_by_role("link", name="A damaged game"))
        expect(phone.page.get_by_role("heading")).to_contain_text("is damaged")
        expect(phone.page.locator("[data-offline]")).to_have_count(0)
        phone.page.close()
    expected(phone, "409", "WebSocket")
