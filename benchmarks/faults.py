"""The long forms of the fault tests: `kills [COUNT]`, or `failover`."""

import random
import sys
import tempfile
from contextlib import closing
from functools import partial

from kalooki.players import warm_up
from tests.support.server.chaos import kill_under_play, lose_a_server_and_the_database
from tests.support.server.postgres import Postgres
from tests.support.server.servers import CommandServer


def kills(count: str = "200") -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(CommandServer(f"{folder}/db", "--no-rate-limit")) as site,
    ):
        moves, tables = kill_under_play(site, int(count), random.Random(2))
    print(f"{count} kills: {moves} acknowledged moves each stored once; {tables} tables finished")


def failover() -> None:
    with closing(Postgres()) as postgres:
        start = partial(CommandServer, postgres.new_database(), "--no-rate-limit")
        with closing(start()) as one, closing(start()) as other:
            moves, tables, resumed = lose_a_server_and_the_database(
                [one, other], postgres, 50, 1000
            )
    print(f"{moves} acknowledged moves each stored once; {tables} tables finished")
    print(f"every table had moved again {resumed:.2f} s after PostgreSQL was told to start")


if __name__ == "__main__":
    warm_up("expert")
    {"kills": kills, "failover": failover}[sys.argv[1]](*sys.argv[2:])
