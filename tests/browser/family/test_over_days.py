"""Games that last days, their notifications, and chat."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browser.gestures import Typing
from tests.support.browser.phones import OwnComputer, find_chromium, launch
from tests.support.browser.scenes import my_turn, person_of
from tests.support.games.deals import prepared_pack
from tests.support.needs import missing
from tests.support.server.clubs import Club
from tests.support.server.push import PushService
from tests.support.server.servers import LanServer, live_through, until

PLAIN = prepared_pack(["", ""], "Qs"), 0


def test_three_people_who_are_never_there_together_play_a_match(phones, tmp_path):
    service, database = PushService(), str(tmp_path / "db")
    site = LanServer(database, push_hosts=(service.host,))

    def restart(days_off):
        nonlocal site
        site.close()
        ahead = site.ahead + 86_400 * days_off
        site = LanServer(database, push_hosts=(service.host,), port=site.port, ahead=ahead)

    def leave(phone):
        phone.goto(f"{phone.origin}/livez")
        until(lambda: not any(each.watchers for each in site.service.tables.by_id.values()))

    try:
        three = [phones(port=site.port, name=name) for name in ("Ala", "Bartek", "Celina")]
        host = three[0].visit("/new")
        host.press(host.page.get_by_role("radio", name="Over days"))
        host.page.get_by_label("How many people?").select_option("3")
        host.unfold_the_game()
        host.page.get_by_role("combobox", name="Match").select_option("deals")
        host.page.get_by_label("Number of deals").fill("2")
        host.press(host.button("Create the table"))
        expect(host.page.locator("[data-slow]")).to_contain_text("2 more people")
        expect(host.page.locator("[data-push-offer]")).to_contain_text("starts with https")
        table, people = host.page.url[-16:], [person_of(host, site)]
        leave(host)
        for guest in three[1:]:
            live_through(site, hours=7)
            guest.visit(f"/t/{table}").press(guest.button("Sit down"))
            people.append(person_of(guest, site))
            until(lambda: people[-1].at(table).page()["state"]["cut"])
            leave(guest)
        told = [service.subscribe(person) for person in people]
        turns, verdicts = 0, []
        while (state := site.seat(table, None).state())["status"] != "finished":
            if not (view := state["view"]) or state["status"] == "waiting":
                continue
            mover, turns = view["to_move"], turns + 1
            if turns in (3, 7):
                restart(days_off=7)
            if turns == 5:
                live_through(site, hours=25)
                until(lambda to=told[mover]: to.next()["kind"] == "reminder")
                live_through(site, hours=24)
                until(lambda to=told[mover]: to.next()["kind"] == "timed-out")
                continue
            seat = people[mover].on(site).at(table)
            if len(view["history"]) > (8 if not state["results"] else 2):
                seat.step()  # The middle of a deal is played from another device.
                continue
            live_through(site, hours=9)
            phone = three[mover].visit()
            phone.press(phone.zone("turns").locator("a"))
            if state["results"] and mover not in [past["seat"] for past in view["history"]]:
                verdicts.append(phone.shuffle_verdict())
                phone.press(phone.button("Next deal"))
            if turns == 8:
                expect(phone.page.get_by_role("alert")).to_contain_text("Your time ran out")
            expect(phone.page.get_by_role("timer")).to_have_text("39 hours left")
            while (now := seat.state())["view"]["history"] == view["history"]:
                if now["results"] != state["results"]:
                    break
                phone.play_as_normal(seat)
            if now["results"] == state["results"]:
                expect(phone.action("next-game")).to_be_visible()
            leave(phone)
        record = site.seat(table, None).get("/record").text
        assert (record.count("[clock]"), verdicts) == (1, ["fair"] * 3)
        for phone in three:
            assert phone.visit(f"/t/{table}").shuffle_verdict() == "fair"
            leave(phone)
    finally:
        site.close()
        service.close()


def test_one_tap_leads_to_the_next_game_and_the_badge_counts_them(site, phones):
    club = Club(site, "Ala", "Ola")
    first, second = (club.deal(*club.members, packs=[PLAIN], days=days)[0] for days in (1, 3))
    phone = phones(person=club.admin)
    phone.page.add_init_script("navigator.setAppBadge = async count => window.badge = count")
    waiting = phone.visit().zone("turns").locator("a")
    expect(waiting).to_contain_text(["24 hours left", "3 days left"])
    phone.page.wait_for_function("() => window.badge === 2")
    phone.press(waiting.first)
    phone.play(f"draw; discard {first.state()['view']['hand'][0]}")
    phone.page.wait_for_function("() => window.badge === 1")
    phone.press(phone.page.get_by_role("link", name="Next game (1)"))
    phone.page.wait_for_url(f"**/t/{second.table}")


def test_a_friend_who_has_gone_is_waited_for_over_days(site, phones):
    me, friend = my_turn(site, "")
    me.pass_turn()
    phone = phones().sit(me)
    phone.press(phone.action("stop-waiting"))
    phone.press(phone.button("Carry on over days"))
    expect(phone.page.get_by_role("timer")).to_have_text("2 days left")
    expect(phone.action("stop-waiting")).to_have_count(0)
    assert friend.state()["deadline"]


@pytest.mark.parametrize("size", [(360, 640), (640, 280), (1024, 768)])
def test_chat_stays_is_only_text_and_covers_no_card(site, phones, size):
    me, friend = my_turn(site, "")
    friend.post("messages", text="<img src=x onerror=alert(1)> 🩷")
    phone, other = phones(size=size).sit(me), phones(language="pl").sit(friend)
    expect(phone.action("chat")).to_have_accessible_name("Chat, 1 new message")
    phone.press(phone.action("chat"))
    said = phone.page.locator("[data-message]")
    expect(said).to_have_text(["<img src=x onerror=alert(1)> 🩷"])
    box = phone.zone("chat").bounding_box()
    assert box["y"] + box["height"] <= phone.zone("hand").bounding_box()["y"]
    phone.press(phone.button("Thanks!"))
    expect(other.zone("seat")).to_contain_text("Dzięki!")
    phone.page.get_by_label("Write a message").fill("Oops")
    phone.page.keyboard.press("Enter")
    phone.press(said.nth(2))
    phone.press(phone.button("Delete for everyone"))
    expect(said).to_have_count(2)
    phone.press(said.first)
    phone.press(phone.button("Mute this person"))
    expect(said).to_have_text(["Thanks!"])
    expect(phone.reload().action("chat")).to_have_accessible_name("Chat")
    watcher = phones().visit(f"/t/{me.table}")
    expect(watcher.zone("stock")).to_be_visible()
    expect(watcher.action("chat")).to_have_count(0)


def test_a_clubs_chat_is_marked_on_the_home_page_until_it_is_read(site, phones):
    club = Club(site, "Ala", "Ola")
    club.members[1].call("POST", f"/api/clubs/{club.id}/messages", text="Tonight?")
    phone = phones(person=club.admin).visit()
    phone.press(phone.page.locator("[data-club] [data-unread]"))
    phone.press(phone.page.get_by_role("link", name="Chat Ola: Tonight?"))
    phone.until(lambda: not club.admin.told("waiting_for_me")["unread"])
    club.members[1].call("POST", f"/api/clubs/{club.id}/messages", text="At eight")
    expect(phone.page.locator("[data-message]")).to_have_text(["Tonight?", "At eight"])


def test_an_installed_app_that_has_only_the_cookie_is_the_same_person(site, phones):
    safari = phones(name="Ala").visit()
    safari.press(safari.action("play"))
    expect(safari.zone("hand")).to_be_visible()
    app = phones(options={})
    app.context.add_cookies(safari.context.cookies())
    assert person_of(app.visit(), site).id == person_of(safari, site).id


def shows_and_opens(browser, site, service):
    """The browser reaches no push service, so it is given a subscription at ours."""
    club = Club(site, "Ala", "Ola")
    ala, ola = club.deal(*club.members[::-1], packs=[PLAIN], days=2)[::-1]
    device = service.subscribe(club.admin)
    assert club.admin.call("DELETE", "/api/me/push").is_success
    quiet = {"quietFrom": 0, "quietUntil": 0}
    phone = OwnComputer(browser, site.port, person=club.admin, language="pl", **quiet)
    phone.context.grant_permissions(["notifications"])
    phone.page.add_init_script(f"""
        PushManager.prototype.subscribe = async () => ({{
            toJSON: () => ({json.dumps(device.subscription)})
        }})""")
    worker = phone.context.new_cdp_session(phone.page)
    registrations = []
    worker.on("ServiceWorker.workerRegistrationUpdated", registrations.append)
    worker.send("ServiceWorker.enable")
    phone.visit("/me").press(phone.button("Włącz powiadomienia"))
    expect(phone.page.locator("[data-push=on]")).to_be_visible()
    ola.pass_turn()
    own = next(each for update in registrations for each in update["registrations"])
    message = {"origin": phone.origin, "registrationId": own["registrationId"]}
    worker.send("ServiceWorker.deliverPushMessage", {**message, "data": json.dumps(device.next())})
    shown = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
        .map(({ title, body }) => [title, body])"""
    assert phone.until(lambda: phone.page.evaluate(shown)) == [["Ola", "Twoja tura."]]
    # No tool can tap the system's own notification, so the worker is given the tap's event.
    phone.context.service_workers[0].evaluate("""async () => {
        const [notification] = await registration.getNotifications();
        onnotificationclick({ notification, waitUntil: work => work.catch(() => {}) });
    }""")
    phone.page.wait_for_url(f"**/t/{ala.table}")
    expect(phone.zone("hand")).to_be_visible()
    assert (phone.page.evaluate(shown), phone.faults) == ([], [])


