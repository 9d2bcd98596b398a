"""What one tab stores, another does not overwrite."""

from playwright.sync_api import expect

from tests.support.browser.gestures import Dragging
from tests.support.browser.scenes import my_turn

HAND = "2c 3c 4c Kc 5d 9d Kd 6s 10s Jh Qh Kh Kh"


def test_settings_and_the_choice_of_game(phones):
    first = phones().visit("/choose")
    second = first.another_tab().visit("/choose")
    first.press(first.page.get_by_role("radio", name="Expert"))
    second.page.get_by_role("combobox", name="Opponents").select_option("2")
    first.reload()
    expect(first.page.get_by_role("radio", name="Expert")).to_be_checked()
    expect(first.page.get_by_role("combobox", name="Opponents")).to_have_value("2")

    for tab in (first, second):
        tab.visit("/choose").press(tab.page.get_by_text("House rules"))
    first.page.get_by_role("spinbutton", name="Jokers").fill("6")
    expect(second.page.get_by_role("spinbutton", name="Jokers")).to_have_value("6")
    second.page.get_by_role("combobox", name="Match").select_option("deals")
    expect(first.visit().page.locator("[data-chosen]")).to_contain_text("5 deals · Jokers: 6")


def test_the_order_of_a_hand(site, phones):
    me, _ = my_turn(site, HAND, stock="Ah")
    first = phones(Dragging, sort="suit").sit(me)
    second = first.another_tab().sit(me)
    first.drag(first.card("Qh"), first.card("2c"))
    first.page.close()
    me.move("draw")
    expect(second.card("Ah")).to_be_visible()
    expect(second.reload().card("Ah")).to_be_visible()
    assert second.hand()[:2] == ["Qh", "2c"]
