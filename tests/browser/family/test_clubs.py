"""A family's club, week after week. After joining, nobody is sent a link to a table."""

import time
from contextlib import closing
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support.browser.scenes import person_of, seat_of
from tests.support.server.clubs import GOING_OUT, Club, won_at_once
from tests.support.server.servers import LanServer

MARKUP = "<b>Żółć</b> & co"


def link_in(phone, label):
    link = phone.page.get_by_role("textbox", name=label).input_value()
    return "/" + link.split("/", 3)[3]


def join(phone, invitation, name):
    phone.visit(invitation).page.get_by_label("Your name").fill(name)
    phone.press(phone.button("Join the club"))
    expect(phone.page.locator("[data-action=club-play]")).to_be_visible()
    return phone


def play_a_match(site, address, host, *guests, winner):
    """From the club's address to the cards, a guest taps once, and the host twice."""
    everyone = [host, *guests]
    for seated, phone in enumerate(everyone, 1):
        phone.press(phone.visit(address).page.locator("[data-action=club-play]"))
        expect(host.page.get_by_role("listitem")).to_have_count(seated)
    seats = [seat_of(phone, site) for phone in everyone]
    site.packs[seats[0].table] = [won_at_once(everyone.index(winner), len(everyone))]
    host.press(host.button("Deal the cards"))
    for phone in everyone:
        expect(phone.zone("hand").locator("[data-card]")).to_have_count(13)
    seats[everyone.index(winner)].move("draw", GOING_OUT)
    for phone in everyone:
        expect(phone.zone("result")).to_be_visible()
        phone.goto("about:blank")


def standings(phone, address):
    """Each name with its matches and wins."""
    rows = phone.visit(address).page.locator("[data-standings] tbody tr")
    expect(rows.first).to_be_visible()
    cells = "row => [...row.querySelectorAll('bdi, td')].slice(0, 3).map(cell => cell.textContent)"
    return sorted(row.evaluate(cells) for row in rows.all())


def test_three_weeks_of_one_club(phones, tmp_path):
    database = str(tmp_path / "kalooki.sqlite")
    # The clock starts a month into a year, so that the three weeks lie within one.
    february = datetime(2031, 2, 1, tzinfo=UTC).timestamp()
    with closing(LanServer(database, ahead=february - time.time())) as site:
        ala, ola, jan, ela = (phones(port=site.port) for _ in range(4))
        tablet = phones(port=site.port, size=(820, 1180))
        ala.visit("/club").page.get_by_label("The club’s name").fill(MARKUP)
        ala.page.get_by_label("Your name").fill("Ala")
        ala.press(ala.button("Start the club"))
        address = (invitation := link_in(ala, "Invitation")).partition("#")[0]
        join(ola, invitation, "Ola"), join(jan, invitation, "Jan")
        expect(ola.page.get_by_role("heading", level=1)).to_have_text(MARKUP)
        play_a_match(site, address, ala, ola, jan, winner=jan)

        # In the second week, Ela takes Jan's place, and Ola has a new tablet.
        site.skip(days=7)
        jan.visit(address).expected.append("403")
        ala.visit(f"{address}/members")
        for name in ("Menu: Jan", "Remove from the club"):
            ala.press(ala.button(name))
        expect(ala.page.get_by_role("dialog")).to_contain_text("will see nothing of the club")
        ala.press(ala.button("Remove from the club"))
        expect(jan.page.get_by_role("heading", level=1)).to_contain_text("members")
        expect(jan.visit(invitation).page.get_by_role("alert")).to_contain_text("invitation")
        jan.goto("about:blank")
        ala.press(ala.button("Invite people"))
        join(ela, link_in(ala, "Invitation"), "Ela")
        ola.press(ola.visit("/me").button("Add a device"))
        tablet.press(tablet.visit(link_in(ola, "Device link")).button("That is me"))
        expect(tablet.page.locator("[data-club]")).to_contain_text(MARKUP)
        expect(tablet.visit("/games").page.locator("[data-games=past] a")).to_contain_text(
            "Ala, Jan"
        )
        ola.goto("about:blank")
        play_a_match(site, address, tablet, ela, ala, winner=tablet)

    # In the third, the server has restarted, and Safari has cleared Ala's storage.
    with closing(LanServer(database, port=site.port, ahead=site.ahead)) as site:
        site.skip(days=7)
        ala.visit("/rules").page.evaluate("localStorage.clear()")
        play_a_match(site, address, ela, ala, ola, winner=ola)
        assert standings(ala, address) == [
            ["Ala", "3", "0"],
            ["Ela", "2", "0"],
            ["Jan", "1", "1"],
            ["Ola", "3", "2"],
        ]
        expect(ala.page.locator("[data-results] a")).to_have_count(3)
        ala.goto("about:blank")


