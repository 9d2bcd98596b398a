"""A log's state in memory, and the pages that watch it."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic

from kalooki.log.errors import RequestError
from kalooki.log.events import S
from kalooki.log.state import Summary
from kalooki.service.ports import ServiceConfig


class Watcher(ABC):
    """A page that is sent each change. A slow one gets only the newest state, and delays nobody."""

    def __init__(self, wake: Callable[[], object]) -> None:
        self.wake = wake
        self.dismissed: str | None = None  # an error's code
        self.has_chat_news = False

    def next_message(self) -> object:
        """The next thing to send, or None. Raises an error once there will be no more."""
        if self.dismissed:
            raise RequestError(self.dismissed)
        if (update := self.take_update()) or not self.has_chat_news:
            return update
        self.has_chat_news = False
        return {"type": "chat"}

    @abstractmethod
    def take_update(self) -> object:
        """What the page has not been sent of the log, or None."""

    def note_chat(self) -> None:
        self.has_chat_news = True
        self.wake()

    def dismiss(self, code: str) -> None:
        self.dismissed = code
        self.wake()


class CachedLog(Generic[S]):
    def __init__(self, latest: S, config: ServiceConfig) -> None:
        self.latest, self._config = latest, config
        self.watchers: set[Any] = set()
        self.lock = asyncio.Lock()
        self.may_be_behind = False  # the store may have a later version than `latest`
        self.stored_summary: Summary | None = None  # None while it is not known
        self.used = config.now()
        # For a person or a club: each checks that a page elsewhere may still watch.
        self.guards: set[Callable[[], object]] = set()

    @property
    def is_idle(self) -> bool:
        if self.watchers or self.guards or self.lock.locked():
            return False
        return self._config.now() - self.used > self._config.idle_seconds

    def update(self, latest: S, own: bool) -> None:
        """A new version was stored: by this service, if it is its `own`, or by another."""
        self.latest = latest

    def remove_watcher(self, watcher: Any) -> None:
        self.watchers.discard(watcher)
        self.used = self._config.now()

    def refresh(self) -> None:
        """Something that its watchers show has changed, though the log has not."""

    def note_outage(self) -> None:
        """The store could not be reached."""
