"""Dialogs, and the controls inside them."""

from playwright.sync_api import expect

from tests.support.scenes import reviewed_deal


def test_every_checkbox_in_the_settings_is_kept(phones):
    phone = phones().visit()
    boxes = phone.page.get_by_role("checkbox")

    def open_settings():
        phone.press(phone.page.locator("[data-action=settings]"))
        expect(boxes).to_have_count(6)
        return [box.is_checked() for box in boxes.all()]

    before = open_settings()
    for box in boxes.all():
        phone.press(box)
    phone.page.reload()
    assert open_settings() == [not ticked for ticked in before]


def test_the_record_downloads_from_the_result_and_from_the_score_sheet(site, phones):
    me = reviewed_deal(site)
    phone, record = phones().sit(me), me.get("/record").content

    def downloaded(place):
        with phone.page.expect_download() as download:
            phone.press(place.locator("[data-action=record]"))
        return download.value.path().read_bytes()

    assert downloaded(phone.zone("result")) == record
    phone.press(phone.button("Menu"))
    phone.press(phone.button("Score sheet"))
    assert downloaded(phone.page.get_by_role("dialog")) == record
