"""The first events of a table: a match, a rematch, a day's deal, practice or an imported record."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from kalooki.cards import STANDARD, HouseRules, moves_of, spaced
from kalooki.log.errors import RequestError
from kalooki.log.ids import derived_id, new_id
from kalooki.log.names import clean_name
from kalooki.notation import parse_move
from kalooki.records import MatchTerms, Record, Sealed, write_record
from kalooki.rules import Deal
from kalooki.shuffle import first_seat, new_secret, seed_key, shuffled_pack
from kalooki.tables import events, playing
from kalooki.tables.events import TABLE, SeatJson, TableChange
from kalooki.tables.seat import Newcomer, Player, Seat
from kalooki.tables.table import Kind, Table

# No letters that look like digits, and no vowels to make words of.
CODE_CHARACTERS = "BCDFGHJKMNPRSTWXZ23456789"
CODE_LENGTH = 6
ONE_DEAL = MatchTerms()


def new_match(
    host: Newcomer,
    players: Sequence[Player],
    rules: HouseRules,
    terms: MatchTerms = ONE_DEAL,
    clock: int | None = None,
    club: str | None = None,
    table_id: str | None = None,
    days: int | None = None,
) -> TableChange:
    if players[0] != "human":
        raise RequestError("bad-seats")
    if clock and days:
        raise RequestError("bad-request", "clock-and-days")
    seats = [_taken(host), *map(_unclaimed, players[1:])]
    fields = {"id": table_id or new_id(), "clock": clock, "days": days, "club": club}
    return _created("match", seats, rules, **fields, **asdict(terms))


def on_one_device(
    host: Newcomer,
    friends: Sequence[str],
    players: Sequence[Player],
    rules: HouseRules,
    terms: MatchTerms = ONE_DEAL,
) -> TableChange:
    """A match whose people are all seated at once. Whoever holds the first seat plays them all."""
    if players[0] != "human":
        raise RequestError("bad-seats")
    others = [seat for seat, player in enumerate(players) if player == "human"][1:]
    if len(friends) != len(others):
        raise RequestError("bad-request", "bad-names")
    seats = [_taken(host), *map(_unclaimed, players[1:])]
    for seat, name in zip(others, friends, strict=True):
        seats[seat]["name"] = clean_name(name)
    return _created("match", seats, rules, one_device=bool(others), **asdict(terms))


def rematch_id(table: str) -> str:
    """Derived from the old table's id, so that a repeated request makes only one rematch."""
    return derived_id(table)


def rematch(table: Table, gone: Collection[int] = ()) -> TableChange:
    """The same people, less those who left or are `gone` for good. Their tallies are kept.

    A claim that waits for the next deal goes on waiting there.
    """
    match, earlier, winners = table.match, table.earlier, table.winners
    wins = [won + (seat in winners) for seat, won in enumerate(earlier.wins)]
    totals = [sum(both) for both in zip(earlier.totals, match.totals, strict=True)]
    change = _created(
        "match",
        list(map(_kept_for_rematch, table.seats)),
        table.rules,
        id=table.rematch,
        first_table=table.first_table,
        club=table.club,
        earlier=[earlier.matches + 1, wins, totals],
        former=[[*holder, *rest] for holder, *rest in table.former] or None,
        clock=table.clock,
        days=table.slow.days if table.slow else None,
        one_device=table.one_device,
        **asdict(table.terms),
    )
    leavers = [number for number, seat in enumerate(table.seats) if seat.left or number in gone]
    for seat in leavers:
        change.add(events.Vacated(seat=seat, player="human"))
    if leavers and len(table.seats) - len(leavers) >= 2:
        change.add(events.EmptySeatsClosed())
    return change


def daily(day: str, zone: int, player: Newcomer, secret: str) -> TableChange:
    """The deal of the day. Its id comes from the day and a secret, so a repeat makes no other."""
    table, seats = derived_id(f"{day} {secret}"), [_taken(player), _unclaimed("expert")]
    change = _created("daily", seats, STANDARD, id=table, day=day, zone=zone)
    # Friends compare their results across servers: never change how the seed follows from the day.
    key = seed_key(seed := int(day.replace("-", "")))
    pack, first = shuffled_pack(key, STANDARD.jokers), first_seat(key, len(seats))
    change.add(events.Dealt(seed=seed, pack=spaced(pack), first=first, out=[]))
    return change


