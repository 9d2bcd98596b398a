"""A database that the release of format 2 wrote, with each kind of table, and a pad."""

import json
from contextlib import closing

from kalooki import read_record
from kalooki.store.backup import damaged_tables
from tests.support.cases import DATA
from tests.support.old_databases import restored
from tests.support.server.servers import Seat, ThreadServer, finish

THEN = json.loads((DATA / "format-2/states.json").read_text("utf-8"))


def test_it_opens_whole_and_play_goes_on(tmp_path):
    restored("format-2/database.sql", file := tmp_path / "old")
    assert damaged_tables(file) == []
    with closing(ThreadServer(str(file))) as site:
        seats = [Seat(site, saved["table"], saved["token"]) for saved in THEN["tables"]]
        for seat, saved in zip(seats, THEN["tables"], strict=True):
            assert seat.state() == {**saved["state"], "deadline": None}
            assert read_record(seat.get("/record").text) == read_record(saved["record"])
        pad = THEN["pad"]
        state = site.http.get(f"/api/pads/{pad['pad']}").json()
        assert state == pad["state"] | {"left": [], "people": [None] * len(state["names"])}
        (practice,) = (seat for seat in seats if seat.page()["state"]["kind"] == "practice")
        assert finish([practice])["results"]
