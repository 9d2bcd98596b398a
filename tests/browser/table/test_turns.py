"""Building turns from prepared deals."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.gestures import Dragging, FingerDragging, Typing
from tests.support.browser.phones import Phone
from tests.support.games.deals import prepared_pack

EVERY_WAY = pytest.mark.parametrize("kind", [Phone, Dragging, FingerDragging, Typing])
FRIEND = "Qc Qh Joker 5h Joker 7h Ac Ad As 2c 3d 4s 9c"
FRIEND_OPENS = "meld Qc-Qh-Joker=Q; meld 5h-Joker=6h-7h; meld Ac-Ad-As; discard 2c"


def after_friend_opens(site, hand, stock="2d 8d 3s 10s"):
    me, friend = site.start("human", pack=prepared_pack([hand, FRIEND], "2h", stock), first=1)
    friend.move("draw", FRIEND_OPENS)
    return me, friend


@EVERY_WAY
def test_opening_both_swaps_a_jokers_meaning_and_going_out(backend, kind):
    me, friend = after_friend_opens(backend, "Kc Kd Kh Ks Qd Qs 6h 8c 9c 4d 4h 8h Jd")
    phone = backend.phone(kind).sit(me)

    phone.play("take")
    expect(phone.zone("prompt")).to_contain_text("Lay a meld, since you took the discard")
    assert "2c" in phone.hand()
    phone.press(phone.button("Undo"))
    expect(phone.zone("discard")).to_have_attribute("data-top", "2c")
    assert len(phone.hand()) == 13

    phone.play("draw; meld Kh Kc Kd")
    expect(phone.page.locator("[data-opening]")).to_have_text("54 points in melds")
    expect(phone.zone("prompt")).to_contain_text("To open you need 10 more points")
    phone.play("add Ks to 4")
    expect(phone.zone("prompt")).not_to_contain_text("To open you need")
    phone.play("swap Qd Qs in 1")
    expect(phone.zone("prompt")).to_contain_text("Play the joker")
    phone.lay(["9c", "Joker", "8c"])
    expect(phone.page.locator("[data-way]")).to_have_count(2)
    phone.press(phone.page.locator("[data-way='Joker=7c-8c-9c']"))
    phone.play("discard Jd")
    assert me.state()["view"]["history"][-1]["turn"] == (
        "draw; meld Kc-Kd-Kh-Ks; swap Qd Qs in 1; meld Joker=7c-8c-9c; discard Jd"
    )

    friend.move("draw", "discard 3s")
    expect(phone.zone("prompt")).to_contain_text("Your turn")
    phone.play("draw; swap 6h in 2; meld 4d 4h Joker; add 8h to 2; discard 10s")
    friend.move("draw", "discard 9c")
    assert me.state()["view"]["hand"] == ["8d"]


@EVERY_WAY
def test_going_kalooki(backend, kind):
    me, _ = after_friend_opens(backend, "Kc Kd Kh 9d 10d Jd 3c 4c 5c 8h 9h 10h Ah")
    phone = backend.phone(kind).sit(me)
    phone.play("take; meld Kc Kd Kh; meld 2c 3c 4c; meld 9d 10d Jd; add 5c to 5; add 8h to 2")
    phone.play("add 9h to 2; add Ah to 3; discard 10h")
    expect(phone.zone("result")).to_contain_text("Kalooki! You win the deal!")
    expect(phone.zone("result")).to_contain_text("18 + 25 (Kalooki) = 43")


@EVERY_WAY
def test_a_locked_set_then_going_out(backend, kind):
    me, friend = after_friend_opens(
        backend, "Kc Kd Kh Ks Qd Qs 8h 9h 10h Jh 3c 4c 5c", "2d 8d 3s Ah"
    )
    phone = backend.phone(kind).sit(me)
    phone.play("draw; meld Kc Kd Kh Ks; add Qd to 1")
    expect(phone.meld(1)).to_have_accessible_name(
        "Meld 1: queen of clubs, queen of diamonds, queen of hearts, joker as queen;"
        " laid by Bartek; the joker is locked; changed since your turn"
    )
    phone.put(["3c"], 1)
    expect(phone.page.get_by_role("alert")).to_contain_text("full")
    phone.reload()
    expect(phone.meld(4)).to_have_attribute("data-meld", "Kc-Kd-Kh-Ks")
    phone.play("meld 3c 4c 5c; meld 8h 9h 10h Jh; discard Qs")
    friend.move("draw", "discard 3s")
    expect(phone.zone("prompt")).to_contain_text("Your turn")
    phone.take()
    expect(phone.page.get_by_role("alert")).to_contain_text("With one or two cards")
    phone.play("draw; add Ah to 3; discard 8d")
    expect(phone.zone("result")).to_contain_text("You win the deal!")


def test_refusals_say_why_and_lose_nothing(backend):
    me, _ = after_friend_opens(backend, "Kc Kd Kh 8h 4h 2s 9s Js 3c 6c 10c 5d 7d")
    phone = backend.phone().sit(me)
    alert = phone.page.get_by_role("alert")
    phone.press(phone.button("Meld"))
    expect(alert).to_contain_text("First draw")
    phone.play("draw; meld 2s 9s Js")
    expect(alert).to_contain_text("must follow one another")
    assert len(phone.hand()) == 14
    phone.card("2s", chosen=True).press("Escape")
    phone.play("meld Kc Kd Kh; discard 2s")
    expect(alert).to_have_text("These melds make 30 points; opening needs 40.")
    assert me.state()["view"]["phase"] == "play"


def test_melds_light_up_and_risky_discards_ask(backend):
    me, _ = after_friend_opens(backend, "Kc Kd Kh Ks 8h 9h Ah 2s 9s Js 3c 6c 10c")
    phone = backend.phone().sit(me)
    phone.play("draw; meld Kc Kd Kh Ks")
    lit = phone.zone("table").locator(".lit")
    phone.choose("9h")
    expect(lit).to_have_count(0)
    phone.choose("8h")
    expect(lit).to_have_attribute("data-meld", "5h-Joker=6h-7h")
    phone.press(phone.meld(2))
    expect(phone.meld(2)).to_have_attribute("data-meld", "5h-Joker=6h-7h-8h-9h")
    phone.settle()
    phone.throw("Ah")
    phone.press(phone.button("Keep it"))
    assert "Ah" in phone.hand()
    assert me.state()["view"]["phase"] == "play"


def test_a_card_that_fits_two_places_goes_where_i_say(backend):
    hands = ["Kc Kd Kh Ks Joker 2s 9s Js 3c 6c 10c 2d 4d", "8h 9h 10h Qc Qd Qs"]
    me, friend = backend.start("human", pack=prepared_pack(hands, "2h", "3s 8d"), first=1)
    friend.move("draw", "meld 8h-9h-10h; meld Qc-Qd-Qs; discard 3s")
    phone = backend.phone().sit(me)
    phone.play("draw; meld Kc Kd Kh Ks; add Joker=7h to 1")
    assert phone.table()[0] == "Joker=7h-8h-9h-10h"


def test_my_own_order_survives_draws_and_reloads(backend):
    hand = "2c 3c 4c 5d 6d 7d 8s 9s 10s Jh Qh Kh Ah"
    me, friend = backend.start("human", pack=prepared_pack([hand, ""], "2h", "3s 2d"), first=1)
    phone = backend.phone(Dragging, sort="suit").sit(me)
    assert phone.hand() == hand.split()
    phone.drag(phone.card("Ah"), phone.card("2c"))
    phone.card("3c").press("Shift+ArrowRight")
    mine = ["Ah", "2c", "4c", "3c", "5d", "6d", "7d", "8s", "9s", "10s", "Jh", "Qh", "Kh"]
    assert phone.hand() == mine
    friend.move("draw", "discard 3s")
    expect(phone.zone("prompt")).to_contain_text("Your turn")
    phone.play("draw")
    phone.reload()
    expect(phone.card("2d")).to_have_accessible_name("2 of diamonds, new")
    assert phone.hand() == [*mine, "2d"]
    phone.press(phone.button("Sort"))
    phone.press(phone.button("By rank"))
    assert phone.hand()[:3] == ["2c", "2d", "3c"]


def test_taps_show_before_the_server_answers(site, phones):
    me, _ = after_friend_opens(site, "Kc Kd Kh Ks 8h")
    phone = phones().sit(me)
    held = []
    # The socket swallows moves, as a dead one would, so they are sent again as requests.
    phone.page.evaluate("""() => {
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {
            if (!text.includes('"move"')) send.call(this, text);
        };
    }""")
    phone.page.route("**/ui/**", lambda route: held.append(route))

    def release():
        while phone.page.locator("main[aria-busy=true]").count():
            phone.page.wait_for_timeout(20)
            while held:
                held.pop().continue_()

    phone.draw()
    expect(phone.page.locator("[data-drawing]")).to_be_visible()
    release()
    phone.lay(["Kc", "Kd", "Kh", "Ks"])
    phone.put(["8h"], 2)
    assert len(phone.hand()) == 9
    assert [meld.count("-") for meld in phone.table()] == [2, 3, 2, 3]
    release()
    assert phone.table()[1] == "5h-Joker=6h-7h-8h"


def test_others_turns_are_shown_step_by_step(backend):
    me, friend = backend.start("human", pack=prepared_pack(["", FRIEND], "2h"), first=1)
    phone = backend.phone(speed="fast", pace=1).sit(me)
    phone.page.evaluate("""() => {
        window.seen = new Set();
        window.watching = new MutationObserver(() => {
            seen.add(document.querySelectorAll("[data-meld]").length);
            if (document.querySelector(".flying")) seen.add("flying");
        });
        watching.observe(document.body, { childList: true, subtree: true });
    }""")
    friend.move("draw", FRIEND_OPENS)
    expect(phone.zone("prompt")).to_contain_text("Your turn")
    assert set(phone.page.evaluate("watching.disconnect(), [...seen]")) == {0, 1, 2, 3, "flying"}
    expect(phone.page.locator("[data-announcement]")).to_contain_text("discards 2 of clubs")
    assert "Your turn" in phone.page.title()
