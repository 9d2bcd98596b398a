import json
from functools import partial

import pytest

from kalooki import HouseRules
from kalooki.records import read_record
from kalooki.service.answers import Snapshot, State
from tests.support.server.api import PACK, at_once, code_of, shaped
from tests.support.server.servers import Seat, finish, hear, until


def test_a_match_from_invitation_to_record(server):
    host = server.create("human", "easy", deals=2, rules={"opening": 30})
    first = host.state()
    assert (first["status"], first["view"], first["next_move"]) == ("waiting", None, 0)
    assert (
        host.post("ready", cut="mine", commitment=first["commitment"]).json()["status"] == "waiting"
    )
    guest = server.join(host.table)
    assert code_of(server.http.post(f"/api/tables/{host.table}/seats", json={"name": "C"})) == (
        409,
        "full",
    )
    assert code_of(guest.post("ready", cut="x", commitment="0" * 64)) == (409, "stale")
    assert host.post("ready", cut="changed").status_code == 200
    assert guest.post("ready", cut="żółw").json()["status"] == "playing"

    last = finish([host, guest])
    assert shaped(last, State)["view"]["phase"] == "over"
    assert shaped(host.page(), Snapshot)["state"]["match"]["played"] == 2
    totals = [sum(deal) for deal in zip(*(r["penalties"] for r in last["results"]), strict=True)]
    places = [1 + sum(other < total for other in totals) for total in totals]
    assert last["score"] == {"totals": totals, "rebuys": [0] * 3, "out": [], "places": places}
    record = read_record(Seat(server, host.table).get("/record").content)
    assert [deal.result.to_json() for deal in record.deals] == last["results"]
    shuffles = [deal.shuffle for deal in record.recorded]
    assert (shuffles[0].commitment, shuffles[0].cuts) == (first["commitment"], ("mine", "żółw", ""))
    assert len({shuffle.secret for shuffle in shuffles}) == len(shuffles)


def test_five_play_a_preset_with_rebuys(server):
    people = server.start(*["normal"] * 4, rules={"preset": "british"}, limit=40, rebuys=1)
    last = finish(people)
    assert last["view"]["rules"] == HouseRules(take="use-card").to_json()
    assert last["view"]["match"]["played"] == len(last["results"]) - 1
    assert (len(last["score"]["out"]), max(last["score"]["rebuys"])) == (4, 1)
    assert read_record(people[0].get("/record").content).match.rebuys == 1


def test_a_knocked_out_person_watches_the_rest(server):
    people = server.start("normal", "normal", "normal", limit=1)
    last = finish(people, "easy")
    # With a limit of 1, a first loss puts a seat out, and those who lasted longer place higher.
    deals = [result["penalties"] for result in last["results"]]
    lasted = [sum(deal[seat] == 0 for deal in deals) for seat in range(4)]
    order = sorted(range(4), key=lambda seat: (-lasted[seat], last["score"]["totals"][seat]))
    assert sorted(range(4), key=last["score"]["places"].__getitem__) == order
    assert last["score"]["out"] == sorted(order[1:])
    assert order[0] == last["results"][-1]["winner"]
    assert (
        read_record(people[0].get("/record").content).deals[-1].result.to_json()
        == last["results"][-1]
    )


def test_who_may_see_and_move(server):
    me, friend = server.start("human", pack=PACK)
    spectator, stranger = Seat(server, me.table), Seat(server, me.table, "wrong")
    assert (spectator.state()["view"]["seat"], spectator.state()["view"]["hand"]) == (None, [])
    assert (
        code_of(stranger.get())
        == code_of(spectator.post("moves", number=0, move="draw"))
        == (401, "bad-token")
    )
    assert (
        code_of(Seat(server, "nosuch").get())
        == code_of(Seat(server, "%00").get())
        == (404, "no-such-table")
    )
    assert code_of(friend.post("moves", number=0, move="draw")) == (422, "not-your-turn")
    assert code_of(me.post("moves", number=3, move="nonsense")) == (409, "stale")
    assert code_of(me.post("moves", number=0, move="draw; discard 4c")) == (422, "out-of-order")
    me.move("draw")
    before = me.state()
    me.headers["Accept-Language"] = "de, pl;q=0.8"
    refused = me.post("moves", number=1, move="meld Kc Kd Kh; discard 2c").json()
    assert refused["message"] == "te układy dają 30 punktów, a na pierwsze wyłożenie trzeba 40"
    assert me.state() == before


def test_a_repeat_is_applied_once_however_late(server):
    me, friend = server.start("human", pack=PACK)
    draw = partial(me.post, "moves", number=0, move="draw")
    assert {answer.status_code for answer in at_once(*[draw] * 6)} == {200}
    me.move("meld ks kh kd kc; discard 2♣")
    version = friend.move("draw", "discard 3c")["version"]
    for spelling in ("meld ks kh kd kc; discard 2♣", "meld Kc-Kd-Kh-Ks; discard 2c"):
        assert me.post("moves", number=1, move=spelling).json()["version"] == version
    assert code_of(friend.post("moves", number=0, move="draw")) == (409, "stale")
    assert me.state()["next_move"] == 4


