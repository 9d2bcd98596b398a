"""What waiting slow tables cost a server, and how soon it meets deadlines that fall due at once."""

import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from typing import Any

import psutil
import sqlalchemy as sa

from benchmarks.support.figures import seconds
from kalooki.cards import STANDARD
from kalooki.log.holders import Holder
from kalooki.log.ids import new_id
from kalooki.service.ports import Append
from kalooki.store.database import Database
from kalooki.store.entries import Entries
from kalooki.store.schema import entries, holdings, listings, outages, summaries, tables
from kalooki.tables import creating, playing, seating
from kalooki.tables.pace import DAY
from kalooki.tables.seat import Newcomer
from tests.support.server.servers import CommandServer, Seat, Site, ThreadServer, live_through

WAITING, DUE, TURNS = 100_000, 1000, 1500


def slow_table(days: int) -> Append:
    host, guest = (Newcomer(Holder(person=new_id()), name) for name in ("Ala", "Ola"))
    seating.sit_down(change := creating.new_match(host, ["human"] * 2, STANDARD, days=days), guest)
    for seat in (0, 1):
        playing.ready(change, seat, "cut", None, playing.fair_dealer)
    entry, table = change.entry(int(time.time())), change.state
    return Append(table.id, "table", entry, table.summary(), table.listing())


def add_waiting(database: Database) -> None:
    """They are copies of one table's rows, since none of them is ever opened."""
    Entries(database).append([first := slow_table(days=7)])
    ids = [new_id() for _ in range(WAITING - 1)]
    with database.connect() as connection:
        connection.execute(sa.insert(tables), [{"id": each} for each in ids])
        for table in (entries, summaries, listings, holdings):
            for row in connection.execute(sa.select(table).filter_by(table_id=first.log_id)).all():
                copies = [{**row._asdict(), "table_id": each} for each in ids]
                connection.execute(sa.insert(table), copies)


def draw_time(site: Site, games: dict[Site, list[Seat]]) -> float:
    """The time of one live move. The rest of the turn is then played."""
    if site not in games or (state := games[site][0].state())["status"] != "playing":
        games[site] = site.start("human")
        state = games[site][0].state()
    seat = games[site][state["view"]["to_move"]]
    taken = seconds(lambda: seat.post("moves", number=state["next_move"], move="draw"))
    seat.move(f"discard {seat.page()['state']['drawn']}")
    return taken


def compare(full: str, empty: str) -> None:
    with ExitStack() as stack:
        sites: list[Any] = [
            stack.enter_context(closing(CommandServer(database, "--no-rate-limit")))
            for database in (full, empty)
        ]
        time.sleep(20)  # Their workers start, and each looks at its deadlines a few times.
        memory = [psutil.Process(site.process.pid).memory_info().rss / 1e6 for site in sites]
        games: dict[Site, list[Seat]] = {}
        times = [[draw_time(site, games) for site in sites] for _ in range(TURNS)]
    moves = [1000 * statistics.median(each) for each in zip(*times, strict=True)]
    for name, unit, (value, baseline) in (("idle memory", "MB", memory), ("a move", "ms", moves)):
        print(f"{name}: {value:.1f} {unit}; baseline {baseline:.1f}; ratio {value / baseline:.3f}")


def meet_deadlines(address: str) -> None:
    with closing(ThreadServer(address)) as site:
        database, (warm,) = site.store.database, site.start("normal")
        while len(warm.step()["view"]["history"]) < 2:
            pass
        Entries(database).append(made := [slow_table(days=1) for _ in range(DUE)])
        live_through(site, hours=13)
        site.service.tables.by_id.clear()
        stored = summaries.c.table_id.in_([each.log_id for each in made])
        due = time.time() + DAY + 60
        late = sa.select(sa.func.count()).where(stored, summaries.c.deadline < due)
        with database.connect() as connection:
            connection.execute(sa.update(outages).values(began=int(due)))
        site.ahead, start = due - time.time(), time.perf_counter()
        while True:
            with database.read() as connection:
                if not connection.scalar(late):
                    break
            time.sleep(0.2)
        taken = time.perf_counter() - start
        turns = [site.service.tables.by_id[each.log_id].table.marks for each in made]
        assert turns == [{0: "clock"}] * DUE
        print(f"{DUE} deadlines at once, among the waiting tables: all met in {taken:.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        with closing(Database(f"{folder}/full")) as opened:
            add_waiting(opened)
        compare(f"{folder}/full", f"{folder}/empty")
        meet_deadlines(f"{folder}/full")
