"""What one server on SQLite holds: `[limit] [evening] [experts] [history]`.

Needs `--group benchmarks`. The load comes from this process, on the same machine.
"""

import asyncio
import gc
import sqlite3
import statistics
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from time import perf_counter

import aiohttp
import psutil
import uvloop

from benchmarks.support.baseline import BareServer
from benchmarks.support.crowd import Line, allow_many_sockets, play, seated, seated_in_clubs
from benchmarks.support.figures import spread_ms
from kalooki.players import warm_up
from tests.support.server.servers import CommandServer, finish, until

THREE = ["human"] * 3


def server(folder: str) -> CommandServer:
    return CommandServer(f"{folder}/db", "--no-rate-limit")


def megabytes(site: CommandServer) -> float:
    """Of all its processes, as PSS, which counts shared pages once."""
    process = psutil.Process(site.process.pid)
    return sum(each.memory_full_info().pss for each in [process, *process.children()]) / 1e6


def start_time(folder: str) -> float:
    began = perf_counter()
    with closing(server(folder)):
        return perf_counter() - began


async def watched_play(site: CommandServer, count: int, duration: float) -> str:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        tables = await seated(site.port, count, THREE)
        for table in tables:
            await table.watch(session)
        await asyncio.sleep(5)
        times = await play(tables, 2, duration)
        figures = f"{len(times)} moves, {spread_ms(times)}; {megabytes(site):.0f} MB"
        for table in tables:
            table.leave()
    return figures


async def commits_a_second(folder: str) -> float:
    """The baseline: a bare FastAPI handler that commits one row."""

    async def hammer(line: Line, end: float) -> int:
        count = 0
        while perf_counter() < end:
            count += 1
            await line.ask("/moves", {"number": count, "move": "discard 4c"})
        line.close()
        return count

    with closing(BareServer(f"{folder}/bare")) as bare:
        end = perf_counter() + 10
        return sum(await asyncio.gather(*(hammer(Line(bare.port), end) for _ in range(100)))) / 10


async def limit(folder: str) -> None:
    """Adds watched tables, of people in clubs, until a move's 99th percentile passes 100 ms."""
    print(f"baseline: {(baseline := await commits_a_second(folder)):.0f} commits a second")
    # Once the sockets run out, the tables move faster, as often as more of them would.
    tables, held, most = [], 0.0, (allow_many_sockets() - 500) // 3
    with closing(server(folder)) as site:
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            for ratio in (0.5, 1, 1.5, 1.75, 2, 2.25, 2.5, 2.75, 3):
                count = min(wanted := round(ratio * baseline), most)
                tables += (more := await seated_in_clubs(site.port, count - len(tables)))
                for table in more:
                    await table.watch(session)
                await asyncio.sleep(6)
                times = await play(tables, every := 2 * count / wanted, 12)
                print(
                    f"{ratio}: {count:,} tables, a move every {every:.2f} s,"
                    f" {spread_ms(times)}; {megabytes(site):.0f} MB"
                )
                if statistics.quantiles(times, n=100)[-1] > 0.1:
                    break
                held = ratio
            for table in tables:
                table.leave()
    print(f"it holds {held} tables for each commit a second")


async def evening(folder: str) -> None:
    """Three homes at once, each with three deals against two experts, and a review of each."""
    most = 0.0

    def at_home(number: int) -> None:
        nonlocal most
        address = {"X-Forwarded-For": f"192.0.2.{number}"}
        for _ in range(3):
            finish(people := site.start("expert", "expert"))
            question = {"table": people[0].table, "deal": 1, "seat": 0}
            until(
                lambda q=question: site.http.post("/ui/review", json=q, headers=address).json()[
                    "review"
                ]
            )
            most = max(most, megabytes(site))

    with closing(
        CommandServer(f"{folder}/db", "--no-rate-limit", "--trusted-proxy=127.0.0.1")
    ) as site:
        await asyncio.sleep(5)
        print(f"at rest: {megabytes(site):.0f} MB")
        with ThreadPoolExecutor() as homes:
            list(homes.map(at_home, range(3)))
        processes = 1 + len(psutil.Process(site.process.pid).children())
        print(f"at most: {most:.0f} MB, in {processes} processes")
    with closing(BareServer(f"{folder}/bare")) as bare:
        print(f"baseline, a bare FastAPI server: {megabytes(bare):.0f} MB")


async def experts(folder: str) -> None:
    with closing(server(folder)) as site:
        people = await seated(site.port, 50, THREE)
        await asyncio.sleep(5)
        print(f"baseline, people alone: {spread_ms(await play(people, 0.5, 10))}")
        tables = await seated(site.port, 50, ["human", "expert", "expert", "expert"])
        beside, against = await asyncio.gather(play(people, 0.5, 30), play(tables, 0.1, 30))
        thought = sum(table.state["next_move"] for table in tables) - len(against)
        print(f"beside 50 tables of experts ({thought / 30:.0f} moves/s): {spread_ms(beside)}")
        print(f"at those tables: {spread_ms(against)}")


async def history(folder: str) -> None:
    with closing(server(folder)) as site:
        finish(people := site.start("normal"))
    for start, stop in ((1, 10_000), (10_000, 100_000)):
        with closing(sqlite3.connect(f"{folder}/db")) as database, database:
            # Copies of one real finished game, under ids spread as real ones are.
            rows = database.execute(
                "SELECT version, at, events FROM entries WHERE table_id = ?", [people[0].table]
            ).fetchall()
            for _ in range(start, stop):
                (name,) = database.execute("SELECT lower(hex(randomblob(8)))").fetchone()
                database.execute("INSERT INTO tables VALUES (?, NULL)", [name])
                database.executemany(
                    "INSERT INTO entries VALUES (?, ?, ?, ?)", [(name, *r) for r in rows]
                )
        started = statistics.median(start_time(folder) for _ in range(5))
        with closing(server(folder)) as site:
            print(f"{stop:,} games: start {started:.2f} s, {await watched_play(site, 200, 20)}")


if __name__ == "__main__":
    allow_many_sockets()
    warm_up("review")
    # The load's own pauses would be counted against the server.
    gc.disable()
    parts = {part.__name__: part for part in (limit, evening, experts, history)}
    for chosen in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            uvloop.run(parts[chosen](scratch))
