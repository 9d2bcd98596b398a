"""What the service needs, with no server: a store in memory, and computing in place."""

import asyncio
import json
from collections import Counter

from kalooki.log.entries import Entry
from kalooki.log.holders import Holder
from kalooki.players import choose
from kalooki.tables.seat import Newcomer


class MemoryStore:
    shared = False

    def __init__(self):
        self.entries, self.reviews, self.reads = {}, {}, Counter()

    async def read(self, log_id, after=0):
        self.reads[log_id] += 1
        await asyncio.sleep(0)
        if log_id not in self.entries:
            return None
        return [Entry(*json.loads(entry)) for entry in self.entries[log_id][after:]]

    async def append(self, append):
        stored = self.entries.setdefault(append.log_id, [])
        if free := len(stored) == append.entry.version - 1:
            stored.append(json.dumps(append.entry))
        return free

    async def versions(self, tables):
        return {table: len(self.entries[table]) for table in tables if table in self.entries}

    async def read_review(self, table, deal):
        return self.reviews.get((table, deal))

    async def save_review(self, table, deal, review):
        self.reviews[table, deal] = review

    def publish(self, notice):
        pass

    def subscribe(self, receive):
        pass


class InPlace:
    def is_ready(self, levels):
        return True

    async def move(self, view, level, may_hurry=True):
        return choose(view, level)

    async def coach(self, level, task, *arguments):
        return task(*arguments)

    async def in_thread(self, task, *arguments):
        return task(*arguments)


async def settled(service):
    """Wait until the computer has done all that it will."""
    while service.background.tasks:
        await asyncio.gather(*service.background.tasks)
        await asyncio.sleep(0)


def run_and_settle(loop, service, work):
    """The result of `work`, once the computer has done all that follows from it."""

    async def to_the_end():
        try:
            return await work
        finally:
            await settled(service)

    return loop.run_until_complete(to_the_end())


def guest(token="token", name="Ala"):
    """Someone who takes a seat with a token of its own."""
    return Newcomer(Holder.of_token(token), name)
