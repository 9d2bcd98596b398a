"""The events of ending a match early, and of a rematch."""

from dataclasses import replace

from kalooki.log.errors import damaged
from kalooki.tables.events.base import SeatEvent, TableEvent
from kalooki.tables.table import EarlyEnd, Proposal, Table


class EndProposed(SeatEvent, stored_as="end-proposed"):
    repeatable = True
    how: EarlyEnd

    def apply_to_seat(self, table: Table) -> None:
        table.proposal = Proposal(self.seat, self.how, (self.seat,))
        if table.slow:
            table.slow = table.slow._replace(proposed_at=None)


class EndAgreed(SeatEvent, stored_as="end-agreed"):
    def apply_to_seat(self, table: Table) -> None:
        if not table.proposal:
            raise damaged()
        table.proposal = table.proposal._replace(agreed=(*table.proposal.agreed, self.seat))


class EndRefused(SeatEvent, stored_as="end-refused"):
    def apply_to_seat(self, table: Table) -> None:
        table.proposal = None


class Ended(TableEvent, stored_as="ended"):
    """A running deal is not scored, and the table shows the deal before it again."""

    def apply(self, state: Table) -> None:
        last = state.finished_deals[-1] if state.finished_deals else None
        state.deal, state.marks = (last.deal, last.marks) if last else (None, {})
        state.ended, state.proposal, state.drawn = True, None, None


class LeftToComputer(TableEvent, stored_as="left-to-computer"):
    def apply(self, state: Table) -> None:
        people = state.people_in_match
        state.seats = tuple(
            replace(seat, stand_in=True) if number in people else seat
            for number, seat in enumerate(state.seats)
        )
        state.left_to_computer, state.proposal = True, None


class Rematched(TableEvent, stored_as="rematch"):
    table: str

    def apply(self, state: Table) -> None:
        state.rematch = self.table
