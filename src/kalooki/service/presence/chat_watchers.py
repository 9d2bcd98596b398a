"""The pages to tell when a chat changes. Those of one chain of rematches watch different tables."""

from collections.abc import Iterator
from contextlib import contextmanager

from kalooki.service.cached_log import Watcher


class ChatWatchers:
    def __init__(self) -> None:
        self._by_place: dict[str, set[Watcher]] = {}

    @contextmanager
    def added(self, place: str, watcher: Watcher) -> Iterator[None]:
        self._by_place.setdefault(place, set()).add(watcher)
        try:
            yield
        finally:
            self._by_place[place].remove(watcher)
            if not self._by_place[place]:
                del self._by_place[place]

    def note(self, place: str) -> None:
        for watcher in self._by_place.get(place, ()):
            watcher.note_chat()
