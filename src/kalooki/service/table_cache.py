"""The tables in memory, and what other servers are told about who is at them."""

from functools import partial

from kalooki.log.state import News
from kalooki.service.cached_table import CachedTable
from kalooki.service.log_cache import LogCache
from kalooki.service.ports import Compute, ServiceConfig, Store
from kalooki.service.presence.attention import Attention
from kalooki.service.presence.uptime import Uptime
from kalooki.tables.events import TABLE
from kalooki.tables.news import news_of
from kalooki.tables.pace import Outage
from kalooki.tables.table import Table


class TableCache(LogCache[Table, CachedTable]):
    def __init__(self, store: Store, compute: Compute, config: ServiceConfig) -> None:
        self.uptime, self.attention = Uptime(), Attention(store, config)
        super().__init__(TABLE, partial(CachedTable, uptime=self.uptime), store, compute, config)

    def update_presence(self, cached: CachedTable) -> None:
        """To be called when someone may have come or gone. The listeners are called too."""
        here = cached.present_here
        cached.update_presence()
        if cached.present_here != here:
            self.publish_presence(cached)
        self.notify(cached)

    def publish_presence(self, cached: CachedTable) -> None:
        self._store.publish(["here", cached.table.id, sorted(cached.present_here)])

    def update_uptime(self, outages: tuple[Outage, ...], checked: int) -> None:
        is_new = outages != self.uptime.outages
        self.uptime.outages, self.uptime.checked = outages, checked
        for cached in self.by_id.values() if is_new else ():
            cached.note_new_deadline()

    def _news(self, state: Table, before: Table | None) -> list[News]:
        # At a live table nearly everyone is looking, and their moves should cost no more writes.
        looks = partial(self.attention.is_looking, state.first_table)
        return [
            news
            for news in news_of(state, before)
            if news.people is None or not all(map(looks, news.people))
        ]
