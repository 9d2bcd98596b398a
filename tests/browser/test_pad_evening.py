"""A real evening on the score pad: who is who, coming and going, and two phones at once."""

import random

import pytest
from playwright.sync_api import expect

from kalooki.pads.events import PAD
from tests.support.browser.pads import (
    add,
    begin,
    come,
    dialog,
    enter,
    expect_totals,
    hand,
    keys,
    onward,
    seat,
    start,
)
from tests.support.browser.targets import expect_in_view_and_big_enough
from tests.support.games.pads import random_evening
from tests.support.server.clubs import Club
from tests.support.server.pads import Keeper, new_pad

BROKEN = """all => all.filter(name => {
    const range = document.createRange();
    range.selectNodeContents(name);
    return range.getClientRects().length > 1;
}).map(name => name.textContent)"""


def tap(phone, *names):
    for name in names:
        phone.press(phone.button(name))


def player(phone, number, *then):
    tap(phone, "Players")
    phone.press(phone.page.locator(f"[data-player='{number}']"))
    tap(phone, *then)


def as_text(phone):
    tap(phone, "Share", "As text")
    return phone.page.locator("textarea").input_value()


def standings(phone):
    phone.press(phone.page.get_by_text("Standings:"))
    return phone.page.locator("[data-standings] tbody tr")


def test_an_evening_changes(solo):
    phone = solo()
    phone.expected.append("status of 422")
    start(phone, ["Ala", "Ola", "Ela"], limit=50, rebuys=0)
    enter(phone, 0, 55, 10)
    enter(phone, 0, 10)
    tap(phone, "Menu", "Change the match")
    phone.page.get_by_label("Limit of penalty points").fill("150")
    tap(phone, "Save")
    expect(dialog(phone)).to_contain_text("That keeps Ola in. What was left in deal 2?")
    keys(phone, "2×4")
    onward(phone)
    expect_totals(phone, 0, 63, 20)

    tap(phone, "Players", "Someone joins")
    add(phone, "Iza")
    player(phone, 1, "Leaves the match")
    expect(seat(phone, 1)).to_contain_text("left")
    tap(phone, "Undo")
    phone.press(dialog(phone).get_by_role("button", name="Undo"))
    expect(phone.page.locator("[data-winner]")).to_have_count(4)
    tap(phone, "Bring back: Ola leaves")
    expect(phone.page.locator("[data-winner]")).to_have_count(3)
    begin(phone, 2)
    phone.page.keyboard.type("10+10\n2*3 4\n")
    expect_totals(phone, 20, 63, 20, 73)

    tap(phone, "Menu", "End the evening", "End the evening", "Tie-break")
    enter(phone, 0, 2, 2)
    tap(phone, "Menu", "End the evening", "End the evening")
    address = phone.page.url
    tap(phone, "Play again")
    expect_totals(phone, 0, 0, 0)
    enter(phone, 0, 3, 4)
    assert phone.page.url == address
    expect_totals(phone.reload(), 0, 3, 4)


def test_play_again_takes_a_follower_and_the_second_writer_along(site, phones):
    keeper = new_pad(site, ["Ala", "Ola"], deals=1)
    one, other, follower = (come(phones(), keeper, token) for token in (True, True, False))
    enter(one, 0, 20)
    tap(one, "Play again")
    expect_totals(other, 0, 0)
    enter(other, 1, 7)
    tap(other, "Play again")
    enter(come(phones(), keeper), 0, 9)
    for phone in (one, other, follower):
        expect_totals(phone, 0, 9)
        assert phone.page.url.endswith(keeper.pad)
    expect_totals(follower.visit(f"/p/{keeper.pad}/result"), 0, 20)


def test_players_are_picked_and_a_wrong_answer_is_mended(site, phones):
    phone = phones()
    for names in (["Soren", "Hùng", "Hưng"], ["Hưng", "Hùng", "Søren"]):
        come(phone, new_pad(site, names, deals=1).enter([5, None, 5]))
    rows = standings(phone.visit("/pad"))
    expect(rows).to_contain_text(["Hùng22", "Søren10", "Soren10", "Hưng20"])
    tap(phone, "Two different people")
    phone.press(phone.page.get_by_text("Who is who"))
    tap(phone, "The same person")
    expect(rows).to_have_count(3)

    tap(phone, "Hùng")
    add(phone, "hung ")
    tap(phone, "No, someone else", "Start the pad")
    player(phone, 1, "This is someone else", "Hưng")
    enter(phone, 0, 5)
    tap(phone, "Menu", "End the evening", "End the evening")
    expect(phone.page.locator("[data-standings] tbody tr").first).to_contain_text("Hùng33")
    expect(phone.page.locator("[data-standings] tbody tr")).to_have_count(3)


