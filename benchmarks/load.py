"""What one server on SQLite holds: `[club] [saturation] [experts] [history]`.

Needs `--group benchmarks`. The load comes from this process, on the same machine.
"""

import asyncio
import gc
import sqlite3
import statistics
import sys
import tempfile
from contextlib import closing
from time import perf_counter

import aiohttp
import psutil
import uvloop

from benchmarks.baseline import BareServer
from benchmarks.crowd import Line, allow_many_sockets, play, seated
from benchmarks.figures import spread_ms
from kalooki.players import warm_up
from tests.support.server.servers import CommandServer, finish

THREE = ["human"] * 3


def server(folder: str) -> CommandServer:
    return CommandServer(f"{folder}/db", "--no-rate-limit")


def megabytes(site: CommandServer) -> float:
    process = psutil.Process(site.process.pid)
    return sum(each.memory_info().rss for each in [process, *process.children()]) / 1e6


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


async def club(folder: str) -> None:
    with closing(server(folder)) as site:
        print(f"baseline, 10 tables: {await watched_play(site, 10, 10)}")
        print(f"1,000 tables, 3,000 sockets: {await watched_play(site, 1000, 90)}")


async def saturation(folder: str) -> None:
    async def hammer(line: Line, until: float) -> int:
        count = 0
        while perf_counter() < until:
            count += 1
            await line.ask("/moves", {"number": count, "move": "discard 4c"})
        line.close()
        return count

    with closing(BareServer(f"{folder}/bare")) as bare:
        end = perf_counter() + 10
        baseline = (
            sum(await asyncio.gather(*(hammer(Line(bare.port), end) for _ in range(100)))) / 10
        )
    with closing(server(folder)) as site:
        tables = await seated(site.port, 100, THREE)
        await asyncio.sleep(5)
        moves = len(await play(tables, 0, 10)) / 10
    print(f"baseline {baseline:.0f} commits/s; kalooki {moves:.0f} moves/s, {moves / baseline:.0%}")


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
    warm_up("expert")
    # The load's own pauses would be counted against the server.
    gc.disable()
    parts = {part.__name__: part for part in (club, saturation, experts, history)}
    for chosen in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            uvloop.run(parts[chosen](scratch))
