"""The server's processor time for a move, and for loading a match, beside another installation's.

`PYTHON [ROUNDS]`, where PYTHON has an earlier release. Needs `--group benchmarks`.
"""

import asyncio
import gc
import statistics
import sys
import tempfile
from contextlib import closing
from time import perf_counter

import aiohttp
import psutil
import uvloop

from benchmarks.crowd import allow_many_sockets, play, seated
from tests.support.servers import CommandServer, Seat

TABLES, SECONDS = 500, 10
WAYS = {
    "page": "from the page, at watched tables",
    "watched": "through the API, at watched tables",
    "api": "through the API alone",
}


def server(python: str, folder: str) -> CommandServer:
    return CommandServer(f"{folder}/db", "--no-rate-limit", command=[python, "-m", "kalooki"])


def spent(site: CommandServer) -> float:
    """The server alone: at tables of people, its workers have nothing to do."""
    return sum(psutil.Process(site.process.pid).cpu_times()[:2])


async def microseconds_a_move(python: str, way: str, every: float) -> float:
    with tempfile.TemporaryDirectory() as folder, closing(server(python, folder)) as site:
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            tables = await seated(site.port, TABLES, ["human"] * 3)
            for table in tables * (way != "api"):
                await table.watch(session, by_socket=way == "page")
            # A first move opens the table's connection.
            await play(tables, 2, 2)
            before = spent(site)
            moves = len(await play(tables, every, SECONDS))
            cost = (spent(site) - before) / moves
            for table in tables:
                table.leave()
    return 1e6 * cost


async def seconds_to_load(python: str, deals: int) -> float:
    """A match of so many void deals, opened by ten visitors at once after a restart."""
    with tempfile.TemporaryDirectory() as folder:
        with closing(server(python, folder)) as site:
            (table,) = await seated(site.port, 1, ["human"] * 4)
            while len(table.state["results"]) < deals:
                await table.move()
            table.leave()
        with closing(server(python, folder)) as site:
            visitor, began = Seat(site, table.id), perf_counter()
            await asyncio.gather(*(asyncio.to_thread(visitor.state) for _ in range(10)))
            return perf_counter() - began


async def main(earlier: str, rounds: str = "3") -> None:
    """The earlier release moves through the API, which costs it less than its page's route did."""
    runs = {"earlier, watched": (earlier, "watched"), "earlier, api": (earlier, "api")}
    runs |= {way: (sys.executable, way) for way in ("page", "watched", "api")}
    for every in (1, 0):
        print(f"{TABLES} moves a second:" if every else "As fast as it can:")
        costs = [
            {name: await microseconds_a_move(*run, every) for name, run in runs.items()}
            for _ in range(int(rounds))
        ]
        for way, name in WAYS.items():
            pairs = [
                (c[way], c["earlier, api" if way == "api" else "earlier, watched"]) for c in costs
            ]
            ratio = statistics.median(ours / theirs for ours, theirs in pairs)
            each = ", ".join(f"{ours:.0f} / {theirs:.0f}" for ours, theirs in pairs)
            print(f"  {name}: {ratio:.2f} of the earlier release (µs: {each})", flush=True)
    for deals in (25, 75):
        theirs, ours = [await seconds_to_load(each, deals) for each in (earlier, sys.executable)]
        print(f"loading {deals} long deals for ten visitors: {ours:.2f} s, earlier {theirs:.2f} s")


if __name__ == "__main__":
    allow_many_sockets()
    # The load's own pauses would be counted against the server.
    gc.disable()
    uvloop.run(main(*sys.argv[1:]))
