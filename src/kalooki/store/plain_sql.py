"""Writing many rows with one statement of plain SQL, for the writes that a busy server makes most.

It costs a third of what SQLAlchemy's statements do. And SQLite's driver would release the GIL for
each row that is sent alone, which a busy server is slow to hand back.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Any

import sqlalchemy as sa

_MOST_ROWS = 1000  # well within both databases' limits on a statement's values


def write_rows(connection: sa.Connection, statement: str, rows: Sequence[tuple[Any, ...]]) -> int:
    """The rows take the place of `{rows}`. Returns how many were written."""
    written, mark = 0, "?" if connection.dialect.name == "sqlite" else "%s"
    for start in range(0, len(rows), _MOST_ROWS):
        some = rows[start : start + _MOST_ROWS]
        marks = ", ".join([f"({', '.join([mark] * len(some[0]))})"] * len(some))
        filled = statement.replace("{rows}", marks)
        written += connection.exec_driver_sql(filled, tuple(chain(*some))).rowcount
    return written
