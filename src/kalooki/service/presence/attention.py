"""Who has a table or a club on their screen, on this server or another."""

from collections import Counter
from collections.abc import Callable

from kalooki.service.ports import ServiceConfig, Store

# Other servers repeat what they know well within this time, unless they have died.
_HEARD_SECONDS = 15


class Attention:
    """A place is a club, or the first table of a chain of rematches."""

    def __init__(self, store: Store, config: ServiceConfig) -> None:
        self._store, self._now = store, config.now
        self._here: Counter[tuple[str, str]] = Counter()
        self._elsewhere: dict[tuple[str, str], dict[str, float]] = {}  # until when, by server
        # Each is called with a place and a person who has just begun to look at it here.
        self.listeners: list[Callable[[str, str], object]] = []

    def is_looking(self, place: str, person: str) -> bool:
        if (place, person) in self._here:
            return True
        return any(end > self._now() for end in self._elsewhere.get((place, person), {}).values())

    def begin(self, place: str, person: str) -> None:
        self._here[place, person] += 1
        self._store.publish(["looking", place, person, True])
        for listener in self.listeners:
            listener(place, person)

    def end(self, place: str, person: str) -> None:
        self._here[place, person] -= 1
        if not self._here[place, person]:
            del self._here[place, person]
            self._store.publish(["looking", place, person, False])

    def hear(self, server: str, place: str, person: str, looking: bool) -> None:
        until = self._now() + _HEARD_SECONDS if looking else 0
        self._elsewhere.setdefault((place, person), {})[server] = until

    def repeat(self) -> None:
        for place, person in self._here:
            self._store.publish(["looking", place, person, True])
        now, heard = self._now(), self._elsewhere.items()
        self._elsewhere = {key: ends for key, ends in heard if max(ends.values()) > now}
