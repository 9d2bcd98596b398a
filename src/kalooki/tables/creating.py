"""The first events of a table: a match, a rematch, a day's deal, practice or an opened record."""

import base64
import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from kalooki.cards import STANDARD, HouseRules, moves_of, spaced
from kalooki.records import MatchTerms, Record, Sealed, write_record
from kalooki.rules import Deal
from kalooki.shuffle import first_seat, new_secret, seed_key, shuffled_pack
from kalooki.tables import events, playing
from kalooki.tables.change import Change
from kalooki.tables.names import clean_name
from kalooki.tables.problems import Problem
from kalooki.tables.table import Kind, Player, Seat, Table
from kalooki.tables.tokens import chosen_token_hash, token_hash, token_on_device

# No letters that look like digits, and no vowels to make words of.
CODE_SIGNS = "BCDFGHJKMNPRSTWXZ23456789"
CODE_LENGTH = 6
ONE_DEAL = MatchTerms()


def new_match(
    name: str,
    token: str,
    players: Sequence[Player],
    rules: HouseRules,
    terms: MatchTerms = ONE_DEAL,
    clock: int | None = None,
) -> Change:
    if players[0] != "human":
        raise Problem("bad-seats")
    seats = [_person(name, token), *map(_unclaimed, players[1:])]
    return _created("match", seats, rules, clock=clock, **asdict(terms))


def on_one_device(
    names: Sequence[str],
    token: str,
    players: Sequence[Player],
    rules: HouseRules,
    terms: MatchTerms = ONE_DEAL,
) -> Change:
    """A match whose people are all seated at once. `names` are theirs, in the seats' order."""
    if players[0] != "human":
        raise Problem("bad-seats")
    people = [seat for seat, player in enumerate(players) if player == "human"]
    if len(names) != len(people):
        raise Problem("bad-request", "bad-names")
    seats = list(map(_unclaimed, players))
    for seat, name in zip(people, names, strict=True):
        seats[seat] = _person(name, token_on_device(token, seat))
    return _created("match", seats, rules, one_device=len(people) > 1, **asdict(terms))


def rematch_id(table: str) -> str:
    """It follows from the old table's, so two taps make one rematch."""
    return _id_from(hashlib.sha256(table.encode()).digest())


def rematch(table: Table) -> Change:
    """The same seats and tokens. A claim that waits for the next deal goes on waiting there."""
    kept = ("player", "name", "token", "hints", "left", "claim", "agreed_by", "on_one_word")
    seats = [{key: getattr(s, key) for key in kept} | {"stand_in": s.left} for s in table.seats]
    match, earlier, winners = table.match, table.earlier, table.winners
    wins = [won + (seat in winners) for seat, won in enumerate(earlier.wins)]
    totals = [sum(both) for both in zip(earlier.totals, match.totals, strict=True)]
    return _created(
        "match",
        seats,
        table.rules,
        id=table.rematch,
        earlier=[earlier.matches + 1, wins, totals],
        clock=table.clock,
        one_device=table.one_device,
        **asdict(table.terms),
    )


def daily(day: str, zone: int, name: str, token: str) -> Change:
    """The deal of that day. The id follows from the day and the token: two taps make one table."""
    digest = hashlib.sha256(f"{day} {chosen_token_hash(token)}".encode()).digest()
    seats = [_person(name, token), _unclaimed("expert")]
    change = _created("daily", seats, STANDARD, id=_id_from(digest), day=day, zone=zone)
    # Friends compare their results across servers: never change how the seed follows from the day.
    key = seed_key(seed := int(day.replace("-", "")))
    pack, first = shuffled_pack(key, STANDARD.jokers), first_seat(key, len(seats))
    change.add("dealt", seed=seed, pack=spaced(pack), first=first, out=[])
    return change


def practice(
    source: Table, number: int, turns: int, seat: int, level: Player, name: str, token: str
) -> Change:
    """A finished deal again, after so many of its turns, with the computer in every other seat.

    Each computer keeps its level. People's seats get the first computer's, or else `level`.
    """
    recorded = source.finished_deal(number)
    if not 0 <= turns < len(recorded.deal.history):
        raise Problem("no-such-deal")
    if source.seat(seat) and seat in recorded.out:
        raise Problem("no-such-seat")
    players = [each.player for each in source.seats]
    level = next((player for player in players if player != "human"), level)
    seats = [_unclaimed(level if player == "human" else player) for player in players]
    seats[seat] = _person(name, token)
    dealt = {"pack": spaced(recorded.pack), "first": recorded.first, "out": recorded.out}
    create = partial(_created, "practice", seats, source.rules, practised=[source.id, number])
    if isinstance(shuffle := recorded.shuffle, Sealed):
        change = create(secret=shuffle.secret.hex())
        change.add("dealt", cuts=shuffle.cuts, **dealt)
    else:
        change = create()
        change.add("dealt", seed=shuffle.seed, **dealt)
    for past in recorded.deal.history[:turns]:
        for move in moves_of(past.steps):
            playing.play(change, past.seat, move)
    return change


def prepared(pack: str, opponent: Player, rules: HouseRules) -> Change:
    """A practice deal of chosen cards, which seat 0 starts."""
    change = _created("practice", [{"player": "human", "name": ""}, _unclaimed(opponent)], rules)
    change.add("dealt", seed=0, pack=pack, first=0, out=[])
    return change


def posed(deal: Deal, seats: Sequence[Seat]) -> Table:
    """A table that only shows a position, and is never stored."""
    chairs = [{"player": seat.player, "name": seat.name} for seat in seats]
    table = _created("practice", chairs, deal.rules, id="puzzle").table
    table.deal = deal
    return table


def imported(record: Record) -> Change:
    """The id follows from the record, so opening it twice makes one table."""
    text, seats = write_record(record), [{"player": "human"}] * len(record.seats)
    table = _id_from(hashlib.sha256(text.encode()).digest())
    change = _created("imported", seats, record.rules, id=table)
    # The record has just been verified, and need not be read again.
    change.events.append({"type": "imported", "record": text, "names_spoilt": record.names_spoilt})
    events.imported(change.table, record)
    return change


def _person(name: str, token: str) -> dict[str, Any]:
    return {"player": "human", "name": clean_name(name), "token": token_hash(token)}


def _unclaimed(player: Player) -> dict[str, Any]:
    return {"player": player, "name": None if player == "human" else player}


def _created(kind: Kind, seats: list[dict[str, Any]], rules: HouseRules, **terms: Any) -> Change:
    people = sum(seat["player"] == "human" for seat in seats)
    inviting = kind == "match" and people > 1 and not terms.get("one_device")
    code = "".join(secrets.choice(CODE_SIGNS) for _ in range(CODE_LENGTH)) if inviting else None
    drawn = {"id": new_id(), "code": code, "secret": new_secret().hex()}
    return Change.creating(kind=kind, chairs=seats, rules=rules.to_json(), **drawn | terms)


def new_id() -> str:
    return _id_from(secrets.token_bytes(10))


def _id_from(content: bytes) -> str:
    return base64.b32encode(content[:10]).decode().lower()