def test_the_service_worker_shows_a_notification_and_a_tap_opens_its_table(browser, tmp_path):
    # The headless shell has no notifications.
    program = find_chromium("chromium") or missing("Chromium")
    with (
        closing(PushService()) as service,
        closing(LanServer(str(tmp_path / "db"), push_hosts=(service.host,))) as site,
        closing(launch(browser.browser_type, program)) as whole,
    ):
        shows_and_opens(whole, site, service)


def test_a_table_that_was_left_before_its_first_turn_opens_again(site, phones):
    club = Club(site, "Ala", "Ola")
    first, second = club.deal(*club.members, packs=[PLAIN], days=2)
    phone = phones(person=club.members[1], speed="fast").visit(f"/t/{first.table}")
    expect(phone.zone("hand")).to_be_visible()
    phone.visit()
    expect(phone.page.locator("[data-games] a")).to_contain_text("Ala’s turn")
    first.pass_turn()
    expect(phone.visit(f"/t/{second.table}").zone("prompt")).to_contain_text("Your turn")


def test_a_second_tap_on_discard_does_not_leave_the_table(site, phones):
    club = Club(site, "Ala", "Ola")
    me, _ = club.deal(*club.members, packs=[PLAIN], days=2)
    phone = phones(person=club.admin).visit(f"/t/{me.table}")
    phone.play("draw")
    phone.choose(phone.hand()[0])
    with phone.in_one_moment():
        phone.stray_tap(phone.action("discard"))
        phone.stray_tap(phone.action("next-game"))
    assert phone.page.url.endswith(me.table)
    phone.press(phone.action("tell-me"))
    expect(phone.page.locator("dialog")).to_contain_text("starts with https")
    phone.press(phone.button("OK"))
    expect(phone.action("tell-me")).to_have_count(0)


def test_the_keyboard_goes_into_the_chat_and_back_closes_it(site, phones):
    phone = phones(Typing).sit(my_turn(site, "")[0])
    phone.press(phone.action("chat"))
    expect(phone.page.get_by_label("Write a message")).to_be_focused()
    expect(phone.back().zone("chat")).to_have_count(0)
    expect(phone.action("chat")).to_be_focused()
    phone.play(f"draw; discard {phone.hand()[0]}")
    expect(phone.zone("hand").locator(":focus")).to_have_count(1)
