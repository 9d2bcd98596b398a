"""The events that only slow tables have."""

from dataclasses import replace

from kalooki.log.errors import damaged
from kalooki.tables.events.base import SeatEvent, TableEvent, slow_pace, stored_secret
from kalooki.tables.table import Table


class PutOff(SeatEvent, stored_as="put-off"):
    """A live match becomes slow. Those whom the computer stood in for get their seats back."""

    days: int

    def apply_to_seat(self, table: Table) -> None:
        table.slow, table.clock = slow_pace(self.days), None
        table.seats = tuple(replace(seat, stand_in=seat.left) for seat in table.seats)
        table.proposal, table.left_to_computer = None, False


class NextSecretDrawn(TableEvent, stored_as="sealed-ahead"):
    """The next deal waits for nobody, so its secret is promised while this one is played."""

    secret: str

    def apply(self, state: Table) -> None:
        state.next_secret = stored_secret(self.secret)


class CutAhead(SeatEvent, stored_as="cut-ahead"):
    cut: str

    def apply_to_seat(self, table: Table) -> None:
        self._set(table, cut=self.cut)
        table.is_play = False


class Reminded(TableEvent, stored_as="reminded"):
    def apply(self, state: Table) -> None:
        if not state.slow:
            raise damaged()
        state.slow, state.is_play = state.slow._replace(reminded=True), False


class Resumed(SeatEvent, stored_as="resumed"):
    """Someone is back at a table that everyone had abandoned, so its deadlines run again."""

    def apply_to_seat(self, table: Table) -> None:
        self._note_return(table)
