"""Older databases are migrated whole."""

import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from kalooki.store.database import Database
from kalooki.store.schema import metadata
from tests.support.cases import DATA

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
