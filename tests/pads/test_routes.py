"""Pads on a server: the public routes, following, and the operator's chores."""

import json
import sqlite3
import time
from contextlib import closing
from functools import partial

import pytest
from websockets.exceptions import ConnectionClosed

from kalooki.store.backup import back_up, damaged_tables
from kalooki.store.database import Database
from kalooki.store.upkeep import copy_all, prune
from tests.support.server.api import at_once, code_of
from tests.support.server.clubs import Club
from tests.support.server.pads import Keeper, new_pad
from tests.support.server.servers import ThreadServer, hear, until


def test_a_match_from_the_first_deal_to_the_last(server):
    keeper = new_pad(server, [" Ala ", "Ola"], rules={"preset": "british"}, limit=50)
    assert {key: keeper.state()[key] for key in ("names", "status", "results", "score")} == {
        "names": ["Ala", "Ola"],
        "status": "waiting",
        "results": [],
        "score": {"totals": [0, 0], "rebuys": [0, 0], "out": [], "places": [1, 1]},
    }
    first = keeper.put(1, [None, "as kier, joker"])
    assert first.json()["results"] == [{"winner": 0, "ending": "out", "penalties": [0, 26]}]
    assert first.json() == keeper.put(1, [None, "Joker Ah"]).json() == keeper.state()
    assert keeper.put(2, [], winner=None, ending="void").status_code == 422
    assert keeper.put(2, [None, None], winner=None, ending="void").status_code == 200
    last = keeper.put(3, [None, 2], ending="kalooki").json()
    assert (last["status"], last["dealer"]) == ("finished", None)
    assert last["score"] == {"totals": [0, 53], "rebuys": [0, 0], "out": [1], "places": [1, 2]}
    assert code_of(keeper.put(4, [None, 2])) == (422, "impossible")
    assert code_of(keeper.put(1, [None, 60])) == (422, "impossible")
    assert keeper.state() == last
    assert keeper.undo(3).json() == keeper.undo(3).json() == keeper.state()
    assert (keeper.state()["status"], len(keeper.state()["results"])) == ("waiting", 2)
    assert "<html" in server.http.get(f"/p/{keeper.pad}").text


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"names": ["Ala"]}, "bad-request"),
        ({"names": list("abcdefg")}, "bad-request"),
        ({"names": ["Ala", " "]}, "bad-name"),
        ({"deals": True}, "bad-request"),
        ({"deals": 2, "limit": 100}, "bad-rules"),
        ({"rebuys": 1}, "bad-rules"),
        ({"rules": {"jokers": 7}}, "bad-rules"),
    ],
)
def test_bad_terms(server, terms, code):
    answer = server.http.post("/api/pads", json={"names": ["Ala", "Ola"], **terms})
    assert code_of(answer) == (422, code)


def test_bad_deals_and_strangers_change_nothing(server):
    keeper, seat = new_pad(server).enter([None, 5, 6]), server.create("easy")
    before = keeper.state()
    for hand in (True, 5.5, 5.0, [5], {}, "\ud800"):
        body = {"winner": 0, "hands": [None, hand, 5]}
        address = f"/api/pads/{keeper.pad}/deals/2"
        answer = server.http.put(address, content=json.dumps(body), headers=keeper.headers)
        assert answer.status_code == 422
    assert code_of(keeper.put(2, [None, 10**30, 5])) == (422, "impossible")
    assert code_of(keeper.put(2, [None, "Zz", 5])) == (422, "bad-notation")
    for number in ("x", "1.0", "9" * 5000, -1, 0, 3):
        assert keeper.put(number, [None, 5, 5]).status_code == 422
    for token in (None, "wrong", seat.token, new_pad(server).token):
        stranger = Keeper(server, keeper.pad, token)
        assert code_of(stranger.put(1, [None, 9, 9])) == (401, "bad-token")
        assert code_of(stranger.undo(1)) == (401, "bad-token")
    assert code_of(keeper.ask("close_pad", token="", closed=True)) == (401, "bad-token")
    assert code_of(server.ask("invitation_to_write", pad=keeper.pad, token="wrong")) == (
        401,
        "bad-token",
    )
    assert keeper.state() == before


