"""Five at a table, and a table that follows its own rules."""

import pytest
from playwright.sync_api import expect

from kalooki import View, choose_move
from tests.support.browser.scenes import my_turn, seat_of
from tests.support.games.deals import prepared_pack

CUT_OFF = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.textContent)"
ROWS = r"""rows => rows.map(row =>
    [...row.cells].map(cell => cell.innerText.replace(/\s+/g, " ").trim()).join("|"))"""

WINNING = "Kc Kd Kh Ks 2c 3c 4c 6h 7h 8h 9s 10s Js"
KINGS, RUNS = "meld Kc-Kd-Kh-Ks", "meld 2c-3c-4c; meld 6h-7h-8h; meld 9s-10s-Js"
# Each is named for its worth in Remik 51.
HAND_194 = "Joker Joker Joker Joker Ac Ad Ah As Qc Qd Qh Qs Jc"  # 4 * 25 + 4 * 11 + 5 * 10
HAND_122 = "10c 10c 10d 10d 10h 10h 9c 9c 9d 9d 9h 9h 8c"  # 60 + 54 + 8
HAND_73 = "5c 5c 5h 5h 5s 5s 6c 6c 6d 6d 6s 6s 7c"  # 30 + 36 + 7
HAND_34 = "2d 2d 2h 2h 2s 2s 3d 3d 3h 3h 3s 3s 4d"  # 12 + 18 + 4


def sheet(phone):
    return phone.page.locator("tbody tr, tfoot tr").evaluate_all(ROWS)


def test_a_knock_out_of_remik_51_for_five_with_re_buys(site, phones):
    phone = phones(name="Ala").visit("/new").unfold_the_game()
    page, prompt, result = phone.page, phone.zone("prompt"), phone.zone("result")
    phone.press(page.get_by_role("radio", name="Remik 51"))
    page.get_by_role("combobox", name="Re-buys").select_option("1")
    phone.press(phone.button("Create the table"))
    expect(page.get_by_text("Remik 51 · Knock-out over 500, 1 re-buy", exact=True)).to_be_visible()

    ala = seat_of(phone, site)
    guests = [site.person(name).at(ala.table) for name in ("Bartek", "Celina", "Darek", "Ewa")]
    assert all(guest.ask("sit_down", new=True).is_success for guest in guests)
    _, celina, darek, ewa = guests
    site.packs[ala.table] = [
        (prepared_pack(hands, "7d", "5d 4h 4h 4s 4s 8d", jokers=4), first)
        for hands, first in [
            ([WINNING, HAND_194, HAND_34, HAND_122, HAND_73], 0),
            ([HAND_34, HAND_194, WINNING, HAND_122, HAND_73], 2),
            ([WINNING, HAND_194, HAND_34, HAND_122, HAND_73], 0),
            ([WINNING, HAND_194, HAND_122, HAND_73], 0),
        ]
    ]

    def deal(button):
        for guest in guests:
            guest.post("ready", cut="cut")
        phone.press(phone.button(button))
        expect(phone.zone("hand").locator("[data-card]")).to_have_count(13)

    deal("Deal the cards")
    expect(page.get_by_role("meter")).to_have_attribute("aria-valuemax", "51")
    phone.play("take")
    expect(prompt).to_contain_text("If you took 7, you could not lay down what the rules")
    phone.play(f"draw; {KINGS}")
    expect(prompt).to_contain_text("To open you need 11 more points, and a run without a joker.")
    phone.play("meld 2c-3c-4c")
    expect(prompt).to_contain_text("To open you need 2 more points.")
    phone.play("meld 6h-7h-8h; meld 9s-10s-Js; discard 5d")
    expect(page.locator("[data-sum='2'] p")).to_have_text("34 × 2 (Kalooki) = 68")
    expect(page.locator("[data-rebuy]")).to_have_count(0)

    deal("Next deal")
    celina.move("draw", "meld Kc-Kd-Kh; meld 2c-3c-4c; meld 6h-7h-8h; discard 5d")
    for seat in (darek, ewa, ala, guests[0]):
        seat.pass_turn()
    celina.move("draw", "add Ks to 1; meld 9s-10s-Js; discard 8d")
    expect(page.locator("[data-rebuy]")).to_have_text(
        "Bartek passes the limit with 582, and buys back in at 366. No re-buy is left."
    )
    assert sheet(phone)[-2:] == ["Total|34|366|68|366|219", "Re-buys left|1|0|1|1|1"]

    deal("Next deal")
    ala.move("draw", f"{KINGS}; {RUNS}; discard 5d")
    expect(page.locator("[data-sum='1']")).to_contain_text("= 388")
    expect(page.locator("[data-out]")).to_have_text("Bartek passes the limit, and is knocked out.")
    assert sheet(phone)[-2:] == ["Total|34|754|136|365|365", "Re-buys left|1|–|1|0|1"]

    # Only one player stays under the limit, so the re-buys that are left cannot be used.
    deal("Next deal")
    ala.move("draw", f"{KINGS}; {RUNS}; discard 5d")
    expect(result).to_contain_text("You win the match!")
    expect(page.locator("[data-no-rebuy]")).to_have_count(2)
    expect(page.locator("[data-rebuy]")).to_have_count(0)
    assert sheet(phone) == [
        "Deal 1 Kalooki ×2|0|388|68|244|146",
        "Deal 2|34|194|0|122|73",
        "Re-buy||582 → 366|||",
        "Deal 3 Kalooki ×2|0|388|68|244|146",
        "Re-buy||||610 → 365|",
        "Deal 4 Kalooki ×2|0|–|388|244|146",
        "Total|34|754|524|609|511",
        "Place|1|5|3|4|2",
    ]
    # Bartek had no part in the last deal.
    notice = phones().sit(guests[0]).page.locator("[data-out]")
    expect(notice).to_have_text("You are knocked out with 754, in place 5 of 5.")
    expect(notice).to_be_in_viewport(ratio=1)
    assert page.locator("html, .scroll").evaluate_all(CUT_OFF) == []


