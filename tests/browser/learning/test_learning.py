"""From the end of a deal to a corrected mistake, and what a replay does on the way."""

import re

import pytest
from playwright.sync_api import expect

from kalooki.shuffle import seed_key, shuffled_pack
from tests.support.browser.reviews import SLOW, heading, link, try_turn
from tests.support.games.mistakes import ALL_FOUR, blundered_deal, crowded_deal
from tests.support.server.servers import finish

SCROLLING = """all => all
    .filter(e => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
    .map(e => e.className)"""


def cards_of(row, which):
    return row.locator(which).evaluate_all("all => all.map(card => card.dataset.word).sort()")


def open_review(phone, seat):
    phone.sit(seat).press(phone.page.locator("[data-zone=result] .next a").first)
    expect(phone.page.locator("[data-review]")).to_be_visible(timeout=SLOW)
    return phone


def test_from_the_end_of_a_deal_to_a_corrected_mistake(backend):
    phone = open_review(backend.phone(), blundered_deal(backend))
    page, rows = phone.page, phone.page.locator("[data-row]")
    missed = page.locator("[data-lesson=missed-win]")
    expect(missed).to_contain_text("Turns 3, 4")
    expect(link(phone, "Learn from my mistakes")).to_have_attribute(
        "href", page.locator("[data-lesson]").first.get_attribute("href") + "/try"
    )

    phone.press(missed)
    expect(rows).to_have_count(2, timeout=SLOW)
    turn = page.url.split("/")[-1]
    drawn, thrown = {"5": ("Js", "5d"), "7": ("2d", "2d")}[turn]
    assert cards_of(rows.first, ".gained") == [drawn]
    assert cards_of(rows.first, "[data-fate=thrown]") == [thrown]
    assert [len(cards_of(row, "[data-fate=laid]")) for row in rows.all()] == [0, 13]
    expect(page.locator("[data-why]")).not_to_be_empty()

    phone.press(link(phone, "Try again"))
    expect(phone.zone("prompt")).to_contain_text("Find the best move")
    expect(phone.button("Hint")).to_have_count(0)
    try_turn(phone, f"draw; discard {thrown}")
    expect(heading(phone)).to_have_text("Not yet")
    expect(page.locator("[data-why]")).to_contain_text("the move from the game")
    expect(rows).to_have_count(1)
    phone.press(phone.button("Try again"))
    try_turn(phone, "draw; meld Kc-Kd-Kh-Ks")
    phone.reload()
    try_turn(phone, f"draw; {ALL_FOUR}; discard {thrown}")
    expect(heading(phone)).to_have_text("The best move!")
    expect(rows.last).to_contain_text("In the game")

    phone.press(link(phone, "Back to the review").first)
    expect(missed).to_contain_text("1 of 2 corrected", timeout=SLOW)


def test_a_verdict_leads_on_to_the_rest_of_the_deal(backend):
    phone = backend.phone().sit(me := blundered_deal(backend))
    page = phone.visit(f"/t/{me.table}/deals/1/turns/1").page
    expect(page.locator("[data-why]")).to_contain_text("Keep the joker", timeout=SLOW)
    assert sorted(cards_of(page.locator("[data-row]").first, ".named-card")) == ["5d", "Joker"]
    expect(page.get_by_text("points worse")).to_be_hidden()
    phone.press(page.get_by_text("Show the numbers"))
    expect(page.get_by_text("points worse")).to_be_visible()
    phone.press(link(phone, "Try again"))
    try_turn(phone, "draw; discard 5d")
    expect(heading(phone)).to_have_text("The best move!")
    # The answer was on the screen just before.
    assert '"corrected":[1]' not in page.evaluate("localStorage['kalooki.replays'] ?? ''")
    phone.press(phone.button("Play on"))
    expect(page.locator("[data-terms]")).to_contain_text("Practice")
    expect(phone.zone("prompt")).to_contain_text("Your turn")
    assert ("Joker" in phone.hand(), "5d" in phone.hand()) == (True, False)


