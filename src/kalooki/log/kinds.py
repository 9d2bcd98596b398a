"""A kind of log: how one is begun, and how its stored entries are folded into its state."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from kalooki.log.change import Change
from kalooki.log.entries import Entry
from kalooki.log.errors import damaged
from kalooki.log.events import Event, FirstEvent, S
from kalooki.words import KalookiError

# The key of the first event that holds the kind's name.
KIND_KEY = "log"


@dataclass(frozen=True)
class LogKind(Generic[S]):
    name: str  # written into every log, so it must never change
    first_event: type[FirstEvent[S]]
    later_events: type[Event[S]]  # their base class
    not_found: str  # the error's code when there is no such log

    def begin(self, event: FirstEvent[S]) -> Change[S]:
        change = Change(event.create())
        change.events.append({**event.to_json(), KIND_KEY: self.name})
        return change

    def read_event(self, stored: object) -> Event[S]:
        name = stored.get("type") if isinstance(stored, dict) else None
        if not isinstance(name, str) or name not in self.later_events.types:
            raise damaged()
        return self.later_events.types[name].from_json(stored)

    def fold(self, entries: Sequence[Entry], before: S | None = None) -> S:
        """The state after these entries. A log with a gap, or a refused event, is `damaged`."""
        state = before and before.copy()
        try:
            for entry in entries:
                state = self._fold_entry(entry, state)
            if not state:
                raise damaged()
            state.recompute(before)
        except KalookiError as error:
            raise damaged() from error
        return state

    def _fold_entry(self, entry: Entry, state: S | None) -> S:
        version, at, events = entry
        expected = state.version + 1 if state else 1
        if version != expected or not (isinstance(events, list) and events):
            raise damaged()
        if not state:
            state, events = self.first_event.from_json(events[0]).create(), events[1:]
        for stored in events:
            self.read_event(stored).apply(state)
        state.stamp(version, at)
        return state
