"""A tap that lands on what has just appeared does nothing."""

from playwright.sync_api import expect

from tests.support.browser.past_games import DAY, past_match, stored_on
from tests.support.browser.scenes import my_turn
from tests.support.games.deals import prepared_pack


def test_a_double_tap_on_the_last_discard_leaves_the_result_on_screen(backend):
    hand = "Kc Kd Kh Ks 2c 3c 4c 6h 7h 8h 9s 10s Js"
    (me,) = backend.start("easy", pack=prepared_pack([hand, ""], "Qs", "5d"))
    phone = backend.phone().sit(me)
    phone.play("draw; meld Kc Kd Kh Ks; meld 2c 3c 4c; meld 6h 7h 8h; meld 9s 10s Js")
    phone.choose("5d")
    with phone.in_one_moment():
        phone.stray_tap(phone.button("Discard"))
        phone.stray_tap(phone.button("Play again"))
    expect(phone.zone("result")).to_contain_text("Kalooki! You win the deal!")
    assert me.page()["state"]["rematch"] is None
    phone.stray_tap(phone.button("Play again"))
    expect(phone.zone("hand")).to_be_visible()


def test_a_tap_on_the_stock_during_the_others_turns_only_skips_them(site, phones):
    me, friend = my_turn(site, "", stock="2d 9c", first=1)
    phone = phones(speed="slow").sit(me)
    phone.stop_the_clock()
    friend.pass_turn()
    expect(phone.page.locator("main[data-move='2']")).to_be_visible()
    expect(phone.zone("discard")).to_have_attribute("data-top", "2h")
    with phone.in_one_moment():
        for _ in range(2):
            phone.stray_tap(phone.zone("stock"))
            expect(phone.zone("discard")).to_have_attribute("data-top", "2d")
    phone.settle()
    assert me.state()["view"]["phase"] == "draw"
    phone.play("draw")
    assert "9c" in phone.hand()


def test_a_double_tap_in_a_dialog_does_not_reach_the_table(backend):
    me, _ = my_turn(backend, "")
    phone = backend.phone().sit(me)
    phone.press(phone.button("Sort"))
    with phone.in_one_moment():
        phone.stray_tap(phone.button("By rank"))
        expect(phone.page.get_by_role("dialog")).to_have_count(0)
        phone.stray_tap(phone.zone("stock"))
    phone.settle()
    assert me.state()["view"]["phase"] == "draw"


def test_a_double_tap_on_a_button_does_not_close_its_dialog(backend):
    phone = backend.phone().sit(my_turn(backend, "")[0])
    with phone.in_one_moment():
        for _ in range(2):
            phone.stray_tap(phone.page.locator("[data-action=menu]"))
    expect(phone.page.get_by_role("dialog")).to_be_visible()


def test_a_double_tap_on_older_games_loses_none(site, phones):
    held = stored_on(site, [past_match("easy", ago=DAY - 60 * number) for number in range(32)])
    phone = phones().visit().store(seats=held)
    games, older = phone.visit("/games").page.locator("[data-games] a"), phone.button("Older games")
    expect(games).to_have_count(15)
    older.evaluate("button => { button.click(); button.click() }")
    expect(games).to_have_count(30)
    phone.press(older)
    expect(games).to_have_count(32)
    links = games.evaluate_all("all => all.map(link => link.pathname)")
    assert links == [f"/t/{seat['table']}/result" for seat in held]