def test_races_have_one_winner(server):
    table = server.create("human").table
    sit = partial(server.http.post, f"/api/tables/{table}/seats", json={"name": "Guest"})
    assert sorted(answer.status_code for answer in at_once(*[sit] * 6)) == [201, *[409] * 5]
    me, _ = server.start("human", pack=PACK)
    me.move("draw")
    throws = [partial(me.post, "moves", number=1, move=f"discard K{suit}") for suit in "cdhs"]
    assert sorted(answer.status_code for answer in at_once(*throws)) == [200, 409, 409, 409]


def test_a_move_races_its_time_out(server):
    def race(lateness):
        me, _ = server.start("human", pack=PACK, clock=1 if lateness else 120)
        me.post("moves", number=0, move="draw")  # On a busy machine, even this may be too late.
        until(
            lambda: (seen := me.page())["live"]["turn_time"] >= lateness or seen["state"]["marks"]
        )
        status = me.post("moves", number=1, move="discard 2c").status_code
        return status, me.state()["view"]["history"][0]["turn"]

    outcomes = at_once(*(partial(race, lateness) for lateness in (0, 0.9, 1, 1.1, 1.3, 9)))
    assert set(outcomes) == {(200, "draw; discard 2c"), (409, "draw; discard 4c")}


def test_states_are_pushed(server):
    me, friend = server.start("human", pack=PACK)
    with friend.socket() as socket:
        assert hear(socket, bool)["state"]["seat"] == 1
        me.move("draw")
        assert hear(socket, lambda m: m["state"]["next_move"])["state"]["view"]["hand_sizes"] == [
            14,
            13,
        ]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"name": ""}, "bad-name"),
        ({"name": "x" * 25}, "bad-name"),
        ({"name": "a\x1b[2J"}, "bad-name"),
        ({"name": "a\u202eb"}, "bad-name"),
        ({"name": "\ud800"}, "bad-name"),
        ({"name": "\u3164"}, "bad-name"),
        ({"name": "\u2800 \u2800"}, "bad-name"),
        ({"name": "a" + "\u0323\u0301" * 1200}, "bad-name"),
        ({"seats": ["human", "\ud800"]}, "bad-request"),
        ({"seats": ["human", "cmd:true"]}, "bad-request"),
        ({"seats": ["normal", "human"]}, "bad-seats"),
        ({"seats": ["human"]}, "bad-request"),
        ({"deals": 2, "limit": 100}, "bad-rules"),
        ({"deals": 101}, "bad-request"),
        ({"rules": {"jokers": 7}}, "bad-rules"),
        ({"rules": {"preset": "canasta"}}, "bad-rules"),
        ({"rebuys": 1}, "bad-rules"),
        ({"limit": 100, "rebuys": 3}, "bad-request"),
        ({"seats": ["human"] * 6}, "bad-request"),
        ({"rules": {"\ud800": 1}}, "bad-rules"),
    ],
)
def test_a_bad_table_is_refused(server, change, code):
    body = json.dumps({"name": "Ala", "seats": ["human", "easy"]} | change)
    assert code_of(server.http.post("/api/tables", content=body)) == (422, code)


@pytest.mark.parametrize("name", ["Żaneta", "李", "👨‍👩‍👧", "'; DROP TABLE tables;--", "<b>x</b>"])
def test_names_stay_text(server, name):
    seat = server.create("easy", name=f" {name} ")
    assert (
        seat.state()["seats"][0]["name"]
        == read_record(seat.get("/record").content).seats[0].name
        == name
    )


@pytest.mark.parametrize("path", ["/healthz", "/livez"])
def test_a_monitor_may_ask_with_head(server, path):
    assert server.http.head(path).status_code == 200


def test_a_move_over_the_socket_is_refereed_and_applied_once(server):
    me, friend = server.start("human", pack=PACK)
    draw = json.dumps({"number": 0, "move": "draw"})
    for other in (friend, Seat(server, me.table)):
        with other.socket() as socket:
            for sent in (draw, '{"number": "0"}', "{"):
                socket.send(sent)
                hear(socket, lambda message: message["type"] == "refused")
    assert me.state()["next_move"] == 0
    with me.socket() as socket:
        for sent in (draw, draw, json.dumps({"number": 1, "move": "discard 2c"})):
            socket.send(sent)
        state = hear(socket, lambda message: message["state"]["next_move"] == 2)["state"]
    assert [past["turn"] for past in state["view"]["history"]] == ["draw; discard 2c"]
