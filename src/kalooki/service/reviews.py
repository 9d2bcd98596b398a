"""The queue of reviews. Each is made once, some turns at a time, and stored."""

import contextlib
import json
import logging
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from itertools import pairwise

from kalooki.coach.judging import Judged, judge_turn
from kalooki.coach.luck import Luck, Stroke, luck_between, positions_of
from kalooki.coach.review import REVIEW_VERSION, summed_up
from kalooki.log.errors import RequestError
from kalooki.rules import Deal
from kalooki.service.answers import Reviewing
from kalooki.service.background import Background
from kalooki.service.client import PerClientQueues, client_address
from kalooki.service.ports import Compute, StorageError, Store
from kalooki.tables.table import Table
from kalooki.words import KalookiError

LONGEST_QUEUE = 32  # for each address
# Turns in one call to the worker. More means fewer calls, but the pocket app cannot play during
# one.
TURNS_A_TRIP = 8
# For this long, a failure is reported to the next request. After that, a request starts it again.
FAILURE_SECONDS = 10

logger = logging.getLogger("kalooki")


class Reviews:
    def __init__(
        self, store: Store, compute: Compute, background: Background, now: Callable[[], float]
    ) -> None:
        self._store, self._compute, self._background = store, compute, background
        self._progress: dict[tuple[str, int], float] = {}
        self._failed: dict[tuple[str, int], tuple[float, KalookiError]] = {}  # until reported
        self._now = now
        self._queues = PerClientQueues(at_once=1)
        self._asked: Counter[str] = Counter()  # reviews not yet made, by address

    async def review(self, table: Table, number: int, seat: int) -> Reviewing:
        """The review, or its progress so far. Asking starts it."""
        if table.seat(seat) and seat in table.finished_deal(number).out:
            raise RequestError("no-such-seat")
        which = table.id, number
        if which not in self._progress:
            if stored := await self._stored(table, number):
                review = summed_up(*stored, seat, table.finished_deal(number).marks)
                own = enumerate(review.turns)
                hinted = [each.turn for made, each in own if (number, seat, made) in table.helped]
                return {"progress": 1, "review": review, "hinted": hinted}
            self._start(table, number)
        return {"progress": self._progress[which], "review": None, "hinted": []}

    async def judged_turns(self, table: Table, number: int) -> list[Judged]:
        """Waits for the review, which is then ready for its players too."""
        return (await self._stored(table, number) or await self._make(table, number))[1]

    async def _stored(self, table: Table, number: int) -> tuple[Luck, list[Judged]] | None:
        """One that was made by another expert, or cannot be read, has to be made again."""
        with contextlib.suppress(ValueError, TypeError, LookupError):
            stored = json.loads(await self._store.read_review(table.id, number) or "")
            if stored["version"] == REVIEW_VERSION:
                strokes = [Stroke(**each) for each in stored["strokes"]]
                luck = Luck(strokes, stored["graph"], stored["effects"])
                return luck, list(map(Judged.from_json, stored["turns"]))
        return None

    def _start(self, table: Table, number: int) -> None:
        which = table.id, number
        recently = self._now() - FAILURE_SECONDS
        self._failed = {each: told for each, told in self._failed.items() if told[0] > recently}
        if which in self._failed:
            raise self._failed.pop(which)[1]
        if which not in self._progress:
            if self._asked[address := client_address.get()] >= LONGEST_QUEUE:
                raise RequestError("busy")
            self._asked[address] += 1
            self._progress[which] = 0
            self._background.start(self._make_in_turn(table, number))

    async def _make_in_turn(self, table: Table, number: int) -> None:
        try:
            async with self._queues.turn():
                await self._make(table, number)
        except Exception as error:
            logger.exception("a review failed")
            cause = (
                error if isinstance(error, RequestError | StorageError) else RequestError("busy")
            )
            self._failed[table.id, number] = self._now(), cause
        finally:
            del self._progress[table.id, number]
            self._asked -= Counter([client_address.get()])

    async def _make(self, table: Table, number: int) -> tuple[Luck, list[Judged]]:
        positions = await self._compute.in_thread(positions_of, table.finished_deal(number).deal)
        luck = Luck([], [], [])
        turns: list[Judged] = []
        for start in range(0, len(positions) - 1, TURNS_A_TRIP):
            stretch = positions[start : start + TURNS_A_TRIP + 1]
            more_luck, judged = await self._compute.coach("review", _review_turns, stretch)
            luck, turns = luck + more_luck, turns + judged
            if (table.id, number) in self._progress:
                self._progress[table.id, number] = len(turns) / (len(positions) - 1)
        review = {"version": REVIEW_VERSION, **asdict(luck), "turns": list(map(asdict, turns))}
        await self._store.save_review(table.id, number, json.dumps(review))
        return luck, turns


def _review_turns(positions: list[Deal]) -> tuple[Luck, list[Judged]]:
    turns = [judge_turn(before, after.history[-1].steps) for before, after in pairwise(positions)]
    return luck_between(positions), turns
