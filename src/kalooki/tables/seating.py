"""Who sits where. Each function checks a request against the table, and adds its events."""

from collections.abc import Collection

from kalooki.tables.change import Change
from kalooki.tables.handover import drop_claims
from kalooki.tables.names import clean_name, same_name
from kalooki.tables.problems import Problem
from kalooki.tables.table import Player, Table


def sit_down(change: Change, name: str, hashed: str) -> None:
    name = clean_name(name)
    if change.table.holder(hashed) is None:
        free = [number for number, seat in enumerate(change.table.seats) if seat.name is None]
        if not free:
            raise Problem("full")
        _check_lobby(change.table)
        change.add("seated", seat=free[0], name=name, token=hashed)
        drop_claims(change, hashed)


def namesake(table: Table, name: str) -> int | None:
    """The seat of a person of this name, who may be the same person in another browser."""
    name = clean_name(name)
    alike = (n for n, s in enumerate(table.seats) if s.token and same_name(s.name or "", name))
    return next(alike, None)


def vacate(change: Change, by: int, seat: int, player: Player) -> None:
    """Free a seat, or give it to the computer."""
    _check_host(change.table, by, seat)
    _check_lobby(change.table)
    if seat == by:
        raise Problem("no-such-seat")
    change.add("vacated", seat=seat, player=player)


def stand_up(change: Change, seat: int) -> None:
    """Free one's own seat. The next person becomes host, and the last to go closes the table."""
    _check_lobby(change.table)
    change.add("vacated", seat=seat, player="human")
    if change.table.host is None:
        change.add("ended")


def allow_hints(change: Change, by: int, seat: int, allowed: bool) -> None:
    _check_host(change.table, by, seat)
    if change.table.seats[seat].hints != allowed:
        change.add("hints", seat=seat, allowed=allowed)


def point_to_rematch(change: Change, by: int, table: str) -> None:
    if change.table.status != "finished" or change.table.kind != "match":
        raise Problem("unfinished")
    if not change.table.rematch:
        change.add("rematch", table=table)


def stand_in(change: Change, seat: int, overdue: Collection[int]) -> None:
    change.table.check_own_devices()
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


def _check_lobby(table: Table) -> None:
    table.check_own_devices()
    if table.ended:
        raise Problem("started", "closed")
    if table.deal:
        raise Problem("started")


def _check_host(table: Table, by: int, seat: int) -> None:
    if by != table.host or table.kind != "match":
        raise Problem("host-only")
    table.seat(seat)
