"""Replays, reviews, practice, and records opened on a server."""

import json
from dataclasses import replace

from kalooki import run_arena
from kalooki.coach.review import REVIEW_VERSION
from kalooki.records import Participant, read_record, write_record
from kalooki.service.answers import State
from kalooki.service.requests.coaching import Replay
from kalooki.store.reviews import read_review, save_review
from tests.support.server.api import code_of, shaped
from tests.support.server.past_deals import RECORD, opened, reviewed
from tests.support.server.servers import Seat, finish


def test_replay_review_and_practice_come_only_from_finished_deals(server):
    (me,) = server.start("easy")
    again = {"name": "Ala", "seat": 1, "turns": 3, "level": "normal"}
    for request in ("replay", "review", "practise"):
        assert code_of(me.ask(request, deal=1, **again)) == (404, "no-such-deal")
    assert read_record(me.get("/record").content).deals == ()
    history = finish([me])["view"]["history"]
    number = len(me.state()["results"])

    replay = shaped(me.ask("replay", deal=number).json(), Replay)
    assert [turn["turn"] for turn in replay["turns"]] == [past["turn"] for past in history]
    review = reviewed(me, deal=number, seat=0)
    mine = [past["turn"] for past in history if past["seat"] == 0]
    assert [turn["played"] for turn in review["turns"]] == mine
    assert me.ask("review", deal=number, seat=1).json()["review"]["result"] == -review["result"]

    practice = Seat(server, **me.ask("practise", deal=number, **again).json())
    assert practice.state()["view"]["history"][:3] == history[:3]
    assert code_of(practice.post("seats", name="B")) == (409, "full")
    assert len(finish([practice])["results"]) == 1
    assert practice.ask("rematch").status_code == 409
    assert len(read_record(practice.get("/record").content).deals) == 1


def test_a_review_by_another_expert_is_made_again(server):
    table, database = opened(server, RECORD), server.store.database
    review = reviewed(table, deal=1, seat=0)
    stored = json.loads(read_review(database, table.table, 1))
    assert stored["version"] == REVIEW_VERSION
    stored["strokes"][0]["points"][0] += 100
    save_review(database, table.table, 1, json.dumps(stored))
    assert reviewed(table, deal=1, seat=0) != review
    for body in (json.dumps(stored | {"version": "older"}), "{damaged"):
        save_review(database, table.table, 1, body)
        assert reviewed(table, deal=1, seat=0) == review


def test_an_opened_record_keeps_its_match_and_is_listed(server):
    table, deals = opened(server, RECORD), read_record(RECORD).deals
    totals = [sum(deal.result.penalties[seat] for deal in deals) for seat in range(3)]
    assert read_record(table.get("/record").content) == read_record(RECORD)
    (game,) = server.ask("my_games", held=[{"table": table.table, "token": ""}]).json()["games"]
    assert (game["match"]["deals"], game["score"]["totals"]) == (2, totals)


def test_an_arenas_record_keeps_to_the_schema(server, tmp_path):
    def idle(view):
        return "draw" if view.phase == "draw" else f"discard {view.hand[0]}"

    run_arena([idle, "normal"], deals=2, records=tmp_path)
    state = shaped(opened(server, (tmp_path / "deal-1-1.txt").read_bytes()).state(), State)
    assert [seat["player"] for seat in state["seats"]] == ["human", "normal"]


def test_a_records_names_are_mended_and_stay_text(server):
    names = ["\ud800\0" + "x" * 99, "  👨‍👩‍👧   Żak ", "\u3164"]
    record = replace(read_record(RECORD), seats=[Participant(name, "cmd:true") for name in names])
    table = opened(server, write_record(record).encode())
    shown = [seat["name"] for seat in table.ask("replay", deal=2).json()["seats"]]
    assert shown == ["x" * 24, "👨‍👩‍👧 Żak", "?"]
    assert table.state()["status"] == "finished"
