"""Several people who pass one phone round."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.scenes import on_one_device
from tests.support.server.clubs import GOING_OUT, WINNING_HAND

POOR_HAND = "2d 4d 6d 9d Jd 3h 5h 9h Qh 2s 7s 8c Ac"

# Notes each hand that is ever put on the page, however briefly.
WATCH_HANDS = """
window.hands = [];
new MutationObserver(() => {
  const cards = [...document.querySelectorAll("[data-zone=hand] [data-card]")];
  const hand = cards.map((card) => card.dataset.card).sort().join(" ");
  if (hand !== hands.at(-1)) hands.push(hand);
}).observe(document, { childList: true, subtree: true });
"""


def open_table(phone, seat):
    phone.page.add_init_script(WATCH_HANDS)
    return phone.visit(f"/t/{seat.table}#token={seat.token}")


def hands_shown(phone):
    return [set(hand.split()) for hand in phone.page.evaluate("hands") if hand]


def covered_for(phone, name):
    expect(phone.zone("cover")).to_contain_text(f"Pass the device to {name}")
    expect(phone.zone("hand")).to_have_count(0)


def show(phone, name):
    covered_for(phone, name)
    phone.press(phone.button(f"I am {name}: show my cards"))
    expect(phone.zone("hand")).to_be_visible()


def test_from_the_form_to_the_list_of_games_and_back(solo):
    phone = solo(language="en").visit("/new")
    phone.page.get_by_label("All on this device").check()
    phone.page.get_by_label("Your name").fill("Ala")
    phone.page.get_by_label("Their name, seat 2").fill("Aleksandra Brzęczyszczykiewicz")
    phone.expected.append("422")
    phone.press(phone.button("Create the table"))
    expect(phone.page.get_by_role("alert")).to_contain_text("Brzęczyszczykiewicz” is too long")
    phone.page.get_by_label("Their name, seat 2").fill("Ola")
    phone.page.get_by_role("combobox", name="Seat 3").select_option("easy")
    phone.press(phone.button("Create the table"))
    show_cards = phone.page.locator("[data-action=show]")
    label = show_cards.inner_text()
    phone.press(show_cards)
    expect(phone.zone("hand").locator("[data-card]")).to_have_count(13)
    hand = phone.arranged_hand()

    # The one token that the backend remembers brings back every seat.
    phone.visit("/")
    phone.press(phone.page.get_by_role("link", name="Ala, Ola, "))
    phone.press(phone.button(label))
    expect(phone.zone("hand")).to_be_visible()
    assert phone.arranged_hand() == hand


def test_the_next_hand_is_not_under_the_thumb_that_discarded(phones, site):
    ala, _ = on_one_device(site, [POOR_HAND, WINNING_HAND], ["human", "human"], "10c")
    phone = open_table(phones(language="en"), ala)
    show(phone, "Ala")
    phone.play("draw")
    discard = phone.page.locator("[data-action=discard]").bounding_box()
    phone.play("discard 10c")
    button = phone.page.locator("[data-action=show]").bounding_box()
    assert button["y"] + button["height"] < discard["y"]


def test_a_hand_shows_only_from_its_owners_tap_to_their_discard(phones, site):
    players = ["human", "easy", "human"]
    ala, _ = on_one_device(site, [POOR_HAND, "", WINNING_HAND], players, "10c")
    phone = open_table(phones(language="en", speed="fast"), ala)
    covered_for(phone, "Ala")
    expect(phone.zone("prompt")).to_have_text("Ala is to play.")
    assert hands_shown(phone) == []
    show(phone, "Ala")
    phone.play("draw")
    phone.reload()
    covered_for(phone, "Ala")
    assert hands_shown(phone) == []
    show(phone, "Ala")
    assert len(phone.hand()) == 14
    phone.play("discard 10c")
    covered_for(phone, "Bartek")
    assert all(hand <= {*POOR_HAND.split(), "10c"} for hand in hands_shown(phone))
    # The site's patience is a second, but nobody here is away, nudged or stood in for.
    phone.page.wait_for_timeout(1500)
    assert phone.page.locator("[data-away]").count() == 0
    assert phone.page.locator("footer button, .actions button").count() == 1
    phone.page.evaluate("hands.length = 0")
    show(phone, "Bartek")
    assert hands_shown(phone) == [set(WINNING_HAND.split())]


def test_a_double_tap_on_discard_does_not_show_the_next_hand(phones, site):
    ala, _ = on_one_device(site, [POOR_HAND, ""], stock="10c")
    phone = open_table(phones(language="en"), ala)
    show(phone, "Ala")
    phone.play("draw")
    phone.choose("10c")
    with phone.in_one_moment():
        phone.stray_tap(phone.button("Discard"))
        covered_for(phone, "Bartek")
        phone.stray_tap(phone.page.locator("[data-action=show]"))
    covered_for(phone, "Bartek")


def test_enter_pressed_again_or_held_does_not_show_the_next_hand(phones, site):
    ala, _ = on_one_device(site, [POOR_HAND, ""], stock="10c")
    phone = open_table(phones(language="en"), ala)
    show(phone, "Ala")
    phone.play("draw")
    phone.choose("10c")
    phone.button("Discard").focus()
    phone.page.keyboard.down("Enter")
    covered_for(phone, "Bartek")
    expect(phone.zone("cover").get_by_role("heading")).to_be_focused()
    phone.page.keyboard.down("Enter")
    phone.page.keyboard.up("Enter")
    for key in ("Enter", "Space", "Tab"):
        phone.page.keyboard.press(key)
    covered_for(phone, "Bartek")
    phone.page.keyboard.press("Enter")
    expect(phone.zone("hand")).to_be_visible()


def test_a_hand_is_hidden_again_in_the_middle_of_a_turn(phones, site):
    ala, _ = on_one_device(site, [WINNING_HAND, ""], stock="10c")
    phone = open_table(phones(language="en"), ala)
    show(phone, "Ala")
    phone.play("draw; meld Kc-Kd-Kh-Ks")
    hand = phone.arranged_hand()
    phone.press(phone.button("Hide my cards"))
    covered_for(phone, "Ala")
    expect(phone.page.locator("main [data-card=Kc]")).to_have_count(0)
    show(phone, "Ala")
    phone.settle()
    assert phone.arranged_hand() == hand


def test_each_keeps_their_own_order(phones, site):
    ala, bartek = on_one_device(site, [POOR_HAND, WINNING_HAND], stock="10c 10d")
    phone = open_table(phones(language="en"), ala)
    show(phone, "Ala")
    by_melds = phone.arranged_hand()
    phone.press(phone.button("Sort"))
    phone.press(phone.page.get_by_role("button", name="rank"))
    by_rank = phone.arranged_hand()
    assert by_rank != by_melds
    phone.play("draw; discard 10c")
    show(phone, "Bartek")
    expect(phone.zone("hand").get_by_role("group", name="A meld worth")).to_have_count(4)
    # A turn made elsewhere, as in another tab, puts the cards away here too.
    bartek.pass_turn()
    show(phone, "Ala")
    assert phone.arranged_hand() == by_rank


def test_one_tap_for_the_next_deal_and_one_for_a_rematch(phones, site):
    hands = [POOR_HAND, WINNING_HAND]
    ala, bartek = on_one_device(site, hands, stock="5d", first=1, deals=2)
    site.packs[ala.table] *= 2
    phone = open_table(phones(language="en"), ala)
    show(phone, "Bartek")
    phone.play(f"draw; {GOING_OUT}")
    expect(phone.zone("result").get_by_role("heading")).to_contain_text("Bartek")
    expect(phone.zone("result")).not_to_contain_text("You")
    phone.press(phone.button("Next deal"))
    covered_for(phone, "Bartek")
    bartek.move("draw", GOING_OUT)
    phone.press(phone.button("Rematch"))
    phone.press(phone.page.locator("[data-action=show]"))
    expect(phone.zone("hand").locator("[data-card]")).to_have_count(13)
    assert ala.table not in phone.page.url


@pytest.mark.parametrize(
    ("names", "whole"),
    [
        (["Ala", "W" * 24, "Brzęczyszczykiewiczówna", "Krzysztof"], ["Ala", "Krzysztof"]),
        (["WWWWWWA", "WWWWWWB", "WWWWWWC", "WWWWWWD"], [f"WWWWWW{end}" for end in "ABCD"]),
    ],
)
def test_short_names_stay_whole_on_the_score_sheet_beside_long_ones(phones, site, names, whole):
    terms = {"name": names[0], "friends": names[1:], "seats": ["human"] * 4, "deals": 2}
    made = site.ask("create_on_one_device", **terms).json()
    phone = phones(language="pl").visit(f"/t/{made['table']}#token={made['token']}")
    for name in ("Menu", "Tabela wyników"):
        phone.press(phone.button(name))
    headings = phone.page.locator("thead bdi")
    expect(headings).to_have_text([n if len(n) < 13 else f"{n[:6]}…{n[-2:]}" for n in names])
    one_line = "all => all.filter(e => e.getClientRects().length === 1).map(e => e.textContent)"
    assert [name for name in headings.evaluate_all(one_line) if "…" not in name] == whole
    expect(phone.page.locator("table")).to_be_in_viewport(ratio=1)
    assert phone.page.get_by_role("dialog").evaluate("e => e.scrollWidth <= e.clientWidth")
