"""The page's first load, and how soon a tap shows when the network adds 200 ms."""

import tempfile
from contextlib import closing

from playwright.sync_api import Locator, expect

from tests.support.browser.phones import Phone, chromium
from tests.support.browser.scenes import late_table
from tests.support.server.servers import LanServer

_WATCH = """selector => {
    window.shown = new Promise(done => addEventListener("pointerup", () => {
        const start = performance.now();
        const look = () => document.querySelector(selector)
            ? done(performance.now() - start) : requestAnimationFrame(look);
        requestAnimationFrame(look);
    }, { once: true, capture: true }));
}"""
_BYTES = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def time_tap(phone: Phone, name: str, target: Locator, effect: str) -> None:
    phone.page.evaluate(_WATCH, effect)
    target.tap()
    print(f"{name}: {phone.page.evaluate('shown'):.0f} ms")
    phone.settle()


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(LanServer(f"{folder}/db")) as site,
        chromium() as browser,
    ):
        phone = Phone(browser, site.port).visit()
        expect(phone.button("Play against the computer")).to_be_visible()
        print(f"first load: {phone.page.evaluate(_BYTES) / 1000:.0f} KB")
        phone.sit(late_table(site)).settle()
        network = phone.context.new_cdp_session(phone.page)
        network.send("Network.enable")
        slow = {"offline": False, "latency": 200, "downloadThroughput": -1, "uploadThroughput": -1}
        network.send("Network.emulateNetworkConditions", slow)
        time_tap(phone, "choosing a card", phone.card("Qs"), "[data-card][aria-pressed=true]")
        phone.choose("Ks", "As")
        time_tap(phone, "laying a meld", phone.button("Meld"), "[data-meld='Qs-Ks-As']")
        phone.choose("8c", "8d", "8s")
        time_tap(
            phone,
            "baseline, the server's verdict",
            phone.button("Meld"),
            "main[aria-busy=false] [data-meld='8c-8d-8s']",
        )
        phone.choose("2h")
        time_tap(phone, "discarding", phone.button("Discard"), "[data-top='2h']")
