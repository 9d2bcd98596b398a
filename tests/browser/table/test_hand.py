"""My cards stay where I put them."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.browser.gestures import Dragging, FingerDragging
from tests.support.browser.scenes import my_turn

HAND = "2c 3c 4c Kc 5d 9d Kd 6s 10s Jh Qh Kh Kh"


@pytest.fixture
def backend(backend):
    """These hands start in the order of their suits."""
    backend.phone = partial(backend.phone, sort="suit")
    return backend


def reloaded(phone):
    phone.reload()
    expect(phone.zone("hand")).to_be_visible()
    return " ".join(phone.hand())


def test_a_taken_card_keeps_its_place_through_a_reload(backend):
    phone = backend.phone(Dragging).sit(my_turn(backend, HAND, "7s", rules={"take": "free"})[0])
    phone.play("take")
    phone.drag(phone.card("7s"), phone.gap(1))
    assert reloaded(phone) == "2c 7s 3c 4c Kc 5d 9d Kd 6s 10s Jh Qh Kh Kh"


def test_undone_cards_come_back_to_their_places(backend):
    phone = backend.phone(Dragging).sit(my_turn(backend, HAND, stock="Ah")[0])
    phone.play("draw; meld 2c 3c 4c")
    phone.drag(phone.card("Ah"), phone.card("5d"))
    phone.press(phone.button("Undo"))
    assert " ".join(phone.hand()) == "2c 3c 4c Kc Ah 5d 9d Kd 6s 10s Jh Qh Kh Kh"


def test_twins_are_not_confused(backend):
    me, friend = my_turn(backend, HAND, stock="Ah", rules={"opening": 30})
    phone = backend.phone(Dragging).sit(me)
    phone.drag(phone.card("Kh"), phone.card("2c"))
    phone.play("draw; meld Kh Kc Kd")
    assert reloaded(phone) == "2c 3c 4c 5d 9d 6s 10s Jh Qh Kh Ah"
    phone.press(phone.button("Undo"))
    assert " ".join(phone.hand()) == "Kh 2c 3c 4c Kc 5d 9d Kd 6s 10s Jh Qh Kh Ah"
    phone.play("meld Kh Kc Kd; discard 9d")
    friend.pass_turn()
    assert reloaded(phone) == "2c 3c 4c 5d 6s 10s Jh Qh Kh Ah"


def test_sorting_one_game_leaves_the_others_alone(backend):
    first, second = (my_turn(backend, HAND)[0] for _ in range(2))
    phone = backend.phone(Dragging).sit(first)
    phone.drag(phone.card("Qh"), phone.card("2c"))
    mine = phone.hand()
    phone.sit(second)
    for name in ("Sort", "By rank"):
        phone.press(phone.button(name))
    assert phone.hand()[:5] == ["2c", "3c", "4c", "5d", "6s"]
    assert phone.sit(first).hand() == mine


def test_cards_dropped_on_the_felt_can_be_undone_or_dragged_back(backend):
    phone = backend.phone(FingerDragging).sit(my_turn(backend, HAND, stock="Ah")[0])
    tray = phone.page.locator("[data-tray] button")
    phone.play("draw")
    phone.choose("4c", "2c")
    phone.press(phone.button("Undo"))
    expect(tray).to_have_accessible_name("Take back: 4 of clubs")
    phone.drag(tray, phone.card("Kd"))
    expect(tray).to_have_count(0)
    assert phone.hand()[:7] == ["2c", "3c", "Kc", "5d", "9d", "Kd", "4c"]


def test_an_order_and_a_draft_that_the_first_release_stored(site, phones):
    me, _ = my_turn(site, HAND, stock="Ah")
    me.move("draw")
    order = ["Ah#0", "Kh#1", *(f"{card}#0" for card in HAND.split()[:-1])]
    left = ["Ah", "Kh", *HAND.split()[3:-1]]
    draft = {
        "steps": ["meld 2c-3c-4c"],
        "hand": left,
        "table": ["2c-3c-4c"],
        "locked": [False],
        "opened": False,
        "points": 9,
        "needs_meld": False,
        "jokers_owed": 0,
        "debt": "these melds make 9 points; opening needs 40",
        "fitting": [],
        "accepts": {},
    }
    phone = phones(sort="own").visit()
    phone.store(
        seats=[{"table": me.table, "token": me.token}],
        version=None,
        orders={f"{me.table}/0": order},
        drafts={me.table: {"move": 1, "drafts": [draft]}},
    )
    expect(phone.visit(f"/t/{me.table}").zone("hand")).to_be_visible()
    assert (phone.hand(), phone.table()) == (left, ["2c-3c-4c"])
    phone.press(phone.button("Undo"))
    assert phone.hand() == [card.split("#")[0] for card in order]
