"""Making a log's next entry."""

from typing import Generic

from kalooki.log.entries import Entry, EventJson
from kalooki.log.events import Event, S


class Change(Generic[S]):
    """Some new events, and the state that they lead to. After an error it must be thrown away."""

    def __init__(self, before: S) -> None:
        self.state = before.copy()
        self.events: list[EventJson] = []

    def add(self, event: Event[S]) -> None:
        event.check_limits(self.state)
        before = self.state.copy()
        event.apply(self.state)
        self.state.recompute(before)
        self.add_applied(event)

    def add_applied(self, event: Event[S]) -> None:
        """Records an event that the caller has already applied, so that it is not checked twice."""
        self.events.append(event.to_json())

    def entry(self, at: int) -> Entry:
        self.state.stamp(self.state.version + 1, at)
        return Entry(self.state.version, at, self.events)
