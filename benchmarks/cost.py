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

TABLES, EVERY, SECONDS = 500, 1, 30


def server(python: str, folder: str) -> CommandServer:
    return CommandServer(f"{folder}/db", "--no-rate-limit", command=[python, "-m", "kalooki"])


def spent(site: CommandServer) -> float:
    """The server alone: at tables of people, its workers have nothing to do."""
    return sum(psutil.Process(site.process.pid).cpu_times()[:2])


async def microseconds_a_move(python: str, watched: bool) -> float:
    with tempfile.TemporaryDirectory() as folder, closing(server(python, folder)) as site:
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            tables = await seated(site.port, TABLES, ["human"] * 3)
            for table in tables * watched:
                await table.watch(session)
            await asyncio.sleep(3)
            before = spent(site)
            moves = len(await play(tables, EVERY, SECONDS))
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
    for watched, name in ((True, "at watched tables"), (False, "through the API alone")):
        pairs = [
            [await microseconds_a_move(python, watched) for python in (earlier, sys.executable)]
            for _ in range(int(rounds))
        ]
        ratio = statistics.median(ours / theirs for theirs, ours in pairs)
        runs = ", ".join(f"{ours:.0f} / {theirs:.0f}" for theirs, ours in pairs)
        print(f"a move {name}: {ratio:.2f} of the earlier release (µs: {runs})", flush=True)
    for deals in (25, 75):
        theirs, ours = [await seconds_to_load(each, deals) for each in (earlier, sys.executable)]
        print(f"loading {deals} long deals for ten visitors: {ours:.2f} s, earlier {theirs:.2f} s")


if __name__ == "__main__":
    allow_many_sockets()
    # The load's own pauses would be counted against the server.
    gc.disable()
    uvloop.run(main(*sys.argv[1:]))
