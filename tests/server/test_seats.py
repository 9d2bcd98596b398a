"""Taking seats, losing them and getting them back."""

from contextlib import closing

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from kalooki.log.tokens import new_token
from tests.server.test_api import PACK, code_of
from tests.support.server.servers import Seat, ThreadServer, finish, hear, until


def go_away(seat):
    with seat.socket() as socket:
        hear(socket, bool)
    spectator = Seat(seat.site, seat.table)
    until(lambda: not all(spectator.page()["live"]["connected"]))


def newcomer(seat):
    return Seat(seat.site, seat.table, new_token())


def test_the_host_frees_seats_until_the_first_deal(server):
    host = server.create("human")
    guest = server.join(host.table)
    assert code_of(guest.ask("vacate", seat=0, player="easy")) == (403, "host-only")
    with guest.socket() as socket:
        hear(socket, bool)
        host.ask("vacate", seat=1, player="human")
        with pytest.raises(ConnectionClosed, match="4401"):
            hear(socket, lambda message: False)
    assert guest.get().status_code == 401
    host.post("ready", cut="")
    host.ask("vacate", seat=1, player="easy")
    until(lambda: host.state()["status"] == "playing")
    assert code_of(host.ask("vacate", seat=1, player="human")) == (409, "started")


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
        assert guest.ask("sit_down", name="Ola", new=False).json() == {"namesake": None}
    assert [seat["name"] for seat in guest.state()["seats"]] == ["Ala", "Ola", None]
    weak = Seat(server, guest.table, "short")
    assert code_of(weak.ask("sit_down", name="Ela", new=False)) == (401, "bad-token")


def test_a_name_that_sits_here_already_is_offered_its_seat(server):
    guest = newcomer(server.create("human", name="Łucja Żak"))
    assert guest.ask("sit_down", name=" lucja  zak", new=False).json() == {"namesake": 0}
    assert guest.get().status_code == 401
    guest.ask("sit_down", name="Łucja Żak", new=True)
    assert guest.page()["state"]["seat"] == 1


@pytest.fixture(scope="module")
def personal(tmp_path_factory):
    database = str(tmp_path_factory.mktemp("personal") / "db")
    with closing(ThreadServer(database, personal=True, host="0.0.0.0")) as running:
        yield running


def test_a_hosted_server_trusts_nobody_for_coming_from_loopback(server):
    host, guest = server.start("human")
    go_away(guest)
    assert code_of(host.ask("relink", seat=1, new_token=new_token())) == (403, "host-only")


@pytest.mark.parametrize("header", ["Host", "X-Forwarded-For", "Forwarded"])
def test_whoever_comes_by_another_name_or_a_proxy_is_not_at_the_computer(personal, header):
    host, guest = personal.start("human")
    go_away(guest)
    body = {"table": host.table, "token": host.token, "seat": 1, "new_token": new_token()}
    answer = personal.http.post("/ui/relink", json=body, headers={header: "192.168.1.5"})
    assert code_of(answer) == (403, "host-only")


def test_one_word_at_the_servers_own_computer_gives_a_seat_at_once(personal):
    host, guest = personal.start("human")
    go_away(guest)
    number = (again := newcomer(host)).ask("claim_seat", seat=1).json()["number"]
    host.ask("answer_claim", seat=1, number=number, agreed=True)
    assert [seat.get().status_code for seat in (guest, again)] == [401, 200]


@pytest.mark.parametrize("lost", [0, 1], ids=["the host's", "a guest's"])
def test_the_servers_owner_gives_a_new_link_but_only_for_a_seat_that_is_away(personal, lost):
    people = personal.start("human")
    loser, other, again = people[lost], people[1 - lost], newcomer(people[0])
    assert code_of(other.ask("relink", seat=lost, new_token=again.token)) == (409, "connected")
    go_away(loser)
    for _ in range(2):
        assert other.ask("relink", seat=lost, new_token=again.token).is_success
    assert loser.get().status_code == 401
    assert again.page()["state"]["seats"][lost]["relinked"] == 1
    assert again.state()["view"]["seat"] == lost
    assert again.ask("link").json()["url"].endswith(f"/t/{again.table}#token={again.token}")
    assert code_of(loser.ask("link")) == (401, "bad-token")


def test_the_table_gives_the_host_their_seat_back(server):
    host, guest, second = server.start("human", "human")
    stranger, again = newcomer(host), newcomer(host)

    def answer(number, agreed):
        return guest.ask("answer_claim", seat=0, number=number, agreed=agreed)

    first = stranger.ask("claim_seat", seat=0).json()["number"]
    assert guest.page()["state"]["seats"][0]["claim"] == first
    assert code_of(answer(first, True)) == (409, "connected")
    go_away(host)
    assert answer(first, False).is_success
    assert guest.page()["state"]["seats"][0]["claim"] is None
    own = again.ask("claim_seat", seat=0).json()["number"]
    assert code_of(answer("x", True)) == (409, "stale")
    assert code_of(again.ask("answer_claim", seat=0, number=own, agreed=True)) == (401, "bad-token")
    assert answer(own, True).is_success
    assert again.get().status_code == 401
    second.ask("answer_claim", seat=0, number=own, agreed=True)
    assert [seat.get().status_code for seat in (host, stranger, again)] == [401, 401, 200]
    assert again.page()["state"]["host"] == again.page()["state"]["seat"] == 0


