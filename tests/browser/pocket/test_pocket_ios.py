"""Chromium, made to behave as an iPad is documented to. No real one is at hand."""

import json

from playwright.sync_api import expect

from tests.support.browser.pocket import start_game
from tests.support.server.servers import finish

# An iPad calls itself a Mac.
IPAD = {
    "user_agent": "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
}

# The share sheet fails with each of `window.refusals` in turn, and then takes the file.
INSTALLED = """
navigator.standalone = true;
navigator.canShare = ({ files }) => files.length > 0;
navigator.share = async ({ files: [file] }) => {
    const refusal = window.refusals?.shift();
    if (refusal) throw new DOMException("", refusal);
    window.shared = await file.text();
};"""

# Python's calls of JavaScript pass through one of the two, and errors are marked by the other.
USES_WASM_GC = """() => {
    const { HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET, error } = python._module;
    const trampoline = HEAP32[(__PyRuntime + HEAP32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4];
    return [trampoline > 0, typeof error !== "symbol"];
}"""

LOSE_THE_DATABASE = """() => {
    const fail = (...error) => () => { throw new DOMException(...error) };
    IDBDatabase.prototype.transaction = fail("The connection is closing.", "InvalidStateError");
    indexedDB.open = fail("Connection to Indexed Database server lost.", "UnknownError");
}"""


def test_a_safari_tab_avoids_wasm_gc_warns_of_seven_days_and_survives_a_lost_database(pockets):
    phone = pockets(options=IPAD).visit()
    assert phone.page.workers[-1].evaluate(USES_WASM_GC) == [False, False]
    notice = phone.page.locator("[data-seven-days]")
    expect(notice).to_be_in_viewport(ratio=1)
    expect(notice).to_contain_text("Add to Home Screen")

    start_game(phone)
    phone.page.workers[-1].evaluate(LOSE_THE_DATABASE)
    phone.draw()
    expect(phone.page.locator("[data-storage]")).to_contain_text("lost touch")
    with phone.page.expect_navigation():
        phone.press(phone.button("Reload"))
    phone.ready().play("draw")
    expect(phone.zone("hand").locator("[data-card]")).to_have_count(14)


def test_an_installed_app_saves_through_the_share_sheet_and_says_what_came_of_it(pockets):
    (phone := pockets(name="Ala")).page.add_init_script(INSTALLED)
    page = phone.visit("/games").page
    assert page.workers[-1].evaluate(USES_WASM_GC) == [True, True], "other engines keep it"
    expect(page.locator("main")).not_to_contain_text("Install")
    page.evaluate("window.refusals = ['AbortError', 'NotAllowedError']")
    phone.press(phone.button("Save all games"))
    expect(page.get_by_role("status")).to_contain_text("Nothing was saved.")
    phone.press(phone.button("Save all games"))
    phone.press(phone.button("Save it"))
    expect(page.get_by_role("status")).to_contain_text("Saved 0 games")
    assert json.loads(page.evaluate("window.shared"))["belongings"]["settings"]["name"] == "Ala"


def test_an_installed_page_of_a_server_shares_its_record(site, phones):
    (phone := phones()).page.add_init_script(INSTALLED)
    (seat,) = site.start("easy")
    finish([seat])
    phone.sit(seat).ask_for_the_record()
    phone.page.wait_for_function("() => window.shared?.startsWith('Kalooki record')")
