"""Many tables played at once by scripted people, on loopback."""

import asyncio
import json
import resource
from time import perf_counter
from typing import Any

import aiohttp
from msgspec.json import decode


def allow_many_sockets() -> int:
    """Returns how many. Linux has about 28,000 ports for connections to one address."""
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed := min(most, 28_000), most))
    return allowed


class Line:
    """One kept-alive HTTP connection. A full client would cost more than the server under test."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._ends: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, body: object = None, token: str = "") -> Any:
        self._ends = self._ends or await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._ends
        content = json.dumps(body) if body else ""
        proof = f"Authorization: Bearer {token}\r\n" if token else ""
        sent = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{proof}"
        sent += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        writer.write((sent + content).encode())
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.lower().split(b"content-length:")[1].split()[0]))
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"{head[:20]!r} {answer!r}")
        return decode(answer)

    def close(self) -> None:
        if self._ends:
            self._ends[1].close()
            self._ends = None


class Table:
    """People who draw and throw: each move is legal, and deals run to 104 turns or more."""

    def __init__(self, port: int, seats: list[str]) -> None:
        self.port, self.seats, self.line = port, seats, Line(port)
        self.tokens: list[str] = []
        self.state: Any = None
        self._sockets: list[Any] = []
        self._latest: list[str] = []
        self._versions: list[int] = []
        self._heard = asyncio.Event()
        self._listeners: list[asyncio.Task[None]] = []

    async def sit(self) -> None:
        made = await self.line.ask("/api/tables", {"name": "A", "seats": self.seats, "deals": 100})
        self.id, self.tokens = made["table"], [made["token"]]
        for _ in range(self.seats.count("human") - 1):
            guest = await self.line.ask(f"/api/tables/{self.id}/seats", {"name": "B"})
            self.tokens.append(guest["token"])
        await self._ready()
        self.line.close()

    async def sit_as_people(self, club: dict[str, str]) -> None:
        """As the page does it: each is a member of this club, whose token proves the seat."""
        for name in "ABC"[: len(self.seats)]:
            token = (await self.line.ask("/api/people", {"name": name}))["token"]
            invitation = {"invitation": club["invitation"]}
            await self.line.ask(f"/api/clubs/{club['club']}/members", invitation, token)
            self.tokens.append(token)
        terms = {"seats": self.seats, "deals": 100, "club": club["club"]}
        self.id = (await self.line.ask("/api/tables", terms, self.tokens[0]))["table"]
        for token in self.tokens[1:]:
            await self.line.ask(f"/api/tables/{self.id}/seats", {"name": None}, token)
        await self._ready()
        self.line.close()

    async def _ready(self) -> None:
        for token in self.tokens:
            self.state = await self.line.ask(f"/api/tables/{self.id}/ready", {"cut": "x"}, token)

    async def watch(self, session: aiohttp.ClientSession) -> None:
        for seat, token in enumerate(self.tokens):
            socket = await session.ws_connect(
                f"ws://127.0.0.1:{self.port}/ui/tables/{self.id}/socket"
            )
            is_person = token.startswith("person-")
            await socket.send_json(
                {"token": "mine", "person": token} if is_person else {"token": token}
            )
            self._sockets.append(socket)
            self._latest.append("")
            self._versions.append(0)
            self._listeners.append(asyncio.create_task(self._listen(socket, seat)))

    async def _listen(self, socket: Any, seat: int) -> None:
        async with socket:
            async for message in socket:
                if '"version":' not in message.data:
                    continue
                self._versions[seat] = int(message.data.split('"version":', 1)[1].split(",", 1)[0])
                self._latest[seat] = message.data
                self._heard.set()

    async def move(self) -> float | None:
        """Seconds until the answer and every seat's update are in; None if no person is to move."""
        if self.state["status"] == "waiting":
            await self._ready()
        view, path = self.state["view"], f"/api/tables/{self.id}"
        if view["to_move"] >= len(self.tokens):
            self.state = await self.line.ask(path, token=self.tokens[0])
            return None
        move = "draw" if view["phase"] == "draw" else f"discard {view['hand'][0]}"
        body, start = {"number": self.state["next_move"], "move": move}, perf_counter()
        mover, version = view["to_move"], self.state["version"] + 1
        if self._sockets:  # as the page moves, rather than through the API
            await self._sockets[mover].send_json(body)
        else:
            self.state = await self.line.ask(f"{path}/moves", body, self.tokens[mover])
        async with asyncio.timeout(20):
            while self._versions and min(self._versions) < version:
                self._heard.clear()
                await self._heard.wait()
        if self._sockets:
            self.state |= decode(self._latest[mover])["state"]
        return perf_counter() - start

    def leave(self) -> None:
        self.line.close()
        for listener in self._listeners:
            listener.cancel()


async def seated(port: int, count: int, seats: list[str]) -> list[Table]:
    tables = [Table(port, seats) for _ in range(count)]
    for start in range(0, count, 50):
        await asyncio.gather(*(table.sit() for table in tables[start : start + 50]))
    return tables


async def seated_in_clubs(port: int, count: int) -> list[Table]:
    """Tables of three people, four to a club."""

    async def fill(tables: list[Table]) -> None:
        line = tables[0].line
        founder = await line.ask("/api/people", {"name": "Founder"})
        club = await line.ask("/api/clubs", {"name": "Club"}, founder["token"])
        for table in tables:
            await table.sit_as_people(club)

    tables = [Table(port, ["human"] * 3) for _ in range(count)]
    clubs = [tables[start : start + 4] for start in range(0, count, 4)]
    for start in range(0, len(clubs), 50):
        await asyncio.gather(*map(fill, clubs[start : start + 50]))
    return tables


async def play(tables: list[Table], every: float, duration: float) -> list[float]:
    """Each table moves on its own beat, or with `every` 0 as fast as it can. Errors end the run."""
    times, began = [], perf_counter()

    async def keep_moving(table: Table, due: float) -> None:
        while max(due, perf_counter()) < began + duration:
            if every:
                await asyncio.sleep(due - perf_counter())
            if (took := await table.move()) is not None:
                times.append(took)
            due += every

    beats = (began + every * place / len(tables) for place in range(len(tables)))
    await asyncio.gather(*map(keep_moving, tables, beats))
    return times
