"""The host's powers, absent players, hints and practice."""

import re
import time
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosed

from kalooki.records import Participant, read_record, write_record
from kalooki.server import page_models
from tests.server.test_api import PACK, code_of
from tests.support.cases import DATA
from tests.support.deals import prepared_pack
from tests.support.servers import Seat, finish, hear, until


def go_away(seat):
    with seat.socket() as socket:
        hear(socket, bool)


def test_the_host_frees_seats_until_the_first_deal(server):
    host = server.create("human")
    guest = server.join(host.table)
    assert code_of(guest.act("vacate", seat=0, player="easy")) == (403, "host-only")
    with guest.socket() as socket:
        hear(socket, bool)
        host.act("vacate", seat=1, player="human")
        with pytest.raises(ConnectionClosed, match="4401"):
            hear(socket, lambda message: False)
    assert guest.get().status_code == 401
    host.post("ready", cut="")
    host.act("vacate", seat=1, player="easy")
    until(lambda: host.state()["status"] == "playing")
    assert code_of(host.act("vacate", seat=1, player="human")) == (409, "started")


def test_a_new_link_only_for_a_seat_that_is_away(server):
    host, guest = server.start("human")
    with guest.socket() as socket:
        hear(socket, bool)
        assert code_of(host.post("links", "ui", seat=1)) == (409, "connected")
    until(lambda: not host.page()["live"]["connected"][1])
    token = host.post("links", "ui", seat=1).json()["url"].split("#token=")[1]
    assert guest.get().status_code == 401
    assert Seat(server, host.table, token).state()["view"]["seat"] == 1
    assert token not in host.get(under="ui").text


def test_the_short_code_as_typed(server):
    host = server.create("human")
    invitation = host.get("/invitation", "ui").json()
    assert not invitation["table"]["reachable"]
    typed = f" {invitation['code'][:3]}-{invitation['code'][3:].lower()} "
    assert server.http.post("/ui/codes", json={"code": typed}).json() == {"table": host.table}


def test_the_clock_keeps_jokers_and_stops_for_an_empty_table(server):
    hand = "2c 3c 4c 5c 6c 7c 8c 9c 10c Jc Qc Kc Ac"
    people = server.start("human", pack=prepared_pack([hand, ""], "9s", "Joker"), clock=1)
    for person in people:
        go_away(person)
    spectator = Seat(server, people[0].table)
    until(lambda: spectator.page()["live"]["paused"])
    moves = spectator.state()["next_move"]
    time.sleep(1.6)
    assert spectator.state()["next_move"] == moves
    state = until(lambda: (state := people[1].page()["state"])["marks"] and state)
    assert state["view"]["history"][0]["turn"] == "draw; discard Ac"
    assert state["marks"][0] == {"turn": 0, "by": "clock"}


def test_a_stand_in_needs_time_and_everyones_word(server):
    slow, second, third = server.start("human", "human", pack=prepared_pack(["", "", ""]))
    assert code_of(second.act("vote", seat=2)) == (409, "too-soon")
    until(lambda: second.page()["live"]["waited"] > 1)
    assert second.act("vote", seat=0).json()["state"]["seats"][0]["stand_in"] is False
    assert third.act("vote", seat=0).json()["state"]["seats"][0]["stand_in"] is True
    until(lambda: second.state()["view"]["to_move"] == 1)
    assert slow.act("return").json()["state"]["seats"][0]["stand_in"] is False
    third.act("leave")
    finish([slow, second])
    turns = re.findall(r"(?m)^\d+\. seat.*", slow.get("/record").text)
    assert [turn.endswith(" [stand-in]") for turn in turns[:4]] == [True, False, True, False]


def test_the_server_decides_who_has_hints(server):
    host, guest = server.start("human", pack=PACK, first=1)
    for path in ("/hint", "/melds"):
        assert code_of(guest.get(path, "ui")) == (403, "hints-off")
    assert code_of(guest.act("hints", seat=1, allowed=True)) == (403, "host-only")
    host.act("hints", seat=1, allowed=True)
    assert guest.get("/hint", "ui").json()["nudge"]
    assert host.get("/melds", "ui").status_code == 403
    assert [seat["hints"] for seat in Seat(server, host.table).page()["state"]["seats"]] == [
        False,
        True,
    ]


def test_replay_review_and_practice_come_only_from_finished_deals(server):
    (me,) = server.start("easy")
    again = {"name": "Ala", "seat": 1, "turns": 3, "level": "normal"}
    for answer in (
        me.get("/deals/1", "ui"),
        me.get("/deals/1/reviews/0", "ui"),
        me.post("deals/1/practice", "ui", **again),
    ):
        assert code_of(answer) == (404, "no-such-deal")
    assert read_record(me.get("/record").content).deals == ()
    history = finish([me])["view"]["history"]
    number = len(me.state()["results"])

    replay = page_models.Replay.model_validate(
        me.get(f"/deals/{number}", "ui").json(), extra="forbid"
    )
    assert [turn.turn for turn in replay.turns] == [past["turn"] for past in history]
    review = until(lambda: me.get(f"/deals/{number}/reviews/0", "ui").json()["review"])
    assert [turn["played"] for turn in review["turns"]] == [
        p["turn"] for p in history if p["seat"] == 0
    ]
    assert (
        me.get(f"/deals/{number}/reviews/1", "ui").json()["review"]["result"] == -review["result"]
    )

    practice = Seat(server, **me.post(f"deals/{number}/practice", "ui", **again).json())
    assert practice.state()["view"]["history"][:3] == history[:3]
    assert (
        server.http.post(f"/api/tables/{practice.table}/seats", json={"name": "B"}).status_code
        == 409
    )
    assert len(finish([practice])["results"]) == 1
    assert practice.act("rematch").status_code == 409
    assert len(read_record(practice.get("/record").content).deals) == 1


def test_two_taps_make_one_rematch(server):
    people = server.start("human")
    assert code_of(people[0].act("rematch")) == (409, "unfinished")
    finish(people)
    (table,) = {person.act("rematch").json()["state"]["rematch"] for person in people}
    state = Seat(server, table, people[1].token).page()["state"]
    assert (state["seat"], state["status"], sum(state["earlier"]["wins"])) == (1, "waiting", 1)


def test_a_record_with_hostile_names_opens_as_text(server):
    record = read_record((DATA / "format-1/record.txt").read_bytes())
    seats = (Participant("\ud800\0" + "x" * 99, "cmd:true"), *record.seats[1:])
    answer = server.http.post("/ui/records", content=write_record(replace(record, seats=seats)))
    opened = Seat(server, answer.json()["table"])
    assert opened.get("/deals/2", "ui").json()["seats"][0]["name"] == "x" * 24
    assert opened.state()["status"] == "finished"
