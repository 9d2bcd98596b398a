"""A home for the service with no server: its log in memory, and its computing in place."""

import asyncio
import json
from collections import Counter

from kalooki.players import choose
from kalooki.tables.change import Entry
from kalooki.tables.problems import Problem


class MemoryLog:
    shared = False

    def __init__(self):
        self.entries, self.reviews, self.reads = {}, {}, Counter()

    async def read(self, table, after=0):
        self.reads[table] += 1
        await asyncio.sleep(0)
        if table not in self.entries:
            raise Problem("no-such-table")
        return [Entry(*json.loads(entry)) for entry in self.entries[table][after:]]

    async def append(self, table, entry):
        stored = self.entries.setdefault(table, [])
        if free := len(stored) == entry.version - 1:
            stored.append(json.dumps(entry))
        return free

    async def versions(self, tables):
        return {table: len(self.entries[table]) for table in tables if table in self.entries}

    async def read_review(self, table, deal):
        return self.reviews.get((table, deal))

    async def save_review(self, table, deal, review):
        self.reviews[table, deal] = review

    def tell(self, notice):
        pass

    def listen(self, heard):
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
