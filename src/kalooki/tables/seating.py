"""Who sits where. Each function checks a request against the table, and adds its events."""

from collections.abc import Collection

from kalooki.cards import MOST_PLAYERS
from kalooki.log.errors import RequestError
from kalooki.log.holders import MOST_SHARING, Holder
from kalooki.log.names import clean_name, same_name
from kalooki.tables import events
from kalooki.tables.events import TableChange
from kalooki.tables.handover import drop_claims
from kalooki.tables.seat import Newcomer, Player
from kalooki.tables.table import Table


def sit_down(change: TableChange, newcomer: Newcomer, may_add_seat: bool = False) -> None:
    holder, name = newcomer.holder, clean_name(newcomer.name)
    if change.state.seat_held_by(holder) is None:
        seat = _free_seat(change, may_add_seat)
        change.add(events.Seated(seat=seat, name=name, face=newcomer.face, **holder._asdict()))
        drop_claims(change, holder)


def namesake(table: Table, name: str) -> int | None:
    """The seat of a person of this name, who may be the same person in another browser."""
    name = clean_name(name)
    alike = (n for n, s in enumerate(table.seats) if s.is_taken and same_name(s.name or "", name))
    return next(alike, None)


def adopt(change: TableChange, shown: Holder, person: str, replaces: str | None = None) -> None:
    """Gives a person the seat that they have proved. A club's seats stay with their members."""
    table = change.state
    if (seat := table.seat_held_by(shown)) is None:
        raise RequestError("bad-token")
    has_room = replaces or len(table.seats[seat].people) < MOST_SHARING
    if has_room and not table.club and table.seat_held_by(Holder(person=person)) is None:
        change.add(events.Adopted(seat=seat, person=person, replaces=replaces))


def add_computer(change: TableChange, by: int, level: Player) -> None:
    _check_host(change.state, by, by)
    if change.state.slow and change.state.invites and len(change.state.seats) < MOST_PLAYERS:
        # The empty seats are for people who may come days later.
        _check_lobby(change.state)
        change.add(events.SeatAdded())
        seat = len(change.state.seats) - 1
    else:
        seat = _free_seat(change, may_add_seat=True)
    change.add(events.Vacated(seat=seat, player=level))


def close_empty_seats(change: TableChange, by: int, also: Collection[int] = ()) -> None:
    """After the first deal it does nothing.

    `also` are the seats of people who have not come. If the host is one of them, anyone may ask.
    """
    table = change.state
    if table.host not in also:
        _check_host(table, by, by)
    if table.shuffled:
        return
    _check_lobby(table)
    if sum(seat.name is not None for seat in table.seats) - len(also) < 2:
        raise RequestError("too-few")
    for seat in also:
        change.add(events.Vacated(seat=seat, player="human"))
    if any(seat.name is None for seat in table.seats):
        change.add(events.EmptySeatsClosed())


def not_come(table: Table, present: Collection[int]) -> list[int]:
    """Before a rematch or a club's match, the people who are neither ready nor here."""
    if table.shuffled or not (table.earlier.matches or table.club):
        return []
    return [s for s in table.waiting_for if table.seats[s].is_taken and s not in present]


def vacate(change: TableChange, by: int, seat: int) -> None:
    _check_host(change.state, by, seat)
    _check_lobby(change.state)
    if seat == by:
        raise RequestError("no-such-seat")
    change.add(events.Vacated(seat=seat, player="human"))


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


def point_to_rematch(change: TableChange, table: str) -> None:
    if change.state.status != "finished" or change.state.kind != "match":
        raise RequestError("unfinished")
    if not change.state.rematch:
        change.add(events.Rematched(table=table))


def stand_in(change: TableChange, seat: int, replaceable: Collection[int]) -> None:
    change.state.refuse_if_one_device()
    if not change.state.seat(seat).stand_in:
        if seat not in replaceable:
            raise RequestError("too-soon")
        change.add(events.StoodIn(seat=seat))


def leave(change: TableChange, seat: int) -> None:
    # On a shared device nobody else is kept waiting, so no stand-in is needed.
    if not (change.state.seats[seat].left or change.state.one_device):
        change.add(events.Left(seat=seat))


def come_back(change: TableChange, seat: int) -> None:
    if change.state.seats[seat].stand_in:
        change.add(events.Returned(seat=seat))


def resume(change: TableChange, seat: int) -> None:
    if change.state.is_abandoned and seat in change.state.people_in_match:
        change.add(events.Resumed(seat=seat))


def walk_out(change: TableChange, person: str) -> None:
    """For someone who is erased, or is no longer in the club."""
    table = change.state
    seat = table.seat_held_by(Holder(person=person))
    if seat is not None and table.status != "finished" and len(table.seats[seat].people) == 1:
        (leave if table.shuffled or table.one_device else stand_up)(change, seat)


def _free_seat(change: TableChange, may_add_seat: bool) -> int:
    (table := change.state).refuse_if_one_device()
    free = [number for number, seat in enumerate(table.seats) if seat.name is None]
    if not free and not (may_add_seat and table.invites and len(table.seats) < MOST_PLAYERS):
        raise RequestError("full")
    _check_lobby(table)
    if not free:
        change.add(events.SeatAdded())
    return free[0] if free else len(table.seats) - 1


def _check_lobby(table: Table) -> None:
    table.refuse_if_one_device()
    if table.ended:
        raise RequestError("started", "closed")
    if table.deal or table.kind != "match":
        raise RequestError("started")


def _check_host(table: Table, by: int, seat: int) -> None:
    if by != table.host or table.kind != "match":
        raise RequestError("host-only")
    table.seat(seat)
