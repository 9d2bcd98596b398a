"""Two servers on one PostgreSQL."""

from contextlib import closing
from functools import partial

import psycopg
import pytest

from tests.support.server.api import PACK, at_once
from tests.support.server.chaos import lose_a_server_and_the_database
from tests.support.server.postgres import Postgres
from tests.support.server.servers import CommandServer, Seat, ThreadServer, finish, hear, until

pytestmark = pytest.mark.xdist_group("several-servers")


@pytest.fixture(scope="module")
def pair(postgres):
    address = postgres.new_database()
    with closing(ThreadServer(address)) as one, closing(ThreadServer(address)) as other:
        yield one, other


def split_table(pair, **terms):
    me, friend = pair[0].start("human", pack=PACK, **terms)
    return me, Seat(pair[1], friend.table, friend.token)


def test_moves_presence_and_chat_cross_over(pair):
    me, friend = split_table(pair)
    with me.socket() as mine, friend.socket() as theirs:
        hear(theirs, lambda message: message["live"]["connected"] == [True, True])
        me.move("draw")
        assert friend.state()["next_move"] == 1
        hear(theirs, lambda message: message["state"]["next_move"] == 1)
        friend.post("messages", text="Hello")
        hear(mine, lambda message: message["type"] == "chat")
        assert me.get("/messages").json()["messages"][0]["text"] == "Hello"
        mine.close()
        hear(theirs, lambda message: "live" in message and not message["live"]["connected"][0])


def test_a_race_across_servers_has_one_winner(pair):
    me, _ = split_table(pair)
    me.move("draw")
    seats = [Seat(site, me.table, me.token) for site in pair * 2]
    throws = [
        partial(s.post, "moves", number=1, move=f"discard K{c}")
        for s, c in zip(seats, "cdhs", strict=True)
    ]
    assert sorted(answer.status_code for answer in at_once(*throws)) == [200, 409, 409, 409]


def test_a_missed_notice_and_lost_connections_heal(pair):
    me, friend = split_table(pair)
    with friend.socket() as theirs, psycopg.connect(pair[0].database, autocommit=True) as admin:
        hear(theirs, bool)
        admin.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
        until(lambda: me.post("moves", number=0, move="draw").is_success)
        assert (
            hear(theirs, lambda message: message["state"]["next_move"])["state"]["next_move"] == 1
        )


def test_both_watch_the_clock_and_it_strikes_once(pair):
    me, friend = split_table(pair, clock=1)
    with me.socket(), friend.socket() as theirs:
        state = hear(theirs, lambda message: len(message["state"]["marks"]) >= 2)["state"]
    assert [past["turn"] for past in state["view"]["history"][:2]] == [
        "draw; discard 4c",
        "draw; discard 5c",
    ]


def test_a_review_whose_server_died_is_taken_over(pair):
    (me,) = pair[0].start("easy")
    finish([me])
    with psycopg.connect(pair[0].database, autocommit=True) as admin:
        admin.execute("INSERT INTO reviews VALUES (%s, 1, NULL)", [me.table])
    review = until(lambda: Seat(pair[1], me.table).ask("review", deal=1, seat=0).json()["review"])
    assert me.ask("review", deal=1, seat=0).json()["review"] == review


@pytest.mark.usefixtures("postgres")
def test_play_survives_a_killed_server_and_a_crashed_database():
    with closing(Postgres()) as own:
        start = partial(CommandServer, own.new_database(), "--no-rate-limit")
        one, other = at_once(start, start)
        with closing(one), closing(other):
            moves, tables, _ = lose_a_server_and_the_database([one, other], own, tables=3, moves=25)
    assert moves > 75
    assert tables >= 3
