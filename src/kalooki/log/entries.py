"""A log as it is stored."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from kalooki.log.errors import damaged

EventJson = dict[str, Any]


class Entry(NamedTuple):
    """One version of a log: the events of one change, which are stored together or not at all."""

    version: int
    at: int  # in Unix seconds
    events: list[EventJson]


def decode_rows(rows: Iterable[Any]) -> list[Entry]:
    """The entries in stored rows, whose events are JSON text."""
    try:
        return [Entry(version, int(at), json.loads(events)) for version, at, events in rows]
    except (ValueError, TypeError, RecursionError) as error:
        raise damaged() from error
