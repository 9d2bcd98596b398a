"""The clubs in memory. Their pages are told only that something has changed, and ask what."""

from collections.abc import Callable
from typing import Literal, TypedDict

from kalooki.clubs.club import Club
from kalooki.clubs.events import CLUB
from kalooki.service.cached_log import CachedLog, Watcher
from kalooki.service.log_cache import LogCache
from kalooki.service.ports import Compute, ServiceConfig, Store


class ClubChanged(TypedDict):
    type: Literal["club"]


class ClubWatcher(Watcher):
    def __init__(self, wake: Callable[[], object]) -> None:
        super().__init__(wake)
        self.is_behind = True

    def take_update(self) -> ClubChanged | None:
        was_behind, self.is_behind = self.is_behind, False
        return {"type": "club"} if was_behind else None


class CachedClub(CachedLog[Club]):
    watchers: set[ClubWatcher]

    def update(self, latest: Club, own: bool) -> None:
        self.latest = latest
        self.refresh()

    def refresh(self) -> None:
        for watcher in self.watchers:
            watcher.is_behind = True
            watcher.wake()


class ClubCache(LogCache[Club, CachedClub]):
    def __init__(self, store: Store, compute: Compute, config: ServiceConfig) -> None:
        super().__init__(CLUB, CachedClub, store, compute, config)

    def refresh(self, club: str) -> None:
        """Tells the club's pages, on every server, that one of its tables or pads has changed."""
        self._store.publish(["refresh", club])
        if cached := self.by_id.get(club):
            cached.refresh()
