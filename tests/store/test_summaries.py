"""Whose turn it is can be asked of the database, without folding any log."""

import time
from contextlib import closing

import sqlalchemy as sa

from kalooki.log.state import Summary
from kalooki.service.registry import kind_of
from kalooki.store.database import Database
from kalooki.store.entries import Entries
from kalooki.store.schema import summaries, tables
from kalooki.store.summaries import read_summaries
from kalooki.store.upkeep import copy_all, prune
from tests.support.old_databases import restored
from tests.support.server.api import PACK
from tests.support.server.servers import ThreadServer, finish


def stored(database, *log_ids):
    with database.read() as connection:
        return read_summaries(connection, log_ids)


def test_the_summary_follows_each_move_and_goes_with_its_log(address):
    with closing(ThreadServer(address)) as site:
        database, (me, friend) = site.store.database, site.start("human", pack=PACK)
        pad = site.http.post("/api/pads", json={"names": ["Ala", "Ola"]}).json()["pad"]
        assert stored(database, me.table, pad) == {
            me.table: Summary("playing", (0,)),
            pad: Summary("waiting"),
        }
        me.move("draw", "discard 2c")
        assert stored(database, me.table) == {me.table: Summary("playing", (1,))}
        finish([me, friend])
        assert stored(database, me.table) == {me.table: Summary("finished")}
        prune(database, int(time.time()) + 10, dry_run=False)
        assert stored(database, me.table, pad) == {}


def test_older_logs_get_theirs_by_an_upgrade_or_a_copy(tmp_path, address):
    restored("format-1/database.sql", tmp_path / "old")
    with closing(Database(address)) as copy:
        with closing(Database(str(tmp_path / "old"), upgrade=False)) as old:
            copy_all(old, copy)
        with closing(Database(str(tmp_path / "old"))) as upgraded:
            for database in (copy, upgraded):
                with database.read() as connection:
                    logs = {
                        i: Entries(database).read(i) for i in connection.scalars(sa.select(tables))
                    }
                    assert set(connection.scalars(sa.select(summaries.c.kind))) == {"table"}
                folded = {i: kind_of(log).fold(log).summary() for i, log in logs.items()}
                assert stored(database, *logs) == folded
                assert len({summary.status for summary in folded.values()}) > 1
