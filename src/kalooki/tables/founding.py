"""The first events of a table: a new match, a rematch, a practice game or an opened record."""

import base64
import hashlib
import secrets
import unicodedata
from collections.abc import Sequence
from typing import Any

from kalooki.cards import HouseRules, move_text, moves_of, spaced
from kalooki.records import Record, Sealed, write_record
from kalooki.rules import Match
from kalooki.shuffle import new_secret
from kalooki.tables.events import Event
from kalooki.tables.problems import Problem
from kalooki.tables.table import Table, token_hash

# No letters that look like digits, and no vowels to make words of.
CODE_SIGNS = "BCDFGHJKMNPRSTWXZ23456789"
CODE_LENGTH = 6
_DIRECTION_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_LONGEST_NAME = 24


def new_token() -> str:
    return secrets.token_urlsafe(24)


def clean_name(typed: str) -> str:
    kinds = {unicodedata.category(sign) for sign in typed}
    if kinds & {"Cc", "Cs", "Zl", "Zp"} or _DIRECTION_MARKS & set(typed):
        raise Problem("bad-name")
    name = " ".join(unicodedata.normalize("NFC", typed).replace("\ufeff", "").split())
    if len(name) > _LONGEST_NAME or all(unicodedata.category(sign)[0] in "CZM" for sign in name):
        raise Problem("bad-name")
    return name


def new_match(
    name: str,
    token: str,
    players: Sequence[str],
    rules: HouseRules,
    *,
    deals: int | None = None,
    limit: int | None = None,
    clock: int | None = None,
) -> list[Event]:
    if players[0] != "human":
        raise Problem("bad-seats")
    Match(len(players), deals, limit)
    chairs = [_chair(player) for player in players]
    chairs[0] |= {"name": clean_name(name), "token": token_hash(token)}
    return [_created("match", chairs, rules, deals=deals, limit=limit, clock=clock)]


def rematch(table: Table) -> list[Event]:
    """The same seats and tokens. The id follows from the old one, so two taps make one table."""
    if table.status != "finished" or table.kind != "match":
        raise Problem("unfinished")
    kept = ("player", "name", "token", "hints", "left")
    chairs = [{key: getattr(c, key) for key in kept} | {"stand_in": c.left} for c in table.chairs]
    match, earlier = table.match, table.earlier
    wins = [won + (place == 1) for won, place in zip(earlier.wins, match.places, strict=True)]
    totals = [sum(both) for both in zip(earlier.totals, match.totals, strict=True)]
    terms = {"deals": match.deals, "limit": match.limit, "clock": table.clock}
    event = _created("match", chairs, table.rules, earlier=[earlier.matches + 1, wins, totals])
    return [event | terms | {"id": _id_from(hashlib.sha256(table.id.encode()).digest())}]


def practice(
    source: Table, number: int, turns: int, seat: int, level: str, name: str, token: str
) -> list[Event]:
    """A finished deal again, after so many of its turns, with the computer in every other seat."""
    deal = source.finished_deal(number)
    if not 0 <= turns < len(deal.deal.history):
        raise Problem("no-such-deal")
    if source.chair(seat) and seat in deal.out:
        raise Problem("no-such-seat")
    chairs = [_chair(level) for _ in source.chairs]
    chairs[seat] = {"player": "human", "name": clean_name(name), "token": token_hash(token)}
    created = _created("practice", chairs, source.rules)
    dealt = {"type": "dealt", "pack": spaced(deal.pack), "first": deal.first, "out": deal.out}
    if isinstance(deal.shuffle, Sealed):
        created["secret"], dealt["cuts"] = deal.shuffle.secret.hex(), deal.shuffle.cuts
    else:
        dealt["seed"] = deal.shuffle.seed
    history = deal.deal.history[:turns]
    moves = [(past.seat, move_text(move)) for past in history for move in moves_of(past.steps)]
    return [created, dealt, *({"type": "moved", "seat": by, "move": move} for by, move in moves)]


def imported(record: Record) -> list[Event]:
    def tidy(text: str) -> str:
        """A file may have been written by anyone."""
        return "".join(filter(str.isprintable, text))[:_LONGEST_NAME]

    chairs = [{"player": tidy(seat.player), "name": tidy(seat.name)} for seat in record.seats]
    text = write_record(record)
    return [_created("imported", chairs, record.rules), {"type": "imported", "record": text}]


def _chair(player: str) -> dict[str, Any]:
    return {"player": player, "name": None if player == "human" else player}


def _created(kind: str, chairs: list[dict[str, Any]], rules: HouseRules, **terms: Any) -> Event:
    # Only a table with a seat to offer needs a short code.
    inviting = any(chair["name"] is None for chair in chairs)
    code = "".join(secrets.choice(CODE_SIGNS) for _ in range(CODE_LENGTH)) if inviting else None
    return {
        "type": "created",
        "id": _id_from(secrets.token_bytes(10)),
        "code": code,
        "kind": kind,
        "chairs": chairs,
        "rules": rules.to_json(),
        "secret": new_secret().hex(),
        **terms,
    }


def _id_from(content: bytes) -> str:
    return base64.b32encode(content[:10]).decode().lower()