def test_a_pad_is_no_table_and_a_table_no_pad(server):
    keeper, seat = new_pad(server), server.create("easy")
    posing = server.seat(keeper.pad, keeper.token)
    for answer in (posing.get(), posing.get("/record"), posing.post("seats", name="Ala")):
        assert code_of(answer) == (404, "no-such-table")
    for pad in (seat.table, "pad" + seat.table, "nothing"):
        posing = Keeper(server, pad, seat.token)
        assert code_of(posing.get()) == code_of(posing.put(1, [None, 5])) == (404, "no-such-pad")
    games = server.ask("my_games", held=[keeper.held]).json()
    assert (games["games"], games["damaged"]) == ([], [])
    listed = server.ask("my_pads", pads=[seat.table, keeper.pad]).json()
    assert ([pad["pad"] for pad in listed["pads"]], listed["damaged"]) == ([keeper.pad], [])


def race(keepers):
    """Devices that have seen one version write one deal at once."""
    version = keepers[0].state()["version"]
    writes = [
        partial(keeper.put, 1, [None, 10 + place, 5], version=version)
        for place, keeper in enumerate(keepers)
    ]
    statuses = [answer.status_code for answer in at_once(*writes)]
    assert sorted(statuses) == [200] + [409] * (len(keepers) - 1)
    for keeper in keepers:
        assert keeper.state()["score"]["totals"] == [0, 10 + statuses.index(200), 5]


def test_of_devices_that_write_at_once_one_wins_and_the_others_are_told(server):
    race([new_pad(server)] * 4)


def test_servers_on_one_database_share_a_pad(postgres):
    address = postgres.new_database()
    with closing(ThreadServer(address)) as one, closing(ThreadServer(address)) as other:
        keeper = new_pad(one)
        race([keeper, Keeper(other, keeper.pad, keeper.token)] * 2)
        with Keeper(other, keeper.pad, None).socket() as socket:
            hear(socket, lambda message: len(message["state"]["results"]) == 1)
            keeper.enter([5, None, 5])
            hear(socket, lambda message: len(message["state"]["results"]) == 2)


def test_a_follower_hears_each_change_and_no_token(server):
    keeper = new_pad(server)
    with Keeper(server, keeper.pad, None).socket() as socket:
        assert hear(socket, bool)["state"]["results"] == []
        socket.send('{"number": 0, "move": "draw"}')
        assert hear(socket, bool) == {"type": "refused"}
        keeper.enter([None, 5, 6])
        news = hear(socket, bool)
        assert news["state"]["score"]["totals"] == [0, 5, 6]
        assert "token" not in json.dumps(news)
    with (
        Keeper(server, keeper.pad, "wrong").socket() as socket,
        pytest.raises(ConnectionClosed, match="bad-token"),
    ):
        socket.recv(20)


def test_a_pad_is_backed_up_copied_and_pruned_as_a_table_is(tmp_path):
    live, backup, copy = (tmp_path / name for name in ("live", "backup", "copy"))
    with closing(ThreadServer(str(live), idle_seconds=0.1)) as site:
        keeper, harmed = (new_pad(site).enter([None, 5, 6], [7, None, "Ah"]) for _ in range(2))
        keeper.put(1, [None, 8, 9])
        state = keeper.state()
        until(lambda: not site.service.pads.by_id)
        with closing(sqlite3.connect(live)) as database, database:
            harm = "UPDATE entries SET events = replace(events, 'Ah', 'Xx') WHERE table_id = ?"
            database.execute(harm, [harmed.pad])
        assert code_of(harmed.get()) == (409, "damaged")
        assert site.ask("my_pads", pads=[harmed.pad]).json()["damaged"] == [harmed.pad]
        back_up(live, backup)
        assert damaged_tables(backup) == [harmed.pad]
        with keeper.socket() as socket:
            hear(socket, bool)
            assert prune(site.store.database, int(time.time()) + 10, dry_run=False) == 2
            assert code_of(keeper.put(3, [None, 5, 5])) == (404, "no-such-pad")
            with pytest.raises(ConnectionClosed, match="no-such-pad"):
                socket.recv(20)
    with closing(Database(str(backup))) as source, closing(Database(str(copy))) as target:
        assert copy_all(source, target) == 2
    with closing(ThreadServer(str(copy))) as site:
        moved = Keeper(site, keeper.pad, keeper.token)
        assert moved.state() == state
        moved.enter([None, 5, 5])