def practice(
    source: Table,
    number: int,
    turns: int,
    seat: int,
    level: Player,
    player: Newcomer,
    then: str = "",
) -> TableChange:
    """A finished deal again, after so many of its turns, with the computer in every other seat.

    Each computer keeps its level. People's seats get the first computer's, or else `level`.
    """
    recorded = source.finished_deal(number)
    if not 0 <= turns < len(recorded.deal.history):
        raise RequestError("no-such-deal")
    if source.seat(seat) and seat in recorded.out:
        raise RequestError("no-such-seat")
    players = [each.player for each in source.seats]
    level = next((each for each in players if each != "human"), level)
    seats = [_unclaimed(level if each == "human" else each) for each in players]
    seats[seat] = _taken(player)
    dealt = partial(
        events.Dealt, pack=spaced(recorded.pack), first=recorded.first, out=list(recorded.out)
    )
    create = partial(_created, "practice", seats, source.rules, practised=[source.id, number])
    if isinstance(shuffle := recorded.shuffle, Sealed):
        change = create(secret=shuffle.secret.hex())
        change.add(dealt(cuts=list(shuffle.cuts)))
    else:
        change = create()
        change.add(dealt(seed=shuffle.seed))
    for past in recorded.deal.history[:turns]:
        for move in moves_of(past.steps):
            playing.play(change, past.seat, move)
    for move in moves_of(parse_move(then)) if then else ():
        playing.play(change, seat, move)
    return change


def with_fixed_pack(pack: str, opponent: Player, rules: HouseRules) -> TableChange:
    """A practice deal of chosen cards, which seat 0 starts."""
    change = _created("practice", [{"player": "human", "name": ""}, _unclaimed(opponent)], rules)
    change.add(events.Dealt(seed=0, pack=pack, first=0, out=[]))
    return change


def display_table(deal: Deal, seats: Sequence[Seat]) -> Table:
    """A table that only shows a position, and is never stored."""
    named: list[SeatJson] = [{"player": seat.player, "name": seat.name} for seat in seats]
    table = _created("practice", named, deal.rules, id="puzzle").state
    table.deal = deal
    return table


def imported(record: Record) -> TableChange:
    """The id follows from the record, so importing it twice makes one table."""
    text, seats = write_record(record), [_unclaimed("human")] * len(record.seats)
    table = derived_id(text)
    change = _created("imported", seats, record.rules, id=table)
    # The record has just been verified, and need not be read again.
    event = events.Imported(record=text, names_spoilt=record.names_spoilt)
    event.apply_read(change.state, record)
    change.add_applied(event)
    return change


def _kept_for_rematch(seat: Seat) -> SeatJson:
    kept: SeatJson = {
        "player": seat.player,
        "name": seat.name,
        "face": seat.face,
        "token": seat.token,
        "people": list(seat.people),
        "hints": seat.hints,
    }
    if seat.claim:
        kept["claim"], kept["claimant"], kept["agreed_by"] = *seat.claim, seat.agreed_by
    if seat.single_approval:
        kept["single_approval"] = True
    return kept


def _taken(newcomer: Newcomer) -> SeatJson:
    (token, person), name, face = newcomer
    seat: SeatJson = {"player": "human", "name": clean_name(name)}
    return {**seat, "face": face, "people": [person]} if person else {**seat, "token": token}


def _unclaimed(player: Player) -> SeatJson:
    return {"player": player, "name": None if player == "human" else player}


def _created(kind: Kind, seats: list[SeatJson], rules: HouseRules, **terms: Any) -> TableChange:
    people = sum(seat["player"] == "human" for seat in seats)
    inviting = kind == "match" and people > 1 and not (terms.get("one_device") or terms.get("club"))
    code = (
        "".join(secrets.choice(CODE_CHARACTERS) for _ in range(CODE_LENGTH)) if inviting else None
    )
    fields = {"id": new_id(), "code": code, "secret": new_secret().hex(), **terms}
    return TABLE.begin(events.Created(kind=kind, chairs=seats, rules=rules.to_json(), **fields))
