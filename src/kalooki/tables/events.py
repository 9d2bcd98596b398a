"""What each event does to a table. Events are stored for good: add kinds and keys, change none."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from kalooki.cards import HouseRules
from kalooki.cards.card import CARDS
from kalooki.players import LEVELS
from kalooki.records import MatchTerms, Record, RecordedDeal, Sealed, Seeded, read_record
from kalooki.rules import Deal, Match, Result
from kalooki.shuffle import commitment
from kalooki.tables.names import mended_name
from kalooki.tables.table import Daily, Dealt, Made, Practised, Proposal, Seat, Table, Tally

Event = dict[str, Any]

# Events that people could cause without end. Every other is bounded by these, or by the rules.
REPEATABLE = frozenset(
    ("seated", "vacated", "hints", "claimed", "claim-agreed", "stood-in", "left", "end-proposed")
)

_BY_NAME = {str(card): card for card in CARDS.values()}


def created(event: Event) -> Table:
    seats = tuple(Seat(**seat) for seat in event["chairs"])
    nothing = (0,) * len(seats)
    matches, wins, totals = event.get("earlier") or (0, nothing, nothing)
    day = event.get("day")
    return Table(
        id=event["id"],
        code=event["code"],
        kind=event["kind"],
        rules=HouseRules.from_json(event["rules"]),
        match=Match(len(seats), event.get("deals"), event.get("limit"), event.get("rebuys", 0)),
        clock=event.get("clock"),
        seats=seats,
        secret=bytes.fromhex(event["secret"]),
        earlier=Tally(matches, tuple(wins), tuple(totals)),
        practised=Practised(*event["practised"]) if "practised" in event else None,
        actions=nothing,
        one_device=event.get("one_device", False),
        daily=Daily(str(day), int(event["zone"])) if day else None,
    )


def apply(table: Table, event: Event) -> None:
    _EFFECTS[event["type"]](table, event)
    if event["type"] in REPEATABLE:
        key = event["type"], event["seat"]
        table.repeats = {**table.repeats, key: table.repeats.get(key, 0) + 1}


def text_hash(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:16]


def moved(table: Table, event: Event, deal: Deal) -> None:
    """`deal` is the referee's answer to the event's move."""
    assert table.deal
    assert table.dealt
    before, by = table.deal, event.get("by")
    if by:
        table.marks = {len(before.history): by, **table.marks}
    else:
        _count_action(table, before.to_move)
    table.deal, table.drawn = deal, before.stock[0] if deal.phase == "play" else None
    # Older logs hold the text itself.
    sent = text_hash(event["sent"]) if "sent" in event else event.get("sent_hash")
    table.moves += (Made(before.to_move, deal.last_move, sent, by),)
    table.next_move += 1
    if deal.result:
        recorded = RecordedDeal(table.dealt.shuffle, table.dealt.pack, deal, table.marks)
        table.finished_deals += (recorded,)
        table.match = table.match.after(deal.result)
        if table.match_is_over:
            table.proposal = None


def imported(table: Table, record: Record) -> None:
    terms = record.match or MatchTerms()
    table.imported, table.finished_deals = record, record.recorded
    table.match = terms.start(len(record.seats))
    for deal in record.recorded:
        table.match = table.match.after(deal.result)
    # An arena's record may name kinds of player that no table has.
    table.seats = tuple(
        Seat(seat.player if seat.player in LEVELS else "human", mended_name(seat.name))
        for seat in record.seats
    )


def _stored_record(table: Table, event: Event) -> None:
    spoilt = event.get("names_spoilt", False)
    imported(table, replace(read_record(event["record"]), names_spoilt=spoilt))


def _put(things: tuple[Any, ...], place: int, thing: object) -> tuple[Any, ...]:
    changed = list(things)
    changed[place] = thing
    return tuple(changed)


def _count_action(table: Table, seat: int) -> None:
    table.actions = _put(table.actions, seat, table.actions[seat] + 1)
    # Whoever plays on does not want the match to end.
    table.proposal = None


def _set(table: Table, event: Event, **changes: Any) -> None:
    table.seats = _put(table.seats, event["seat"], replace(table.seats[event["seat"]], **changes))


def _act(table: Table, event: Event, **changes: Any) -> None:
    """A change that the seat's owner made in person."""
    _set(table, event, **changes)
    _count_action(table, event["seat"])


