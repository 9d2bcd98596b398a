"""The parts of a running service, and how a request gets at a table."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Concatenate, ParamSpec

from kalooki.service.answers import Snapshot
from kalooki.service.background import Background
from kalooki.service.computer_turns import ComputerTurns
from kalooki.service.needs import Compute, Customs, Log
from kalooki.service.open_pads import OpenPads
from kalooki.service.open_table import OpenTable, Watcher
from kalooki.service.open_tables import OpenTables
from kalooki.service.reviews import Reviews
from kalooki.service.rounds import Rounds
from kalooki.tables import handover
from kalooki.tables.change import Change
from kalooki.tables.problems import Problem
from kalooki.tables.table import Table

P = ParamSpec("P")


class Service:
    def __init__(self, log: Log, compute: Compute, customs: Customs | None = None) -> None:
        self.log, self.compute, self.customs = log, compute, customs or Customs()
        self.background = Background()
        self.tables = OpenTables(log, compute, self.customs, self._changed)
        self.pads = OpenPads(log, compute, self.customs)
        self.rounds = Rounds(self.tables, self.pads, log, self.background)
        self.reviews = Reviews(log, compute, self.background, self.customs.now)
        self._turns = ComputerTurns(self.tables, compute, self.customs, self.background)

    def start(self) -> None:
        self.rounds.start()

    async def close(self) -> None:
        await self.background.close()

    async def table(self, table: str) -> Table:
        """A look that does not count as being there."""
        return (await self.tables.open(table)).table

    async def visit(self, table: str, token: str | None) -> "Visit":
        visit = Visit(self.tables, await self.tables.open(table), token)
        if visit.seat is not None and visit.table.seats[visit.seat].agreed_by is not None:
            await visit.change(handover.keep_seat)
            if visit.table.rematch:
                # The claim has gone on to the rematch, unless that is gone or already dealt.
                with suppress(Problem):
                    await self.visit(visit.table.rematch, token)
        return visit

    def _changed(self, opened: OpenTable) -> None:
        self._turns.look_after(opened)


class Visit:
    """One request at one table, from a seat or from a spectator. A seat is then present."""

    def __init__(self, tables: OpenTables, opened: OpenTable, token: str | None) -> None:
        self._tables, self.opened = tables, opened
        self.seat = None if token is None else opened.table.seat_of(token)
        self._hashed = None if self.seat is None else opened.table.seats[self.seat].token
        if self.seat is not None:
            opened.note_request(self.seat)
            if self.seat not in opened.present_here:
                tables.attend(opened)

    @property
    def table(self) -> Table:
        return self.opened.table

    @property
    def own_seat(self) -> int:
        """Asked again at each use, as the seat may have just gone to someone else."""
        if self.seat is None or self.table.seats[self.seat].token != self._hashed:
            raise Problem("bad-token")
        return self.seat

    async def change(
        self,
        decide: Callable[Concatenate[Change, int, P], object],
        /,
        *arguments: P.args,
        **named: P.kwargs,
    ) -> None:
        await self._tables.change(
            self.opened, lambda change: decide(change, self.own_seat, *arguments, **named)
        )

    def snapshot(self) -> Snapshot:
        return self.opened.snapshot(None if self.seat is None else self.own_seat)

    @contextmanager
    def watching(self, wake: Callable[[], object]) -> Iterator[Watcher]:
        """`wake` is called whenever the watcher has news."""
        self.opened.watchers.add(watcher := Watcher(self.opened, self.seat, wake))
        try:
            self._tables.attend(self.opened)
            yield watcher
        finally:
            self.opened.part(watcher)
            self._tables.attend(self.opened)
