"""Who sits where. Each function checks a request against the table and returns its events."""

from collections.abc import Collection

from kalooki.tables.events import Event
from kalooki.tables.founding import clean_name
from kalooki.tables.problems import Problem
from kalooki.tables.table import Table, token_hash

# Seconds that a seat must keep the others waiting before they may replace it.
PATIENCE = 60


def sit_down(table: Table, name: str, token: str) -> list[Event]:
    name = clean_name(name)
    for seat, chair in enumerate(table.chairs):
        if chair.name is None:
            return [{"type": "seated", "seat": seat, "name": name, "token": token_hash(token)}]
    raise Problem("full")


def vacate(table: Table, by: int, seat: int, player: str) -> list[Event]:
    """Free a seat, or give it to the computer."""
    _check_host(table, by, seat)
    if table.deal:
        raise Problem("started")
    if seat == by:
        raise Problem("no-such-seat")
    return [{"type": "vacated", "seat": seat, "player": player}]


def relink(table: Table, by: int, seat: int, token: str, present: Collection[int]) -> list[Event]:
    _check_host(table, by, seat)
    if not table.chairs[seat].token:
        raise Problem("no-such-seat")
    if seat in present:
        raise Problem("connected")
    return [{"type": "relinked", "seat": seat, "token": token_hash(token)}]


def allow_hints(table: Table, by: int, seat: int, allowed: bool) -> list[Event]:
    _check_host(table, by, seat)
    changed = table.chairs[seat].hints != allowed
    return [{"type": "hints", "seat": seat, "allowed": allowed}] * changed


def vote_stand_in(
    table: Table, by: int, seat: int, overdue: bool, present: Collection[int]
) -> list[Event]:
    """The computer stands in once every other person who is there has asked for it."""
    chair = table.chair(seat)
    if seat == by or seat not in table.waiting_for or not chair.token or not overdue:
        raise Problem("too-soon")
    voters = {other for other in present if other != seat and table.chairs[other].is_person}
    if voters <= {by, *chair.votes}:
        return [{"type": "stood-in", "seat": seat}]
    return [] if by in chair.votes else [{"type": "voted", "seat": seat, "by": by}]


def leave(table: Table, seat: int) -> list[Event]:
    return [] if table.chairs[seat].left else [{"type": "left", "seat": seat}]


def come_back(table: Table, seat: int) -> list[Event]:
    return [{"type": "returned", "seat": seat}] if table.chairs[seat].stand_in else []


def _check_host(table: Table, by: int, seat: int) -> None:
    if by != table.host or table.kind != "match":
        raise Problem("host-only")
    table.chair(seat)
