"""The tables in memory, as a cache of the log: check, append, commit, and only then announce."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from kalooki.server.peers import Peers
from kalooki.server.room import Room
from kalooki.store.database import Unavailable
from kalooki.store.log import Append, Log
from kalooki.store.writer import Writer
from kalooki.tables.events import Entry, Event, fold
from kalooki.tables.problems import Problem
from kalooki.tables.table import Table

_TRIES = 8


class Hall:
    def __init__(self, log: Log, peers: Peers) -> None:
        self.log, self.peers = log, peers
        self.rooms: dict[str, Room] = {}
        self.writer = Writer(log, peers.name)
        self.on_change: Callable[[Room], object] = lambda room: None

    async def open(self, table: str) -> Room:
        if room := self.rooms.get(table):
            # Another server may have acknowledged a move whose notice is still on its way.
            if self.log.database.shared or (room.doubtful and not room.lock.locked()):
                await self.catch_up(room)
        else:
            loaded = await asyncio.to_thread(self._load, table)
            room = self.rooms.setdefault(table, Room(loaded))
            self.peers.tell("who", table)
            self.attend(room)
        room.used = time.monotonic()
        return room

    async def found(self, make: Callable[[], list[Event]]) -> Room:
        """Store a new table. `make` is asked again if the short code that it drew is taken."""
        for _ in range(_TRIES):
            # A table made from a record file replays all its deals, which can take a while.
            entry = Entry(1, int(time.time()), await asyncio.to_thread(make))
            table = await asyncio.to_thread(fold, None, [entry])
            if await self.writer.append(Append(table.id, entry)):
                self.attend(room := self.rooms.setdefault(table.id, Room(table)))
                return room
            if not table.code:
                return await self.open(table.id)
        raise Problem("unavailable")

    async def change(self, room: Room, decide: Callable[[Table], list[Event]]) -> Table:
        async with room.lock:
            for _ in range(_TRIES):
                if room.doubtful:
                    await self.catch_up(room)
                    room.doubtful = False
                before = room.table
                if not (events := decide(before)):
                    return before
                entry = Entry(before.version + 1, int(time.time()), events)
                after = fold(before, [entry])
                # It stays set if the version was taken, or the commit's outcome is unknown.
                room.doubtful = True
                if await self._append(room, entry):
                    room.doubtful, room.rest_until = False, 0
                    self._adopt(room, after)
                    return after
        raise Problem("unavailable")

    async def catch_up(self, room: Room) -> None:
        entries = await asyncio.to_thread(self.log.read, room.table.id, room.table.version)
        if entries := [entry for entry in entries if entry.version > room.table.version]:
            # Whoever wrote these will make the computer's next move, unless it has died.
            room.rest_until = time.monotonic() + 1.5
            self._adopt(room, fold(room.table, entries))

    def attend(self, room: Room) -> None:
        """To be called when someone may have come or gone."""
        here = room.present_here
        room.take_attendance()
        if room.present_here != here:
            self.tell_presence(room)
        self.on_change(room)

    def tell_presence(self, room: Room) -> None:
        self.peers.tell("here", room.table.id, sorted(room.present_here))

    def signal(self, room: Room, message: dict[str, Any], *, pass_on: bool = True) -> None:
        for watcher in room.watchers:
            watcher.signal(message)
        if pass_on:
            self.peers.tell("signal", room.table.id, message)

    async def _append(self, room: Room, entry: Entry) -> bool:
        try:
            return await self.writer.append(Append(room.table.id, entry))
        except Unavailable:
            # Time in which no move can be stored is charged to nobody.
            room.restart_clock()
            raise

    def _adopt(self, room: Room, table: Table) -> None:
        if table.version > room.table.version:
            room.adopt(table)
            self.attend(room)

    def _load(self, table: str) -> Table:
        entries = self.log.read(table) if table.isascii() and table.isalnum() else []
        if not entries:
            raise Problem("no-such-table")
        return fold(None, entries)
