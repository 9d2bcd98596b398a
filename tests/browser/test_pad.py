"""The score pad, as a family uses it."""

import csv
import io
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browser.axe import violations
from tests.support.browser.pads import (
    begin,
    come,
    dialog,
    enter,
    expect_totals,
    hand,
    keys,
    onward,
    seat,
    start,
)
from tests.support.browser.targets import expect_in_view_and_big_enough
from tests.support.server.pads import new_pad
from tests.support.server.servers import FOR_PHONES, CommandServer

FIVE = ["Ala", "Bartek", "Żaneta", "=1+1", "Ewa"]
LONG = [f"{name} Brzęczyszczykiewicz" for name in ("Ala", "Ola", "Ela", "Iza", "Ewa", "Józ")]
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)"


@pytest.fixture(params=["server", "pocket"])
def mortal(request, phones, tmp_path):
    """A phone, and a way to kill whatever keeps its pads and start it again."""
    if request.param == "pocket":
        phone = request.getfixturevalue("pockets")().visit()
        expect(phone.page.locator("[data-kept=true]")).to_be_visible()
        phone.context.set_offline(True)
        phone.expected += ["net::ERR_"]

        def restart():
            address = phone.page.url
            phone.page.close()
            phone.open_tab().goto(address).ready()

        yield phone, restart
        return
    with closing(CommandServer(tmp_path / "db", FOR_PHONES)) as server:
        phone = phones(port=server.port)
        phone.expected += ["net::ERR_", "WebSocket", "status of 422"]
        yield phone, lambda: (server.kill(), server.run())
        phone.visit("/pad")


def test_a_knock_out_for_five_from_the_names_to_the_standings(mortal):
    phone, restart = mortal
    page = lambda: phone.page  # noqa: E731 - a restart opens another
    start(phone, FIVE, limit=100, rebuys=1)
    expect(seat(phone, 0)).to_contain_text("deals")

    enter(phone, 0, 80, 12, 7, 30, kalooki=True)
    expect_totals(phone, 0, 55, 37, 32, 55)
    expect(page().get_by_text("Bartek passes the limit with 105")).to_be_visible()
    expect(seat(phone, 0)).to_contain_text("leads")
    expect(seat(phone, 1)).to_contain_text(re.compile("deals.*45 to the limit · no re-buy", re.S))

    # Half of a deal outlives a reload and a restart.
    begin(phone, 2)
    keys(phone, "9")
    onward(phone)
    phone.press(phone.button("Tap cards"))
    keys(phone, ["A", "A", "K", "Joker"])
    expect(page().locator("[data-working]")).to_contain_text("A A K Joker = 47")
    phone.reload()
    expect(hand(phone, 1)).to_contain_text("47")
    restart()
    keys(phone, ["5"])
    onward(phone)
    phone.press(phone.button("Type points"))
    keys(phone, "20")
    onward(phone)
    keys(phone, "5")
    onward(phone)
    expect_totals(phone, 9, 107, 37, 52, 60)
    expect(seat(phone, 1)).to_contain_text("knocked out")
    expect(seat(phone, 2)).to_contain_text("deals")
    enter(phone, 0, 10, 10, 10)
    expect_totals(phone, 9, 107, 47, 62, 70)

    phone.press(phone.button("Correct deal 1"))
    keys(phone, "8")
    onward(phone)
    expect(dialog(phone)).to_contain_text("That keeps Bartek in. What was left in deal 3?")
    phone.back().press(phone.button("Correct deal 1"))
    keys(phone, "85")
    phone.press(hand(phone, 4))
    keys(phone, "40")
    onward(phone)
    expect_totals(phone, 9, 117, 47, 62, 80)

    enter(phone, 0, 100, 100, 100)
    expect(page().locator("h1")).to_have_text("Ala wins")
    phone.press(phone.button("Share"))
    phone.press(phone.button("As text"))
    text = page().locator("textarea").input_value()
    assert "\n1. Ala: 9\n2. Żaneta: 147 (knocked out)\n" in text
    assert (
        "Deal 1: Kalooki! Ala wins the deal · Bartek 110 · Żaneta 37 · =1+1 32 · Ewa 65\n" in text
    )
    phone.back().press(phone.button("Share"))
    phone.press(phone.button("For a spreadsheet"))
    dialog(phone).locator("select").select_option(";")
    with page().expect_download() as saved:
        phone.press(phone.button("Save the CSV file"))
    content = saved.value.path().read_bytes()
    assert content.startswith("\ufeffDeal;Ala;Bartek;Żaneta;'=1+1;Ewa;".encode())
    rows = list(csv.reader(io.StringIO(content.decode()), delimiter=";"))
    assert rows[-2][:6] == ["Total", "9", "117", "147", "162", "180"]

    phone.back().visit("/pad").press(page().get_by_role("button", name="As last time"))
    enter(phone, 4, 110, 110, 110, 110)
    first = page().locator("[data-standings] tbody tr").first
    expect(first.locator("th, td")).to_have_text(["Ala", "2", "1", "1.5", "119"])
    phone.visit("/pad")
    expect(page().locator("[data-pads] a")).to_have_count(2)
    expect(page().locator("[data-games]")).to_have_count(0)
    phone.press(page().locator("[data-pads] summary"))
    expect(page().locator("[data-standings]")).to_contain_text("Ala211.5")


