"""Every kind of log. The service caches each, and the store backs it up, copies and prunes it."""

from collections.abc import Sequence
from typing import Any

from kalooki.clubs.events import CLUB
from kalooki.log.entries import Entry
from kalooki.log.errors import damaged
from kalooki.log.kinds import KIND_KEY, LogKind
from kalooki.pads.events import PAD
from kalooki.people.events import PERSON
from kalooki.tables.events import TABLE

KINDS: tuple[LogKind[Any], ...] = (
    TABLE,
    PAD,
    PERSON,
    CLUB,
)


def kind_of(entries: Sequence[Entry]) -> LogKind[Any]:
    """The kind that a log's first event names."""
    events = entries[0].events if entries and entries[0].version == 1 else None
    if isinstance(events, list) and events and isinstance(first := events[0], dict):
        # Logs of formats 1 and 2 name none. Of those, only a pad's first event has `names`.
        name = first.get(KIND_KEY, PAD.name if "names" in first else TABLE.name)
        for kind in KINDS:
            if kind.name == name:
                return kind
    raise damaged()
