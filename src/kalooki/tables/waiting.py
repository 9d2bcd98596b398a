"""Who is playing at a live table, and how long they have waited. Time is given, never read.

1. A person is playing while they are present, still in the match, and hold their own seat.
2. Clocks, stand-ins and new deals move only while someone is playing.
3. A seat that has kept a playing person waiting for `OVERDUE_SECONDS` seconds since its owner last
   did anything is overdue. A turn made by the clock does not reset that wait. Reconnecting
   resets it, but only once until they act again.
4. A proposal to end the match is carried once nobody has objected for as long.
"""

from kalooki.tables.table import Table

OVERDUE_SECONDS = 60


class Waiting:
    def __init__(self, table: Table, now: float) -> None:
        self.present: frozenset[int] = frozenset()
        self.playing: frozenset[int] = frozenset()
        self.awaited: list[int] = []  # the seats whose wait is running
        self._table, self._since = table, now
        self._turn = 0.0
        self._waits = [0.0] * len(table.seats)
        self._arrived: set[int] = set()
        self.proposed_at = now

    def update(self, table: Table, present: frozenset[int], now: float) -> None:
        before, self._table = self._table, table
        self._turn, self._waits, self._since = self.turn_time(now), self.waits(now), now
        if before.turn != table.turn:
            self._turn = 0
        if table.proposal and _proposed(before) != _proposed(table):
            self.proposed_at = now
        for seat, actions in enumerate(table.actions):
            if actions != before.actions[seat]:
                self._waits[seat] = 0
                self._arrived.discard(seat)
        for seat in present - self.present - self._arrived:
            if self._waits[seat]:
                self._waits[seat] = 0
                self._arrived.add(seat)
        if (
            present != self.present
            or table.seats is not before.seats
            or table.match is not before.match
        ):
            out = table.match.out
            self.playing = frozenset(
                s for s in present if table.seats[s].is_person and s not in out
            )
        self.present = present
        # Nobody holds up a table that still has a seat to fill.
        full = table.deal or all(seat.name is not None for seat in table.seats)
        runs = full and not table.slow
        self.awaited = [seat for seat in table.waiting_for if runs and self.playing - {seat}]

    def restart(self, now: float) -> None:
        """Resets every timer after a database outage, during which nobody could move."""
        self._turn, self._waits, self._since = 0.0, [0.0] * len(self._waits), now
        self.proposed_at = now

    def turn_time(self, now: float) -> float:
        """The seconds that the turn's clock has run."""
        return self._turn + (now - self._since if self.playing else 0)

    def waits(self, now: float) -> list[float]:
        waits = self._waits.copy()
        for seat in self.awaited:
            waits[seat] += now - self._since
        return waits


def _proposed(table: Table) -> int:
    """How many proposals have been made."""
    return sum(times for (event, _), times in table.repeats.items() if event == "end-proposed")
