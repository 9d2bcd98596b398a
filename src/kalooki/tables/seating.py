"""Who sits where. Each function checks a request against the table, and adds its events."""

from collections.abc import Collection

from kalooki.log.errors import RequestError
from kalooki.log.names import clean_name, same_name
from kalooki.tables import events
from kalooki.tables.events import TableChange
from kalooki.tables.handover import drop_claims
from kalooki.tables.table import Player, Table


def sit_down(change: TableChange, name: str, hashed: str) -> None:
    name = clean_name(name)
    if change.state.holder(hashed) is None:
        free = [number for number, seat in enumerate(change.state.seats) if seat.name is None]
        if not free:
            raise RequestError("full")
        _check_lobby(change.state)
        change.add(events.Seated(seat=free[0], name=name, token=hashed))
        drop_claims(change, hashed)


def namesake(table: Table, name: str) -> int | None:
    """The seat of a person of this name, who may be the same person in another browser."""
    name = clean_name(name)
    alike = (n for n, s in enumerate(table.seats) if s.token and same_name(s.name or "", name))
    return next(alike, None)


def vacate(change: TableChange, by: int, seat: int, player: Player) -> None:
    """Free a seat, or give it to the computer."""
    _check_host(change.state, by, seat)
    _check_lobby(change.state)
    if seat == by:
        raise RequestError("no-such-seat")
    change.add(events.Vacated(seat=seat, player=player))


def stand_up(change: TableChange, seat: int) -> None:
    """Free one's own seat. The next person becomes host, and the last to go closes the table."""
    _check_lobby(change.state)
    change.add(events.Vacated(seat=seat, player="human"))
    if change.state.host is None:
        change.add(events.Ended())


def allow_hints(change: TableChange, by: int, seat: int, allowed: bool) -> None:
    _check_host(change.state, by, seat)
    if change.state.seats[seat].hints != allowed:
        change.add(events.HintsSet(seat=seat, allowed=allowed))


def point_to_rematch(change: TableChange, by: int, table: str) -> None:
    if change.state.status != "finished" or change.state.kind != "match":
        raise RequestError("unfinished")
    if not change.state.rematch:
        change.add(events.Rematched(table=table))


def stand_in(change: TableChange, seat: int, overdue: Collection[int]) -> None:
    change.state.refuse_if_one_device()
    if not change.state.seat(seat).stand_in:
        if seat not in overdue:
            raise RequestError("too-soon")
        change.add(events.StoodIn(seat=seat))


def leave(change: TableChange, seat: int) -> None:
    # On a shared device nobody else is kept waiting, so no stand-in is needed.
    if not (change.state.seats[seat].left or change.state.one_device):
        change.add(events.Left(seat=seat))


def come_back(change: TableChange, seat: int) -> None:
    if change.state.seats[seat].stand_in:
        change.add(events.Returned(seat=seat))


def _check_lobby(table: Table) -> None:
    table.refuse_if_one_device()
    if table.ended:
        raise RequestError("started", "closed")
    if table.deal:
        raise RequestError("started")


def _check_host(table: Table, by: int, seat: int) -> None:
    if by != table.host or table.kind != "match":
        raise RequestError("host-only")
    table.seat(seat)