def test_learning_goes_through_every_mistake_and_ends_at_the_puzzles(site, phones):
    me = blundered_deal(site)
    phone = open_review(phones(language="pl"), me)
    page, turns = phone.page, []
    review = me.ask("review", deal=1, seat=0).json()["review"]
    mistakes = [turn for lesson in review["lessons"] for turn in lesson["turns"]]
    assert mistakes[0] == max(review["turns"], key=lambda turn: turn["cost"])["turn"]
    phone.press(link(phone, "Ucz się na swoich błędach"))
    phone.press(phone.button("Rozwiązanie"))
    expect(page.locator("[data-row]")).to_have_count(2)
    phone.press(phone.button("Spróbuj ponownie"))

    def correct():
        expect(phone.zone("hand")).to_be_visible()
        turns.append(int(page.url.split("/")[-2]))
        best = me.ask("try_turn", deal=1, turn=turns[-1], moves=[]).json()["solution"]["turn"]
        play_in_polish(phone, best)
        expect(page.locator("[data-comparison=good]")).to_be_visible()
        phone.press(page.locator("a.primary"))

    for _ in mistakes:
        correct()
    # The first was copied from the solution, so it is still to be corrected.
    phone.press(link(phone, "Ucz się na swoich błędach"))
    correct()
    assert turns == [*mistakes, mistakes[0]]
    expect(page.locator("[data-review] .primary")).to_have_attribute("href", "/puzzles")


def play_in_polish(phone, turn):
    names, english = {"Meld": "Wyłóż", "Discard": "Odrzuć"}, phone.button
    phone.button = lambda name: english(names.get(name, name))
    try_turn(phone, turn)
    del phone.button


@pytest.mark.parametrize(
    ("size", "language"), [((360, 640), "en"), ((360, 640), "pl"), ((640, 360), "pl")]
)
def test_a_mistake_at_a_crowded_table_is_all_on_one_screen(site, phones, size, language):
    phone = phones(size=size, language=language)
    page = phone.visit(f"/t/{crowded_deal(site).table}/deals/1/turns/5").page
    expect(page.locator("[data-row]")).to_have_count(2, timeout=SLOW)
    expect(phone.zone("position").locator(".cards")).to_have_count(17)
    expect(phone.zone("position").locator("li")).to_have_count(4)
    for part in page.locator(
        ".cards, .felt li, [data-row], [data-why], h1, summary, .button"
    ).all():
        expect(part).to_be_in_viewport(ratio=1)
    assert page.locator("html, .room, .moves").evaluate_all(SCROLLING) == []
    assert phone.zone("position").locator(".cards svg").first.bounding_box()["width"] >= 17


def test_a_long_name_leaves_room_for_a_short_one(site, phones):
    people = site.start("human", "easy", name="W" * 20, pack=shuffled_pack(seed_key(1), 2))
    finish(people)
    phone = phones().visit(f"/t/{people[0].table}/deals/1/turns/2")
    names = phone.zone("position").locator(".name")
    expect(names).to_have_text(["Hamster", "W" * 20], timeout=SLOW)
    cut_short = "all => all.map(name => name.scrollWidth > name.clientWidth)"
    assert names.evaluate_all(cut_short) == [False, True]


def test_a_replay_stops_at_a_mistake_and_practice_starts_before_it(backend):
    phone = open_review(backend.phone(), blundered_deal(backend))
    page, told = phone.page, phone.page.locator("[data-turn]")
    page.get_by_role("slider").fill("3")
    phone.press(phone.button("Play"))
    expect(page.locator("[data-mistake]")).to_be_visible()
    expect(told).to_have_attribute("data-turn", "5")
    expect(phone.button("Play")).to_be_visible()
    expect(told.get_by_role("img", name="jack of spades")).to_be_visible()

    phone.press(phone.button("Play on from before it"))
    expect(phone.zone("discard")).to_have_attribute("data-top", "3d")
    phone.play(f"draw; {ALL_FOUR}; discard 5d")
    phone.press(link(phone, "Back to the review"))
    expect(told).to_have_attribute("data-turn", "5")
    phone.press(link(phone, "See the mistake"))
    phone.press(phone.button("Play on from here"))
    expect(phone.zone("discard")).to_have_attribute("data-top", "3d")
    assert "5d" in phone.hand()


