"""Taking seats, losing them and getting them back."""

from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from kalooki.people.person import MOST_DEVICES
from tests.support.server.api import PACK, code_of
from tests.support.server.servers import Seat, ThreadServer, hear, until, use_link


def go_away(seat):
    with seat.socket() as socket:
        hear(socket, bool)
    spectator = Seat(seat.site, seat.table)
    until(lambda: not all(spectator.page()["live"]["connected"]))


def newcomer(seat, name="Ola"):
    return seat.site.person(name).at(seat.table)


def seat_of(newcomer):
    return newcomer.page()["state"]["seat"]


def claim(newcomer, seat):
    return newcomer.ask("claim_seat", seat=seat).json()["state"]["seats"][seat]["claim"]


def test_the_host_frees_seats_until_the_first_deal(server):
    host = server.create("human")
    guest = server.join(host.table)
    assert code_of(guest.ask("vacate", seat=0)) == (403, "host-only")
    with guest.socket() as socket:
        hear(socket, bool)
        host.ask("vacate", seat=1)
        with pytest.raises(ConnectionClosed, match="4401"):
            hear(socket, lambda message: False)
    assert guest.get().status_code == 401
    host.post("ready", cut="")
    host.ask("add_computer", level="easy")
    until(lambda: host.state()["status"] == "playing")
    assert code_of(host.ask("vacate", seat=1)) == (409, "started")


def test_a_guest_frees_their_own_seat_until_the_first_deal(server):
    host = server.create("human")
    guest = server.join(host.table)
    guest.post("ready", cut="")
    state = guest.ask("stand_up").json()["state"]
    assert (state["seat"], state["seats"][1]["name"]) == (None, None)
    assert host.post("ready", cut="").json()["status"] == "waiting"
    other = server.join(host.table, "Celina")
    assert guest.ask("stand_up").status_code == 401
    assert other.post("ready", cut="").json()["status"] == "playing"
    assert code_of(other.ask("stand_up")) == (409, "started")


def test_sitting_down_again_after_a_lost_answer_takes_no_second_seat(server):
    guest = newcomer(server.create("human", "human"))
    for _ in range(2):
        assert guest.ask("sit_down", new=False).json() == {"namesake": None}
    assert [seat["name"] for seat in guest.state()["seats"]] == ["Ala", "Ola", None]
    nobody = Seat(server, guest.table)
    assert code_of(nobody.ask("sit_down", new=False)) == (401, "no-token")


def test_a_name_that_sits_here_already_is_offered_its_seat(server):
    guest = newcomer(server.create("human", name="Łucja Żak"), " lucja  zak")
    assert guest.ask("sit_down", new=False).json() == {"namesake": 0}
    assert seat_of(guest) is None
    guest.ask("sit_down", new=True)
    assert guest.page()["state"]["seat"] == 1


@pytest.fixture(scope="module")
def personal(tmp_path_factory):
    database = str(tmp_path_factory.mktemp("personal") / "db")
    with closing(ThreadServer(database, personal=True, host="0.0.0.0")) as running:
        yield running


def test_a_hosted_server_trusts_nobody_for_coming_from_loopback(server):
    host = server.create("human")
    server.person().join(host.table)
    assert code_of(host.ask("device_link_for_seat", seat=1)) == (403, "host-only")


@pytest.mark.parametrize("header", ["Host", "X-Forwarded-For", "Forwarded"])
def test_whoever_comes_by_another_name_or_a_proxy_is_not_at_the_computer(personal, header):
    body = {"table": personal.person().create("human").table, "seat": 0}
    answer = personal.http.post(
        "/ui/device_link_for_seat", json=body, headers={header: "192.168.1.5"}
    )
    assert code_of(answer) == (403, "host-only")


def test_one_word_at_the_servers_own_computer_gives_a_seat_at_once(personal):
    host, guest = personal.start("human")
    go_away(guest)
    number = claim((again := newcomer(host)), 1)
    host.ask("answer_claim", seat=1, number=number, agreed=True)
    assert (guest.get().status_code, seat_of(again)) == (401, 1)


def test_the_servers_owner_makes_a_device_link_for_a_friend(personal):
    host, friend = personal.create("human"), personal.person("Ola")
    friend.join(host.table)
    assert code_of(host.ask("device_link_for_seat", seat=0)) == (404, "no-such-seat")
    for _ in range(MOST_DEVICES + 1):
        again = use_link(personal, host.ask("device_link_for_seat", seat=1).json())
    assert (again.id, seat_of(again.at(host.table))) == (friend.id, 1)
    assert len(again.told("my_devices")["devices"]) == MOST_DEVICES


def test_the_table_gives_the_host_their_seat_back(server):
    host, guest, second = server.start("human", "human")
    stranger, again = newcomer(host), newcomer(host)

    def answer(number, agreed):
        return guest.ask("answer_claim", seat=0, number=number, agreed=agreed)

    first = claim(stranger, 0)
    assert guest.page()["state"]["seats"][0]["claim"] == first
    assert code_of(answer(first, True)) == (409, "connected")
    go_away(host)
    assert answer(first, False).is_success
    assert guest.page()["state"]["seats"][0]["claim"] is None
    own = claim(again, 0)
    assert code_of(answer("x", True)) == (409, "stale")
    assert code_of(again.ask("answer_claim", seat=0, number=own, agreed=True)) == (401, "bad-token")
    assert answer(own, True).is_success
    assert seat_of(again) is None
    second.ask("answer_claim", seat=0, number=own, agreed=True)
    assert (host.get().status_code, seat_of(stranger)) == (401, None)
    assert again.page()["state"]["host"] == again.page()["state"]["seat"] == 0


def test_whoever_runs_play_is_told_its_own_option_for_other_devices(tmp_path):
    with closing(ThreadServer(str(tmp_path / "db"), personal=True)) as site:
        assert site.ask("address").json()["remedy"] == {"command": "kalooki"}


def test_the_short_code_as_typed(server):
    host = server.create("human")
    link = Seat(server, host.table).ask("invitation").json()
    assert link["remedy"] == {"command": None}
    typed = f" {link['code'][:3]}-{link['code'][3:].lower()} "
    assert server.ask("find_table", code=typed).json() == {"table": host.table}


def test_the_server_decides_who_has_hints(server):
    host, guest = server.start("human", pack=PACK, first=1)
    for request in ("hint", "risks"):
        assert code_of(guest.ask(request)) == (403, "hints-off")
    assert code_of(guest.ask("allow_hints", seat=1, allowed=True)) == (403, "host-only")
    host.ask("allow_hints", seat=1, allowed=True)
    assert guest.ask("hint").json()["nudge"]
    assert guest.ask("risks").json().keys() >= set(guest.state()["view"]["hand"])
    assert host.ask("hint").status_code == 403
    seats = Seat(server, host.table).page()["state"]["seats"]
    assert [seat["hints"] for seat in seats] == [False, True]


def test_a_seat_learns_which_of_its_cuts_counts_and_nobody_elses(server):
    host = server.create("human")
    guest = server.join(host.table)
    for cut in ("first", "second"):
        assert host.ask("ready", cut=cut, commitment=None).json()["state"]["cut"] == "first"
    assert "first" not in guest.ask("ready", cut="own", commitment=None).text
    assert [seat.page()["state"]["cut"] for seat in (host, guest)] == ["first", "own"]
