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
    collecting = asyncio.create_task(collect_garbage(0))
    await asyncio.sleep(0.01)
    first = weakref.ref(Cycle())
    for count in (1000, gc.get_freeze_count()):
        for _ in range(count):
            Cycle()
        await asyncio.sleep(0.01)
        print("kept" if first() else "freed")

asyncio.run(main())
"""


@pytest.mark.parametrize("allocator", ["pymalloc", "malloc"])
def test_cycles_are_freed_once_there_are_many(allocator):
    environment = os.environ | {"PYTHONMALLOC": allocator}
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], env=environment, text=True)
    assert printed.split() == ["kept", "freed"]
