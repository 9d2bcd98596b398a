"""The pocket app: getting it, and playing with no server."""

import json
import subprocess
import threading

import pytest
from playwright.sync_api import expect

from kalooki.server.http.pages import PAGE
from tests.support.browser.phones import Phone
from tests.support.browser.pocket import (
    BUILD,
    ROOT,
    STORED_SEATS,
    SUBFOLDER,
    PocketPhone,
    StoredSeat,
    start_game,
)
from tests.support.server.servers import KALOOKI


def test_one_visit_and_then_a_whole_deal_with_the_host_gone(host, pockets, tmp_path):
    phone = pockets(level="expert").visit()
    expect(phone.page.locator("[data-kept=true]")).to_be_visible()
    host.close()
    phone.expected.append("when fetching the script")  # Its look for a new version.
    me = start_game(phone.reload())
    assert me.state()["seats"][1]["player"] == "expert"

    phone.draw()
    expect(phone.zone("hand").locator("[data-card]")).to_have_count(14)
    phone.settle()
    hand = phone.arranged_hand()
    phone.reload()
    expect(phone.zone("hand").locator("[data-card]")).to_have_count(14)
    assert sorted(phone.hand()) == sorted(hand) == sorted(me.state()["view"]["hand"])

    phone.press(phone.button("Hint"))
    expect(phone.page.locator("dialog [data-hint]")).to_be_visible()
    phone.press(phone.button("Close"))
    while phone.play_as_normal(me)["status"] == "playing":
        pass
    assert phone.shuffle_verdict() == "fair"

    with phone.page.expect_download() as download:
        phone.ask_for_the_record()
    download.value.save_as(record := tmp_path / download.value.suggested_filename)
    assert subprocess.run([*KALOOKI, "replay", record]).returncode == 0

    phone.press(phone.button("Close"))
    phone.press(phone.page.get_by_role("link", name="Review"))
    expect(phone.page.locator("[data-review]")).to_be_visible(timeout=60_000)
    phone.press(phone.button("Play this deal again"))
    expect(phone.zone("hand").locator("[data-card]")).to_have_count(13)
    assert StoredSeat(phone.page.evaluate).state()["kind"] == "practice"

    phone.visit("/rules")
    expect(phone.page.locator("article")).to_contain_text("joker")
    phone.visit("/games").page.locator("[type=file]").first.set_input_files(record)
    expect(phone.page.locator("[data-turn]")).to_be_visible()


def test_the_home_page_needs_under_200_kb(host, pockets):
    shown = threading.Event()
    host.before = lambda path: path.endswith("sw.js") and shown.wait(60)
    Phone.visit(phone := pockets(language="pl"))
    expect(phone.action("play")).to_be_visible()
    phone.until(lambda: sum(path.endswith(".woff2") for path in host.asked) == 2)
    needed = host.compressed_bytes(held_back="sw.js")
    shown.set()
    phone.ready()
    assert 100_000 < needed < 200_000
    assert "SIL OPEN FONT LICENSE" in (host.folder / "licences.txt").read_text("utf-8")


def test_the_first_download_shows_its_progress_and_holds_nothing_up(host, pockets):
    go_on = threading.Event()
    host.before = lambda path: "stdlib" in path and go_on.wait(60)
    phone = pockets()
    Phone.visit(phone)
    phone.page.wait_for_function("() => document.querySelector('progress')?.value > 0.5")
    phone.press(play := phone.page.locator("[data-action=play]"))
    expect(play).to_have_text("Loading…")
    expect(phone.page.locator("[data-awaited]")).to_contain_text("as soon as the download is done")
    for name in ("Learn to play", "Rules"):
        phone.press(phone.link(name))
    expect(phone.page.locator("article")).to_contain_text("joker")
    phone.back().back()
    phone.press(play)
    assert phone.page.locator("progress").evaluate("bar => bar.value") < 1
    go_on.set()
    expect(phone.ready().zone("hand").locator("[data-card]")).to_have_count(13)
    assert len(phone.page.evaluate(STORED_SEATS)) == 1
    large = [path for path in host.asked if path.endswith((".wasm", ".zip"))]
    assert len(large) == len(set(large)) == 4
    assert host.compressed_bytes() < 8_500_000


OLD_BROWSERS = {
    "Firefox 113": "window.Worker = class {}",
    "Safari 16.3": """window.RegExp = new Proxy(RegExp, { apply(real, _, [text, flags]) {
        if (String(text).includes("(?<=")) throw new SyntaxError("invalid group specifier name");
        return real(text, flags);
    } })""",
}


