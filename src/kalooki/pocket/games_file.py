"""One file with all that a device keeps: each table's or pad's log, and the player's belongings."""

import json
from collections.abc import Callable
from typing import Any, TypedDict

from kalooki.log.entries import Entry
from kalooki.log.errors import RequestError
from kalooki.log.holders import Holder
from kalooki.log.ids import is_well_formed
from kalooki.pads.pad import Pad
from kalooki.pocket.browser_store import BrowserStore
from kalooki.pocket.copies import Copy, read_copy
from kalooki.pocket.merging import Merger, merge_order
from kalooki.records import SAVED_GAMES
from kalooki.service.requests.games import HeldSeat
from kalooki.words import KalookiError, Message

# Format 1 is the same, but for having no belongings.
FORMAT, VERSION = SAVED_GAMES, 2
_LARGEST_NUMBER = 10**12  # As a time in seconds, the page can still show it.


class GamesFileError(KalookiError):
    code = "bad-file"

    def __init__(self, reason: str) -> None:
        self.words = Message(f"pocket.{reason}")


class Saved(TypedDict):
    file: str
    games: int
    damaged: int


class Restored(TypedDict):
    """`held` is every seat that the device now has, the one last played first."""

    held: list[HeldSeat]
    games: int
    diverged: int
    damaged: int
    belongings: Any


async def save_games(store: BrowserStore, held: list[HeldSeat], belongings: Any) -> Saved:
    """`belongings` are the page's own: its settings, house rules and puzzle results."""
    games, damaged = [], 0
    for seat in held:
        try:
            if entries := await store.read(seat["table"]):
                games.append({**seat, "entries": entries})
        except RequestError:
            damaged += 1
    content = {"format": FORMAT, "version": VERSION, "belongings": belongings, "games": games}
    return {"file": json.dumps(content), "games": len(games), "damaged": damaged}


async def restore_games(
    store: BrowserStore, file: str, held: list[HeldSeat], progress: Callable[[float], object]
) -> Restored:
    """It only ever adds. A game that the referee cannot follow is counted, and left out."""
    games, belongings = _read_file(file)
    sound = []
    for done, game in enumerate(games):
        progress(done / len(games) / 2)
        if copy := _checked(game):
            sound.append((copy, game["token"]))
    merger, restored = Merger(store, held), {}
    for done, (copy, token) in enumerate(sorted(sound, key=lambda game: merge_order(game[0]))):
        progress((1 + done / len(sound)) / 2)
        restored[await merger.merge(copy, token)] = token
    tokens = {seat["table"]: seat["token"] for seat in held} | restored
    times = {table: await _last_played(store, table) for table in tokens}
    latest_first = sorted(tokens, key=times.__getitem__, reverse=True)
    return {
        "held": [{"table": table, "token": tokens[table]} for table in latest_first],
        "games": len(restored),
        "diverged": merger.diverged,
        "damaged": len(games) - len(sound),
        "belongings": belongings,
    }


def _read_file(file: str) -> tuple[list[Any], Any]:
    try:
        content = json.loads(file.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        if "Kalooki record" in file[:100]:
            raise GamesFileError("file-record") from None
        raise GamesFileError("file-damaged" if FORMAT in file[:100] else "file-foreign") from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise GamesFileError("file-foreign")
    version, games, belongings = map(content.get, ("version", "games", "belongings"))
    if isinstance(version, int) and version > VERSION:
        raise GamesFileError("file-newer")
    if version not in (1, VERSION) or not isinstance(games, list) or not _is_json(belongings):
        raise GamesFileError("file-damaged")
    return games, belongings


def _is_json(value: object) -> bool:
    """Python reads `Infinity` and `NaN`, which the page cannot."""
    try:
        json.dumps(value, allow_nan=False)
    except (ValueError, RecursionError):
        return False
    return True


def _checked(game: Any) -> Copy | None:
    """None unless the referee can follow it, and its token fits."""
    try:
        log_id, token = game["table"], game["token"]
        entries = [Entry(_number(n), _number(at), events) for n, at, events in game["entries"]]
    except (LookupError, TypeError, ValueError):
        return None
    if not (isinstance(token, str) and _is_json(entries)):
        return None
    try:
        copy = read_copy(entries)
        if isinstance(copy.state, Pad):
            copy.state.check_keeper(Holder.of_token(token))
        elif not 0 <= copy.state.earlier.matches < _LARGEST_NUMBER or (
            not copy.state.imported and copy.state.seat_held_by(Holder.of_token(token)) is None
        ):
            return None
    except RequestError:
        return None
    return copy if log_id == copy.state.id and is_well_formed(log_id) else None


def _number(value: object) -> int:
    if not (isinstance(value, int) and 0 <= value < _LARGEST_NUMBER):
        raise ValueError(value)
    return value


async def _last_played(store: BrowserStore, table: str) -> int:
    """0 for a log that is gone or damaged."""
    try:
        versions = await store.versions([table])
        last = await store.read(table, versions.get(table, 1) - 1)
    except RequestError:
        return 0
    return last[-1].at if last else 0
