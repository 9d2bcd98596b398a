"""A table in memory: its state, and who is at it."""

from collections import deque
from collections.abc import Callable

from kalooki.service.answers import Live, PageState, Signal, Snapshot, State
from kalooki.service.needs import Customs
from kalooki.service.open_logs import Follower, Opened
from kalooki.service.states import own_page_state, page_state, public_state, seen_from
from kalooki.tables.problems import Problem
from kalooki.tables.table import Table
from kalooki.tables.waiting import Waiting

# How long a request, or another server's word, shows that a seat is there.
PRESENCE_SECONDS = 15
# Whoever wrote an entry will make the computer's next move, unless it has died.
_HEAD_START = 1.5


class Watcher(Follower):
    def __init__(self, table: "OpenTable", seat: int | None, wake: Callable[[], object]) -> None:
        super().__init__(wake)
        self.table, self.seat = table, seat
        self.owed: Live | None = table.live()  # set while the newest state has not been taken
        self.signals: deque[Signal] = deque(maxlen=16)

    def news(self) -> Snapshot | Signal | None:
        if self.dismissed:
            raise Problem(self.dismissed)
        if live := self.owed:
            self.owed = None
            return self.table.snapshot(self.seat, live)
        return self.signals.popleft() if self.signals else None

    def dismiss(self, code: str) -> None:
        self.seat = None
        super().dismiss(code)


class OpenTable(Opened[Table]):
    def __init__(self, table: Table, customs: Customs) -> None:
        super().__init__(table, customs)
        self.watchers: set[Watcher] = set()
        self.acting = False  # the computer or the clock is making a move
        self.rest_until = 0.0
        self.failures = 0  # of a computer player, at the move that it is to make
        self.warming = False
        self.waiting = Waiting(table, self.used)
        self.present_here: frozenset[int] = frozenset()
        self._requests: dict[int, float] = {}
        self._elsewhere: dict[str, tuple[list[int], float]] = {}
        # A spectator's states are built once a version, and each seat's from those.
        self._public: State | None = None
        self._page: PageState | None = None

    @property
    def table(self) -> Table:
        return self.latest

    @property
    def is_idle(self) -> bool:
        return not self.acting and super().is_idle

    def state(self, seat: int | None) -> State:
        self._public = self._public or public_state(self.table)
        return seen_from(self.table, seat, self._public)

    def snapshot(self, seat: int | None, live: Live | None = None) -> Snapshot:
        self._page = self._page or page_state(self.table, self.state(None))
        state = own_page_state(self.table, seat, self._page)
        return {"type": "state", "state": state, "live": live or self.live()}

    def live(self) -> Live:
        waiting, now = self.waiting, self._customs.now()
        return {
            "connected": [seat in waiting.present for seat in range(len(self.table.seats))],
            "paused": not waiting.playing,
            "turn_time": waiting.turn_time(now),
            "awaited": waiting.awaited,
            "waits": waiting.waits(now),
            "proposal_time": now - waiting.proposed_at if self.table.proposal else 0,
            "patience": self._customs.patience,
            "warming": self.warming,
        }

    def overdue(self) -> list[int]:
        return self.waiting.overdue(self._customs.patience, self._customs.now())

    def proposal_is_carried(self) -> bool:
        if not self.table.proposal:
            return False
        waited = self._customs.now() - self.waiting.proposed_at
        return waited >= self._customs.patience or not self.table.yet_to_agree

    def adopt(self, table: Table) -> None:
        before, self.latest, self._public, self._page = self.table, table, None, None
        present = self.waiting.present
        if before.seats is not table.seats:
            self._dismiss_old_tokens(before)
            present = self._count_present()
        self.waiting.update(table, present, self._customs.now())
        self.refresh()

    def note_entry(self, own: bool) -> None:
        self.rest_until = 0 if own else self._customs.now() + _HEAD_START

    def note_outage(self) -> None:
        self.waiting.restart(self._customs.now())

    def refresh(self) -> None:
        live = self.live() if self.watchers else None
        for watcher in self.watchers:
            watcher.owed = live
            watcher.wake()

    def signal(self, signal: Signal) -> None:
        for watcher in self.watchers:
            watcher.signals.append(signal)
            watcher.wake()

    def note_request(self, seat: int) -> None:
        self._requests[seat] = self._customs.now() + PRESENCE_SECONDS

    def note_elsewhere(self, server: str, seats: list[int]) -> None:
        self._elsewhere[server] = (seats, self._customs.now() + PRESENCE_SECONDS)

    def part(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.used = self._customs.now()
        if watcher.seat is not None:
            self._requests.pop(watcher.seat, None)

    def take_attendance(self) -> None:
        if (present := self._count_present()) != self.waiting.present:
            self.waiting.update(self.table, present, self._customs.now())
            self.refresh()

    def _count_present(self) -> frozenset[int]:
        now = self._customs.now()
        here = [watcher.seat for watcher in self.watchers if watcher.seat is not None]
        here += [seat for seat, until in self._requests.items() if until > now]
        self.present_here = frozenset(here)
        elsewhere = [seats for seats, until in self._elsewhere.values() if until > now]
        return self.present_here.union(*elsewhere)

    def _dismiss_old_tokens(self, before: Table) -> None:
        for seat, (old, new) in enumerate(zip(before.seats, self.table.seats, strict=True)):
            if old.token != new.token:
                self._requests.pop(seat, None)
                for watcher in self.watchers:
                    if watcher.seat == seat:
                        watcher.dismiss("bad-token")
