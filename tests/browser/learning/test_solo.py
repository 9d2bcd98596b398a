"""Alone against the computer, from the home page."""

from playwright.sync_api import expect

from kalooki.shuffle import seed_key, shuffled_pack
from kalooki.words import LANGUAGES, Message
from tests.support.browser.scenes import my_turn
from tests.support.server.servers import finish


def test_a_whole_deal_by_tapping_and_another(solo):
    phone = solo().visit("/choose")
    phone.press(phone.page.get_by_role("radio", name="Wolf"))
    phone.press(phone.button("Done"))
    phone.press(phone.button("Play against the computer"))
    expect(phone.zone("hand").locator("[data-card]")).to_have_count(13)
    me = phone.seat()
    assert me.state()["seats"][1]["player"] == "strong"
    while (state := phone.play_as_normal(me))["status"] == "playing":
        pass
    assert phone.shuffle_verdict() == "fair"
    if state["status"] == "finished":
        expect(phone.page.locator("[data-story]")).to_contain_text(" on turn ")
        phone.press(phone.button("Play again"))
        expect(phone.zone("hand").locator("[data-card]")).to_have_count(13)
        assert phone.seat().page()["state"]["earlier"]["totals"] == state["results"][0]["penalties"]
        phone.visit("/games")
        expect(phone.page.locator("[data-games=unfinished] a")).to_have_count(1)
        expect(phone.page.locator("[data-games=past] a")).to_have_count(1)


def test_the_check_fails_against_a_server_that_cheats(site, phones):
    me = site.create("normal")
    site.packs[me.table] = [(shuffled_pack(seed_key(12), 2), 0)]
    phone = phones().sit(me)
    finish([me])
    expect(phone.page.locator("[data-fairness=wrong-cards]")).to_be_visible()


def test_the_lesson(solo):
    phone = solo().visit("/learn")
    phone.press(phone.page.get_by_role("link", name="Begin the lesson"))
    phone.play("take")
    expect(phone.page.get_by_role("alert")).to_contain_text("Not yet")
    for turn in (
        "draw; discard 2h",
        "draw; meld Kc Kd Kh; meld 5s 6s 7s; discard Jd",
        "draw; add Qh to 3; discard 3s",
        "take; meld 4c 4d 4h; discard 5d",
        "draw; swap 10h in 3; meld 8c-9c-Joker=10c; discard 2d",
    ):
        phone.play(turn)
    expect(phone.zone("result")).to_contain_text("You win the deal!")
    phone.press(phone.button("Play a real deal"))
    expect(phone.zone("hand").locator("[data-card]")).to_have_count(13)


def test_trying_the_referee_in_the_browsers_language(solo):
    phone = solo(options={"locale": "pl-PL"}).visit("/rules")
    verdict, field = phone.page.locator("[data-verdict]"), phone.page.get_by_role("textbox")
    field.fill("dama kier, D♣, dżoker")
    expect(verdict).to_contain_text("Komplet, 30 punktów (zasada 4)")
    field.fill("7h 8h 9h")
    expect(verdict).to_contain_text("24 punkty")
    expect(phone.page.locator("article")).to_contain_text("Odzyskiwanie jokera")
    phone.press(phone.button("English"))
    phone.press(phone.button("Clear"))
    for card in ("ace of hearts", "2 of hearts", "3 of hearts"):
        phone.press(phone.button(card))
    expect(verdict).to_contain_text("the ace is high only, after the king. (rule 5)")
    phone.reload()
    expect(phone.page.locator("html")).to_have_attribute("lang", "en")


def test_a_void_deal_is_explained_and_dealt_again(site, phones):
    me, friend = people = site.start("human")
    while (state := me.state())["status"] == "playing":
        mover = people[state["view"]["to_move"]]
        mover.move("discard " + mover.move("draw")["view"]["hand"][0])
    phone = phones().sit(me)
    expect(phone.zone("result")).to_contain_text("The stock ran out for the second time")
    assert phone.shuffle_verdict() == "unseen"
    phone.press(phone.button("Deal again"))
    friend.post("ready", cut="x")
    expect(phone.zone("hand").locator("[data-card]")).to_have_count(13)


def test_a_broken_link_is_explained(site, phones):
    phone = phones(language="pl").visit("/t/")
    expect(phone.page.get_by_role("heading")).to_have_text("Pod tym adresem nic nie ma")
    assert ["404" in fault for fault in phone.faults] == [True]
    phone.faults.clear()
    assert site.http.get("/t").json()["error"] == "not-found"


AS_ON_AN_IPHONE = """
window.tones = 0;
window.AudioContext = class extends AudioContext {
    state = "suspended";
    async resume() { if (window.event?.type === "click") this.state = "running"; }
};
window.OscillatorNode = class extends OscillatorNode {
    start(at) { tones += this.context.state === "running"; super.start(at); }
};
"""


def test_sound_is_started_within_a_tap(site, phones):
    me, friend = my_turn(site, "", first=1)
    phone = phones(sound=True)
    phone.page.add_init_script(AS_ON_AN_IPHONE)
    phone.sit(me).press(phone.place(0))
    friend.pass_turn()
    phone.page.wait_for_function("() => tones > 0")


def test_the_headers_switch_goes_through_every_language(solo):
    phone = solo(language="gone").visit("/learn")
    html, seen = phone.page.locator("html"), []
    expect(html).to_have_attribute("lang", "en")
    for _ in LANGUAGES:
        switch = phone.page.locator("header button[lang]")
        seen.append(switch.get_attribute("lang"))
        expect(switch).to_have_text(Message("language.name").text(seen[-1]))
        phone.press(switch)
        expect(phone.page.locator("h1")).to_have_text(Message("page.learn").text(seen[-1]))
    assert sorted(seen) == sorted(LANGUAGES)
