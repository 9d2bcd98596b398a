"""Who sits where. Each function checks a request against the table, and adds its events."""

from collections.abc import Collection

from kalooki.tables.change import Change
from kalooki.tables.names import clean_name, same_name
from kalooki.tables.problems import Problem
from kalooki.tables.table import Player, Table
from kalooki.tables.tokens import check_number


def sit_down(change: Change, name: str, hashed: str) -> None:
    name = clean_name(name)
    if change.table.holder(hashed) is None:
        free = [number for number, seat in enumerate(change.table.seats) if seat.name is None]
        if not free:
            raise Problem("full")
        change.add("seated", seat=free[0], name=name, token=hashed)
        for number, seat in enumerate(change.table.seats):
            if seat.claim == hashed:
                change.add("claimed", seat=number, token=None)


def namesake(table: Table, name: str) -> int | None:
    """The seat of a person of this name, who may be the same person in another browser."""
    name = clean_name(name)
    alike = (n for n, s in enumerate(table.seats) if s.token and same_name(s.name or "", name))
    return next(alike, None)


def vacate(change: Change, by: int, seat: int, player: Player) -> None:
    """Free a seat, or give it to the computer."""
    _check_host(change.table, by, seat)
    _check_apart(change.table)
    if change.table.deal:
        raise Problem("started")
    if seat == by:
        raise Problem("no-such-seat")
    change.add("vacated", seat=seat, player=player)


def stand_up(change: Change, seat: int) -> None:
    """A guest frees their own seat. The host stays, so that the table has someone to start it."""
    _check_apart(change.table)
    if change.table.deal:
        raise Problem("started")
    if seat == change.table.host:
        raise Problem("no-such-seat")
    change.add("vacated", seat=seat, player="human")


def allow_hints(change: Change, by: int, seat: int, allowed: bool) -> None:
    _check_host(change.table, by, seat)
    if change.table.seats[seat].hints != allowed:
        change.add("hints", seat=seat, allowed=allowed)


def relink(change: Change, by: int, seat: int, hashed: str, present: Collection[int]) -> None:
    """Give a seat to another token. Anyone at the table may, unless its holder is there."""
    _check_apart(change.table)
    holder = change.table.holder(hashed)
    if not change.table.seat(seat).token or holder not in (None, seat):
        raise Problem("no-such-seat")
    if holder is None:
        if seat in present and seat != by:
            raise Problem("connected")
        change.add("relinked", seat=seat, token=hashed)


def claim(change: Change, seat: int, hashed: str) -> None:
    """Someone without a seat says that this one is theirs."""
    _check_apart(change.table)
    if not change.table.seat(seat).token:
        raise Problem("no-such-seat")
    if change.table.holder(hashed) is None and change.table.seats[seat].claim != hashed:
        change.add("claimed", seat=seat, token=hashed)


def answer_claim(
    change: Change, by: int, seat: int, number: str, agreed: bool, present: Collection[int]
) -> None:
    """`number` names the claim that was seen, since another may have taken its place."""
    hashed = change.table.seat(seat).claim
    if not hashed:
        return
    if check_number(hashed) != number:
        raise Problem("stale")
    if agreed:
        relink(change, by, seat, hashed, present)
    else:
        change.add("claimed", seat=seat, token=None)


def point_to_rematch(change: Change, by: int, table: str) -> None:
    if not change.table.rematch:
        change.add("rematch", table=table)


def follow_relink(change: Change, old: str | None, new: str | None) -> None:
    """A seat has a new token at the table that this one is the rematch of."""
    if old and old != new and (seat := change.table.holder(old)) is not None:
        change.add("relinked", seat=seat, token=new)


def stand_in(change: Change, seat: int, overdue: Collection[int]) -> None:
    _check_apart(change.table)
    if not change.table.seat(seat).stand_in:
        if seat not in overdue:
            raise Problem("too-soon")
        change.add("stood-in", seat=seat)


def leave(change: Change, seat: int) -> None:
    # Whoever takes the one device away leaves nobody waiting.
    if not (change.table.seats[seat].left or change.table.one_device):
        change.add("left", seat=seat)


def come_back(change: Change, seat: int) -> None:
    if change.table.seats[seat].stand_in:
        change.add("returned", seat=seat)


def _check_apart(table: Table) -> None:
    if table.one_device:
        raise Problem("one-device")


def _check_host(table: Table, by: int, seat: int) -> None:
    if by != table.host or table.kind != "match":
        raise Problem("host-only")
    table.seat(seat)
