"""How much one address can slow another, with the limits on: `[LOAD]…`.

For each kind of load, a player's times are taken alone, beside the load, and alone again. The
server is this benchmark's own, on loopback, and is told the addresses by a header.
"""

import asyncio
import contextlib
import itertools
import multiprocessing
import os
import statistics
import sys
import tempfile
from collections.abc import Awaitable, Callable
from dataclasses import replace
from multiprocessing.synchronize import Event
from time import perf_counter, sleep
from typing import Any

import aiohttp
import psutil

from kalooki.players import warm_up
from kalooki.records import Participant, Record, read_record
from tests.support.cases import DATA
from tests.support.games.long_records import as_upload, long_record
from tests.support.server.servers import CommandServer
from tests.support.server.updates import in_full

SECONDS = 6
RATE = 190  # requests a second, just within the limit
WHAT = ("move", "computer's move", "review")
RECORD = read_record((DATA / "format-1/record.txt").read_bytes())

Ask = Callable[[int], Awaitable[object]]
_numbers = itertools.count(1)


class Client:
    def __init__(self, port: int, address: str) -> None:
        self.session = aiohttp.ClientSession(
            f"http://127.0.0.1:{port}",
            connector=aiohttp.TCPConnector(limit=0),
            headers={"X-Forwarded-For": address},
        )

    async def ask(self, path: str, token: str = "", method: str = "POST", /, **body: object) -> Any:
        proof = {"Authorization": f"Bearer {token}"} if token else {}
        async with self.session.request(method, path, json=body or None, headers=proof) as answer:
            return await (answer.json() if "json" in answer.content_type else answer.text())

    async def import_record(self, record: Record) -> Any:
        """Under a new name, so that it is a new table, with no stored review."""
        seat = Participant(f"{os.getpid()} {next(_numbers)}", "human")
        renamed = replace(record, seats=(seat, *record.seats[1:]))
        return await self.ask("/ui/import_record", file=as_upload(renamed))


class Player:
    """Draws and throws, in every person's seat at a table."""

    async def sit(self, client: Client, *others: str, **terms: object) -> "Player":
        made = await client.ask("/api/tables", name="A", seats=["human", *others], **terms)
        self.client, self.table, self.tokens = client, made["table"], [made["token"]]
        self.path = f"/api/tables/{self.table}"
        if "human" in others:
            self.tokens.append((await client.ask(f"{self.path}/seats", name="B"))["token"])
        self.state: Any = {"status": "waiting"}
        await self.await_turn()
        return self

    async def await_turn(self) -> None:
        while self.state["status"] != "playing" or self.to_move >= len(self.tokens):
            await asyncio.sleep(0.01)
            for token in self.tokens:
                self.state = await self.client.ask(f"{self.path}/ready", token, cut="x")

    @property
    def to_move(self) -> int:
        return int(self.state["view"]["to_move"])

    async def move(self) -> None:
        view = self.state["view"]
        move = "draw" if view["phase"] == "draw" else f"discard {view['hand'][0]}"
        token, number = self.tokens[self.to_move], self.state["next_move"]
        self.state = await self.client.ask(f"{self.path}/moves", token, number=number, move=move)


async def times_of_a_player(port: int, seconds: float) -> list[list[float]]:
    times: list[list[float]] = [[], [], []]
    client = Client(port, f"192.0.2.{next(_numbers) % 250}")
    async with client.session:
        people = await Player().sit(client, "human", deals=100)
        solo = await Player().sit(client, "expert", deals=100)
        socket = await client.session.ws_connect(f"/ui/tables/{solo.table}/socket")
        await socket.send_json({"token": solo.tokens[0]})
        end = perf_counter() + seconds
        while perf_counter() < end:
            for _ in range(4):
                await people.await_turn()
                await asyncio.sleep(0.025)
                start = perf_counter()
                await people.move()
                times[0].append(perf_counter() - start)

            await solo.await_turn()
            await solo.move()
            await asyncio.sleep(0.025)
            await solo.move()
            start = perf_counter()
            while solo.state["status"] == "playing" and solo.to_move:
                news = await socket.receive_json()
                if news["state"]["version"] > solo.state["version"]:
                    solo.state = in_full(news, solo.state)["state"]
            times[1].append(perf_counter() - start)

            table = (await client.import_record(RECORD))["table"]
            start = perf_counter()
            while not (await client.ask("/ui/review", table=table, deal=1, seat=0))["review"]:
                await asyncio.sleep(0.01)
            times[2].append(perf_counter() - start)
    return times


async def puzzles(client: Client) -> Ask:
    return lambda n: client.ask("/ui/try_puzzle", grade="discard", seed=n, rules={}, moves=[])


async def hints(client: Client) -> Ask:
    player = await Player().sit(client, "easy", deals=100)
    await player.move()
    return lambda n: client.ask("/ui/hint", table=player.table, token=player.tokens[0])


