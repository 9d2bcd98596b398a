"""What happens at a table with nobody asking: computer turns, clocks, deals and tidying up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from itertools import count
from time import monotonic
from typing import Any

from kalooki.cards import Refusal
from kalooki.players import safe_move
from kalooki.server.hall import Hall
from kalooki.server.room import Room
from kalooki.server.settings import Settings
from kalooki.server.thinkers import Thinkers
from kalooki.store.database import Unavailable
from kalooki.store.notices import Notice
from kalooki.tables import playing
from kalooki.tables.problems import Problem

_TICK = 0.5

log = logging.getLogger("kalooki")


class Steward:
    def __init__(self, hall: Hall, thinkers: Thinkers, settings: Settings) -> None:
        self._hall, self._thinkers, self._settings = hall, thinkers, settings
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False
        hall.on_change = self.look_after

    def start(self) -> None:
        self._hall.peers.start(self._hear)
        self._spawn(self._keep_time())
        self._spawn(self._keep_up())

    async def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def look_after(self, room: Room) -> None:
        warming = not self._thinkers.are_ready(chair.player for chair in room.table.chairs)
        if warming != room.warming:
            room.warming = warming
            room.refresh()
        idle = not (room.acting or self._closed) and room.rest_until <= monotonic()
        if idle and (duty := self._duty(room)):
            room.acting = self._spawn(self._carry_out(room, duty))

    def _duty(self, room: Room) -> Callable[[], Awaitable[object]] | None:
        table, change = room.table, partial(self._hall.change, room)
        if table.status == "finished":
            return None
        if not table.deal or table.status == "waiting":
            paused = not room.present and any(chair.stand_in for chair in table.chairs)
            if table.waiting_for or paused:
                return None
            return partial(change, partial(playing.deal_if_ready, dealer=self._settings.dealer))
        chair = table.chairs[table.deal.to_move]
        if chair.player != "human" or (chair.stand_in and room.present):
            return partial(self._think, room)
        if table.clock and room.present and room.waited >= table.clock:
            return partial(change, partial(playing.time_out, number=len(table.moves)))
        return None

    async def _carry_out(self, room: Room, duty: Callable[[], Awaitable[object]]) -> None:
        try:
            await duty()
        except Problem:
            pass  # Someone else got there first.
        except Exception as error:
            room.rest_until = monotonic() + _TICK
            if not isinstance(error, Unavailable):
                log.exception("a table's duty failed")
        finally:
            room.acting = None
        self.look_after(room)

    async def _think(self, room: Room) -> None:
        asked = room.table
        assert asked.deal
        seat = asked.deal.to_move
        view, standing_in = asked.deal.view(seat), asked.chairs[seat].stand_in
        level = "normal" if standing_in else asked.chairs[seat].player

        async def play(move: str) -> None:
            by: Any = "stand-in" if standing_in else None
            await self._hall.change(
                room,
                lambda table: (
                    []
                    if table.chairs[seat].is_person or len(table.moves) != len(asked.moves)
                    else playing.move(table, seat, len(table.moves), move, by)
                ),
            )

        try:
            move = await self._thinkers.move(view, level)
        except Exception:
            log.exception("a computer player failed", extra={"player": level})
            move = safe_move(view)
        try:
            await play(move)
        except Refusal as refusal:
            log.error(
                "a computer player was refused", extra={"player": level, "code": refusal.code}
            )
            await play(safe_move(view))

    async def _keep_time(self) -> None:
        rooms = self._hall.rooms
        for tick in count():
            await asyncio.sleep(_TICK)
            for place, (name, room) in enumerate(list(rooms.items())):
                self._hall.attend(room)
                if room.present_here and tick % 10 == 0:
                    self._hall.tell_presence(room)
                busy = room.watchers or room.acting or room.lock.locked()
                if not busy and monotonic() - room.used > self._settings.idle_seconds:
                    rooms.pop(name, None)
                if place % 100 == 99:
                    await asyncio.sleep(0)

    async def _keep_up(self) -> None:
        """Compare versions with the log, which heals a lost notice or a lost connection."""
        rooms, reachable = self._hall.rooms, True
        while True:
            await asyncio.sleep(1 if self._hall.log.database.shared else 5)
            watched = [name for name, room in rooms.items() if room.watchers or room.present]
            try:
                versions = await asyncio.to_thread(self._hall.log.versions, watched)
            except Unavailable as error:
                if reachable:
                    log.error("the database is unavailable", extra={"cause": str(error)})
                reachable = False
                # Nobody can move, so nobody's clock may run.
                for room in rooms.values():
                    room.restart_clock()
                continue
            reachable = True
            for name in watched:
                if name in versions:
                    self._hear("", [["version", name, versions[name]]])
                elif pruned := rooms.pop(name, None):
                    self._hall.signal(pruned, {"type": "gone"}, pass_on=False)

    def _hear(self, sender: str, notices: list[Notice]) -> None:
        for kind, name, *news in notices:
            if self._closed or not (room := self._hall.rooms.get(name)):
                continue
            if kind == "version" and news[0] > room.table.version:
                self._spawn(self._catch_up(room))
            elif kind == "here":
                room.note_elsewhere(sender, news[0])
                self._hall.attend(room)
            elif kind == "who" and room.present_here:
                self._hall.tell_presence(room)
            elif kind == "signal":
                self._hall.signal(room, news[0], pass_on=False)

    async def _catch_up(self, room: Room) -> None:
        try:
            await self._hall.catch_up(room)
        except Unavailable:
            room.doubtful = True

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
