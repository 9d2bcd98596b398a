"""The deal of the day. A server keeps its own time, so the dates are ones that it will accept."""

import re
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from kalooki import read_record
from kalooki.shuffle import seed_key, shuffled_pack
from tests.support.browser.past_games import given, past_daily, two_dates
from tests.support.browser.pocket import as_json
from tests.support.browser.scenes import tables_held

# So far from UTC that a page which took its date from there would be a day out.
PLACE = "Pacific/Auckland"
COMPILING = 200_000


def on(day, hour, minute=0):
    return datetime.combine(day, time(hour, minute), ZoneInfo(PLACE))


def played(day):
    return past_daily(day, zone=on(day, 12).utcoffset() // timedelta(minutes=1))


def phone_at(open_phone, moment):
    phone = open_phone(options={"timezone_id": PLACE})
    phone.context.clock.install(time=moment)
    return phone


def way_in(phone):
    return phone.page.locator("[data-action=today]")


def begin(phone):
    phone.press(way_in(phone))
    expect(phone.zone("hand")).to_be_visible()
    return phone.seat()


def test_a_deal_begun_before_midnight_counts_for_its_own_date(solo, site):
    day, following = two_dates()
    phone = given(phone_at(solo, on(day, 23)), site, [played(day - timedelta(days=1))])
    page = phone.page
    phone.visit().press(page.get_by_role("link", name="Deal of the day The same cards"))
    expect(page.locator("[data-streak]")).to_have_attribute("data-streak", "1")
    me = begin(phone)
    expect(page.locator("[data-terms]")).to_contain_text("no hints")
    expect(phone.button("Hint")).to_have_count(0)

    phone.context.clock.set_system_time(on(following, 0, 5))
    phone.visit("/today")
    expect(way_in(phone)).to_have_text("Play today’s deal")
    expect(page.locator("[data-streak]")).to_have_attribute("data-streak", "0")
    phone.press(page.get_by_role("link", name="Finish the deal of"))
    while (state := phone.play_as_normal(me))["status"] == "playing":
        pass

    own, others = state["results"][0]["penalties"]
    outcome = page.locator(f"[data-outcome='{day}']")
    line = outcome.get_by_role("textbox")
    expect(line).to_be_visible(timeout=COMPILING)
    mine, experts = (int(n.replace("−", "-")) for n in outcome.locator("dd").all_inner_texts())
    assert mine == others - own
    way = "better than" if mine > experts else "behind"
    verdict = f"{abs(mine - experts)} points? {way}" if mine != experts else "level with"
    date, link = f"{day:%b} {day.day}, {day.year}", f"( {phone.origin}/today)?"
    whole = rf"^Kalooki 40, {date}: {verdict} the expert\. 2 days in a row\.{link}$"
    expect(line).to_have_value(re.compile(whole))
    # The server is reached over plain HTTP, where the page has no clipboard object.
    if page.evaluate("isSecureContext"):
        phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("addEventListener('copy', () => (window.copied = String(getSelection())))")
    phone.press(phone.button("Copy"))
    expect(phone.button("Copied")).to_be_visible()
    assert page.evaluate("window.copied ?? navigator.clipboard.readText()") == line.input_value()

    with page.expect_download() as saving:
        phone.ask_for_the_record()
    expect(page.locator("[data-fairness]")).to_have_count(0)
    expect(page.locator("dialog")).to_contain_text("These cards follow from the date")
    page.keyboard.press("Escape")
    (recorded,) = read_record(saving.value.path().read_text("utf-8")).recorded
    assert as_json(recorded.result) == state["results"][0]
    # Each backend is held to the same pack, and so to the other.
    assert recorded.pack == shuffled_pack(seed_key(int(f"{day:%Y%m%d}")), 2)

    # Safari clears what scripts stored, and leaves the cookie.
    page.evaluate("localStorage.clear()")
    phone.visit("/today")
    expect(page.locator("[data-streak]")).to_have_attribute("data-streak", "2")
    assert begin(phone).page()["state"]["day"] == str(following)


def test_a_page_left_open_moves_on_and_each_day_has_one_attempt(solo, site):
    day, following = two_dates()
    phone = given(phone_at(solo, on(day, 23)), site, [played(day)])
    page = phone.page
    expect(phone.visit().page.locator("[data-today=done]")).to_contain_text("1 day in a row")
    expect(phone.visit("/games").page.locator("[data-games] a")).to_have_count(1)
    expect(page.locator("[data-games] button")).to_have_count(0)
    page.evaluate("void (navigator.share = async ({ text }) => (window.sent = text))")
    phone.press(page.get_by_role("link", name="Kalooki"))
    phone.press(page.locator("[data-today]"))
    expect(page.get_by_role("textbox")).to_be_visible(timeout=COMPILING)
    phone.press(phone.button("Share"))
    expect(page.get_by_role("textbox")).to_have_value(
        page.wait_for_function("window.sent").json_value()
    )
    expect(way_in(phone)).to_have_count(0)

    phone.context.clock.fast_forward("01:00:00")
    expect(page.locator("[data-day]")).to_have_attribute("data-day", str(following))
    expect(page.locator("[data-outcome]")).to_have_count(0)
    expect(page.locator("[data-streak]")).to_have_attribute("data-streak", "1")

    second = phone.another_tab().visit("/today")
    expect(way_in(second)).to_have_text("Play today’s deal")
    way_in(phone).evaluate("button => { button.click(); button.click() }")
    expect(phone.zone("hand")).to_be_visible()
    second.press(way_in(second))
    expect(second.zone("hand")).to_be_visible()
    assert second.page.url == page.url
    second.page.close()
    phone.back()
    expect(way_in(phone)).to_have_text("Go on with today’s deal")
    assert len(tables_held(phone, site)) == 2


def test_a_wrong_clock_is_told_so_and_a_lost_answer_makes_no_second_table(phones):
    day, _ = two_dates()
    phone = phone_at(phones, on(day - timedelta(days=5), 12)).visit("/today")
    phone.expected += ["422", "net::ERR_"]
    phone.press(way_in(phone))
    expect(phone.page.get_by_role("alert")).to_contain_text("check this device’s date")

    made = []

    def lose_the_answer(route):
        address = route.request.url.replace("home.test", "127.0.0.1")
        proof = {"Authorization": route.request.headers["authorization"]}
        made.append(route.fetch(url=address, headers=proof).json()["table"])
        route.abort()

    phone.context.clock.set_system_time(on(day, 12))
    phone.page.route("**/create_daily", lose_the_answer, times=1)
    phone.press(way_in(phone))
    phone.until(lambda: made)
    phone.reload().press(way_in(phone))
    phone.page.wait_for_url(f"**/t/{made[0]}")