def test_the_shuffle_of_five_hands_and_six_jokers_is_checked(site, phones):
    me = site.create(*["normal"] * 4, rules={"jokers": 6})
    phone = phones().sit(me)

    def ended():
        state = me.state()
        if state["status"] == "playing" and state["view"]["to_move"] == 0:
            me.move(choose_move(View.from_json(state["view"])))
        return state["results"]

    phone.until(ended)
    assert phone.shuffle_verdict() == "fair"


def test_the_winners_bonus_and_a_fixed_penalty_are_added_up(site, phones):
    rules = {"winner_bonus": 10, "kalooki_doubles": True, "unopened_penalty": 100}
    me, _ = my_turn(site, WINNING, stock="5d", rules=rules, deals=2)
    me.move("draw", f"{KINGS}; {RUNS}; discard 5d")
    phone = phones().sit(me)
    mine, theirs = (phone.page.locator(f"[data-sum='{seat}']") for seat in (0, 1))
    expect(mine).to_contain_text("−20 points −10 (winner’s bonus) × 2 (Kalooki) = −20")
    expect(theirs).to_contain_text("→ 100 (never opened) × 2 (Kalooki) + 25 (Kalooki) = 225")
    expect(phone.page.locator("[data-terms]")).to_have_text("Deal 1 of 2 · 3 changes")
    for name in ("Menu", "Score sheet"):
        phone.press(phone.button(name))
    assert sheet(phone) == ["Deal 1 Kalooki ×2|−20|225", "Total|−20|225"]


@pytest.mark.parametrize("locked", [True, False])
def test_the_padlock_is_only_on_a_joker_that_is_locked(site, phones, locked):
    me, friend = my_turn(site, "Qc Qd Qh Joker", stock="5d", rules={"locked_sets": locked})
    me.move("draw", "meld Qc-Qd-Qh-Joker=Q; discard 5d")
    label = phones().sit(friend).meld(1).get_attribute("aria-label")
    assert ("the joker is locked" in label) == locked