def test_a_replay_keeps_its_place_ends_with_the_result_and_leads_on(site, phones):
    me = blundered_deal(site, deals=2)
    finish([me, me.friend])
    phone = phones().sit(me).visit(f"/t/{me.table}/deals/1")
    page, ending = phone.page, phone.page.locator("[data-ending]")
    page.get_by_label("Whose deal").select_option("1")
    expect(page.locator("[data-review] h2")).to_contain_text("Bartek: ", timeout=SLOW)
    page.get_by_label("All cards open").uncheck()
    page.get_by_role("slider").fill("9")
    points = me.state()["results"][0]["penalties"][1]
    expect(ending).to_contain_text(re.compile(f"Kalooki! You win the deal!.*Bartek{points} points"))
    expect(page.locator("[data-turn]").get_by_role("img", name="3 of hearts")).to_have_count(1)

    phone.press(ending.get_by_role("link", name="Next deal"))
    expect(page.get_by_role("navigation")).to_contain_text("Deal 2 of")
    for come_back in (phone.back, phone.reload):
        come_back()
        expect(page.locator("[data-review] h2")).to_contain_text("Bartek: ")
        expect(ending).to_be_in_viewport()
        expect(page.get_by_label("All cards open")).not_to_be_checked()

    damaged = {"seat": 7, "at": "far", "corrected": 3}
    phone.store(replays={f"{me.table}/1": damaged}).reload()
    expect(page.locator("[data-review] h2")).to_have_text("Winner: You")
    expect(page.locator("[data-turn]")).to_have_attribute("data-turn", "0")


def test_what_failed_can_be_tried_again(site, phones):
    me, phone = blundered_deal(site), phones()
    page, busy = phone.page, {"error": "busy", "words": {"key": "errors.busy", "values": {}}}
    phone.expected += ["429"]

    def fail_once(request):
        page.route(f"**/ui/{request}", lambda r: r.fulfill(status=429, json=busy), times=1)

    for request, path, shown in [
        ("review", "", "[data-review]"),
        ("try_turn", "/turns/5/try", "[data-card]"),
    ]:
        fail_once(request)
        phone.visit(f"/t/{me.table}/deals/1{path}")
        expect(page.get_by_role("alert")).to_contain_text("The coach is busy")
        phone.press(phone.button("Try again"))
        expect(page.locator(shown).first).to_be_visible(timeout=SLOW)
    phone.play(ALL_FOUR)
    fail_once("try_turn")
    phone.play("discard 5d")
    expect(phone.zone("prompt")).to_contain_text("The coach is busy")
    phone.play("discard 5d")
    expect(heading(phone)).to_have_text("The best move!")


def test_a_stand_ins_turn_is_shown_as_the_computers(site, phones):
    me, friend = site.start("human")
    while me.state()["view"]["to_move"] != 0:
        friend.pass_turn()
    assert me.ask("leave").status_code == 200
    number = len(finish([friend])["results"])
    phone = phones().sit(me).visit(f"/t/{me.table}/deals/{number}")
    page = phone.page
    expect(page.locator("[data-marked]")).to_contain_text("not judged", timeout=SLOW)
    expect(page.locator("[data-lesson]")).to_have_count(0)
    phone.press(page.get_by_text("Every turn"))
    phone.press(page.locator("details[open] a").first)
    expect(heading(phone)).to_have_text("The computer’s move")
    expect(page.locator("[data-row]")).to_have_count(1)
    expect(page.locator("main")).not_to_contain_text("Your move")
