"""The pocket app loses nothing: to a closed tab, a second one, its storage or an update."""

import hashlib
import shutil
from datetime import date, timedelta

from playwright.sync_api import expect

from tests.support.browser.past_games import past_daily, saved_file
from tests.support.browser.pocket import StoredSeat, await_turn, start_game
from tests.support.server.servers import until

# Keeps every other writer waiting, as a slow disk would, until `release()`.
HOLD_THE_DISK = """() => new Promise(holding => {
    indexedDB.open("kalooki").onsuccess = ({ target }) => {
        const entries = target.result.transaction("entries", "readwrite").objectStore("entries");
        let held = true;
        window.release = () => { held = false; target.result.close(); };
        const busy = () => { if (held) entries.get("none").onsuccess = busy; holding(); };
        busy();
    };
})"""

WRITE_BALLAST = """size => new Promise(done => {
    const bytes = new Uint8Array(size);
    for (let at = 0; at < size; at += 65536) crypto.getRandomValues(bytes.subarray(at, at + 65536));
    indexedDB.open("kalooki").onsuccess = ({ target }) => {
        const writing = target.result.transaction("reviews", "readwrite");
        writing.objectStore("reviews").put(bytes, "ballast");
        writing.oncomplete = writing.onabort = () => done(writing.error?.name);
    };
})"""


def cards(phone):
    return phone.zone("hand").locator("[data-card]")


def own_moves(seat):
    events = [event for entry in seat.entries() for event in entry.events]
    return [event["move"] for event in events if event["type"] == "moved" and event["seat"] == 0]


def bare_tab(phone):
    """A page of the same origin that runs none of the app."""
    tab = phone.context.new_page()
    tab.goto(phone.url.replace("#", "licences.txt"))
    return tab


def test_a_tab_closed_in_mid_move_has_shown_only_what_was_stored(pockets):
    phone = pockets().visit()
    start_game(phone)
    address, disk = phone.page.url, bare_tab(phone)
    me = StoredSeat(disk.evaluate)
    before = me.state()
    disk.evaluate(HOLD_THE_DISK)
    phone.page.bring_to_front()
    phone.draw()
    phone.page.wait_for_timeout(500)
    expect(phone.page.locator(f"main[data-move='{before['next_move']}']")).to_be_visible()
    expect(cards(phone)).to_have_count(13)
    phone.page.close()
    disk.evaluate("release()")
    assert own_moves(me) in ([], ["draw"])

    phone.open_tab().goto(address)
    expect(cards(phone.ready())).to_have_count(len(me.state()["view"]["hand"]))
    if not own_moves(me):
        phone.play("draw")
    card = me.state()["view"]["hand"][0]
    phone.play(f"discard {card}")
    phone.page.close()
    phone.open_tab().goto(address)
    phone.ready()
    assert own_moves(me) == ["draw", f"discard {card}"]
    assert await_turn(phone, me)["next_move"] > before["next_move"] + 2


def test_two_tabs_follow_each_other_and_cannot_fork_a_game(pockets):
    first = pockets(confirmDiscards=False).visit()
    me, second = start_game(first), first.another_tab()
    second.goto(first.page.url)
    second.ready().play("draw")
    expect(cards(first)).to_have_count(14)
    hand = sorted(set(me.state()["view"]["hand"]) - {"Joker"})
    first.choose(hand[0])
    second.choose(hand[1])
    # Each tab has its move on the way before either can be stored.
    first.page.evaluate(HOLD_THE_DISK)
    for tab in (first, second):
        tab.press(tab.page.locator("[data-action=discard]"))
    first.page.wait_for_timeout(300)
    first.page.evaluate("release()")
    until(lambda: len(own_moves(me)) > 1)
    for tab in (first, second):
        state = await_turn(tab, me)
        expect(cards(tab)).to_have_count(13)
        assert sorted(tab.hand()) == sorted(state["view"]["hand"])
    assert own_moves(me) in (["draw", f"discard {card}"] for card in hand[:2])