def test_a_deal_for_four_takes_ten_taps_and_no_scrolling(site, phones):
    phone = come(phones(), new_pad(site, FIVE[:4]))
    phone.page.evaluate(COUNT_TAPS)
    enter(phone, 1, 23, 48, 17)
    assert phone.page.evaluate("taps") == 10
    enter(phone, 3, 104, 112, 101, kalooki=True)
    assert phone.page.evaluate("[taps - 10, scrollY]") == [12, 0]
    expect_totals(phone, 152, 137, 174, 17)


def test_slips_of_the_finger_lose_nothing(site, phones):
    keeper = new_pad(site, rules={"unopened_penalty": 100}).enter([None, 5, 6], [7, None, 8])
    phone = come(phones(), keeper)
    phone.expected.append("status of 422")
    phone.press(phone.button("Undo"))
    with phone.in_one_moment():
        box = dialog(phone).get_by_role("button", name="Undo").bounding_box()
        for _ in range(2):
            phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        expect_totals(phone, 0, 5, 6)
    expect(dialog(phone)).to_have_count(0)

    begin(phone, 0)
    keys(phone, "999")
    expect(dialog(phone)).to_contain_text("not 999")
    onward(phone)
    phone.press(phone.button("Never opened"))
    phone.back().press(phone.button("Is this a meld?"))
    phone.page.locator("dialog input").fill("5 6 7 kier")
    expect(dialog(phone)).to_contain_text("A run, 18 points")
    phone.back().press(phone.page.get_by_role("link", name="Rules"))
    expect(phone.page.locator("[data-terms]")).to_contain_text("No end")
    phone.press(phone.page.get_by_role("link", name="To the pad"))
    phone.press(phone.button("Finish deal 2"))
    onward(phone)
    expect(dialog(phone)).to_contain_text("Ola: a hand is worth 2 to 138 points, not 999")
    expect(hand(phone, 1)).to_have_attribute("aria-pressed", "true")
    for key in ("4", "2", "Backspace", "1", "Enter"):
        phone.page.keyboard.press(key)
    expect_totals(phone, 0, 46, 106)

    phone.press(phone.button("Nobody"))
    phone.press(phone.button("Save"))
    expect(phone.page.locator("h1")).to_have_text("Deal 4")
    assert [result["ending"] for result in keeper.state()["results"]] == ["out", "out", "void"]


def test_a_hand_is_mended_with_the_keys_that_gave_it(site, phones):
    phone = come(phones(), new_pad(site))
    phone.expected.append("status of 422")
    begin(phone, 0)
    keys(phone, "1")
    onward(phone)
    phone.press(phone.button("Tap cards"))
    keys(phone, "K")
    onward(phone)
    expect(dialog(phone)).to_contain_text("not 1")
    keys(phone, "23")
    phone.press(hand(phone, 2))
    keys(phone, "23")
    onward(phone)
    expect_totals(phone, 0, 23, 15)


def test_a_pad_and_the_computer_each_keep_their_own_match(phones):
    phone = phones()
    start(phone, FIVE[:2], limit=100, rebuys=1)
    expect(phone.visit().page.locator("[data-chosen]")).to_contain_text("One deal")
    expect(phone.visit("/pad").page.get_by_label("Limit of penalty points")).to_have_value("100")


def test_a_deal_whose_answer_was_lost_is_there_once(site, phones):
    keeper = new_pad(site, FIVE[:2])
    phone = come(phones(), keeper)
    phone.expected.append("net::ERR_")
    # The pad has become this person's too.
    phone.until(lambda: keeper.state()["version"] == 2)
    phone.page.route(
        "**/ui/enter_deal", lambda route: keeper.enter([None, 7]) and route.abort(), times=1
    )
    enter(phone, 0, 7)
    expect_totals(phone, 0, 7)
    expect(phone.page.locator("[data-winner]")).to_have_count(2)
    assert keeper.state()["version"] == 3