async def records(client: Client) -> Ask:
    """The longest that can be opened."""
    record = long_record(123)
    return lambda n: asyncio.sleep(0) if n % 100 else client.import_record(record)


async def reviews(client: Client) -> Ask:
    table = (await client.import_record(long_record(20)))["table"]
    return lambda n: client.ask("/ui/review", table=table, deal=n % 20 + 1, seat=0)


async def reading(client: Client) -> Ask:
    table = (await client.import_record(long_record(123)))["table"]
    held = [{"table": table, "token": str(number)} for number in range(30)]
    asks: list[Ask] = [
        lambda n: client.ask("/ui/my_games", held=held),
        lambda n: client.ask("/ui/replay", table=table, deal=1),
        lambda n: client.ask(f"/api/tables/{table}/record", "", "GET"),
        lambda n: client.ask("/ui/lesson", moves=["draw"]),
        lambda n: client.ask("/healthz", "", "GET"),
    ]
    return lambda n: asks[n % len(asks)](n)


async def pad(client: Client) -> Ask:
    """Corrections to the first of a thousand deals."""
    made = await client.ask("/api/pads", names=["Ala", "Ola"])

    def put(number: int, points: int) -> Awaitable[object]:
        path = f"/api/pads/{made['pad']}/deals/{number}"
        return client.ask(path, made["token"], "PUT", winner=0, hands=[None, points])

    for number in range(1, 1001):
        await put(number, 20)
    return lambda n: put(1, 21 + n % 50)


async def computers(client: Client) -> Ask:
    """Tables of four experts, kept as busy as the person at each can keep them."""
    players = [await Player().sit(client, *["expert"] * 4, deals=100) for _ in range(40)]

    async def step(player: Player) -> None:
        if player.state.get("status") == "playing" and not player.to_move:
            await player.move()
        else:
            player.state = await client.ask(f"{player.path}/ready", player.tokens[0], cut="x")

    return lambda n: step(players[n % len(players)])


async def everything(client: Client) -> Ask:
    asks = [await load(client) for load in (pad, puzzles, hints, reviews, reading, computers)]
    asks.append(await records(client))
    return lambda n: asks[n % len(asks)](n // len(asks))


LOADS = (puzzles, hints, records, reviews, reading, pad, computers, everything)


def make_load(name: str, port: int, address: str, ready: Event, go: Event) -> None:
    async def keep_asking() -> None:
        client = Client(port, address)
        async with client.session, asyncio.TaskGroup() as asking:
            ask = await globals()[name](client)
            ready.set()
            await asyncio.to_thread(go.wait)
            start = perf_counter()
            for number in itertools.count():
                await asyncio.sleep(start + number / RATE - perf_counter())
                asking.create_task(ask(number))

    asyncio.run(keep_asking())


def await_quiet(site: CommandServer) -> None:
    """Until the server has done all that was asked of it."""
    server = psutil.Process(site.process.pid)

    def used() -> float:
        return sum(sum(each.cpu_times()[:2]) for each in [server, *server.children()])

    before = -1.0
    while (now := used()) - before > 0.02:
        before = now
        sleep(1)


def compare(site: CommandServer, name: str, address: str) -> None:
    context = multiprocessing.get_context("spawn")
    ready, go = context.Event(), context.Event()
    load = context.Process(target=make_load, args=(name, site.port, address, ready, go))
    load.start()
    try:
        if not ready.wait(300):
            raise RuntimeError(f"{name} did not start")
        await_quiet(site)
        before = asyncio.run(times_of_a_player(site.port, SECONDS / 3))
        go.set()
        beside = asyncio.run(times_of_a_player(site.port, SECONDS))
        if not load.is_alive():
            raise RuntimeError(f"{name} stopped early")
    finally:
        load.kill()
    await_quiet(site)
    after = asyncio.run(times_of_a_player(site.port, SECONDS / 3))
    print(name)
    for what, early, loaded, late in zip(WHAT, before, beside, after, strict=True):
        median, mean = (
            average(loaded) / average(early + late)
            for average in (statistics.median, statistics.fmean)
        )
        alone = 1000 * statistics.median(early + late)
        print(
            f"  {what:16} alone {alone:5.1f} ms; median {median:.1f}x, mean {mean:.1f}x,"
            f" worst {1000 * max(loaded):.0f} ms of {len(loaded)}",
            flush=True,
        )


if __name__ == "__main__":
    warm_up("expert")
    warm_up("review")
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.closing(CommandServer(f"{folder}/db", "--trusted-proxy=127.0.0.1")) as running,
    ):
        asyncio.run(times_of_a_player(running.port, 1))
        for place, chosen in enumerate(sys.argv[1:] or [load.__name__ for load in LOADS]):
            compare(running, chosen, f"198.51.100.{place}")
