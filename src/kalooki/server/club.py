"""The parts of a running server, and how a route gets at them."""

from collections.abc import Callable
from typing import Any, cast

from starlette.requests import HTTPConnection

from kalooki.server.hall import Hall
from kalooki.server.limits import Limits
from kalooki.server.peers import Peers
from kalooki.server.reviewer import Reviewer
from kalooki.server.room import Room
from kalooki.server.settings import Settings
from kalooki.server.steward import Steward
from kalooki.server.thinkers import Thinkers
from kalooki.store.database import Database
from kalooki.store.log import Log
from kalooki.tables.events import Event
from kalooki.tables.problems import Problem
from kalooki.tables.showing import page_state
from kalooki.tables.table import Table


class Club:
    def __init__(self, settings: Settings, database: Database, thinkers: Thinkers) -> None:
        self.settings = settings
        self.limits = Limits(settings.rate_limit)
        self.hall = Hall(Log(database), Peers(database))
        self.thinkers = thinkers
        self.steward = Steward(self.hall, self.thinkers, settings)
        self.reviewer = Reviewer(database, self.thinkers)

    def start(self) -> None:
        self.thinkers.start()
        self.steward.start()

    async def close(self) -> None:
        await self.steward.close()
        self.reviewer.close()
        self.thinkers.close()
        await self.hall.writer.close()
        await self.hall.peers.close()

    def snapshot(self, room: Room, seat: int | None) -> dict[str, Any]:
        live = room.live() | {"patience": self.settings.patience}
        return {"type": "state", "state": page_state(room.table, seat, room.shown()), "live": live}


class Visit:
    """One request at one table, from a seat or from a spectator."""

    def __init__(self, club: Club, room: Room, token: str | None) -> None:
        self.club, self.room, self.token = club, room, token
        self.seat = None if token is None else room.table.seat_of(token)
        if self.seat is not None:
            room.note_request(self.seat)
            if self.seat not in room.present_here:
                club.hall.attend(room)

    @property
    def own_seat(self) -> int:
        if self.seat is None:
            raise Problem("bad-token")
        return self.seat

    async def change(self, decide: Callable[[Table, int], list[Event]]) -> Table:
        # The token is checked again under the table's lock, as the seat may just have been freed.
        token = self.token or ""
        return await self.club.hall.change(self.room, lambda t: decide(t, t.seat_of(token)))


def club_of(request: HTTPConnection) -> Club:
    return cast(Club, request.app.state.club)


async def visit(request: HTTPConnection, table: str) -> Visit:
    club, header = club_of(request), request.headers.get("authorization")
    room = await club.hall.open(table)
    if header is None:
        return Visit(club, room, None)
    scheme, _, token = header.strip().partition(" ")
    return Visit(club, room, token.strip() if scheme.lower() == "bearer" else "")
