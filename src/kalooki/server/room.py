"""A table in memory: its state, who is at it, and how long they have waited."""

import asyncio
from collections import deque
from time import monotonic
from typing import Any

from kalooki.tables.showing import spectator_state
from kalooki.tables.table import Table

# How long a request, or another server's word, shows that a seat is there.
PRESENCE_SECONDS = 15


class Watcher:
    """One socket. It is sent only the newest state, so a slow reader holds nothing up."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self.behind, self.expelled = True, False
        self.signals: deque[dict[str, Any]] = deque(maxlen=16)
        self.wake = asyncio.Event()
        self.wake.set()

    def refresh(self) -> None:
        self.behind = True
        self.wake.set()

    def signal(self, message: dict[str, Any]) -> None:
        self.signals.append(message)
        self.wake.set()


class Room:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.lock = asyncio.Lock()
        self.watchers: set[Watcher] = set()
        self.doubtful = False  # the log may be ahead of `table`
        self.used = monotonic()
        self.acting: asyncio.Task[None] | None = None
        self.rest_until = 0.0
        self.present: frozenset[int] = frozenset()
        self.present_here: frozenset[int] = frozenset()
        self.warming = False
        self._shown: dict[str, Any] | None = None
        self._requests: dict[int, float] = {}
        self._elsewhere: dict[str, tuple[list[int], float]] = {}
        self._waited, self._since = 0.0, monotonic()

    @property
    def waited(self) -> float:
        """Seconds of this turn, or this wait for a deal, during which a person was there."""
        return self._waited + (monotonic() - self._since if self.present else 0)

    def restart_clock(self) -> None:
        self._waited, self._since = 0.0, monotonic()

    def adopt(self, table: Table) -> None:
        before, self.table, self._shown = self.table, table, None
        if _turn(before) != _turn(table):
            self.restart_clock()
        if before.chairs is not table.chairs:
            self._check_tokens(before)
        self.refresh()

    def refresh(self) -> None:
        for watcher in self.watchers:
            watcher.refresh()

    def note_request(self, seat: int) -> None:
        self._requests[seat] = monotonic() + PRESENCE_SECONDS

    def note_elsewhere(self, server: str, seats: list[int]) -> None:
        self._elsewhere[server] = (seats, monotonic() + PRESENCE_SECONDS)

    def part(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.used = monotonic()
        if watcher.seat is not None:
            self._requests.pop(watcher.seat, None)

    def take_attendance(self) -> None:
        now = monotonic()
        here = {watcher.seat for watcher in self.watchers if watcher.seat is not None}
        here.update(seat for seat, until in self._requests.items() if until > now)
        present = here.union(*(seats for seats, until in self._elsewhere.values() if until > now))
        present = {seat for seat in present if not self.table.chairs[seat].left}
        self.present_here = frozenset(here)
        if present != self.present:
            self._waited, self._since = self.waited, now
            self.present = frozenset(present)
            self.refresh()

    def shown(self) -> dict[str, Any]:
        self._shown = self._shown or spectator_state(self.table)
        return self._shown

    def live(self) -> dict[str, Any]:
        """What changes without a new version."""
        return {
            "connected": [seat in self.present for seat in range(len(self.table.chairs))],
            "paused": not self.present,
            "waited": round(self.waited, 1),
            "warming": self.warming,
        }

    def _check_tokens(self, before: Table) -> None:
        for seat, (old, new) in enumerate(zip(before.chairs, self.table.chairs, strict=True)):
            if old.token != new.token:
                self._requests.pop(seat, None)
                for watcher in self.watchers:
                    if watcher.seat == seat:
                        watcher.seat, watcher.expelled = None, True


def _turn(table: Table) -> tuple[object, ...]:
    # A seat that comes back from a stand-in gets a whole turn's time.
    waiting = table.waiting_for if table.status == "playing" else None
    return len(table.finished_deals), waiting, table.deal and len(table.deal.history)