def test_followers_watch_and_a_second_device_overwrites_nothing_unawares(site, phones):
    keeper = new_pad(site)
    one, other, follower = come(phones(), keeper), phones(), phones()

    def link_in(*buttons):
        for name in buttons:
            one.press(one.button(name))
        link = dialog(one).locator("input").input_value()
        one.back()
        return link[link.index("/p/") :]

    follower.visit(link_in("Share"))
    other.visit(link_in("Menu", "Let someone else keep score"))
    for phone, points in ((one, "11"), (other, "22")):
        begin(phone, 0)
        keys(phone, points)
        onward(phone)
        keys(phone, "5")
    assert "token" not in other.page.url
    onward(one)
    expect_totals(follower, 0, 11, 5)
    expect(follower.page.locator("[data-winner], tbody button")).to_have_count(0)
    expect(dialog(other)).to_contain_text("Ala wins the deal · Ola 11 · Ela 5")
    other.press(other.button("Mine is deal 2"))
    onward(other)
    expect_totals(follower, 0, 33, 10)

    # A write that this device has not heard of is found when it saves.
    one.expected.append("status of 409")
    one.page.route_web_socket("**/socket", lambda socket: None)
    one.page.clock.install()
    one.reload()
    expect_totals(one, 0, 33, 10)
    one.stop_the_clock()
    keeper.enter([None, 2, 2])
    begin(one, 0)
    for points in "34":
        keys(one, points)
        onward(one)
    one.press(one.button("Save mine instead"))
    assert keeper.state()["score"]["totals"] == [0, 35, 12]
    onward(one)
    expect_totals(follower, 0, 36, 14)

    follower.expected += ["status of 401"]
    follower.visit().visit(f"/p/{keeper.pad}#token=wrong")
    expect(follower.page.get_by_text("That link cannot write on this pad")).to_be_visible()
    follower.visit("/pad")
    expect(follower.page.locator("[data-pads]")).to_contain_text("Follow")
    # Safari clears storage, and the server's cookie brings the pad back.
    other.page.evaluate("localStorage.clear()")
    expect(other.reload().page.locator("[data-winner]")).to_have_count(3)


def test_a_saved_file_takes_a_pad_to_another_pocket(pockets):
    phone = pockets()
    start(phone, FIVE[:2])
    enter(phone, 1, 12)
    with phone.visit("/games").page.expect_download() as saved:
        phone.press(phone.page.locator("[data-action=save-games]"))
    phone.visit("/pad").press(phone.button("Remove: Ala, Bartek"))
    phone.press(phone.button("Remove"))
    expect(phone.page.locator("[data-pads]")).to_have_count(0)
    phone.visit("/games").action("restore-games").set_input_files(saved.value.path())
    expect(phone.page.get_by_text("now on this device")).to_be_visible()
    phone.visit("/pad").press(phone.page.locator("[data-pads] a"))
    enter(phone, 1, 3)
    expect_totals(phone, 15, 0)


@pytest.mark.parametrize(("theme", "language"), [("light", "pl"), ("dark", "en")])
def test_six_long_names_fit_a_small_phone(site, phones, theme, language):
    keeper = new_pad(site, LONG, rules={"unopened_penalty": 100}, limit=150, rebuys=2)
    keeper.enter([None, 120, 100, 7, 8, 9], [100, 100, None, 100, 100, 100])
    phone = come(phones(theme=theme, language=language), keeper)

    def check(controls, count):
        expect_in_view_and_big_enough(phone, controls, count)
        assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
        phone.rest()
        found = [v for v in violations(phone.page) if v["impact"] in ("serious", "critical")]
        assert [(v["id"], v["nodes"][0]["html"]) for v in found] == []

    check("[data-winner], [data-seat], nav .button", 16)
    tools, panel = (phone.page.locator(part).bounding_box() for part in ("nav", ".onward"))
    assert tools["y"] + tools["height"] <= panel["y"]
    begin(phone, 0)
    check("dialog button", 22)
    phone.press(phone.page.locator("[data-keypad] > .worded").first)
    keys(phone, ["10"] * 8 + ["K"] * 5)
    expect(phone.page.locator("[data-working]")).to_contain_text("= 100")
    check("dialog button", 24)