def test_people_come_and_go_and_the_terms_change(server):
    keeper = new_pad(server, ["\u2068Ala\u2069", "🩷", "Ela"], deals=2).enter(
        [None, "3*10", "11+10"]
    )
    assert keeper.call("POST", "players", name="Iza").json()["score"]["totals"] == [0, 30, 21, 30]
    assert keeper.call("DELETE", "players/2").json() == keeper.call("DELETE", "players/2").json()
    state = keeper.enter([30, None, None, 5]).state()
    assert (state["status"], state["score"]["places"], state["left"]) == (
        "finished",
        [1, 1, 4, 3],
        [2],
    )
    assert keeper.call("PUT", "terms", deals=3).json()["status"] == "waiting"
    assert keeper.call("PUT", "terms", limit=32).json()["score"]["out"] == [2, 3]
    before = keeper.state()
    assert code_of(keeper.call("DELETE", "players/4"))[1] == "no-such-seat"
    for terms in ({"deals": 1}, {"deals": 3, "limit": 50}, {"rebuys": 1}, {"limit": True}):
        assert keeper.call("PUT", "terms", **terms).status_code == 422
    stranger = Keeper(server, keeper.pad, "wrong")
    assert stranger.call("POST", "players", name="X").status_code == 401
    assert keeper.state() == before


def test_play_again_is_made_once_and_keeps_the_token(server):
    keeper = new_pad(server, deals=2).enter([None, 5, 6])
    assert code_of(keeper.ask("play_pad_again")) == (422, "impossible")
    keeper.call("DELETE", "players/0")
    keeper.put(2, [None, None, 5], winner=1)
    answers = at_once(*[partial(keeper.ask, "play_pad_again")] * 3)
    (again,) = {answer.json()["state"]["rematch"] for answer in answers}
    assert server.ask("newest_pad", pad=keeper.pad).json() == {"pad": again}
    assert Keeper(server, again, keeper.token).enter([None, 7]).state()["names"] == ["Ola", "Ela"]


def test_a_clubs_pads_count_in_its_year_as_they_stand_now(server):
    club = Club(server, "Ala", "Ola")
    ala, ola = club.members
    terms = {"names": ["Ala", "Ola", "Guest"], "club": club.id, "deals": 1}

    def wins(**which):
        rows = ala.told("standings", club=club.id, year=0, **which)
        return {row["name"]: (row["matches"], row["wins"], row["points"]) for row in rows}

    for people in ([ala.id, "nobody", None], [ala.id, ala.id, None], [ala.id]):
        assert ala.call("POST", "/api/pads", **terms, people=people).status_code == 422
    made = ala.call("POST", "/api/pads", **terms, people=[ala.id, ola.id, None]).json()
    keeper = Keeper(server, **made).enter([None, 5, 6])
    assert wins() == wins(where="pad") == {"Ala": (1, 1, 0), "Ola": (1, 0, 5)}
    assert wins(where="table") == {"Ala": (0, 0, 0), "Ola": (0, 0, 0)}
    met = ola.told("meetings", club=club.id, year=0, one=ola.id, other=ala.id)
    assert (met["matches"], met["ahead"]) == (1, [0, 1])
    keeper.put(1, [9, None, 6])
    assert wins() == {"Ala": (1, 0, 9), "Ola": (1, 1, 0)}
    keeper.undo(1)
    assert wins() == {"Ala": (0, 0, 0), "Ola": (0, 0, 0)}
    keeper.enter([7, 8, None])
    ala.told("play_pad_again", pad=keeper.pad, token="mine")
    again = ala.told("newest_pad", pad=keeper.pad)["pad"]
    Keeper(server, again, keeper.token).enter([None, 2, 2])
    assert wins() == {"Ala": (2, 1, 7), "Ola": (2, 0, 10)}