def test_a_screen_reader_hears_a_polish_turn_in_the_accusative(site, phones):
    me, friend = my_turn(site, "Kc Kd Kh Joker", stock="Qc")
    me.move("draw", "meld Kc-Kd-Kh-Joker=K; discard Qc")
    heard = phones(language="pl").sit(friend).page.locator("[data-announcement]")
    for words in ("wykłada króla trefl", "jokera jako króla", "odrzuca damę trefl"):
        expect(heard).to_contain_text(words)


def fullest_table(site, names):
    """Four have laid 16 melds. Seat 0 has drawn, and holds four more."""
    melds = [
        ["Kc Kd Kh", "Qc Qd Joker", "2c 3c 4c", "6h 7h 8h"],
        ["Ac Ad As", "9s 10s Js", "5c 5d 5h", "2d 3d 4d"],
        ["10c 10d 10h", "Jh Joker Kh", "4s 5s 6s", "7c 7d 7s"],
        ["Jc Jd Js", "9c 9d 9h", "2h 3h 4h", "6c 7c 8c"],
    ]
    hands = ["Qs Ks As 8c 8d 8s 3d 3h 3s 4c 5c 6c 9d", *map(" ".join, melds)]
    terms = {"rules": {"preset": "remik-51", "jokers": 6}, "limit": 500, "rebuys": 2}
    people = [site.create(*["human"] * 4, name=names[0], **terms)]
    people += [site.join(people[0].table, name) for name in names[1:]]
    site.packs[people[0].table] = [(prepared_pack(hands, "2s", "Ah Ah Qh Qh 2s", 6), 1)]
    for person in people:
        person.post("ready", cut="cut")
    for person, laid, thrown in zip(people[1:], melds, ["Ah", "Ah", "Qh", "Qh"], strict=True):
        person.move("draw", "; ".join([*(f"meld {meld}" for meld in laid), f"discard {thrown}"]))
    people[0].move("draw")
    return people[0]


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_five_fit_a_phone_with_the_longest_names_and_the_fullest_felt(site, phones, size):
    names = ["Krzysztof", "Aleksander", "Aleksandra", "W" * 24, "Brzęczyszczykiewiczówna"]
    phone = phones(size=size, language="pl").sit(fullest_table(site, names))
    page, players = phone.page, phone.page.locator("[data-seat]")

    def check(melds):
        phone.rest()
        expect(page.locator("[data-meld]")).to_have_count(melds)
        shown = "[data-seat], [data-meld], [data-card], .piles button, .actions button"
        for box in page.locator(shown).evaluate_all("a => a.map(e => e.getBoundingClientRect())"):
            assert 0 <= box["left"] < box["right"] <= size[0]
            assert 0 <= box["top"] < box["bottom"] <= size[1]
        assert phone.zone("table").evaluate("felt => felt.scrollHeight <= felt.clientHeight + 1")

    check(16)
    expect(players).to_have_count(4)
    assert players.locator("xpath=.|.//bdi").evaluate_all(CUT_OFF) == names[3:]
    for melds, cards in enumerate(("8c 8d 8s", "3d 3h 3s", "Qs Ks As", "4c 5c 6c"), 17):
        phone.choose(*cards.split())
        phone.press(phone.button("Wyłóż"))
        phone.settle()
        check(melds)
    for name in ("Menu", "Tabela wyników"):
        phone.press(phone.button(name))
    expect(page.locator("thead bdi")).to_have_text(["Ty", *names[1:3], "WWWWWW…WW", "Brzęcz…na"])
    assert page.locator("dialog, thead th:not(:first-child)").evaluate_all(CUT_OFF) == []

    watcher = phones(size=size, language="pl").goto(page.url).page.locator("[data-seat]")
    expect(watcher).to_have_count(5)
    assert set(watcher.locator("xpath=.|.//bdi").evaluate_all(CUT_OFF)) <= set(names[3:])


def test_the_lobby_shows_an_absent_guests_whole_name(site, phones):
    host = site.create(*["human"] * 4)
    for name in ("Aleksandra Nowak", "W" * 24):
        site.join(host.table, name)
    page = phones(language="pl").come_to(host).page
    name = page.get_by_text("Aleksandra Nowak", exact=True)
    assert name.evaluate("name => name.getClientRects().length") == 1
    assert page.locator("html, li, li div").evaluate_all(CUT_OFF) == []