@pytest.mark.parametrize("lack", OLD_BROWSERS.values(), ids=OLD_BROWSERS)
def test_a_browser_that_is_too_old_is_told_before_the_download(host, pockets, lack):
    (phone := pockets()).page.add_init_script(lack)
    Phone.visit(phone)
    expect(phone.page.get_by_role("alert")).to_contain_text("iOS or Safari 16.4, Firefox 114")
    assert not [path for path in host.asked if "sw.js" in path or "pyodide" in path]


def test_another_app_on_the_origin_does_not_keep_this_one_from_working_offline(host, pockets):
    phone, host.neighbour = pockets(), "onactivate = () => clients.claim()"
    phone.goto(phone.url.replace("#", "licences.txt"))
    phone.page.evaluate(
        """() => new Promise(done => {
            navigator.serviceWorker.oncontrollerchange = done;
            navigator.serviceWorker.register("/neighbour.js");
        }).then(() => {})"""
    )
    phone.visit()
    assert phone.page.evaluate("navigator.serviceWorker.controller.scriptURL").endswith("/sw.js")
    phone.page.evaluate("caches.keys().then(all => Promise.all(all.map(n => caches.delete(n))))")
    phone.reload()
    host.close()
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    phone.expected += ["when fetching the script", "net::ERR_", "Manifest"]
    phone.reload().press(phone.link("Learn to play"))
    phone.press(phone.link("Rules"))
    expect(phone.page.locator("article")).to_contain_text("joker")


class OverPlainHttp(PocketPhone):
    host = Phone.host


def test_a_poor_host_still_gives_a_game_and_what_needs_more_says_so(host, phones):
    host.knows_wasm = False
    phone = phones(OverPlainHttp, host.port).visit()
    expect(phone.page.locator("[data-kept=false]")).to_contain_text("https")
    start_game(phone)
    phone.press(phone.button("Menu"))
    expect(phone.button("Players")).to_be_visible()
    links = phone.page.locator("a").evaluate_all("all => all.map(link => link.pathname)")
    assert set(links) <= {SUBFOLDER}
    expect(phone.visit("/club").page.locator("[data-no-clubs]")).to_contain_text("./play --share")
    phone.visit("/new").page.get_by_label("Your name").fill("Ala")
    phone.page.get_by_label("Each on their own device").check()
    at_once = phone.page.locator("fieldset [role=alert]")
    expect(at_once).to_contain_text("./play --share")
    expect(at_once).to_be_in_viewport(ratio=1)
    phone.press(phone.page.locator("form .primary"))
    expect(phone.page.locator("form > [role=alert]")).to_contain_text("needs a server")
    phone.page.get_by_label("All on this device").check()
    expect(phone.page.get_by_role("alert")).to_have_count(0)


def test_a_first_download_that_breaks_is_explained_and_can_be_tried_again(host, pockets):
    host.cut_short, phone = "pyodide.asm.wasm", pockets()
    phone.expected += ["net::ERR_", "Failed to fetch"]
    Phone.visit(phone)
    expect(phone.page.locator("[data-stopped]")).to_contain_text("Check the connection")
    host.cut_short = None
    phone.press(phone.button("Try again"))
    expect(phone.ready().page.locator("[data-kept=true]")).to_be_visible()


def test_either_home_has_a_manifest_and_icons(solo):
    phone = solo().visit()
    tools = phone.context.new_cdp_session(phone.page)
    found = tools.send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == phone.url.rstrip("#/") + "/"
    assert found["manifest"]["display"] == "kStandalone"
    width = """async ([file, base]) => {
        const image = Object.assign(new Image(), { src: new URL(file, base) });
        await image.decode();
        return image.naturalWidth;
    }"""
    icons = [icon["src"] for icon in json.loads(found["data"])["icons"]]
    icons.append(phone.page.locator("[rel=apple-touch-icon]").evaluate("link => link.href"))
    assert [phone.page.evaluate(width, [i, found["url"]]) for i in icons] == [192, 512, 512, 180]


@pytest.mark.slow
def test_the_app_has_its_licences_and_the_served_page_has_no_python(pocket_app):
    licences = (pocket_app / "licences.txt").read_text("utf-8")
    for name in (
        "Mozilla Public",
        "PSF",
        "Emscripten",
        "musl",
        "Numba",
        "svelte",
        "workbox",
        "idb",
    ):
        assert name in licences
    lock = json.loads((ROOT / "web/node_modules/pyodide/pyodide-lock.json").read_bytes())
    assert f"CPython {lock['info']['python']} " in licences, "web/licences is for another Pyodide"
    assert [file for file in PAGE.rglob("*.*") if b"pyodide" in file.read_bytes().lower()] == []


def test_the_build_spares_a_folder_that_holds_something_else(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    done = subprocess.run([BUILD, "."], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "its own index.html" in done.stderr) == (2, True)
    assert (tmp_path / "index.html").read_text() == "mine"
