"""Giving a seat to someone who does not hold it, such as its owner on a new phone.

Whoever holds a seat sees its cards, so one approval must not be enough while a deal runs. A claim
is granted at once if the seat's holder, two other people, or the server's owner approve it. With
one other person's approval it waits for the next deal, and the holder cancels that by coming back.
A seat that was itself gained with one approval is not one of the two: one person may hold both.
"""

from collections.abc import Collection

from kalooki.log.errors import RequestError
from kalooki.log.holders import Holder
from kalooki.tables import events
from kalooki.tables.events import TableChange
from kalooki.tables.table import Table


def claim(change: TableChange, seat: int, holder: Holder) -> None:
    """Someone without a seat says that this one is theirs."""
    _check_seat(change.state, seat)
    if change.state.seat_held_by(holder) is None and change.state.seats[seat].claim != holder:
        change.add(events.Claimed(seat=seat, **holder._asdict()))


def may_agree(table: Table, seat: int) -> list[int]:
    """The seats whose approval would still count toward granting the claim on this seat."""
    claimed = table.seats[seat]
    if not claimed.claim or table.rematch:
        return []
    people = [n for n, other in enumerate(table.seats) if other.is_taken and not other.left]
    if claimed.agreed_by is not None:
        people = [
            n for n in people if n != claimed.agreed_by and not table.seats[n].single_approval
        ]
    return sorted({seat, *people})


def answer_claim(
    change: TableChange,
    by: int,
    seat: int,
    number: str,
    agreed: bool,
    present: Collection[int],
    owns_server: bool,
) -> None:
    """`number` is the four-digit code of the claim that `by` saw, which may have been replaced."""
    table = change.state
    holder, first = table.seat(seat).claim, table.seat(seat).agreed_by
    if not holder:
        return
    _check_seat(table, seat)
    if by != seat and table.seats[by].left:
        raise RequestError("not-playing")
    if holder.check_number != number:
        raise RequestError("stale")
    if not agreed:
        change.add(events.ClaimDropped(seat=seat))
    elif by == seat:
        _hand_over(change, seat, holder, table.seats[seat].single_approval)
    elif seat in present:
        raise RequestError("connected")
    elif owns_server:
        _hand_over(change, seat, holder)
    elif by in may_agree(table, seat):
        if first is None or table.seats[first].single_approval:
            change.add(events.ClaimAgreed(seat=seat, by=by))
        else:
            _hand_over(change, seat, holder)


def keep_seat(change: TableChange, seat: int) -> None:
    """The seat's holder is back, so the approval is cancelled. They can still answer the claim."""
    if change.state.seats[seat].agreed_by is not None:
        change.add(events.SeatKept(seat=seat))


def grant_agreed_claims(change: TableChange) -> None:
    """To be called just before cards are dealt."""
    for number, seat in enumerate(change.state.seats):
        if seat.claim and seat.agreed_by is not None:
            _hand_over(change, number, seat.claim, single_approval=True)
            if seat.stand_in:
                change.add(events.Returned(seat=number))


def drop_claims(change: TableChange, holder: Holder) -> None:
    """Nobody holds two seats, so whoever gets one stops asking for others."""
    for number, seat in enumerate(change.state.seats):
        if seat.claim == holder:
            change.add(events.ClaimDropped(seat=number))


def _hand_over(
    change: TableChange, seat: int, holder: Holder, single_approval: bool = False
) -> None:
    if change.state.seat_held_by(holder) is None:
        change.add(events.Relinked(seat=seat, **holder._asdict(), single_approval=single_approval))
        drop_claims(change, holder)


def _check_seat(table: Table, seat: int) -> None:
    table.refuse_if_one_device()
    if table.club:
        raise RequestError("admin-only", "club-seat")
    if not table.seat(seat).holder:
        raise RequestError("no-such-seat")
    # Once there is a rematch, the holder is present there and would wrongly look absent here.
    if table.rematch:
        raise RequestError("stale", "rematched")
