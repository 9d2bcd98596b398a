"""Reviewing clubs' matches in the background, one deal at a time, for `clubs/skill.py`."""

import asyncio
import contextlib
import logging
import random

from kalooki.clubs.skill import DealCost, deal_costs
from kalooki.coach.review import REVIEW_VERSION
from kalooki.log.errors import RequestError
from kalooki.service.service import Service
from kalooki.store.clubs.costs import save_costs, unreviewed
from kalooki.store.database import Database

# This finds what another server left undone, and what failed.
_LOOK_SECONDS = 300
_AT_ONCE = 20

logger = logging.getLogger("kalooki")


async def review_club_matches(service: Service, database: Database) -> None:
    changed = asyncio.Event()
    service.tables.club_listeners.append(lambda _: changed.set())
    while True:
        changed.clear()
        tables: list[str] = []
        done = 0
        try:
            tables = await asyncio.to_thread(unreviewed, database, REVIEW_VERSION, _AT_ONCE)
        except Exception:
            logger.warning("clubs' matches cannot be reviewed just now")
        # In another order on each server, so that they seldom review the same deal.
        for table in random.sample(tables, len(tables)):
            try:
                found = await _costs(service, table)
                await asyncio.to_thread(save_costs, database, table, found, REVIEW_VERSION)
                done += 1
            except Exception:
                logger.exception("reviewing a club's match failed")
        if not done:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), _LOOK_SECONDS)


async def _costs(service: Service, table_id: str) -> list[DealCost]:
    try:
        table = (await service.tables.get(table_id)).table
    except RequestError as error:
        if error.code == "damaged":
            return []
        raise
    found = []
    for number in range(1, len(table.finished_deals) + 1):
        found += deal_costs(table, number, await service.reviews.judged_turns(table, number))
    return found
