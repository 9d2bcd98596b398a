"""Giving a seat to a browser that does not hold its token.

Whoever holds a seat sees its cards, so one approval must not be enough while a deal runs. A claim
is granted at once if the seat's holder, two other people, or the server's owner approve it. With
one other person's approval it waits for the next deal, and the holder cancels that by coming back.
A seat that was itself gained with one approval is not one of the two: one person may hold both.
"""

from collections.abc import Collection

from kalooki.log.errors import RequestError
from kalooki.log.tokens import claim_code
from kalooki.tables import events
from kalooki.tables.events import TableChange
from kalooki.tables.table import Table


def claim(change: TableChange, seat: int, hashed: str) -> None:
    """Someone without a seat says that this one is theirs."""
    _check_seat(change.state, seat)
    if change.state.holder(hashed) is None and change.state.seats[seat].claim != hashed:
        change.add(events.Claimed(seat=seat, token=hashed))


def may_agree(table: Table, seat: int) -> list[int]:
    """The seats whose approval would still count toward granting the claim on this seat."""
    claimed = table.seats[seat]
    if not claimed.claim or table.rematch:
        return []
    people = [n for n, other in enumerate(table.seats) if other.token and not other.left]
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
    hashed, first = table.seat(seat).claim, table.seat(seat).agreed_by
    if not hashed:
        return
    _check_seat(table, seat)
    if by != seat and table.seats[by].left:
        raise RequestError("not-playing")
    if claim_code(hashed) != number:
        raise RequestError("stale")
    if not agreed:
        change.add(events.ClaimDropped(seat=seat))
    elif by == seat:
        _hand_over(change, seat, hashed, table.seats[seat].single_approval)
    elif seat in present:
        raise RequestError("connected")
    elif owns_server:
        _hand_over(change, seat, hashed)
    elif by in may_agree(table, seat):
        if first is None or table.seats[first].single_approval:
            change.add(events.ClaimAgreed(seat=seat, by=by))
        else:
            _hand_over(change, seat, hashed)


def relink(
    change: TableChange,
    by: int,
    seat: int,
    hashed: str,
    present: Collection[int],
    owns_server: bool,
) -> None:
    """Gives a seat a new token. Whoever makes it can use it, so only the server's owner may."""
    _check_seat(change.state, seat)
    if not owns_server:
        raise RequestError("host-only", "own-computer-only")
    holder = change.state.holder(hashed)
    if holder not in (None, seat):
        raise RequestError("no-such-seat")
    if holder is None:
        if seat in present and seat != by:
            raise RequestError("connected")
        _hand_over(change, seat, hashed)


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


def drop_claims(change: TableChange, hashed: str) -> None:
    """A token holds one seat at most, so it stops asking for others once it has one."""
    for number, seat in enumerate(change.state.seats):
        if seat.claim == hashed:
            change.add(events.ClaimDropped(seat=number))


def _hand_over(change: TableChange, seat: int, hashed: str, single_approval: bool = False) -> None:
    if change.state.holder(hashed) is None:
        change.add(events.Relinked(seat=seat, token=hashed, single_approval=single_approval))
        drop_claims(change, hashed)


def _check_seat(table: Table, seat: int) -> None:
    table.refuse_if_one_device()
    if not table.seat(seat).token:
        raise RequestError("no-such-seat")
    # Once there is a rematch, the holder is present there and would wrongly look absent here.
    if table.rematch:
        raise RequestError("stale", "rematched")
