import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.pocket import PocketPhone
from tests.support.browser.reviews import SLOW
from tests.support.browser.scenes import reviewed_deal
from tests.support.games.deals import prepared_pack
from tests.support.server.servers import finish

BOTH_SIZES = pytest.mark.parametrize("size", [(360, 640), (1440, 900)])


@BOTH_SIZES
def test_a_hint_is_a_nudge_then_a_draft(backend, size):
    hand = "Kc Kd Kh 9d 10d Jd 3c 4c 5c 8h 9h 10h Ah"
    (me,) = backend.start("easy", pack=prepared_pack([hand, ""], "2c"))
    phone = backend.phone(size=size).sit(me)
    phone.press(phone.button("Hint"))
    dialog = phone.page.get_by_role("dialog")
    expect(dialog).to_contain_text("You can go out this turn.")
    assert phone.table() == []
    phone.press(phone.button("Show the move"))
    expect(dialog).to_contain_text("each other player gets 25 points more")
    phone.press(phone.button("See it on the table"))
    assert phone.hand() == ["Ah"]
    phone.press(phone.button("Undo"))
    expect(phone.zone("hand").locator("[data-card]")).to_have_count(13)
    for name in ("Hint", "Show the move", "Play it"):
        phone.press(phone.button(name))
    expect(phone.zone("result")).to_contain_text("Kalooki! You win the deal!")


def test_sorting_into_the_best_melds(backend):
    (me,) = backend.start(
        "easy", pack=prepared_pack(["Kc Kd Ks 2c 5c 9c 3d 7d 10d 4s 8s 6h Jh", ""])
    )
    phone = backend.phone(sort="rank").sit(me)
    phone.press(phone.button("Sort"))
    phone.press(phone.button("Into melds"))
    expect(phone.zone("hand").locator("[data-card]").first).to_have_attribute("data-card", "Kc")
    assert phone.arranged_hand()[:3] == ["Kc", "Kd", "Ks"]


@BOTH_SIZES
def test_review_replay_and_try_again(backend, size):
    me = reviewed_deal(backend)
    phone = backend.phone(size=size, level="easy").sit(me)
    page, history = phone.page, me.state()["view"]["history"]
    phone.press(page.get_by_role("link", name="Review"))
    expect(page.locator("[data-review]")).to_contain_text("What mattered most", timeout=SLOW)
    expect(page.locator("figure > svg polyline")).to_have_count(2)
    expect(page.locator("figure > svg .number").first).to_have_text(re.compile("^[12]$"))

    told = page.locator("[data-turn]")
    phone.press(phone.button("Next turn"))
    page.keyboard.press("ArrowRight")
    expect(told).to_have_attribute("data-turn", "2")
    page.get_by_role("slider").fill(str(len(history) - 1))
    phone.press(phone.button("Play"))
    expect(told).to_have_attribute("data-turn", str(len(history)))
    page.get_by_role("slider").fill("4")
    page.get_by_label("All cards open").uncheck()
    expect(page.locator("[data-hand='1'] [data-index]")).to_have_count(0)

    phone.press(phone.button("Play on from here"))
    expect(phone.zone("prompt")).to_contain_text("Your turn")
    expect(page.locator("[data-terms]")).to_have_text("Practice: it does not count")
    expect(page.locator("[data-seat] .name")).to_have_text("Otter")
    expect(phone.zone("discard")).to_have_attribute("data-top", history[3]["turn"].split()[-1])
    phone.play("draw")
    assert len(me.state()["results"]) == 1
    phone.press(phone.button("Menu"))
    phone.press(page.get_by_role("link", name="Back to the review"))
    expect(told).to_have_attribute("data-turn", "4")


def test_opening_a_record_file(backend):
    people = backend.start("normal", name="Żaneta")
    finish(people)
    record = people[0].get("/record").text
    phone = backend.phone().visit("/games")

    def upload(content):
        file = {"name": "deal.txt", "mimeType": "text/plain", "buffer": content}
        phone.page.locator("[type=file]").first.set_input_files(file)

    line = record[: record.index("1. seat")].count("\n") + 1
    upload(record.replace("1. seat", "1. chair", 1).encode())
    expect(phone.page.get_by_role("alert")).to_contain_text(f"Line {line}, deal 1", timeout=SLOW)
    if not isinstance(phone, PocketPhone):
        assert "422" in phone.faults.pop()
    upload(record.replace("\n", "\r\n").encode("utf-16"))
    expect(phone.page.locator("[data-review] h2")).to_have_text("Winner: Żaneta", timeout=SLOW)
