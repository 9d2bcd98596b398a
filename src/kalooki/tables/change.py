"""A table is its log: making the next entry, and folding stored ones."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from kalooki.tables import events
from kalooki.tables.events import Event
from kalooki.tables.problems import Problem
from kalooki.tables.table import Table


class Entry(NamedTuple):
    """One version of a table: the events of one change, which stand or fall together."""

    version: int
    at: int
    events: list[Event]


def decoded(rows: Iterable[Any]) -> list[Entry]:
    """Stored rows, whose events are JSON text."""
    try:
        return [Entry(version, int(at), json.loads(events)) for version, at, events in rows]
    except (ValueError, TypeError, RecursionError) as error:
        raise Problem("damaged") from error


class Change:
    """Some events, and the table that they lead to. After an error it is to be thrown away."""

    def __init__(self, table: Table) -> None:
        self.table = table.copy()
        self.events: list[Event] = []

    @staticmethod
    def creating(**terms: Any) -> "Change":
        change = Change(events.created(terms))
        change.events.append({"type": "created", **terms})
        return change

    def add(self, kind: str, **details: Any) -> None:
        self.events.append({"type": kind, **details})
        events.apply(self.table, self.events[-1])

    def entry(self, at: int) -> Entry:
        self.table.version, self.table.updated = self.table.version + 1, at
        return Entry(self.table.version, at, self.events)


def fold(table: Table | None, entries: Sequence[Entry]) -> Table:
    """The table after these entries. A log with a gap, or that makes no sense, is `damaged`."""
    table = table and table.copy()
    try:
        for version, at, happened in entries:
            for event in happened:
                if table:
                    events.apply(table, event)
                else:
                    table = events.created(event)
            if not (table and happened) or version != table.version + 1:
                raise LookupError(f"entry {version} is empty, or the one before it is missing")
            table.version, table.updated = version, at
    except Exception as error:
        raise Problem("damaged") from error
    if not table:
        raise Problem("damaged")
    return table
