"""Older databases are migrated whole."""

from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from kalooki.store.database import Database
from kalooki.store.schema import metadata
from tests.support.old_databases import KEPT, restored


@pytest.mark.parametrize("dump", ["format-1/database.sql", "format-2/held-seats.sql"])
def test_an_older_database_keeps_every_row(dump, tmp_path):
    before = restored(dump, tmp_path / "old")
    with closing(Database(str(tmp_path / "old"))) as database, database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert [connection.exec_driver_sql(f"SELECT {rows}").all() for rows in KEPT] == before
    assert all(before)
