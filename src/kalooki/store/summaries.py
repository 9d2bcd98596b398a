"""Each log's kind and summary. They follow from the log, and are stored so that SQL can ask."""

import json
import logging
from collections.abc import Collection, Iterator, Sequence

import sqlalchemy as sa

from kalooki.log.entries import decode_rows
from kalooki.log.errors import RequestError
from kalooki.log.state import LogState, Summary
from kalooki.service.registry import kind_of
from kalooki.store.plain_sql import write_rows
from kalooki.store.schema import entries, summaries, tables

_WRITE = (
    "INSERT INTO summaries (table_id, kind, status, awaited, deadline) VALUES {rows}"
    " ON CONFLICT (table_id) DO UPDATE"
    " SET status = excluded.status, awaited = excluded.awaited, deadline = excluded.deadline"
)


def write_summaries(connection: sa.Connection, changed: Sequence[tuple[str, str, Summary]]) -> None:
    """Each is a log's id, its kind and its summary."""
    rows = [
        (log_id, kind, status, json.dumps(awaited), deadline)
        for log_id, kind, (status, awaited, deadline) in changed
    ]
    write_rows(connection, _WRITE, rows)


def read_summaries(connection: sa.Connection, log_ids: Collection[str]) -> dict[str, Summary]:
    rows = connection.execute(sa.select(summaries).where(summaries.c.table_id.in_(log_ids)))
    return {
        row.table_id: Summary(row.status, tuple(json.loads(row.awaited)), row.deadline)
        for row in rows
    }


def add_missing_summaries(connection: sa.Connection) -> None:
    """For the logs of formats 1 and 2."""
    missing = sa.select(tables.c.id).where(tables.c.id.not_in(sa.select(summaries.c.table_id)))
    for kind, state in folded(connection, connection.scalars(missing).all()):
        write_summaries(connection, [(state.id, kind, state.summary())])


def folded(connection: sa.Connection, log_ids: Sequence[str]) -> Iterator[tuple[str, LogState]]:
    """Each log's kind and state. One that cannot be folded is skipped, so that it stops nothing."""
    rows = sa.select(entries.c.version, entries.c.at, entries.c.events).order_by(entries.c.version)
    for log_id in log_ids:
        stored = connection.execute(rows.where(entries.c.table_id == log_id)).all()
        try:
            kind = kind_of(log := decode_rows(stored))
            state = kind.fold(log)
        except RequestError:
            continue
        except Exception:
            logging.getLogger("kalooki").exception("applying a stored event failed")
            continue
        yield kind.name, state
