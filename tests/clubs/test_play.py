"""Play brings a club's members to one table, and nobody is dealt in who has gone."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.support.server.api import code_of
from tests.support.server.clubs import Club
from tests.support.server.servers import ThreadServer


def play(club, member):
    return member.at(member.told("play_in_club", club=club.id)["table"])


def test_those_who_tap_at_once_meet(server):
    club = Club(server, "Ala", "Ola", "Ela", "Jan")
    for _ in range(3):
        with ThreadPoolExecutor(4) as threads:
            seats = list(threads.map(lambda member: play(club, member), club.members))
        assert len({seat.table for seat in seats}) == 1
        assert {seat.page()["state"]["seat"] for seat in seats} == {0, 1, 2, 3}
        for seat in seats:
            seat.ask("stand_up")


def test_it_leads_back_to_my_game_while_someone_there_is_around(address):
    with closing(ThreadServer(address)) as site:
        club = Club(site, "Ala", "Ola", "Ela")
        ala, ola, ela = club.members
        running = club.deal(ala, ola, deals=5)
        assert play(club, ala).table == club.state()["to_play"] == running[0].table
        waiting = play(club, ela)
        assert play(club, ela).table == waiting.table != running[0].table
        running[1].ask("leave")
        assert play(club, ola).table == waiting.table
        site.skip(days=7)
        assert play(club, ala).table not in (running[0].table, waiting.table)


def test_the_guests_deal_without_a_host_who_has_gone(address):
    later = [0]
    with closing(
        ThreadServer(address, now=lambda: time.monotonic() + later[0], patience=0)
    ) as site:
        club = Club(site, "Ala", "Ola", "Ela")
        host, *guests = (play(club, member) for member in club.members)
        question = {"cut": "cut", "commitment": host.state()["commitment"]}
        assert code_of(guests[0].ask("deal_now", **question)) == (403, "host-only")
        later[0] = 30
        for guest in guests:
            guest.post("ready", cut="cut")
        assert code_of(guests[0].ask("stand_in", seat=0)) == (409, "too-soon")
        state = guests[1].ask("deal_now", **question).json()["state"]
        assert [seat["name"] for seat in state["seats"]] == ["Ola", "Ela"]
        assert (state["status"], state["seat"]) == ("playing", 1)
