"""One address cannot keep the others waiting. `benchmarks.fairness` has the times."""

import asyncio
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from kalooki import Deal
from kalooki.cards import DRAW
from kalooki.log.entries import Entry
from kalooki.log.errors import RequestError
from kalooki.server.compute import time_share
from kalooki.server.compute.time_share import BURST_SECONDS, SHARE, TimeShare
from kalooki.server.compute.workers import COACH_QUEUE, Workers
from kalooki.service.client import client_address
from kalooki.store import writer
from kalooki.store.entries import Append
from tests.support.server.servers import ThreadServer


def task_from(address, work):
    client_address.set(address)
    return asyncio.create_task(work)


class HeldWorker:
    """A process in which the task "hold" never ends, and holds up those behind it."""

    waiting = 0

    def __init__(self):
        self._busy = asyncio.Lock()

    async def run(self, task, *arguments, patience=None):
        async with self._busy:
            if task == "hold":
                await asyncio.Future()
        return DRAW

    def stop(self):
        pass


def test_an_address_that_fills_the_coachs_queue_holds_up_no_move_and_no_other_address():
    async def run():
        with closing(Workers()) as workers:
            workers.moves, workers.first_coach, workers.second_coach = (
                HeldWorker() for _ in range(3)
            )
            workers.start(TimeShare(enabled=True), TimeShare(enabled=True))
            held = [task_from("greedy", workers.coach(None, "hold")) for _ in range(COACH_QUEUE)]
            async with asyncio.timeout(30):
                with pytest.raises(RequestError, match="too many"):
                    await task_from("greedy", workers.coach(None, "hint"))
                await task_from("greedy", workers.move(Deal.shuffled(seed=1).view(0), "expert"))
                await task_from("other", workers.coach("review", "review"))
            assert not any(task.done() for task in held)

    asyncio.run(run())


def test_an_address_waits_only_past_its_share_and_only_in_company():
    clock = SimpleNamespace(now=0)
    share = TimeShare(enabled=True, now=lambda: clock.now)

    def delay_after(address, seconds):
        token = client_address.set(address)
        share.charge(seconds)
        delay = share.delay()
        client_address.reset(token)
        return delay

    assert delay_after("greedy", 100) == 0
    assert delay_after("other", BURST_SECONDS) == 0
    assert delay_after("greedy", 0.5) == pytest.approx(0.5 / SHARE)
    assert delay_after("", 100) == 0
    clock.now = 2
    assert delay_after("greedy", 0) == pytest.approx(0.5 / SHARE - 2)
    clock.now = 11
    assert delay_after("greedy", 100) == 0


def test_a_request_is_charged_for_its_computing_and_not_for_its_waiting(monkeypatch):
    clock = SimpleNamespace(used=0)
    monkeypatch.setattr(time_share, "thread_time", lambda: clock.used)
    share, charges = TimeShare(enabled=True), []
    share.charge = charges.append

    def compute(seconds):
        clock.used += seconds

    async def request():
        compute(1)
        asyncio.get_running_loop().call_soon(compute, 100)
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(0):
                await asyncio.Future()
        compute(2)
        return "answer"

    assert (asyncio.run(share.metered(request())), sum(charges)) == ("answer", 3)


def test_requests_that_queue_before_they_compute_are_held_back_too(monkeypatch):
    clock = SimpleNamespace(used=0)
    monkeypatch.setattr(time_share, "thread_time", lambda: clock.used)
    share, begun = TimeShare(enabled=True, now=lambda: 0), []

    async def run():
        lock = asyncio.Event()

        async def request():
            begun.append(client_address.get())
            await lock.wait()
            clock.used += BURST_SECONDS / 4

        lock.set()
        for address in ("other", "greedy"):
            await task_from(address, share.serve(request))
        lock.clear()
        tasks = [task_from("greedy", share.serve(request)) for _ in range(50)]
        await asyncio.sleep(0.01)
        for task in tasks:
            task.cancel()

    asyncio.run(run())
    assert begun.count("greedy") == 5


def test_a_server_holds_back_the_address_that_has_used_its_time(tmp_path, monkeypatch):
    settings = {"rate_limit": True, "trusted_proxies": ("127.0.0.1/32",)}
    with closing(ThreadServer(str(tmp_path / "db"), **settings)) as site:
        monkeypatch.setattr(time_share, "BURST_SECONDS", 0)
        monkeypatch.setattr(time_share, "SHARE", 1e-9)
        monkeypatch.setattr(time_share, "_LONGEST_WAIT", 0.3)
        start = time.monotonic()
        for host in (1, 2):  # One household.
            headers = {"X-Forwarded-For": f"2001:db8::{host}"}
            assert site.http.get("/livez", headers=headers).is_success
        assert time.monotonic() - start >= 0.3


def test_a_commit_does_not_wait_for_company_because_of_anothers_many_tables(monkeypatch):
    monkeypatch.setattr(writer, "_BATCH_SECONDS", 1000)
    monkeypatch.setattr(writer, "monotonic", lambda: 0)
    entries = SimpleNamespace(append=lambda batch, sender: {each.log_id for each in batch})

    async def run():
        log = writer.Writer(entries, "")

        def append(address, table):
            return task_from(address, log.append(Append(table, "table", Entry(1, 0, []), None)))

        await asyncio.gather(*(append("greedy", str(table)) for table in range(10)))
        gathering = append("greedy", "0")
        assert not (await asyncio.wait([gathering], timeout=0.05))[0]
        assert await asyncio.wait_for(append("other", "own"), 30)
        assert await gathering
        await log.close()

    asyncio.run(run())
