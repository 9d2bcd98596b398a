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
from tests.server.test_api import at_once, code_of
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
