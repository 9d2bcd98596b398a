"""The tables in memory, and what other servers are told about who is at them."""

from kalooki.service.answers import Signal
from kalooki.service.cached_table import CachedTable
from kalooki.service.log_cache import LogCache
from kalooki.service.ports import Compute, ServiceConfig, Store
from kalooki.tables.events import TABLE
from kalooki.tables.table import Table


class TableCache(LogCache[Table, CachedTable]):
    def __init__(self, store: Store, compute: Compute, config: ServiceConfig) -> None:
        super().__init__(TABLE, CachedTable, store, compute, config)

    def update_presence(self, cached: CachedTable) -> None:
        """To be called when someone may have come or gone. The listeners are called too."""
        here = cached.present_here
        cached.update_presence()
        if cached.present_here != here:
            self.publish_presence(cached)
        self.notify(cached)

    def publish_presence(self, cached: CachedTable) -> None:
        self._store.publish(["here", cached.table.id, sorted(cached.present_here)])

    def signal(self, cached: CachedTable, signal: Signal) -> None:
        cached.signal(signal)
        self._store.publish(["signal", cached.table.id, signal])
