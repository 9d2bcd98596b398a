"""One file with all of a device's games: each table's or pad's log, and its token."""

import base64
import hashlib
import json
from typing import Any, TypedDict

from kalooki.pads.events import fold_pad
from kalooki.pads.pad import Pad, is_pad, pad_id
from kalooki.pocket.log import BrowserLog
from kalooki.records import SAVED_GAMES
from kalooki.service.requests.games import HeldSeat
from kalooki.tables.change import Entry, fold
from kalooki.tables.problems import Problem
from kalooki.words import Explained, Message

FORMAT, VERSION = SAVED_GAMES, 1


class BadFile(Explained):
    code = "bad-file"

    def __init__(self, reason: str) -> None:
        self.words = Message(f"pocket.{reason}")


class Saved(TypedDict):
    file: str
    games: int
    damaged: int


class Restored(TypedDict):
    held: list[HeldSeat]
    damaged: int


async def save_games(log: BrowserLog, held: list[HeldSeat]) -> Saved:
    games, damaged = [], 0
    for seat in held:
        try:
            games.append({**seat, "entries": await log.read(seat["table"])})
        except Problem as problem:
            damaged += problem.code == "damaged"
    file = json.dumps({"format": FORMAT, "version": VERSION, "games": games})
    return {"file": file, "games": len(games), "damaged": damaged}


async def restore_games(log: BrowserLog, file: str) -> Restored:
    """It only ever adds. A game that the referee cannot follow is counted, and left out."""
    restored: Restored = {"held": [], "damaged": 0}
    for game in _games_in(file):
        try:
            seat, entries = _checked(game)
        except (Problem, LookupError, TypeError, ValueError, AttributeError):
            restored["damaged"] += 1
        else:
            table = await _merge(log, seat["table"], entries)
            restored["held"].append({"table": table, "token": seat["token"]})
    return restored


def _games_in(file: str) -> list[Any]:
    try:
        content = json.loads(file.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        if "Kalooki record" in file[:100]:
            raise BadFile("file-record") from None
        raise BadFile("file-damaged" if FORMAT in file[:100] else "file-foreign") from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise BadFile("file-foreign")
    version, games = content.get("version"), content.get("games")
    if isinstance(version, int) and version > VERSION:
        raise BadFile("file-newer")
    if version != VERSION or not isinstance(games, list):
        raise BadFile("file-damaged")
    return games


def _checked(game: Any) -> tuple[HeldSeat, list[Entry]]:
    entries = [Entry(int(version), _time(at), events) for version, at, events in game["entries"]]
    token = game["token"]
    table = fold_pad(None, entries) if is_pad(game["table"]) else fold(None, entries)
    texts = isinstance(table.id, str) and isinstance(token, str)
    if not (texts and table.id == game["table"] and table.id.isascii() and table.id.isalnum()):
        raise Problem("damaged")
    if isinstance(table, Pad):
        table.check_keeper(token)
    elif not table.imported:
        table.seat_of(token)
    return {"table": table.id, "token": token}, entries


def _time(at: object) -> int:
    if not isinstance(at, int):
        raise TypeError(at)
    return at


async def _merge(log: BrowserLog, table: str, entries: list[Entry]) -> str:
    """Returns the table that now holds these entries."""
    while True:
        try:
            here = await log.read(table)
        except Problem as problem:
            here = [Entry(0, 0, [])] if problem.code == "damaged" else []
        parting = next((new for old, new in zip(here, entries, strict=False) if old != new), None)
        if parting:
            # The game went on differently on each device, so both are kept. The copy's name
            # follows from where they part, so that restoring again finds it.
            digest = hashlib.sha256(json.dumps([table, parting]).encode()).digest()
            copy = base64.b32encode(digest[:10]).decode().lower()
            table = pad_id(copy) if is_pad(table) else copy
            created, *others = entries[0].events
            entries = [entries[0]._replace(events=[created | {"id": table}, *others]), *entries[1:]]
        elif len(here) >= len(entries) or await log.extend(table, entries[len(here) :]):
            return table
