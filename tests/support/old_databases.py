"""The databases that earlier releases stored."""

import sqlite3
from contextlib import closing

from tests.support.cases import DATA

KEPT = ["* FROM tables", "* FROM entries", "table_id, deal, body FROM reviews"]


def restored(dump, file):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((DATA / dump).read_text("utf-8"))
        return [connection.execute(f"SELECT {rows}").fetchall() for rows in KEPT]
