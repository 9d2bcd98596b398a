"""A table is its log: making the next entry, and folding stored ones."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from kalooki.tables import events
from kalooki.tables.events import Event
from kalooki.tables.problems import Problem
from kalooki.tables.table import Table

# For each seat and each repeatable event, so that one person cannot use up another's share.
MOST_REPEATS = 200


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


class Logged(Protocol):
    """What a log's entries are folded into: a table, or a score pad."""

    id: str
    version: int

    def copy(self) -> Self: ...

    def stamp(self, version: int, at: int) -> None: ...


S = TypeVar("S", bound=Logged)


class Pending(Generic[S]):
    """Some events, and the state that they lead to. After an error it is to be thrown away."""

    def __init__(self, before: S) -> None:
        self.latest = before.copy()
        self.events: list[Event] = []

    def entry(self, at: int) -> Entry:
        self.latest.stamp(self.latest.version + 1, at)
        return Entry(self.latest.version, at, self.events)


class Change(Pending[Table]):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.table = self.latest

    @staticmethod
    def creating(**terms: Any) -> "Change":
        change = Change(events.created(terms))
        change.events.append({"type": "created", **terms})
        return change

    def add(self, kind: str, **details: Any) -> None:
        if self.table.repeats.get((kind, details.get("seat", -1)), 0) >= MOST_REPEATS:
            raise Problem("too-often", most=MOST_REPEATS)
        self.events.append({"type": kind, **details})
        events.apply(self.table, self.events[-1])


def fold(table: Table | None, entries: Sequence[Entry]) -> Table:
    return folded(table, entries, events.created, events.apply)


def folded(
    state: S | None,
    entries: Sequence[Entry],
    created: Callable[[Event], S],
    apply: Callable[[S, Event], None],
) -> S:
    """The state after these entries. A log with a gap, or that makes no sense, is `damaged`."""
    state = state and state.copy()
    try:
        for version, at, happened in entries:
            for event in happened:
                if state:
                    apply(state, event)
                else:
                    state = created(event)
            if not (state and happened) or version != state.version + 1:
                raise LookupError(f"entry {version} is empty, or the one before it is missing")
            state.stamp(version, at)
    except Exception as error:
        raise Problem("damaged") from error
    if not state:
        raise Problem("damaged")
    return state
