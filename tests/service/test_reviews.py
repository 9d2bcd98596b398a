"""The queue of reviews."""

import asyncio
import base64
import math

import pytest

from kalooki import read_record
from kalooki.coach.review import review_deal
from kalooki.log.errors import RequestError
from kalooki.service.ports import ServiceConfig
from kalooki.service.requests import coaching, games
from kalooki.service.reviews import FAILURE_SECONDS, TURNS_A_TRIP
from kalooki.service.service import Service
from tests.support.cases import DATA
from tests.support.server.memory import InPlace, MemoryStore, settled

RECORD = (DATA / "format-1/record.txt").read_bytes()
STARTED = {"progress": 0, "review": None, "hinted": []}


class Fragile(InPlace):
    def __init__(self):
        self.broken, self.trips, self.seconds = False, 0, 0

    async def coach(self, level, task, *arguments):
        self.trips += 1
        if self.broken:
            raise RequestError("busy")
        return task(*arguments)


async def opened():
    compute = Fragile()
    service = Service(MemoryStore(), compute, ServiceConfig(now=lambda: compute.seconds))
    table = (await games.import_record(service, base64.b64encode(RECORD).decode()))["table"]
    compute.trips = 0

    async def ask(deal=1):
        answer = await coaching.review(service, table, deal, 0)
        await settled(service)
        return answer

    return compute, ask


def test_a_review_takes_few_trips_and_is_the_librarys():
    async def review():
        compute, ask = await opened()
        assert await ask() == STARTED
        deal = read_record(RECORD).recorded[0]
        assert (await ask())["review"] == review_deal(deal.deal, 0, deal.marks)
        assert compute.trips == math.ceil(len(deal.deal.history) / TURNS_A_TRIP)

    asyncio.run(review())


def test_each_failure_is_told_once_and_asking_again_starts_again():
    async def review():
        compute, ask = await opened()
        compute.broken = True
        assert [await ask(1), await ask(2)] == [STARTED, STARTED]
        compute.broken = False
        for deal in (1, 2):
            with pytest.raises(RequestError, match="busy"):
                await ask(deal)
        assert await ask() == STARTED
        assert (await ask())["review"].turns

    asyncio.run(review())


def test_an_old_failure_is_not_told():
    async def review():
        compute, ask = await opened()
        compute.broken = True
        assert await ask() == STARTED
        compute.broken, compute.seconds = False, FAILURE_SECONDS + 1
        assert await ask() == STARTED
        assert (await ask())["review"].turns

    asyncio.run(review())
