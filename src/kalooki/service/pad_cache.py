"""The score pads in memory, and the pages that watch them."""

from collections.abc import Callable

from kalooki.pads.events import PAD
from kalooki.pads.pad import Pad
from kalooki.service.cached_log import CachedLog, Watcher
from kalooki.service.log_cache import LogCache
from kalooki.service.pad_states import PadSnapshot, pad_snapshot
from kalooki.service.ports import Compute, ServiceConfig, Store


class PadWatcher(Watcher):
    def __init__(self, pad: "CachedPad", wake: Callable[[], object]) -> None:
        super().__init__(wake)
        self._pad, self._shown = pad, 0

    def take_update(self) -> PadSnapshot | None:
        shown, self._shown = self._shown, self._pad.latest.version
        return self._pad.snapshot() if shown != self._shown else None


class CachedPad(CachedLog[Pad]):
    """A pad has no secrets, so all see one state."""

    watchers: set[PadWatcher]

    def __init__(self, pad: Pad, config: ServiceConfig) -> None:
        super().__init__(pad, config)
        self._snapshot: PadSnapshot | None = None

    def snapshot(self) -> PadSnapshot:
        self._snapshot = self._snapshot or pad_snapshot(self.latest)
        return self._snapshot

    def update(self, latest: Pad, own: bool) -> None:
        self.latest, self._snapshot = latest, None
        for watcher in self.watchers:
            watcher.wake()


class PadCache(LogCache[Pad, CachedPad]):
    def __init__(self, store: Store, compute: Compute, config: ServiceConfig) -> None:
        super().__init__(PAD, CachedPad, store, compute, config)
