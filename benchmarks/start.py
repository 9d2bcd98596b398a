"""The first start ever, with no compiled kernels, and a later one: `[COMMIT]`.

With a commit, that release is a second baseline.
"""

import os
import subprocess
import sys
import tempfile
from contextlib import closing
from time import perf_counter, sleep

from benchmarks.support.baseline import BareServer
from tests.support.server.servers import CommandServer, Seat, finish, until


def computer_has_moved(me: Seat) -> bool:
    view = me.state()["view"]
    if view["to_move"] == 0 and not view["history"]:
        me.move("draw", f"discard {view['hand'][0]}")
    sleep(0.05)
    return any(past["seat"] for past in view["history"])


def start(name: str, folder: str, **more: str) -> None:
    began = perf_counter()
    environment = os.environ | {"KALOOKI_CACHE": f"{folder}/cache"} | more
    with closing(CommandServer(f"{folder}/db", "--no-rate-limit", env=environment)) as site:
        figures = [f"page {perf_counter() - began:.1f} s"]
        for level in ("normal", "expert"):
            (me,) = site.start(level)
            warming = me.page()["live"]["warming"]
            until(lambda me=me: computer_has_moved(me), 300)
            sign = " (shown as getting ready)" * warming
            figures.append(f"{level}'s first move {perf_counter() - began:.1f} s{sign}")
        finish([me])
        until(lambda: site.ask("review", table=me.table, deal=1, seat=0).json()["review"], 300)
        figures.append(f"a review {perf_counter() - began:.1f} s")
    print(f"{name}: {', '.join(figures)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        start("first start", scratch)
        start("later start", scratch)
        for commit in sys.argv[1:]:
            archive = subprocess.check_output(["git", "archive", commit, "src"])
            subprocess.run(["tar", "-xC", scratch], input=archive, check=True)
            for name in ("first", "later"):
                start(f"{commit}, {name} start", f"{scratch}/then", PYTHONPATH=f"{scratch}/src")
        launched = perf_counter()
        with closing(BareServer(f"{scratch}/bare")):
            print(f"baseline, a bare FastAPI server: {perf_counter() - launched:.1f} s")
