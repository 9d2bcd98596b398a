"""A table in memory: its state, and who is at it."""

import asyncio
from collections.abc import Callable

from kalooki.log.errors import RequestError
from kalooki.service.answers import Live, MovedState, MoveUpdate, PageState, Snapshot, State
from kalooki.service.cached_log import CachedLog, Watcher
from kalooki.service.callers import Caller
from kalooki.service.ports import ServiceConfig
from kalooki.service.presence.uptime import Uptime
from kalooki.service.states import (
    moved_state,
    own_moved_state,
    own_page_state,
    page_state,
    public_state,
    seen_from,
)
from kalooki.tables.pace import DAY
from kalooki.tables.seating import not_come
from kalooki.tables.table import Table
from kalooki.tables.waiting import Waiting

# How long a request, or another server's notice, shows that a seat is there.
PRESENCE_SECONDS = 15
# Seconds to wait after another server's change, as that server will make the computer's next move.
# If it has died, this one then takes over.
_HEAD_START = 1.5


class TableWatcher(Watcher):
    def __init__(
        self, table: "CachedTable", caller: Caller | None, wake: Callable[[], object]
    ) -> None:
        super().__init__(wake)
        self.table, self.caller = table, caller
        self.seat: int | None = None
        self.find_seat()
        self.unsent: Live | None = table.live()  # set while the newest state has not been taken
        self._sent: tuple[int, int | None] | None = None  # the version, and for which seat

    def take_update(self) -> Snapshot | MoveUpdate | None:
        if not (live := self.unsent):
            return None
        cached, sent = self.table, self._sent
        self.unsent, self._sent = None, (version := cached.latest.version, self.seat)
        if cached.only_moved and sent == (version - 1, self.seat):
            return cached.move_update(self.seat, live)
        return cached.snapshot(self.seat, live)

    def note_chat(self) -> None:
        if self.seat is not None or self.table.latest.club:
            super().note_chat()

    def find_seat(self) -> None:
        """Seats are taken, lost and numbered afresh while a page watches."""
        try:
            if self.caller and not self.dismissed:
                self.seat = self.caller.seat_at(self.table.latest)
        except RequestError as error:
            self.dismiss(error.code)

    def dismiss(self, code: str) -> None:
        self.seat = None
        super().dismiss(code)


