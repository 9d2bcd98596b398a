"""Addresses and examples, as people paste and type them."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.scenes import my_turn


def test_an_invitation_as_a_chat_program_leaves_it(site, phones):
    table, phone = site.create("human").table, phones()
    phone.expected.append("404")
    for path in (f"/t/{table}.", f"/t/{table})", f"/t/{table.upper()}", f"/T/{table.upper()}”"):
        expect(phone.visit(path).button("Sit down")).to_be_visible()
        expect(phone.page).to_have_url(f"{phone.url}/t/{table}")


@pytest.mark.parametrize("own", [False, True])
def test_a_whole_invitation_in_the_code_box(site, phones, own):
    me, _ = my_turn(site, "")
    phone = phones().visit("/new")
    link = f"{phone.url}/t/{me.table}" + f"#token={me.token}" * own
    phone.page.get_by_label("Invitation link or code").press_sequentially(f"Zagraj ({link}).")
    phone.press(phone.button("Join"))
    expect(phone.zone("table")).to_be_visible()
    expect(phone.page).to_have_url(f"{phone.url}/t/{me.table}")
    assert len(phone.hand()) == 13 * own


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_rules_examples_can_be_typed_as_they_are_shown(phones, language):
    page = phones(language=language).visit("/rules").page
    examples = page.locator("article .meld")
    expect(examples.nth(5)).to_have_text("5d-Joker=6d-7d")
    page.get_by_role("textbox").fill(examples.nth(5).inner_text())
    expect(page.locator("[data-verdict]")).to_contain_text("18")
    page.get_by_role("textbox").fill("xyz")
    expect(page.locator("[data-verdict]")).to_contain_text("Qh, 10s")