def test_a_clubs_members_are_picked_and_their_pad_counts(site, phones):
    club = Club(site, "Ala", "Ola")
    phone = phones(person=club.admin).visit(f"/c/{club.id}/pad")
    for name in ("Ola", "Ala"):
        phone.press(phone.page.locator("[data-known-players] button", has_text=name))
    phone.page.get_by_label("Someone’s name").fill("Guest")
    tap(phone, "Start the pad")
    enter(phone, 0, 5, 6)
    tap(phone, "Menu", "End the evening", "End the evening")
    expect(phone.page.locator("h1")).to_have_text("Ola wins")
    rows = phone.visit(f"/c/{club.id}/standings").page.locator("[data-standings] tbody th")
    expect(rows).to_contain_text(["Ola", "Ala"])
    phone.page.get_by_label("Which matches").select_option("table")
    expect(rows).to_have_count(0)


def test_two_phones_see_both_versions_in_full_and_lose_nothing(site, phones):
    keeper = new_pad(site)
    phone = come(phones(), keeper)
    begin(phone, 0)
    phone.press(phone.page.get_by_label("Kalooki", exact=True))
    phone.page.keyboard.type("11\n5")
    keeper.enter([None, 11, 5])
    versions = phone.page.locator("[data-version] p")
    expect(versions).to_contain_text(
        ["the deal · Ola 11 · Ela 5", "Kalooki! Ala wins the deal · Ola 36 · Ela 30"]
    )
    tap(phone, "Leave it so")

    begin(phone, 0)
    phone.page.keyboard.type("10+5\n7")
    keeper.enter([None, "Kh 5c", 7])
    expect(dialog(phone)).to_have_count(0)

    held = []
    phone.page.route("**/ui/enter_deal", lambda route: held.append(route), times=1)
    begin(phone, 0)
    phone.page.keyboard.type("2\n2\n")
    phone.press(phone.page.get_by_label("Kalooki", exact=True))
    phone.until(lambda: held)[0].continue_()
    expect_totals(phone, 0, 53, 39)

    player(phone, 0)
    keeper.ask("amend_seat", seat=1, name="Aleksandra", player=None)
    phone.page.get_by_label("Name", exact=True).fill("Alicja")
    tap(phone, "Rename")
    expect(phone.page.locator("[data-winner]")).to_have_text(["Alicja", "Aleksandra", "Ela"])


def test_a_deal_that_was_won_by_someone_who_is_now_out_says_so(site, phones):
    phone = come(phones(), new_pad(site, limit=50).enter([None, 2, 2], [3, None, 3]))
    tap(phone, "Correct deal 1")
    phone.page.keyboard.type("60\n")
    expect_totals(phone, 3, 60, 5)
    expect(phone.page.get_by_text("Ola won deal 2, but")).to_be_visible()


def test_the_last_two_are_told_why_there_is_no_rebuy(site, phones):
    phone = come(
        phones(), new_pad(site, ["דנה", "Ola"], limit=50, rebuys=2, rules={"winner_bonus": 10})
    )
    expect(seat(phone, 0)).to_contain_text("no re-buy left")
    enter(phone, 0, 60)
    expect(phone.page.get_by_text("needs two others within the limit")).to_be_visible()
    assert "1. \u2068דנה\u2069: −10" in as_text(phone)


@pytest.mark.parametrize("size", [(360, 640), (640, 280)])
def test_names_stay_whole_and_the_keypad_is_in_sight(site, phones, size):
    names = ["Małgorzata", "Przemysław", "Aleksandra", "Włodzimierz"]
    keeper = new_pad(site, names, rules={"unopened_penalty": 100}).enter([None, 5, 6, 7])
    phone = come(phones(size=size), keeper)
    assert phone.page.locator("thead bdi, [data-winner] bdi").evaluate_all(BROKEN) == []
    assert phone.page.evaluate("document.documentElement.scrollWidth") == size[0]
    begin(phone, 0)
    tap(phone, "Never opened")
    assert hand(phone, 1).evaluate("button => button.scrollWidth <= button.clientWidth")
    expect_in_view_and_big_enough(phone, "dialog button", 20, size)


def test_the_text_of_any_evening_equals_a_recount(site, phones):
    phone = phones()
    for seed in range(8):
        *_, (evening, written) = random_evening(random.Random(seed), 25)
        first, *later = (event for entry in written.log for event in entry.events)
        change = PAD.begin(PAD.first_event.from_json(first))
        for event in later:
            change.add(PAD.read_event(event))
        site.run(site.service.pads.create(lambda change=change: change))
        totals, places, penalties, *_ = evening.recount()
        lines = as_text(come(phone, Keeper(site, written.pad.id, None), token=False)).split("\n")
        names = written.pad.names
        shown = [line.split(" (")[0] for line in lines[2 : 2 + len(names)]]
        assert sorted(shown) == sorted(map("{}. {}: {}".format, places, names, totals))
        deals = [line.split(" · ")[1:] for line in lines if line.startswith("Deal ")]
        assert deals == [[f"{names[s]} {p}" for s, p in enumerate(row) if p] for row in penalties]
