"""Crashes, a database in trouble, and a computer player that fails."""

import json
import os
import random
import sqlite3
from contextlib import closing

import psutil
import pytest
import sqlalchemy as sa

from tests.support.server.api import PACK, code_of
from tests.support.server.chaos import kill_under_play
from tests.support.server.servers import CommandServer, ThreadServer, until


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with closing(ThreadServer(str(tmp_path_factory.mktemp("failures") / "db"))) as running:
        yield running


def test_ten_kills_lose_and_double_nothing(tmp_path):
    with closing(CommandServer(tmp_path / "db", "--no-rate-limit")) as site:
        moves, tables = kill_under_play(site, 10, random.Random(1))
    assert moves > 100
    assert tables >= 4


def test_a_restart_resumes_clocks_and_leaves_no_process_or_secret_behind(tmp_path):
    with (
        (tmp_path / "log").open("w") as log,
        closing(CommandServer(tmp_path / "db", log=log)) as site,
    ):
        me, friend = site.start("human", clock=2)
        workers = until(psutil.Process(site.process.pid).children)
        site.kill()
        until(
            lambda: not any(w.is_running() and w.status() != psutil.STATUS_ZOMBIE for w in workers)
        )
        site.run()
        assert me.page()["live"]["turn_time"] < 1
        until(lambda: me.page()["state"]["marks"])
    assert site.process.returncode == 0
    text = (tmp_path / "log").read_text()
    assert json.loads(text.splitlines()[-1])["event"] == "stopped"
    assert not any(secret in text for secret in (me.token, friend.token, me.table))


def test_a_locked_database_gives_503_and_changes_nothing(site):
    me, _ = site.start("human", pack=PACK)
    before = me.state()
    with closing(sqlite3.connect(site.database)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert code_of(me.post("moves", number=0, move="draw")) == (503, "unavailable")
        assert me.state() == before
        assert me.page()["live"]["turn_time"] < 2, (
            "the 2 s spent on the lock were charged to the player"
        )
    assert me.move("draw")["next_move"] == 1


def test_a_full_database_gives_503_and_changes_nothing(site):
    people = site.start("human", pack=PACK, rules={"take": "free"})
    engine = site.store.database.engine

    def no_more_pages(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")

    sa.event.listen(engine, "checkout", no_more_pages)
    for number in range(399):
        answer = people[number % 2].post("moves", number=number, move="take; discard 9s")
        if not answer.is_success:
            break
    health = site.http.get("/healthz")
    sa.event.remove(engine, "checkout", no_more_pages)
    with site.store.database.connect() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1000000")
    assert code_of(answer) == code_of(health) == (503, "unavailable")
    assert site.is_up()
    assert people[0].state()["next_move"] == number
    assert people[number % 2].move("take; discard 9s")["next_move"] == number + 1


def test_a_move_whose_worker_dies_is_tried_again(site, monkeypatch, caplog):
    async def dying(view, level):
        monkeypatch.undo()
        return await site.workers.moves.run(os._exit, 1)

    until(lambda: site.workers.is_ready(["expert"]))
    monkeypatch.setattr(site.workers, "move", dying)
    (me,) = site.start("normal", pack=PACK, first=1)
    until(lambda: me.state()["view"]["to_move"] == 0)
    assert ("turn failed" in caplog.text, "plain move" in caplog.text) == (True, False)
    caplog.clear()
    me.move("draw", "discard 2c")
    until(lambda: len(me.state()["view"]["history"]) == 3)
    assert caplog.text == ""
