"""When a server collects cyclic garbage, which takes seconds with thousands of tables.

Play makes next to no cycles, and Python's own timing would walk through every table's newest state
again and again to find that out. So it is done only once the number of objects has grown by half,
and is more than the open pages explain.
"""

import asyncio
import gc
from collections.abc import Callable

# About twice what a page takes, with its person and its share of a table.
OBJECTS_A_PAGE = 400


async def collect_garbage(pages: Callable[[], int], look_seconds: float = 5) -> None:
    gc.freeze()
    gc.disable()
    frozen, kept = gc.get_freeze_count(), 0
    while True:
        await asyncio.sleep(look_seconds)
        # Objects made, less those freed. `sys.getallocatedblocks` is 0 with some allocators.
        grown = gc.get_count()[0]
        if grown > (frozen + kept) / 2 and kept + grown > OBJECTS_A_PAGE * pages():
            gc.collect()
            kept = len(gc.get_objects())
