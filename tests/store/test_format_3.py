"""Older databases are migrated whole, and the operator's commands cover the belongings."""

import sqlite3
import time
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from kalooki.store.backup import back_up
from kalooki.store.belongings import read_belongings, save_belongings
from kalooki.store.database import Database
from kalooki.store.held_seats import update_held_seats
from kalooki.store.schema import metadata
from kalooki.store.upkeep import copy_all, prune
from tests.support.cases import DATA

COOKIE = "c" * 64  # as in held-seats.sql
KEPT = ["* FROM tables", "* FROM entries", "table_id, deal, body FROM reviews"]


def restored(dump, file):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((DATA / dump).read_text("utf-8"))
        return [connection.execute(f"SELECT {rows}").fetchall() for rows in KEPT]


@pytest.mark.parametrize("dump", ["format-1/database.sql", "format-2/held-seats.sql"])
def test_an_older_database_keeps_every_row(dump, tmp_path):
    before = restored(dump, tmp_path / "old")
    with closing(Database(str(tmp_path / "old"))) as database, database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert [connection.exec_driver_sql(f"SELECT {rows}").all() for rows in KEPT] == before
    assert all(before)


def test_a_cookie_from_format_2_still_opens_its_seats(tmp_path, address):
    [(table, _code)], *_ = restored("format-2/held-seats.sql", tmp_path / "old")
    with (
        closing(Database(str(tmp_path / "old"), upgrade=False)) as old,
        closing(Database(address)) as copy,
    ):
        copy_all(old, copy)
        assert update_held_seats(copy, COOKIE, {}, []) == {table: "token-of-ala"}
    with closing(Database(str(tmp_path / "old"))) as migrated:
        assert update_held_seats(migrated, COOKIE, {}, []) == {table: "token-of-ala"}


def test_belongings_are_backed_up_and_copied(tmp_path, address):
    with closing(Database(str(tmp_path / "live"))) as live:
        save_belongings(live, COOKIE, "Żaneta")
        back_up(tmp_path / "live", tmp_path / "backup")
    with closing(Database(str(tmp_path / "backup"))) as backup, closing(Database(address)) as copy:
        copy_all(backup, copy)
        assert read_belongings(copy, COOKIE) == "Żaneta"


def test_pruning_takes_the_belongings_that_nobody_has_asked_for(address):
    with closing(Database(address)) as database:
        for cookie in ("came back", "stayed away"):
            save_belongings(database, cookie, "mine")
        with database.connect() as connection:
            connection.exec_driver_sql("UPDATE belongings SET used = 0")
        prune(database, int(time.time()) - 60, dry_run=True)
        assert read_belongings(database, "came back") == "mine"
        prune(database, int(time.time()) - 60, dry_run=False)
        assert read_belongings(database, "came back") == "mine"
        assert read_belongings(database, "stayed away") is None