def test_an_admin_brings_back_someone_who_lost_every_device(site, phones):
    club = Club(site, "Ala", "Ola")
    admin, lost = club.members
    table = club.deal(admin, lost, packs=[won_at_once(0, 2)], deals=2)[0]
    helper, new = phones(person=admin), phones()
    helper.visit(f"/c/{club.id}/members")
    for name in ("Menu: Ola", "Bring back on a new device"):
        helper.press(helper.button(name))
    new.press(new.visit(link_in(helper, "Device link")).button("That is me"))
    new.press(new.page.locator("[data-club]"))
    assert person_of(new, site).id == lost.id
    expect(helper.visit(f"/c/{club.id}").page.locator("[data-return]")).to_contain_text("Ola")

    new.press(new.page.locator("[data-action=club-play]"))
    expect(new.page.locator("[data-watching]")).to_contain_text("next deal")
    expect(new.zone("hand")).to_have_count(0)
    table.move("draw", GOING_OUT)
    new.press(new.button("Next deal"))
    table.post("ready", cut="cut")
    expect(new.zone("hand").locator("[data-card]")).to_have_count(13)


def test_a_namesake_is_asked_and_the_guests_deal_without_a_host_who_has_gone(site, phones):
    club = Club(site, "Ala", "Ola")
    host, ola = (phones(person=member).visit(f"/c/{club.id}") for member in club.members)
    namesake = phones().visit(f"/c/{club.id}#key={club.state()['invitation']}")
    namesake.page.get_by_label("Your name").fill("ola")
    for name in ("Join the club", "I am someone else"):
        namesake.press(namesake.button(name))
    for phone in (host, ola, namesake):
        phone.press(phone.page.locator("[data-action=club-play]"))
        expect(phone.page.get_by_role("heading", name="At the table")).to_be_visible()
    host.page.close()
    ola.press(ola.page.get_by_role("button", name="wait for Ala"))
    for phone in (ola, namesake):
        expect(phone.zone("hand").locator("[data-card]")).to_have_count(13)


def test_a_device_that_is_signed_out_keeps_nothing_on_show(site, phones):
    club = Club(site, "Ala")
    phone = phones(person=club.admin)
    phone.expected.append("401")
    expect(phone.visit(f"/c/{club.id}").page.get_by_text("Sunday cards")).to_be_visible()
    device = club.admin.told("my_devices")["devices"][0]["device"]
    club.admin.another_device().told("sign_out", device=device)
    expect(phone.page.get_by_role("alert")).to_contain_text("was signed out")
    expect(phone.page.get_by_text("Sunday cards")).to_have_count(0)
    expect(phone.visit().page.locator("[data-action=play]")).to_be_visible()
    expect(phone.page.locator("[data-club]")).to_have_count(0)


def test_the_first_link_of_a_chain_opens_the_newest_table_in_my_seat(site, phones):
    ala, ola = site.person(), site.person("Ola")
    first = table = ala.create("human").table
    ola.join(first)
    reader = phones(person=ola)
    for week in range(2):
        site.packs[table] = [won_at_once(0, 2)]
        for person in (ala, ola):
            person.at(table).post("ready", cut="cut")
        ala.at(table).move("draw", GOING_OUT)
        if week:
            expect(reader.visit(f"/t/{table}/deals/1").page.locator("h1")).to_contain_text("Deal 1")
        table = ala.at(table).ask("rematch").json()["state"]["rematch"]
    expect(reader.page.get_by_role("link", name="Join the rematch")).to_be_visible()
    site.packs[table] = [won_at_once(1, 2)]
    ala.at(table).post("ready", cut="cut")
    expect(reader.visit(f"/t/{first}").card("Kc")).to_be_visible()
    assert ola.at(table).state()["status"] == "playing"