def test_the_short_code_as_typed(server):
    host = server.create("human")
    link = Seat(server, host.table).ask("link").json()
    assert link["remedy"] == "kalooki --lan"
    typed = f" {link['code'][:3]}-{link['code'][3:].lower()} "
    assert server.ask("find_table", code=typed).json() == {"table": host.table}


def test_the_server_decides_who_has_hints(server):
    host, guest = server.start("human", pack=PACK, first=1)
    for request in ("hint", "risks", "sort_into_melds"):
        assert code_of(guest.ask(request)) == (403, "hints-off")
    assert code_of(guest.ask("allow_hints", seat=1, allowed=True)) == (403, "host-only")
    host.ask("allow_hints", seat=1, allowed=True)
    assert guest.ask("hint").json()["nudge"]
    assert guest.ask("risks").json().keys() >= set(guest.state()["view"]["hand"])
    assert host.ask("sort_into_melds").status_code == 403
    seats = Seat(server, host.table).page()["state"]["seats"]
    assert [seat["hints"] for seat in seats] == [False, True]


def rematched(server, leaves=False):
    host, guest = server.start("human")
    assert code_of(host.ask("rematch")) == (409, "unfinished")
    finish([host, guest])
    if leaves:
        guest.ask("leave")
    return host, guest, Seat(server, host.ask("rematch").json()["state"]["rematch"], host.token)


def test_two_taps_make_one_rematch_with_a_code_of_its_own(server):
    _, guest, again = rematched(server)
    assert guest.ask("rematch").json()["state"]["rematch"] == again.table
    state = Seat(server, again.table, guest.token).page()["state"]
    assert (state["seat"], state["status"], sum(state["earlier"]["wins"])) == (1, "waiting", 1)
    code = again.ask("link").json()["code"]
    assert server.ask("find_table", code=code).json() == {"table": again.table}


def test_whoever_joins_the_rematch_is_no_longer_stood_in_for(server):
    _, guest, again = rematched(server, leaves=True)
    assert again.page()["state"]["seats"][1]["stand_in"] is True
    guest.ask("rematch")
    assert again.page()["state"]["seats"][1]["stand_in"] is False


def test_a_newcomer_to_a_rematch_starts_from_nothing(server):
    *_, again = rematched(server)
    before = again.page()["state"]["earlier"]
    assert before["wins"][1] + before["totals"][1] > 0
    after = again.ask("vacate", seat=1, player="human").json()["state"]["earlier"]
    assert (after["wins"], after["totals"]) == ([before["wins"][0], 0], [before["totals"][0], 0])


def held(client, hold=(), forget=(), **headers):
    body = {"hold": [{"table": s.table, "token": s.token or ""} for s in hold], "forget": forget}
    return client.post("/ui/held_seats", json=body, headers={"X-Kalooki": "1", **headers})


def test_a_cookie_brings_a_browsers_seats_back(server):
    old, new = server.create("easy"), server.create("easy")
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        cookie = held(browser).headers["Set-Cookie"]
        held(browser, [old, Seat(server, "nosuch", "x")])
        assert {"HttpOnly", "SameSite=Strict"} <= set(cookie.split("; "))
        held(browser, [new])
        assert held(browser).json() == [{"table": s.table, "token": s.token} for s in (new, old)]
        assert [seat["table"] for seat in held(browser, forget=[new.table]).json()] == [old.table]
        with server.store.database.connect() as connection:
            stored = str(connection.exec_driver_sql("SELECT * FROM held_seats").all())
        secrets = (old.token, old.token.encode().hex(), browser.cookies["kalooki"])
        assert [secret in stored for secret in (old.table, *secrets)] == [True, *[False] * 3]

        another_port = held(browser, forget=[old.table], Origin="http://127.0.0.1:1")
        plain_form = browser.post("/ui/held_seats", json={"hold": [], "forget": [old.table]})
        assert code_of(another_port) == code_of(plain_form) == (403, "foreign-page")
        asking = browser.options("/ui/held_seats", headers={"Origin": "http://127.0.0.1:1"})
        assert "Access-Control-Allow-Origin" not in asking.headers
        assert len(held(browser, Origin=server.url).json()) == 1
        browser.cookies.clear()
        assert held(browser).json() == []


def test_a_seat_learns_which_of_its_cuts_counts_and_nobody_elses(server):
    host = server.create("human")
    guest = server.join(host.table)
    for cut in ("first", "second"):
        assert host.ask("ready", cut=cut, commitment=None).json()["state"]["cut"] == "first"
    assert "first" not in guest.ask("ready", cut="own", commitment=None).text
    assert [seat.page()["state"]["cut"] for seat in (host, guest)] == ["first", "own"]