class CachedTable(CachedLog[Table]):
    watchers: set[TableWatcher]

    def __init__(self, table: Table, config: ServiceConfig, uptime: Uptime | None = None) -> None:
        super().__init__(table, config)
        self._uptime = uptime or Uptime()
        self.acting: asyncio.Task[None] | None = None  # the computer's or the clock's move
        self.not_before = 0.0
        self.failures = 0  # of a computer player, at the move that it is to make
        self.warming = False
        self.waiting = Waiting(table, self.used)
        self.present_here: frozenset[int] = frozenset()
        self._requests: dict[int, float] = {}
        self._elsewhere: dict[str, tuple[list[int], float]] = {}
        # A spectator's states are built once a version, and each seat's from those.
        self._public: State | None = None
        self._page: PageState | None = None
        self._moved: MovedState | None = None
        self.only_moved = False  # whether this version differs from the last by just a move

    @property
    def table(self) -> Table:
        return self.latest

    @property
    def is_idle(self) -> bool:
        return not self.acting and super().is_idle

    def state(self, seat: int | None) -> State:
        self._public = self._public or public_state(self.table, self._uptime.outages)
        return seen_from(self.table, seat, self._public)

    def snapshot(self, seat: int | None, live: Live | None = None) -> Snapshot:
        self._page = self._page or page_state(self.table, self.state(None))
        state = own_page_state(self.table, seat, self._page)
        return {"type": "state", "state": state, "live": live or self.live()}

    def move_update(self, seat: int | None, live: Live) -> MoveUpdate:
        self._moved = self._moved or moved_state(self.latest)
        state = own_moved_state(self.latest, seat, self._moved)
        return {"type": "move", "state": state, "live": live}

    def live(self) -> Live:
        waiting, now = self.waiting, self._config.now()
        return {
            "connected": [seat in waiting.present for seat in range(len(self.table.seats))],
            "paused": not (self.someone_plays or self.table.left_to_computer),
            "turn_time": waiting.turn_time(now),
            "turn_left": self.turn_left(),
            "not_come": self.not_come(),
            "replaceable_in": self._replaceable_in(now),
            "proposal_left": self._proposal_left(self._config.unix_time()),
            "patience": self._config.patience,
            "warming": self.warming,
        }

    @property
    def someone_plays(self) -> bool:
        return bool(self.table.people_in_match if self.table.slow else self.waiting.playing)

    def turn_left(self) -> int | None:
        """The seconds until a slow turn's deadline. A device's own clock may be wrong."""
        deadline = self.table.deadline(self._uptime.outages)
        return deadline and max(0, deadline - self._config.unix_time())

    def not_come(self) -> list[int]:
        """The people whom the first deal need not wait for."""
        table = self.table
        if table.slow and self._uptime.checked < table.begun + table.slow.days * DAY:
            return []
        return not_come(table, self.waiting.present)

    def replaceable(self) -> list[int]:
        """The seats that the others may now give to the computer."""
        return [n for n, left in enumerate(self._replaceable_in(self._config.now())) if left == 0]

    def proposal_is_carried(self) -> bool:
        if not self.table.proposal:
            return False
        return self._proposal_left(self._uptime.checked) == 0 or not self.table.yet_to_agree

    def is_time_for_reminder(self) -> bool:
        slow, uptime = self.table.slow, self._uptime
        if not slow or slow.reminded or not self.table.deadline(uptime.outages):
            return False
        return slow.reminder(uptime.outages) <= uptime.checked

    def is_out_of_time(self) -> bool:
        if deadline := self.table.deadline(self._uptime.outages):
            return deadline <= self._uptime.checked
        timed = self.table.clock if self.waiting.playing else None
        return bool(timed and self.waiting.turn_time(self._config.now()) >= timed)

    def note_new_deadline(self) -> None:
        if self.table.slow:
            self._public = self._page = None
            self.refresh()

    def _replaceable_in(self, now: float) -> list[float | None]:
        """For each seat, the seconds until the computer may stand in, if anyone waits for it."""
        table, left = self.table, list[float | None]([None] * len(self.table.seats))
        for seat in table.slow.missed.intersection(table.waiting_for) if table.slow else ():
            left[seat] = 0
        # Nobody is rated for a match that began after they had gone.
        spared, waits = self.not_come() if table.club else (), self.waiting.waits(now)
        for seat in self.waiting.awaited:
            if seat not in spared:
                left[seat] = max(0, self._config.patience - waits[seat])
        return left

    def _proposal_left(self, unix_time: int) -> float:
        if not self.table.proposal:
            return 0
        if self.table.slow:
            return max(0, self.table.slow.proposal_deadline(self._uptime.outages) - unix_time)
        return max(0, self.waiting.proposed_at + self._config.patience - self._config.now())

    def update(self, latest: Table, own: bool) -> None:
        before, self.latest = self.latest, latest
        self._public = self._page = self._moved = None
        self.only_moved = latest.is_one_move_after(before)
        self.not_before = 0 if own else self._config.now() + _HEAD_START
        present = self.waiting.present
        if len(before.seats) != len(latest.seats):
            self.waiting, self._elsewhere = Waiting(latest, self._config.now()), {}
        if before.seats is not latest.seats or before.status != latest.status:
            self._find_seats(before)
            present = self._count_present()
        self.waiting.update(latest, present, self._config.now())
        self.refresh()

    def note_outage(self) -> None:
        self.waiting.restart(self._config.now())

    def refresh(self) -> None:
        live = self.live() if self.watchers else None
        for watcher in self.watchers:
            watcher.unsent = live
            watcher.wake()

    def note_request(self, seat: int) -> None:
        self._requests[seat] = self._config.now() + PRESENCE_SECONDS

    def note_elsewhere(self, server: str, seats: list[int]) -> None:
        self._elsewhere[server] = (seats, self._config.now() + PRESENCE_SECONDS)

    def remove_watcher(self, watcher: TableWatcher) -> None:
        super().remove_watcher(watcher)
        if watcher.seat is not None:
            self._requests.pop(watcher.seat, None)

    def update_presence(self) -> None:
        if (present := self._count_present()) != self.waiting.present:
            self.waiting.update(self.table, present, self._config.now())
            self.refresh()

    def _count_present(self) -> frozenset[int]:
        now = self._config.now()
        here = [watcher.seat for watcher in self.watchers if watcher.seat is not None]
        here += [seat for seat, until in self._requests.items() if until > now]
        self.present_here = frozenset(here)
        elsewhere = [seats for seats, until in self._elsewhere.values() if until > now]
        # Another server may know of more seats, or fewer, for a moment.
        return self.present_here.union(*elsewhere) & frozenset(range(len(self.table.seats)))

    def _find_seats(self, before: Table) -> None:
        requests, self._requests = self._requests, {}
        for old, until in requests.items():
            # Someone on a shared device holds no seat, and those seats never move.
            holder = before.seats[old].holder
            if (seat := self.table.seat_held_by(holder) if holder else old) is not None:
                self._requests[seat] = until
        for watcher in self.watchers:
            watcher.find_seat()
