"""Dialogs, and the controls inside them."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.browser.scenes import my_turn, reviewed_deal


def test_every_checkbox_in_the_settings_is_kept(phones):
    phone = phones().visit()
    boxes = phone.page.get_by_role("checkbox")

    def open_settings():
        phone.press(phone.page.locator("[data-action=settings]"))
        expect(boxes).to_have_count(8)
        return [box.is_checked() for box in boxes.all()]

    before = open_settings()
    for box in boxes.all():
        phone.press(box)
    phone.reload()
    assert open_settings() == [not ticked for ticked in before]


def test_the_record_downloads_from_the_menu(site, phones):
    me = reviewed_deal(site)
    phone, record = phones().sit(me), me.get("/record").content

    with phone.page.expect_download() as download:
        phone.ask_for_the_record()
    assert download.value.path().read_bytes() == record


def test_back_closes_a_dialog_and_only_then_leaves_the_table(backend):
    me, _ = my_turn(backend, "Joker")
    phone = backend.phone().visit("/rules").sit(me)
    page, dialog = phone.page, phone.page.get_by_role("dialog")
    phone.play("draw")
    for buttons in (["Sort"], ["Menu", "Settings"], ["joker", "Discard"]):
        for name in buttons:
            phone.press(phone.card("Joker") if name == "joker" else phone.button(name))
        expect(dialog).to_be_visible()
        phone.back()
        expect(dialog).to_have_count(0)
        assert len(phone.hand()) == 14
    phone.back()
    expect(page).to_have_url(f"{phone.url}/rules")


@pytest.mark.parametrize("way", ["close", "link", "reload"])
def test_a_dialog_leaves_nothing_in_the_history(backend, way):
    me, _ = my_turn(backend, "")
    phone = backend.phone().visit("/new").sit(me)
    page = phone.page
    phone.press(phone.button("Menu"))
    if way == "close":
        phone.press(phone.button("Close"))
    elif way == "reload":
        phone.reload()
    else:
        phone.press(page.get_by_role("link", name="Rules"))
        expect(page.locator("article")).to_be_visible()
        phone.back()
    expect(phone.zone("hand")).to_be_visible()
    page.wait_for_function("() => !history.state")
    phone.back()
    expect(page).to_have_url(f"{phone.url}/new")


def test_a_dialog_that_closes_during_a_reload_does_not_abort_it(phones):
    phone = phones().visit()
    phone.press(phone.page.locator("[data-action=settings]"))
    phone.page.evaluate("""() => {
        window.stale = true;
        onbeforeunload = () => void setTimeout(() => document.querySelector("dialog").close(), 100);
    }""")
    phone.page.route(f"{phone.url}/", lambda route: (time.sleep(0.5), route.continue_()), times=1)
    assert phone.reload().page.evaluate("window.stale") is None
    assert phone.visit("/rules").back().page.url == f"{phone.url}/"
