"""What must fit on a small screen, and be read there."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.scenes import late_table, lay_two_more
from tests.support.games.deals import prepared_pack
from tests.support.server.servers import finish

CUT_OFF = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.textContent)"


def meld_card_width(phone):
    """Every meld must be wholly in view."""
    phone.rest()
    for meld in phone.zone("table").locator("[data-meld]").all():
        expect(meld).to_be_in_viewport(ratio=1)
    return phone.meld(1).locator("svg").first.bounding_box()["width"]


@pytest.mark.parametrize("size", [(360, 640), (390, 844), (640, 360), (820, 1180), (1440, 900)])
def test_larger_cards_take_nothing_from_the_melds(site, phones, size):
    me = late_table(site)
    usual, large = (phones(size=size, largeCards=on).sit(me) for on in (False, True))
    assert meld_card_width(large) >= meld_card_width(usual)
    ranks = [p.card("9h").locator("[data-index]").bounding_box()["height"] for p in (usual, large)]
    assert ranks[1] > 1.3 * ranks[0]
    box = large.card("9h").bounding_box()
    assert min(box["width"], box["height"]) >= 44


@pytest.mark.parametrize("language", ["en", "pl"])
def test_a_dozen_melds_can_be_read_on_a_small_phone_held_sideways(site, phones, language):
    phone = phones(size=(640, 360), language=language).sit(late_table(site))
    assert meld_card_width(phone) >= 29


def test_a_felt_that_is_too_full_shows_what_was_just_laid_and_can_show_the_rest(site, phones):
    phone = phones(size=(320, 420)).sit(late_table(site))
    lay_two_more(phone)
    felt = phone.zone("table")
    assert felt.evaluate("felt => felt.scrollHeight > felt.clientHeight + 40")
    expect(phone.meld(14).locator("svg").last).to_be_in_viewport(ratio=1)
    felt.evaluate("felt => felt.scrollTo(0, 0)")
    expect(phone.meld(1)).to_be_in_viewport(ratio=1)


def test_sideways_the_hand_keeps_clear_of_the_notch(site, phones):
    phone = phones(size=(812, 375))
    insets = {"left": 47, "right": 47, "bottom": 21}
    screen = phone.context.new_cdp_session(phone.page)
    screen.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    phone.sit(late_table(site))
    first, last = (phone.place(index).bounding_box() for index in (0, 13))
    assert first["x"] >= 47
    assert last["x"] + last["width"] <= 812 - 47
    assert last["y"] + last["height"] <= 375 - 21


def test_names_are_whole_over_the_table_and_on_the_score_sheet(site, phones):
    host = site.create("human", "easy", "easy", name="Aleksander", deals=2)
    guest = site.join(host.table, "Aleksandra")
    for seat in (host, guest):
        seat.post("ready", cut="cut")
    phone = phones(language="pl").visit(f"/t/{host.table}")
    players = phone.page.locator("[data-seat]")
    expect(players).to_have_count(4)
    assert players.locator("xpath=.|.//bdi").evaluate_all(CUT_OFF) == []
    for name in ("Menu", "Tabela wyników"):
        phone.press(phone.button(name))
    headings = phone.page.locator("thead th:not(:first-child)")
    expect(headings).to_have_text(["Aleksander", "Aleksandra", "Chomik", "Owieczka"])
    assert headings.evaluate_all(CUT_OFF) == []
    assert phone.page.get_by_role("dialog").evaluate_all(CUT_OFF) == []


def test_the_longest_name_widens_no_page(site, phones):
    (me,) = site.start("easy", name="W" * 24)
    finish([me])
    waiting, phone = site.create("human", name="W" * 24), phones()
    for path, ready in [
        (f"/t/{me.table}", "[data-zone=result]"),
        (f"/t/{me.table}/deals/1", "[data-review]"),
        (f"/t/{waiting.table}", "form"),
    ]:
        expect(phone.visit(path).page.locator(ready)).to_be_visible(timeout=120_000)
        assert phone.page.locator("html, .scroll").evaluate_all(CUT_OFF) == []
    expect(phone.come_to(waiting).page.locator("[data-code]")).to_be_visible()
    assert phone.page.locator("html, .scroll").evaluate_all(CUT_OFF) == []


def test_i_have_one_name_everywhere(site, phones):
    hand = "Kc Kd Kh Ks 2c 3c 4c 6h 7h 8h 9s 10s Js"
    (me,) = site.start("easy", name="Gracz", pack=prepared_pack([hand, ""], "Qs", "5d"))
    me.move("draw", "meld Kc-Kd-Kh-Ks; meld 2c-3c-4c; meld 6h-7h-8h; meld 9s-10s-Js; discard 5d")
    phone = phones(language="pl").sit(me)
    page, dialog = phone.page, phone.page.get_by_role("dialog")
    for part, words in [("Przebieg gry", "Ty dobierasz, wykładasz"), ("Gracze", "Ty")]:
        for name in ("Menu", part):
            phone.press(phone.button(name))
        expect(dialog).to_contain_text(words)
        expect(page.get_by_text("Gracz", exact=True)).to_have_count(0)
        phone.press(phone.button("Zamknij"))
    phone.visit(f"/t/{me.table}/deals/1").page.get_by_role("slider").fill("1")
    expect(page.locator("[data-turn]")).to_contain_text("Ty dobierasz")
    expect(page.locator("main")).not_to_contain_text("Gracz")