def test_full_storage_is_explained_and_play_goes_on_once_there_is_room(pockets):
    phone, room = pockets(), 25_000_000
    tools = phone.context.new_cdp_session(phone.page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": phone.origin, "quotaSize": room})
    me = start_game(phone.visit())
    tools.send("Storage.overrideQuotaForOrigin", {"origin": phone.origin, "quotaSize": 1})
    # Chromium looks at the quota again only once the room that it last saw is used up.
    assert phone.page.evaluate(WRITE_BALLAST, room) == "QuotaExceededError"
    phone.play("draw")
    expect(phone.page.locator("[data-storage]")).to_contain_text("storage is full")
    expect(cards(phone)).to_have_count(13)
    assert own_moves(me) == []
    tools.send("Storage.overrideQuotaForOrigin", {"origin": phone.origin})
    phone.play("draw")
    expect(cards(phone)).to_have_count(14)
    expect(phone.page.locator("[data-storage]")).to_have_count(0)
    assert own_moves(me) == ["draw"]


def test_forbidden_storage_is_explained(pockets):
    forbid = """() => { indexedDB.open = () => { throw new DOMException("", "SecurityError") } }"""
    phone = pockets()
    phone.page.add_init_script(f"({forbid})()")
    phone.visit().page.workers[-1].evaluate(forbid)
    phone.press(phone.page.locator("[data-storage] button"))
    phone.press(phone.page.locator("[data-action=play]"))
    expect(phone.page.locator(".hero [role=alert]")).to_contain_text("does not let Kalooki store")


def test_storage_of_a_newer_version_is_left_alone(pockets):
    phone = pockets().visit()
    me = start_game(phone)
    entries = me.entries()
    phone.visit().page.evaluate(
        """() => new Promise(done => indexedDB.open("kalooki", 2).onsuccess = e => {
            e.target.result.close(); done();
        })"""
    )
    phone.press(phone.page.locator("[data-action=play]"))
    expect(phone.page.locator("[data-storage]")).to_contain_text("newer Kalooki")
    assert me.entries() == entries


def test_one_file_takes_the_games_to_another_device(pockets, tmp_path):
    old = pockets(name="Żaneta", theme="dark").visit()
    old.page.evaluate("void (navigator.storage.persist = async () => (window.asked = true))")
    me = start_game(old)
    assert old.page.evaluate("window.asked")
    old.play("draw")
    with old.visit("/games").page.expect_download() as download:
        old.press(old.button("Save all games"))
    download.value.save_as(file := tmp_path / "games.json")
    expect(old.page.get_by_role("status")).to_contain_text("Look in your downloads")
    old.press(old.button("Close"))

    new = pockets().visit("/games")
    picker = new.page.locator("[data-action=restore-games]")
    (tmp_path / "half.json").write_bytes(file.read_bytes()[:200])
    picker.set_input_files(tmp_path / "half.json")
    expect(new.page.get_by_role("alert")).to_contain_text("cut short")
    picker.set_input_files(file)
    expect(new.page.get_by_text("1 game from the file is now on this device.")).to_be_in_viewport()
    expect(new.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert "Żaneta" in new.page.evaluate("localStorage['kalooki.settings']")
    # The seats are in the database too.
    new.press(new.reload().page.locator("[data-games=unfinished] a"))
    expect(cards(new)).to_have_count(14)
    assert sorted(new.hand()) == sorted(me.state()["view"]["hand"])

    old.press(old.page.locator("[data-games] button"))
    old.press(old.page.locator("dialog .primary"))
    expect(old.page.locator("[data-games]")).to_have_count(0)
    assert me.entries() == []


def test_restored_games_leave_the_running_game_and_the_streak_on_the_home_page(pockets, tmp_path):
    phone, today = pockets().visit(), date.today()
    running = start_game(phone)
    # They come before the running game in the list, as they were played after it began.
    games = [past_daily(today - timedelta(days), ago=-60) for days in range(17)]
    (tmp_path / "games.json").write_text(saved_file(games))
    picker = phone.visit("/games").page.locator("[data-action=restore-games]")
    expect(phone.page.locator("[data-games] a")).to_have_count(1)
    picker.set_input_files(tmp_path / "games.json")
    expect(phone.page.locator("[data-transfer] progress")).to_be_in_viewport()
    expect(phone.page.get_by_text("17 games from the file")).to_be_in_viewport()
    unfinished = phone.page.locator("[data-games=unfinished] a")
    expect(unfinished).to_have_attribute("href", f"#/t/{running.table}")
    phone.visit()
    expect(unfinished).to_have_attribute("href", f"#/t/{running.table}")
    expect(phone.page.locator("[data-today]")).to_contain_text("17 days in a row")


def next_version(app, folder, without=()):
    """The same app but for two files, listed in its service worker as a build would."""
    shutil.copytree(app, folder)
    worker = (folder / "sw.js").read_text("utf-8")
    for gone in without:
        (folder / gone).rename(folder / f"{gone}.new")
        worker = worker.replace(gone, f"{gone}.new")
    for name, old, new in [
        ("index.html", b"<body", b"<body data-new"),
        ("licences.txt", b"=", b"-"),
    ]:
        before = (folder / name).read_bytes()
        (folder / name).write_bytes(after := before.replace(old, new))
        worker = worker.replace(*(hashlib.sha256(each).hexdigest() for each in (before, after)))
    (folder / "sw.js").write_text(worker, "utf-8")
    return folder


NOTE_THE_STATUS = """window.told = "";
new MutationObserver(() => told += document.querySelector("body > label")?.textContent ?? "")
    .observe(document, { childList: true, characterData: true, subtree: true });"""

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const coming = registration.installing;
    if (coming) await new Promise(done => coming.onstatechange = done);
    return registration.waiting !== null;
}"""


def test_an_update_comes_whole_or_not_at_all_and_takes_over_between_deals(host, pockets, tmp_path):
    phone = pockets().visit()
    me, is_new = start_game(phone), phone.page.locator("body[data-new]")
    host.folder, host.cut_short = next_version(host.folder, tmp_path / "next"), "licences"
    assert not phone.page.evaluate(UPDATE)
    phone.reload().play("draw")
    expect(is_new).to_have_count(0)

    host.cut_short, host.asked = None, []
    assert phone.page.evaluate(UPDATE)
    assert not [path for path in host.asked if "assets" in path]
    host.close()
    phone.expected.append("when fetching the script")
    # Not even a tab that is at rest lets it in, while another has a deal on its screen.
    idle = phone.another_tab().visit()
    idle.page.wait_for_timeout(3000)
    assert idle.page.evaluate("navigator.serviceWorker.ready.then(r => r.waiting !== null)")
    idle.page.close()

    watching = StoredSeat(bare_tab(phone).evaluate)
    phone.page.add_init_script(NOTE_THE_STATUS)
    phone.page.bring_to_front()
    while (state := watching.state())["status"] == "playing":
        phone.play_as_normal(watching)
    expect(is_new).to_have_count(1)
    expect(phone.ready().zone("result")).to_be_visible()
    assert me.state() == state
    assert "Starting a new version" in phone.page.evaluate("window.told")
    assert "Starting the game" in phone.reload().page.evaluate("window.told")


def test_an_update_waits_for_a_file_picker_and_leaves_other_tabs_working(host, pockets, tmp_path):
    phone = pockets().visit("/games")
    other = phone.another_tab().visit("/new")
    phone.page.bring_to_front()
    with phone.page.expect_file_chooser() as choosing:
        phone.press(phone.button("Restore games"))
    rules = [f"assets/{file.name}" for file in host.folder.glob("assets/rules*.js")]
    assert rules
    host.folder = next_version(host.folder, tmp_path / "next", without=rules)
    phone.expected.append("404")  # This stand-in for a new version has no rules of its own.
    assert phone.page.evaluate(UPDATE)
    phone.page.wait_for_timeout(3500)
    expect(is_new := phone.page.locator("body[data-new]")).to_have_count(0)
    choosing.value.set_files({"name": "empty", "mimeType": "text/plain", "buffer": b"?"})
    expect(is_new).to_have_count(1)
    other.page.evaluate("location.hash = '/rules'")
    expect(other.page.locator("article")).to_contain_text("joker")
    expect(other.page.locator("body[data-new]")).to_have_count(0)
