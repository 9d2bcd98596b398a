"""The score pads in memory, and the pages that follow them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from kalooki.pads.events import PadChange, fold_pad
from kalooki.pads.pad import Pad, is_pad
from kalooki.service.needs import Customs
from kalooki.service.open_logs import Follower, Opened, OpenLogs
from kalooki.service.pad_states import PadSnapshot, pad_snapshot
from kalooki.tables.change import Entry
from kalooki.tables.problems import Problem


class PadWatcher(Follower):
    def __init__(self, pad: "OpenPad", wake: Callable[[], object]) -> None:
        super().__init__(wake)
        self._pad, self._shown = pad, 0

    def news(self) -> PadSnapshot | None:
        if self.dismissed:
            raise Problem(self.dismissed)
        shown, self._shown = self._shown, self._pad.latest.version
        return self._pad.snapshot() if shown != self._shown else None


class OpenPad(Opened[Pad]):
    """A pad has no secrets, so all see one state."""

    def __init__(self, pad: Pad, customs: Customs) -> None:
        super().__init__(pad, customs)
        self.watchers: set[PadWatcher] = set()
        self._snapshot: PadSnapshot | None = None

    def snapshot(self) -> PadSnapshot:
        self._snapshot = self._snapshot or pad_snapshot(self.latest)
        return self._snapshot

    def adopt(self, latest: Pad) -> None:
        self.latest, self._snapshot = latest, None
        for watcher in self.watchers:
            watcher.wake()

    @contextmanager
    def watching(self, wake: Callable[[], object]) -> Iterator[PadWatcher]:
        """`wake` is called whenever the watcher has news."""
        self.watchers.add(watcher := PadWatcher(self, wake))
        try:
            yield watcher
        finally:
            self.watchers.discard(watcher)
            self.used = self._customs.now()


class OpenPads(OpenLogs[Pad, OpenPad, PadChange]):
    missing = "no-such-pad"

    async def visit(self, pad: str, token: str | None) -> OpenPad:
        """Anyone may look, but a token that is shown must be the keeper's."""
        opened = await self.open(pad)
        if token is not None:
            opened.latest.check_keeper(token)
        return opened

    async def write(
        self, pad: str, token: str | None, decide: Callable[[PadChange], object]
    ) -> OpenPad:
        opened = await self.open(pad)
        opened.latest.check_keeper(token)
        await self.change(opened, decide)
        return opened

    def _is_own(self, logged: str) -> bool:
        return is_pad(logged)

    def _fold(self, latest: Pad | None, entries: Sequence[Entry]) -> Pad:
        return fold_pad(latest, entries)

    def _opened(self, latest: Pad) -> OpenPad:
        return OpenPad(latest, self._customs)

    def _begin(self, latest: Pad) -> PadChange:
        return PadChange(latest)
