"""The events of who sits where."""

from dataclasses import replace
from typing import Any

from kalooki.cards import MOST_PLAYERS
from kalooki.log.errors import damaged
from kalooki.log.holders import Holder, with_person
from kalooki.tables.events.base import (
    MOST_FORMER_PLAYERS,
    SeatEvent,
    T,
    TableEvent,
    put,
    stored_holder,
)
from kalooki.tables.seat import FormerPlayer, Player, Seat, Tally
from kalooki.tables.table import Table

# These events name a holder by `token`, which is always a hash, or by `person`.


class Seated(SeatEvent, stored_as="seated"):
    repeatable = True
    name: str
    token: str | None
    person: str | None = None
    face: str | None = None

    def apply_to_seat(self, table: Table) -> None:
        holder = stored_holder(self.token, self.person)
        self._set(table, name=self.name, face=self.face, **_held_by(holder, table))
        self._count_action(table)
        for former in table.former:
            if former.holder == holder:
                self._set_tally(table, former.wins, former.total)
        table.former = tuple(former for former in table.former if former.holder != holder)


class Vacated(SeatEvent, stored_as="vacated"):
    repeatable = True
    player: Player

    def apply_to_seat(self, table: Table) -> None:
        gone, (_, wins, totals) = table.seats[self.seat], table.earlier
        if gone.holder and (wins[self.seat] or totals[self.seat]):
            former = FormerPlayer(gone.holder, gone.name or "", wins[self.seat], totals[self.seat])
            table.former = (*table.former, former)[-MOST_FORMER_PLAYERS:]
        seat = Seat(self.player, None if self.player == "human" else self.player)
        table.seats = put(table.seats, self.seat, seat)
        self._set_tally(table, 0, 0)


class SeatAdded(TableEvent, stored_as="seat-added"):
    """An empty one. The event that fills it is in the same change, and is what has a limit."""

    def apply(self, state: Table) -> None:
        _keep_seats(state, [*range(len(state.seats)), None])


class EmptySeatsClosed(TableEvent, stored_as="seats-closed"):
    def apply(self, state: Table) -> None:
        _keep_seats(state, [n for n, seat in enumerate(state.seats) if seat.name is not None])


class Adopted(SeatEvent, stored_as="adopted"):
    """A person has shown the seat's token, so that all their devices now have the seat."""

    repeatable = True
    person: str
    replaces: str | None = None

    def apply_to_seat(self, table: Table) -> None:
        people = with_person(table.seats[self.seat].people, self.person, self.replaces)
        self._set(table, people=people)
        table.is_play = False


class HintsSet(SeatEvent, stored_as="hints"):
    repeatable = True
    allowed: bool

    def apply_to_seat(self, table: Table) -> None:
        self._set(table, hints=self.allowed)


class StoodIn(SeatEvent, stored_as="stood-in"):
    repeatable = True

    def apply_to_seat(self, table: Table) -> None:
        self._set(table, stand_in=True)


class Voted(SeatEvent, stored_as="voted"):
    """Ignored. Only format 1 logs have it, and there a `stood-in` event follows a vote that won."""

    def apply_to_seat(self, table: Table) -> None:
        pass


class Left(SeatEvent, stored_as="left"):
    repeatable = True

    def apply_to_seat(self, table: Table) -> None:
        self._set(table, stand_in=True, left=True)


class Returned(SeatEvent, stored_as="returned"):
    def apply_to_seat(self, table: Table) -> None:
        self._set(table, stand_in=False, left=False)
        self._count_action(table)
        table.left_to_computer = False


# Handing a seat over.


class Claimed(SeatEvent, stored_as="claimed"):
    repeatable = True
    token: str | None
    person: str | None = None

    def apply_to_seat(self, table: Table) -> None:
        # In logs of format 2, a claim by nobody drops the claim.
        claim = stored_holder(self.token, self.person) if self.token or self.person else None
        self._set(table, claim=claim, agreed_by=None)


class ClaimAgreed(SeatEvent, stored_as="claim-agreed"):
    repeatable = True
    by: int

    def apply_to_seat(self, table: Table) -> None:
        table.seat(self.by)
        self._set(table, agreed_by=self.by)


class ClaimDropped(SeatEvent, stored_as="claim-dropped"):
    def apply_to_seat(self, table: Table) -> None:
        self._set(table, claim=None, agreed_by=None)


class SeatKept(SeatEvent, stored_as="seat-kept"):
    def apply_to_seat(self, table: Table) -> None:
        self._set(table, agreed_by=None)


class Relinked(SeatEvent, stored_as="relinked"):
    token: str | None
    person: str | None = None
    single_approval: bool = False

    def apply_to_seat(self, table: Table) -> None:
        times = table.seats[self.seat].relinked + 1
        self._set(table, **_held_by(stored_holder(self.token, self.person), table))
        self._set(
            table, single_approval=self.single_approval, claim=None, agreed_by=None, relinked=times
        )


def _held_by(holder: Holder, table: Table) -> dict[str, Any]:
    people = (holder.person,) if holder.person else ()
    return {"token": holder.token, "people": people, "since": table.version}


def _keep_seats(table: Table, kept: list[int | None]) -> None:
    """Numbers these seats afresh, before the first deal. None is a new, empty one."""
    if table.shuffled or not 2 <= len(kept) <= MOST_PLAYERS:
        raise damaged()

    def picked(items: tuple[T, ...], new: T) -> tuple[T, ...]:
        return tuple(new if old is None else items[old] for old in kept)

    renumbered = {old: new for new, old in enumerate(kept) if old is not None}
    table.seats = tuple(
        seat if seat.agreed_by is None else replace(seat, agreed_by=renumbered.get(seat.agreed_by))
        for seat in picked(table.seats, Seat("human"))
    )
    matches, wins, totals = table.earlier
    table.earlier = Tally(matches, picked(wins, 0), picked(totals, 0))
    table.actions, table.match = picked(table.actions, 0), table.terms.start(len(kept))
