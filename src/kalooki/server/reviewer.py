"""The queue of reviews. Each is made once, a turn at a time, and stored."""

import asyncio
import json
import logging
import time
from dataclasses import asdict

from kalooki.coach.judging import Judged, judge_turn
from kalooki.coach.review import Opening, Review, judge_opening, summed_up, turns_of
from kalooki.server.thinkers import Thinkers
from kalooki.store.database import Database
from kalooki.store.reviews import Stored, claim_review, read_review, save_review
from kalooki.tables.problems import Problem
from kalooki.tables.table import Table

LONGEST_QUEUE = 32

log = logging.getLogger("kalooki")


class Reviewer:
    def __init__(self, database: Database, thinkers: Thinkers) -> None:
        self._database, self._thinkers = database, thinkers
        self._queue: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._one_at_a_time = asyncio.Lock()

    async def review(self, table: Table, number: int, seat: int) -> tuple[float, Review | None]:
        """The review, or its progress so far. Asking starts it, or takes over a lapsed claim."""
        if table.chair(seat) and seat in table.finished_deal(number).out:
            raise Problem("no-such-seat")
        stored = await asyncio.to_thread(read_review, self._database, table.id, number)
        if stored.body:
            body = json.loads(stored.body)
            turns = [Judged(**turn) for turn in body["turns"]]
            return 1, summed_up(Opening(**body["opening"]), turns, seat)
        if (table.id, number) not in self._queue:
            if len(self._queue) >= LONGEST_QUEUE:
                raise Problem("busy")
            self._queue[table.id, number] = asyncio.create_task(self._make_in_turn(table, number))
        return stored.progress, None

    def close(self) -> None:
        for task in self._queue.values():
            task.cancel()

    async def _make_in_turn(self, table: Table, number: int) -> None:
        try:
            await self._thinkers.until_ready("expert")
            async with self._one_at_a_time:
                if await asyncio.to_thread(claim_review, self._database, table.id, number):
                    await self._make(table, number)
        except Exception:
            log.exception("a review failed")
        finally:
            del self._queue[table.id, number]

    async def _make(self, table: Table, number: int) -> None:
        async def save(review: Stored) -> None:
            await asyncio.to_thread(save_review, self._database, table.id, number, review)

        played, run = turns_of(table.finished_deal(number).deal), self._thinkers.background.run
        opening = await run(judge_opening, played[0][0])
        turns, saved = [], 0.0
        for position, turn in played:
            turns.append(asdict(await run(judge_turn, position, turn)))
            if time.monotonic() - saved > 0.3:
                saved = time.monotonic()
                await save(Stored(len(turns) / len(played), None))
        await save(Stored(1, json.dumps({"opening": asdict(opening), "turns": turns})))