def _vacated(table: Table, event: Event) -> None:
    seat, player = event["seat"], event["player"]
    table.seats = _put(table.seats, seat, Seat(player, None if player == "human" else player))
    matches, wins, totals = table.earlier
    table.earlier = Tally(matches, _put(wins, seat, 0), _put(totals, seat, 0))


def _relinked(table: Table, event: Event) -> None:
    times = table.seats[event["seat"]].relinked + 1
    holder = {"token": event["token"], "on_one_word": event.get("on_one_word", False)}
    _set(table, event, **holder, claim=None, agreed_by=None, relinked=times)


def _returned(table: Table, event: Event) -> None:
    _act(table, event, stand_in=False, left=False)
    table.left_to_computer = False


def _end_proposed(table: Table, event: Event) -> None:
    table.proposal = Proposal(event["seat"], event["how"], (event["seat"],))


def _end_agreed(table: Table, event: Event) -> None:
    assert table.proposal
    table.proposal = table.proposal._replace(agreed=(*table.proposal.agreed, event["seat"]))


def _ended(table: Table, event: Event) -> None:
    """A running deal is not scored, and the table shows the deal before it again."""
    last = table.finished_deals[-1] if table.finished_deals else None
    table.deal, table.marks = (last.deal, last.marks) if last else (None, {})
    table.ended, table.proposal, table.drawn = True, None, None


def _left_to_computer(table: Table, event: Event) -> None:
    people = table.people_in_match
    table.seats = tuple(
        replace(seat, stand_in=True) if number in people else seat
        for number, seat in enumerate(table.seats)
    )
    table.left_to_computer, table.proposal = True, None


def _dealt(table: Table, event: Event) -> None:
    shuffle: Sealed | Seeded
    if "seed" in event:
        shuffle = Seeded(event["seed"])
    else:
        shuffle = Sealed(commitment(table.secret), table.secret, tuple(event["cuts"]))
    pack = tuple(_BY_NAME[name] for name in event["pack"].split())
    table.dealt = Dealt(shuffle, pack, event["first"])
    table.deal = Deal.from_pack(
        pack,
        key=shuffle.key,
        players=len(table.seats),
        first=event["first"],
        rules=table.rules,
        out=event["out"],
        match=table.match.so_far,
    )
    table.seats = tuple(replace(seat, cut=None) for seat in table.seats)
    table.earlier_moves += (table.moves,)
    table.moves, table.marks, table.drawn = (), {}, None


def _compared(table: Table, event: Event) -> None:
    assert table.daily
    own, others = map(int, event["penalties"])
    result = Result(event["winner"], event["ending"], (own, others))
    table.daily = table.daily._replace(experts_result=result)


def _replayed(table: Table, event: Event) -> None:
    assert table.deal
    moved(table, event, table.deal.play(event["move"], event["seat"]))


_EFFECTS: dict[str, Callable[[Table, Event], None]] = {
    "seated": lambda table, event: _act(table, event, name=event["name"], token=event["token"]),
    "vacated": _vacated,
    "claimed": lambda table, event: _set(table, event, claim=event["token"], agreed_by=None),
    "claim-agreed": lambda table, event: _set(table, event, agreed_by=event["by"]),
    "claim-dropped": lambda table, event: _set(table, event, claim=None, agreed_by=None),
    "seat-kept": lambda table, event: _set(table, event, agreed_by=None),
    "relinked": _relinked,
    "hints": lambda table, event: _set(table, event, hints=event["allowed"]),
    "ready": lambda table, event: _act(table, event, cut=event["cut"]),
    "dealt": _dealt,
    "moved": _replayed,
    "compared": _compared,
    "sealed": lambda table, event: setattr(table, "secret", bytes.fromhex(event["secret"])),
    "stood-in": lambda table, event: _set(table, event, stand_in=True),
    "left": lambda table, event: _set(table, event, stand_in=True, left=True),
    "returned": _returned,
    "end-proposed": _end_proposed,
    "end-agreed": _end_agreed,
    "end-refused": lambda table, event: setattr(table, "proposal", None),
    "ended": _ended,
    "left-to-computer": _left_to_computer,
    "rematch": lambda table, event: setattr(table, "rematch", event["table"]),
    "imported": _stored_record,
    # Old logs hold these. A vote that carried was followed by `stood-in`.
    "voted": lambda table, event: None,
}
