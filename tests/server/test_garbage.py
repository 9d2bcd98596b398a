"""A server turns Python's own collection off, so its own must work with every allocator."""

import os
import subprocess
import sys

import pytest

PROGRAM = """
import asyncio, gc, weakref
from kalooki.server.garbage import collect_garbage

class Cycle:
    def __init__(self):
        self.me = self

async def main():
    pages = 0
    collecting = asyncio.create_task(collect_garbage(lambda: pages, 0))
    await asyncio.sleep(0.01)
    first = weakref.ref(Cycle())
    for count, pages in ((1000, 0), (gc.get_freeze_count(), 5000), (0, 1)):
        for _ in range(count):
            Cycle()
        await asyncio.sleep(0.01)
        print("kept" if first() else "freed")

asyncio.run(main())
"""


@pytest.mark.parametrize("allocator", ["pymalloc", "malloc"])
def test_cycles_are_freed_once_there_are_more_than_the_pages_explain(allocator):
    environment = os.environ | {"PYTHONMALLOC": allocator}
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], env=environment, text=True)
    assert printed.split() == ["kept", "kept", "freed"]
