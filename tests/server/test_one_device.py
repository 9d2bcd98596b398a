"""A table whose people share a device."""

import pytest

from tests.support.browser.scenes import on_one_device
from tests.support.server.clubs import GOING_OUT, WINNING_HAND
from tests.support.server.servers import Seat, finish


def test_each_token_opens_one_hand_here_and_at_the_rematch(server):
    ala, bartek = on_one_device(server, [WINNING_HAND, "", ""], ["human", "easy", "human"], "5d")
    views = [person.state()["view"] for person in (ala, bartek)]
    assert [view["seat"] for view in views] == [0, 2]
    assert sorted(views[0]["hand"]) == sorted(WINNING_HAND.split()) != sorted(views[1]["hand"])
    assert ala.ask("invitation").json()["code"] is None
    ala.move("draw", GOING_OUT)
    again = ala.ask("rematch").json()["state"]["rematch"]
    assert Seat(server, again, ala.token).post("ready", cut="cut").json()["status"] == "playing"
    state = Seat(server, again, bartek.token).page()["state"]
    assert (state["one_device"], state["seat"], len(state["view"]["hand"])) == (True, 2, 13)


def test_the_first_seat_deals_for_the_others_once_it_is_out(server):
    hands = [
        "Joker Joker Ac Ac Ad Ad Ah Ah As As Qc Qc Qd",
        WINNING_HAND,
        "2d 2d 2h 2h 2s 2s 3d 3d 3h 3h 3s 3s 4d",
    ]
    people = on_one_device(server, hands, ["human"] * 3, "5d", first=1, limit=100)
    assert people[1].move("draw", GOING_OUT)["score"]["out"] == [0]
    assert people[0].post("ready", cut="cut").json()["status"] == "playing"
    assert finish(people)["score"]["places"][0] == 3


def test_no_seat_leaves_the_device(server):
    ala, bartek = on_one_device(server, ["", ""])
    asked = [
        bartek.ask("stand_in", seat=0),
        ala.ask("add_computer", level="easy"),
        server.person().at(ala.table).ask("claim_seat", seat=0),
        ala.ask("vacate", seat=1),
    ]
    assert [answer.json()["error"] for answer in asked] == ["one-device"] * 4
    assert not ala.ask("leave").json()["state"]["seats"][0]["stand_in"]


@pytest.mark.parametrize(
    ("friends", "seats", "cause"),
    [
        ([], ["human", "human"], "one name for each person"),
        (["Ola"], ["human", "easy"], "one name for each person"),
        ([" "], ["human", "human"], "a name has 1 to"),
        (["Ola"], ["easy", "human", "human"], "the first seat"),
    ],
)
def test_bad_seating_is_named(server, friends, seats, cause):
    answer = server.ask("create_on_one_device", name="Ala", friends=friends, seats=seats)
    assert (answer.status_code, cause in answer.json()["message"]) == (422, True)


def test_one_person_alone_gets_an_ordinary_table(server):
    (ala,) = on_one_device(server, ["", ""], ["human", "easy"])
    assert not ala.page()["state"]["one_device"]
