"""Folding events into a table. Events are stored for good: add kinds and keys, never change one."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from kalooki.cards import HouseRules
from kalooki.cards.card import CARDS
from kalooki.records import RecordedDeal, Sealed, Seeded, read_record
from kalooki.rules import Deal, Match
from kalooki.shuffle import commitment
from kalooki.tables.table import Chair, Dealt, Made, Table, Tally

Event = dict[str, Any]

_BY_NAME = {str(card): card for card in CARDS.values()}


class Entry(NamedTuple):
    """One version of a table: the events of one change, which stand or fall together."""

    version: int
    at: int
    events: list[Event]


def fold(table: Table | None, entries: Iterable[Entry]) -> Table:
    for entry in entries:
        table = replace(applied(table, entry.events), version=entry.version, updated=entry.at)
    assert table
    return table


def applied(table: Table | None, events: Iterable[Event]) -> Table:
    for event in events:
        table = _HANDLERS[event["type"]](table, event) if table else _created(event)
    assert table
    return table


def _created(event: Event) -> Table:
    chairs = tuple(Chair(**chair) for chair in event["chairs"])
    nothing = [0] * len(chairs)
    matches, wins, totals = event.get("earlier") or (0, nothing, nothing)
    return Table(
        id=event["id"],
        code=event["code"],
        version=0,
        updated=0,
        kind=event["kind"],
        rules=HouseRules.from_json(event["rules"]),
        match=Match(len(chairs), event.get("deals"), event.get("limit")),
        clock=event.get("clock"),
        chairs=chairs,
        secret=bytes.fromhex(event["secret"]),
        earlier=Tally(matches, tuple(wins), tuple(totals)),
    )


def _with_chair(table: Table, seat: int, **changes: Any) -> Table:
    chairs = list(table.chairs)
    chairs[seat] = replace(chairs[seat], **changes)
    return replace(table, chairs=tuple(chairs))


def _seated(table: Table, event: Event) -> Table:
    return _with_chair(table, event["seat"], name=event["name"], token=event["token"])


def _vacated(table: Table, event: Event) -> Table:
    player, chairs = event["player"], list(table.chairs)
    chairs[event["seat"]] = Chair(player, None if player == "human" else player)
    return replace(table, chairs=tuple(chairs))


def _relinked(table: Table, event: Event) -> Table:
    times = table.chairs[event["seat"]].relinked + 1
    return _with_chair(table, event["seat"], token=event["token"], relinked=times)


def _voted(table: Table, event: Event) -> Table:
    votes = (*table.chairs[event["seat"]].votes, event["by"])
    return _with_chair(table, event["seat"], votes=votes)


def _dealt(table: Table, event: Event) -> Table:
    shuffle: Sealed | Seeded
    if "seed" in event:
        shuffle = Seeded(event["seed"])
    else:
        shuffle = Sealed(commitment(table.secret), table.secret, tuple(event["cuts"]))
    pack = tuple(_BY_NAME[name] for name in event["pack"].split())
    dealt = Dealt(shuffle, pack, event["first"], tuple(event["out"]))
    deal = Deal.from_pack(
        pack,
        key=shuffle.key,
        players=len(table.chairs),
        first=dealt.first,
        rules=table.rules,
        out=dealt.out,
    )
    chairs = tuple(replace(chair, cut=None, votes=()) for chair in table.chairs)
    return replace(table, deal=deal, dealt=dealt, chairs=chairs, marks=(), drawn=None)


def _moved(table: Table, event: Event) -> Table:
    assert table.deal
    assert table.dealt
    seat, move, by, before = event["seat"], event["move"], event.get("by"), table.deal
    deal, marks = before.play(move, seat), table.marks
    if by and len(before.history) not in dict(marks):
        marks = (*marks, (len(before.history), by))
    moves = (*table.moves, Made(seat, move, event.get("sent") or move, by))
    drawn = before.stock[0] if deal.phase == "play" else None
    after = replace(table, deal=deal, marks=marks, moves=moves, drawn=drawn)
    if table.chairs[seat].votes:
        after = _with_chair(after, seat, votes=())
    if not deal.result:
        return after
    recorded = RecordedDeal(table.dealt.shuffle, table.dealt.pack, deal, dict(marks))
    deals, match = (*table.finished_deals, recorded), table.match.after(deal.result)
    return replace(after, finished_deals=deals, match=match)


_HANDLERS: dict[str, Callable[[Table, Event], Table]] = {
    "seated": _seated,
    "vacated": _vacated,
    "relinked": _relinked,
    "voted": _voted,
    "dealt": _dealt,
    "moved": _moved,
    "sealed": lambda table, event: replace(table, secret=bytes.fromhex(event["secret"])),
    "ready": lambda table, event: _with_chair(table, event["seat"], cut=event["cut"], votes=()),
    "hints": lambda table, event: _with_chair(table, event["seat"], hints=event["allowed"]),
    "stood-in": lambda table, event: _with_chair(table, event["seat"], stand_in=True, votes=()),
    "left": lambda table, event: _with_chair(table, event["seat"], stand_in=True, left=True),
    "returned": lambda table, event: _with_chair(table, event["seat"], stand_in=False, left=False),
    "rematch": lambda table, event: replace(table, rematch=event["table"]),
    "imported": lambda table, event: replace(
        table, finished_deals=read_record(event["record"]).recorded
    ),
}
