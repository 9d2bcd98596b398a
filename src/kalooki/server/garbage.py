"""When a server collects cyclic garbage.

Play makes next to no cycles, and Python's own timing would walk through every table's newest state
again and again to find that out. So it is done only once the number of objects has grown by half.
"""

import asyncio
import gc


async def collect_garbage(look_seconds: float = 5) -> None:
    gc.freeze()
    gc.disable()
    kept = frozen = gc.get_freeze_count()
    while True:
        await asyncio.sleep(look_seconds)
        # Objects made, less those freed. `sys.getallocatedblocks` is 0 with the image's allocator.
        if gc.get_count()[0] > kept / 2:
            gc.collect()
            kept = frozen + len(gc.get_objects())
