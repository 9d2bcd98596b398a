import time

import pytest
from playwright.sync_api import expect

from kalooki.coach.puzzles import make_puzzle
from tests.support.browser.reviews import SLOW, heading, link, try_turn
from tests.support.games.mistakes import blundered_deal
from tests.support.server.past_deals import reviewed

DAY = 24 * 3600


def panel(phone, kind):
    return phone.page.locator(f"[data-puzzles={kind}]")


def test_a_newcomer_fails_a_puzzle_sees_its_solution_and_solves_the_next(backend):
    phone = backend.phone().visit("/learn").store(puzzles={"seed": 4}).visit("/puzzles")
    page, first = phone.page, make_puzzle("hard", 4)
    expect(panel(phone, "own")).to_contain_text("come back here a day after the game")
    phone.press(phone.button("Go out: hard"))
    phone.press(page.locator("main .primary"))
    expect(page.locator("[data-terms]")).to_have_text("Go out: hard", timeout=SLOW)
    assert sorted(phone.hand()) == sorted(map(str, first.deal.hands[0]))
    expect(phone.zone("table").locator(".drafted")).to_have_count(0)

    phone.play(f"discard {phone.hand()[0]}")
    expect(page.locator("[data-why]")).to_contain_text(f"{len(first.deal.hands[0]) - 1} cards are")
    expect(page.locator("[data-row]")).to_have_count(1)
    phone.press(phone.button("Solution"))
    expect(page.locator("[data-row]").last).to_have_attribute("data-row", first.solution)
    phone.press(phone.button("Try again"))
    phone.play(first.solution)
    phone.press(link(phone, "Next puzzle"))
    phone.play(make_puzzle("hard", 5).solution)
    expect(heading(phone)).to_have_text("Solved: you go out!")
    phone.press(link(phone, "Back to the puzzles"))
    expect(panel(phone, "made")).to_contain_text("solved at the first try: 1 of 2.")


@pytest.mark.parametrize("question", ["discard", "take", "open"])
def test_a_question_is_failed_and_then_answered_with_its_reason(backend, question):
    phone = backend.phone().visit("/learn")
    phone.store(choice={"preset": "kalooki-40", "opening": 30}, puzzles={"seed": 0})
    phone.visit(f"/puzzles/{question}-0")
    expect(phone.zone("prompt")).to_contain_text("?", timeout=SLOW)
    phone.press(phone.button("Solution"))
    solution = phone.page.locator("[data-row]").get_attribute("data-row")
    reason = phone.page.locator("[data-why]").inner_text()
    phone.press(phone.button("Try again"))
    if solution != "draw" and (question != "open" or "meld" in solution):
        other = next(card for card in phone.hand() if not solution.endswith(card))
        phone.play("draw" if question == "take" else f"discard {other}")
        expect(heading(phone)).to_have_text("Not yet")
        phone.press(phone.button("Try again"))
    phone.play(solution)
    expect(heading(phone)).to_have_text("The best move!")
    assert phone.page.locator("[data-why]").inner_text() == reason != ""
    phone.visit("/puzzles").press(phone.page.locator("[role=group] button").first)
    tried = "solved at the first try: 0 of 1."
    assert (tried in panel(phone, "made").inner_text()) == (question == "discard")


def test_a_position_that_is_due_is_the_one_thing_to_do(backend):
    me = blundered_deal(backend)
    turn = reviewed(me, deal=1, seat=0)["lessons"][0]["turns"][0]
    solution = me.ask("try_turn", deal=1, turn=turn, moves=[]).json()["solution"]["turn"]
    phone = backend.phone().sit(me).visit("/puzzles")
    expect(panel(phone, "own")).to_contain_text("Nothing for now", timeout=SLOW)
    due = {f"{me.table}-1-{turn}": {"streak": 1, "due": 0}}
    phone.store(positions=due).visit("/learn").press(phone.link("Puzzles"))
    expect(phone.page.locator("main .primary")).to_have_text("Find the better move")
    phone.press(phone.page.locator("main .primary"))
    expect(phone.page.locator("[data-terms]")).to_contain_text("your own game", timeout=SLOW)
    try_turn(phone, solution)
    phone.press(link(phone, "Back to the puzzles"))
    expect(panel(phone, "own")).to_contain_text("Learnt so far: 1.")


def test_my_worst_positions_come_back_until_they_are_learnt(site, phones):
    me, phone, start = blundered_deal(site), phones(), time.time()
    page, own = phone.sit(me).page, panel(phone, "own")

    def on_day(day):
        page.clock.set_system_time(start + day * DAY)
        phone.visit("/puzzles")

    def answer(rightly):
        expect(phone.zone("hand")).to_be_visible()
        turn = int(page.url.split("-")[-1])
        if rightly:
            start = me.ask("try_turn", deal=1, turn=turn, moves=[]).json()
            try_turn(phone, start["solution"]["turn"])
            expect(page.locator("[data-comparison=good]")).to_be_visible()
        else:
            phone.press(phone.button("Solution"))
        phone.press(link(phone, "Next puzzle"))

    def sitting(day, *answers):
        on_day(day)
        expect(own).to_contain_text(["One position is", "2 positions are"][len(answers) - 1])
        phone.press(page.locator("main .primary"))
        for rightly in answers:
            answer(rightly)
        expect(page.locator("[data-terms]")).to_have_text("Which card to discard?")

    on_day(0)
    expect(own).to_contain_text("Nothing for now. The next one comes back in 2", timeout=SLOW)
    sitting(1, True, False)
    sitting(2, True)
    on_day(3)
    expect(own).to_contain_text("Nothing for now")
    sitting(6, True, True)
    on_day(99)
    expect(own).to_contain_text("Learnt so far: 2.")
    expect(own.get_by_role("link")).to_have_count(0)


def test_a_position_whose_table_is_gone_makes_way(site, phones):
    phone = phones().sit(blundered_deal(site))
    page, own = phone.page, panel(phone, "own")
    page.clock.set_system_time(time.time() + DAY)
    phone.visit("/puzzles")
    expect(own).to_contain_text("2 positions are", timeout=SLOW)
    phone.expected += ["404"]
    gone = {"table": "a" * 16, "deal": 1, "turn": 1, "moves": []}
    page.route("**/ui/try_turn", lambda route: route.continue_(post_data=gone))
    phone.press(own.get_by_role("link"))
    expect(page.get_by_role("alert")).to_contain_text("That game is no longer here")
    phone.press(link(phone, "Next puzzle"))
    expect(page.locator("[data-terms]")).to_have_text("Which card to discard?")
    phone.visit("/puzzles")
    expect(own).to_contain_text("come back here a day after the game")


@pytest.mark.parametrize(
    "damage", ["x", [1], {"grade": 1, "seed": "7", "tallies": {"easy": {"solved": 9, "tried": -1}}}]
)
def test_damaged_storage_starts_the_puzzles_anew(phones, damage):
    phone = phones().visit("/learn")
    phone.store(**dict.fromkeys(["puzzles", "positions", "positions-gone"], damage))
    phone.visit("/puzzles").press(phone.page.locator("main .primary"))
    phone.press(phone.button("Solution"))
    phone.press(link(phone, "Back to the puzzles"))
    expect(panel(phone, "made")).to_contain_text("solved at the first try: 0 of 1.")


@pytest.mark.parametrize("name", ["cruel-1", "easy-x", "easy-12345678901"])
def test_a_name_that_is_no_puzzles(phones, name):
    expect(phones().visit(f"/puzzles/{name}").page.locator("main")).to_contain_text("nothing at")
