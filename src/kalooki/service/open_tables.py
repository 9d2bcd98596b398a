"""The tables in memory, and what other servers are told of who is at them."""

from collections.abc import Callable, Sequence

from kalooki.pads.pad import is_pad
from kalooki.service.answers import Signal
from kalooki.service.needs import Compute, Customs, Log
from kalooki.service.open_logs import OpenLogs
from kalooki.service.open_table import OpenTable
from kalooki.tables.change import Change, Entry, fold
from kalooki.tables.table import Table


class OpenTables(OpenLogs[Table, OpenTable, Change]):
    missing = "no-such-table"

    def __init__(
        self, log: Log, compute: Compute, customs: Customs, changed: Callable[[OpenTable], object]
    ) -> None:
        super().__init__(log, compute, customs)
        self._look_after = changed

    def attend(self, opened: OpenTable) -> None:
        """To be called when someone may have come or gone."""
        here = opened.present_here
        opened.take_attendance()
        if opened.present_here != here:
            self.tell_presence(opened)
        self._changed(opened)

    def tell_presence(self, opened: OpenTable) -> None:
        self._log.tell(["here", opened.table.id, sorted(opened.present_here)])

    def signal(self, opened: OpenTable, signal: Signal) -> None:
        opened.signal(signal)
        self._log.tell(["signal", opened.table.id, signal])

    def _is_own(self, logged: str) -> bool:
        return not is_pad(logged)

    def _fold(self, latest: Table | None, entries: Sequence[Entry]) -> Table:
        return fold(latest, entries)

    def _opened(self, latest: Table) -> OpenTable:
        return OpenTable(latest, self._customs)

    def _begin(self, latest: Table) -> Change:
        return Change(latest)

    def _changed(self, opened: OpenTable) -> None:
        self._look_after(opened)

    def _loaded(self, logged: str) -> None:
        self._log.tell(["who", logged])
