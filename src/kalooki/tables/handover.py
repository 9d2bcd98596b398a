"""Giving a seat to a browser that does not hold its token.

Whoever holds a seat sees its cards, so one person's word must not be enough while a deal runs. A
claim is granted at once by the seat's owner, by two other people, or by the server's owner. On one
other person's word it waits for the next deal, and the seat's owner cancels that by coming back.
A seat that was got on one word is not counted among the two: one person may hold both seats.
"""

from collections.abc import Collection

from kalooki.log.errors import RequestError
from kalooki.log.tokens import check_number
from kalooki.tables import events
from kalooki.tables.events import TableChange
from kalooki.tables.table import Table


def claim(change: TableChange, seat: int, hashed: str) -> None:
    """Someone without a seat says that this one is theirs."""
    _check_seat(change.state, seat)
    if change.state.holder(hashed) is None and change.state.seats[seat].claim != hashed:
        change.add(events.Claimed(seat=seat, token=hashed))


def may_agree(table: Table, seat: int) -> list[int]:
    """The seats whose word would bring the claim on this seat nearer to being granted."""
    claimed = table.seats[seat]
    if not claimed.claim or table.rematch:
        return []
    people = [n for n, other in enumerate(table.seats) if other.token and not other.left]
    if claimed.agreed_by is not None:
        people = [n for n in people if n != claimed.agreed_by and not table.seats[n].on_one_word]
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
    """`number` names the claim that was seen, since another may have taken its place."""
    table = change.state
    hashed, first = table.seat(seat).claim, table.seat(seat).agreed_by
    if not hashed:
        return
    _check_seat(table, seat)
    if by != seat and table.seats[by].left:
        raise RequestError("not-playing")
    if check_number(hashed) != number:
        raise RequestError("stale")
    if not agreed:
        change.add(events.ClaimDropped(seat=seat))
    elif by == seat:
        _hand_over(change, seat, hashed, table.seats[seat].on_one_word)
    elif seat in present:
        raise RequestError("connected")
    elif owns_server:
        _hand_over(change, seat, hashed)
    elif by in may_agree(table, seat):
        if first is None or table.seats[first].on_one_word:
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
    """A link's maker knows its token for good, so only the server's owner makes them for others."""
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
    """The seat's owner is back. The claim stays, for them to answer."""
    if change.state.seats[seat].agreed_by is not None:
        change.add(events.SeatKept(seat=seat))


def grant_agreed_claims(change: TableChange) -> None:
    """To be called just before cards are dealt."""
    for number, seat in enumerate(change.state.seats):
        if seat.claim and seat.agreed_by is not None:
            _hand_over(change, number, seat.claim, on_one_word=True)
            if seat.stand_in:
                change.add(events.Returned(seat=number))


def drop_claims(change: TableChange, hashed: str) -> None:
    """A token holds one seat at most, so it stops asking for others once it has one."""
    for number, seat in enumerate(change.state.seats):
        if seat.claim == hashed:
            change.add(events.ClaimDropped(seat=number))


def _hand_over(change: TableChange, seat: int, hashed: str, on_one_word: bool = False) -> None:
    if change.state.holder(hashed) is None:
        change.add(events.Relinked(seat=seat, token=hashed, on_one_word=on_one_word))
        drop_claims(change, hashed)


def _check_seat(table: Table, seat: int) -> None:
    table.check_own_devices()
    if not table.seat(seat).token:
        raise RequestError("no-such-seat")
    # Seats change hands only at the newest table, where their owners can be seen to be there.
    if table.rematch:
        raise RequestError("stale", "rematched")
