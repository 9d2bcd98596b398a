"""The card table: its seats, a hand that arranges itself, and the end of a deal."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.gestures import Dragging
from tests.support.browser.phones import middle
from tests.support.browser.scenes import late_table, my_turn
from tests.support.games.deals import prepared_pack
from tests.support.server.clubs import GOING_OUT, WINNING_HAND, won_at_once

ACES = "Ac Ad Ah 5s 6s 9d 9c Qh Kh 2c 3d 7h Js"
GROUPS = """all => all.map(group => group.dataset.group + ": "
    + [...group.querySelectorAll("[data-card]")].map(card => card.dataset.card).join(" "))"""


def groups(phone):
    phone.settle()
    return phone.zone("hand").locator("[data-group]").evaluate_all(GROUPS)


def test_a_hand_arranges_itself_and_opens_in_four_taps(backend):
    me, _ = my_turn(backend, ACES, stock="7s")
    phone = backend.phone().sit(me)
    assert groups(phone) == [
        *("meld: Ac Ad Ah", "pair: Qh Kh", "pair: 9c 9d", "pair: 5s 6s", "loose: 2c 3d 7h Js")
    ]
    expect(phone.page.locator("[data-opening]")).to_have_text("33 of 40 to open")
    expect(phone.action("lay-all")).to_have_count(0)
    phone.draw()
    expect(phone.card("7s")).to_have_accessible_name("7 of spades, new")
    assert groups(phone)[:2] == ["meld: Ac Ad Ah", "meld: 5s 6s 7s"]
    phone.press(phone.action("lay-all"))
    phone.throw("2c")
    phone.until(lambda: me.state()["view"]["history"])
    assert me.state()["view"]["table"] == ["Ac-Ad-Ah", "5s-6s-7s"]


def test_one_tap_lays_a_group_and_any_cards_that_split_into_melds_are_laid(backend):
    phone = backend.phone().sit(my_turn(backend, WINNING_HAND, stock="5d")[0])
    phone.play("draw")
    phone.press(phone.action("lay").first)
    phone.settle()
    assert phone.table() == ["Kc-Kd-Kh-Ks"]
    phone.lay(["2c", "6h", "3c", "7h", "4c", "8h"])
    phone.settle()
    assert phone.table()[1:] == ["6h-7h-8h", "2c-3c-4c"]
    phone.press(phone.button("Undo"))
    assert phone.table() == ["Kc-Kd-Kh-Ks"]


def test_my_own_order_and_gaps_stay_and_my_own_melds_count(backend):
    me, _ = my_turn(backend, ACES, stock="Jh")
    phone = backend.phone(Dragging, size=(1024, 768)).sit(me)
    phone.drag(phone.card("Js"), phone.gap(0))
    phone.play("draw")
    assert groups(phone)[0::6] == ["loose: Js", "loose: Jh"]
    phone.drag(phone.card("Jh"), phone.card("Qh"))
    mine = groups(phone)
    assert mine[:3] == ["loose: Js", "meld: Ac Ad Ah", "meld: Jh Qh Kh"]
    expect(phone.page.locator("[data-opening]")).to_have_text("63 points in melds")
    expect(phone.reload().zone("hand")).to_be_visible()
    assert groups(phone) == mine
    phone.drag(phone.card("Js"), phone.card("Ah"))
    assert groups(phone)[:3] == ["meld: Ac Ad Ah", "loose: Js", "meld: Jh Qh Kh"]
    phone.press(phone.action("lay-all"))
    phone.settle()
    assert phone.table() == ["Ac-Ad-Ah", "Jh-Qh-Kh"]


def test_one_setting_turns_the_help_off_and_a_puzzle_never_has_it(site, phones):
    phone = phones(arrangeHand=False).sit(my_turn(site, WINNING_HAND, stock="5d")[0])
    phone.play("draw")
    puzzle = phones().visit("/puzzles/easy-4")
    expect(puzzle.zone("hand")).to_be_visible(timeout=120_000)
    for each in (phone, puzzle):
        assert [group[:5] for group in groups(each)] == ["loose"]
        expect(each.page.locator("[data-action^=lay]")).to_have_count(0)


def test_a_seat_shows_its_last_turn_until_i_have_moved_and_what_it_took(site, phones):
    pack = prepared_pack([ACES, WINNING_HAND], "4d", "8d")
    me, bartek = site.start("human", pack=pack, first=1)
    bartek.move("take; meld Kc-Kd-Kh-Ks; discard 2c")
    phone = phones().sit(me)
    last = phone.zone("seat").locator("[data-zone=last-turn]")
    phone.play("draw")
    expect(last).to_have_text("took 4, laid 4 cards, threw 2")
    expect(phone.meld(1).locator("[data-owner=Bartek]")).to_be_visible()
    phone.play("discard 8d")
    expect(last).to_have_text("")
    phone.press(phone.zone("seat"))
    expect(phone.page.locator("[data-known] [role=img]")).to_have_accessible_name("4 of diamonds")


def test_two_cards_dragged_one_by_one_free_a_joker(backend):
    hands = ["Kc Kd Kh Ks 3c 3d 8h 9h", "3h 3s Joker Ac Ad Ah"]
    me, friend = backend.start("human", pack=prepared_pack(hands, "Qs", "2s 2d"), first=1)
    friend.move("draw", "meld 3h-3s-Joker=3; meld Ac-Ad-Ah; discard 2s")
    phone = backend.phone(Dragging).sit(me)
    phone.play("draw")
    phone.lay(["Kc", "Kd", "Kh"])
    phone.choose("Ks")
    phone.settle()
    assert phone.table()[2:] == ["Kc-Kd-Kh-Ks"]
    phone.play("add 3c to 1; add 3d to 1")
    assert (phone.table()[0], "Joker" in phone.hand()) == ("3c-3d-3h-3s", True)


def test_a_refused_drag_leaves_nothing_chosen(site, phones):
    phone = phones(Dragging).sit(my_turn(site, ACES, stock="8d")[0])
    phone.play("draw")
    phone.lay(["2c", "3d", "7h"])
    expect(phone.zone("prompt").get_by_role("alert")).to_be_visible()
    expect(phone.page.locator("[data-card][aria-pressed=true], [data-tray]")).to_have_count(0)


def test_a_take_that_no_turn_can_finish_is_refused_at_once(backend):
    phone = backend.phone().sit(my_turn(backend, ACES, "4d")[0])
    phone.play("take")
    expect(phone.zone("prompt")).to_contain_text("only if you open this turn")
    assert len(phone.hand()) == 13


@pytest.mark.parametrize("size", [(640, 280), (360, 640)])
def test_no_control_lies_over_another(site, phones, size):
    phone = phones(size=size, language="pl").sit(late_table(site, players=5))
    for control in phone.page.locator("main button").all():
        covering = "(me, [x, y]) => me.contains(document.elementFromPoint(x, y))"
        assert control.evaluate(covering, middle(control)), control.inner_text()


def test_the_clock_is_in_sight_from_its_start_however_slowly_turns_are_shown(site, phones):
    me = site.create(*["easy"] * 4, clock=300)
    site.packs[me.table] = [(prepared_pack([""] * 5, "Qs"), 1)]
    phone = phones(speed="slow").sit(me)
    expect(phone.page.get_by_role("timer")).to_be_visible()
    # Their eight steps would take eleven seconds.
    expect(phone.zone("prompt")).to_contain_text("Your turn", timeout=8000)


def test_instructions_recede(site, phones):
    me, _ = my_turn(site, ACES)
    phone = phones().sit(me)
    expect(phone.zone("prompt")).to_contain_text("Draw, or take the discard")
    phone.store(**{"turns-played": 15}).reload()
    expect(phone.zone("prompt").locator("p")).to_have_text("Your turn")


def test_a_lost_match_is_not_headed_as_a_win(site, phones):
    me, bartek = site.start("human", pack=won_at_once(1, 2)[0], first=1, deals=2)
    low = "2d 2d 2h 2h 2s 2s 3d 3d 3h 3h 3s 3s 4d"
    site.packs[me.table].append((prepared_pack([WINNING_HAND, low], "Qs", "5d"), 0))
    bartek.move("draw", GOING_OUT)
    phone = phones().sit(me)
    expect(phone.page.locator("[data-terms]")).to_have_text("Deal 1 of 2")
    bartek.post("ready", cut="cut")
    phone.press(phone.button("Next deal"))
    phone.play(f"draw; {GOING_OUT}")
    expect(phone.page.locator("h2")).to_have_text("Bartek wins the match")
    expect(phone.zone("result")).to_contain_text("You won the last deal.")
    expect(phone.zone("result").locator(".primary")).to_have_count(1)


@pytest.mark.parametrize(("motion", "confetti"), [("no-preference", 1), ("reduce", 0)])
def test_a_win_is_celebrated_unless_motion_is_unwanted_and_a_tap_ends_that(
    site, phones, motion, confetti
):
    (me,) = site.start("easy", pack=won_at_once(0, 2)[0])
    me.move("draw", GOING_OUT)
    phone = phones(speed="normal", pace=0, options={"reduced_motion": motion}).sit(me)
    points, total = phone.page.locator(".points"), me.state()["score"]["totals"][1]
    expect(phone.page.locator("[data-confetti]")).to_have_count(confetti)
    expect(points).to_have_text(f"{0 if confetti else total} points")
    phone.stray_tap(phone.page.locator("h2"))
    expect(points).to_have_text(f"{total} points")


def test_sound_is_on_at_first_and_one_tap_mutes_it(site, phones):
    phone = phones(sound=None)
    phone.page.add_init_script("""
        window.heard = 0;
        AudioScheduledSourceNode.prototype.stop = () => heard++;
        navigator.vibrate = () => window.buzzed = true;""")
    me, friend = my_turn(site, ACES, stock="8d")
    phone.sit(me).choose("2c")
    phone.play("draw")
    phone.press(phone.action("discard"))
    phone.until(lambda: me.state()["view"]["history"])
    friend.pass_turn()
    phone.page.wait_for_function("() => heard > 0 && window.buzzed")
    phone.press(phone.action("mute"))
    before = phone.page.evaluate("heard")
    phone.play("draw")
    assert phone.page.evaluate("heard") == before


def test_three_wins_in_a_row_bring_an_offer_of_the_next_level(site, phones):
    ala = site.person()
    for _ in range(3):
        me = ala.create("normal")
        site.packs[me.table] = [won_at_once(0, 2)]
        me.post("ready", cut="cut")
        me.move("draw", GOING_OUT)
    phone = phones(person=ala).sit(me)
    phone.press(phone.page.locator("[data-next-level=strong] button"))
    expect(phone.zone("seat")).to_contain_text("Wolf")


def test_the_chooser_loses_nothing_that_was_typed(phones):
    phone = phones().visit().store(choice={"preset": "british", "opening": 30, "deals": 7})
    page, shown = phone.visit("/choose").page, phone.page.locator("[data-chosen]")
    phone.press(page.locator("[name=game]:checked"))
    page.get_by_label("Number of deals").press("End")
    page.keyboard.press("Backspace")
    page.keyboard.type("120")
    expect(phone.visit() and shown).to_contain_text("7 deals · Opening 30")
    phone.visit("/choose").press(page.locator("summary"))
    page.get_by_label("A name for them").fill("Grandma’s")
    phone.press(phone.button("Done"))
    expect(shown).to_contain_text("Grandma’s")
    phone.press(phone.action("play"))
    expect(page.locator("[data-terms]")).to_have_text("Grandma’s · Deal 1 of 7")


def test_the_rules_page_reads_a_question_as_it_is_asked(phones):
    page = phones().visit("/rules").page
    field, verdict = page.get_by_role("textbox"), page.locator("[data-verdict]")
    for typed, answer in [
        ("5-7 kier", "A run, 18 points"),
        ("Qh joker joker joker", "only 2 jokers"),
        ("5h, 6h, 7h, 8h?", "A run, 26 points"),
    ]:
        field.fill(typed)
        expect(verdict).to_contain_text(answer)
    assert verdict.bounding_box()["y"] - field.bounding_box()["y"] < 70


def test_the_hand_is_not_arranged_from_under_a_finger(site, phones):
    phone = phones().sit(my_turn(site, ACES, stock="7s")[0])
    page, held = phone.page, []
    page.route("**/ui/arrange", lambda route: held.append(route))
    phone.draw()
    phone.until(lambda: held and "7s" in phone.hand())
    phone.rest()
    phone.stop_the_clock()
    page.mouse.move(*middle(phone.card("7s")))
    page.mouse.down()
    with page.expect_request_finished():
        page.unroute("**/ui/arrange")
    # Time enough for an answer that was not held back to move the card.
    page.wait_for_timeout(200)
    page.mouse.up()
    assert any(group == "meld: 5s 6s 7s" for group in groups(phone))
    expect(phone.card("7s", chosen=True)).to_be_visible()
