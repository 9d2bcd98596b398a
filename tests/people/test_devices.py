"""A person's token, their devices, and what they keep."""

import secrets
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from kalooki.people.devices import LINK_SECONDS
from kalooki.people.person import MOST_DEVICES
from kalooki.server.http.requests.me import LONGEST_BELONGINGS
from kalooki.service.requests.declaring import Rate
from tests.support.server.api import code_of
from tests.support.server.clubs import GOING_OUT, Club, won_at_once
from tests.support.server.servers import Person, ThreadServer, hear, key_of, use_link

A_DEAL = {"winner": 0, "ending": "out", "hands": [None, 5]}


def device_of(person):
    return next(each["device"] for each in person.told("my_devices")["devices"] if each["is_this"])


def test_a_persons_token_proves_their_seats_and_pads(server):
    ala, ola = server.person(" Ała "), server.person("Ola")
    host = ala.create("human")
    server.packs[host.table] = [won_at_once(1, 2)]
    guest = ola.join(host.table)
    assert guest.post("seats").json()["seat"] == 1
    for seat in (host, guest):
        seat.post("ready", cut="cut")
    assert [seat["name"] for seat in host.state()["seats"]] == ["Ała", "Ola"]
    told = [person.call("GET", "/api/me").json() for person in (ala, ola)]
    assert [(me["name"], me["turns"]) for me in told] == [("Ała", []), ("Ola", [host.table])]
    assert server.person().at(host.table).state()["view"]["hand"] == []
    guest.move("draw", GOING_OUT)
    assert ola.call("GET", "/api/me").json()["turns"] == []
    pad = ala.call("POST", "/api/pads", names=["A", "B"]).json()["pad"]
    answers = [each.call("PUT", f"/api/pads/{pad}/deals/1", **A_DEAL) for each in (ola, ala)]
    assert [answer.status_code for answer in answers] == [401, 200]
    assert code_of(server.http.post("/api/tables", json={"seats": ["human", "easy"]}))[0] == 422


def test_a_seats_own_token_opens_that_seat_alone_and_dies_with_its_device(server):
    phone = server.person()
    tablet, other = phone.another_device(), phone.create("easy")
    made = phone.call("POST", "/api/tables", seats=["human", "easy"]).json()
    seat = server.seat(made["table"], made["token"])
    assert seat.page()["state"]["seat"] == 0
    assert server.seat(other.table, seat.token).get().status_code == 401
    assert server.http.get("/api/me", headers=seat.headers).status_code == 401
    tablet.told("sign_out", device=device_of(phone))
    assert seat.get().status_code == 401
    assert tablet.at(seat.table).page()["state"]["seat"] == 0


def test_a_link_works_once_for_a_short_time_and_may_be_asked_again(server):
    me = server.person()
    table, link = me.create("easy").table, me.told("device_link")
    assert server.ask("link_offer", key=key_of(link)).json()["name"] == "Ala"
    asked = {"key": key_of(link), "secret": secrets.token_hex(24), "kind": "tablet"}
    first, again = (server.ask("use_link", **asked).json() for _ in range(2))
    assert (first, Person(server, first["token"]).listed()) == (again, [table])
    assert code_of(server.ask("use_link", **{**asked, "secret": "x" * 48})) == (403, "bad-link")
    late = key_of(me.told("device_link"))
    server.skip(seconds=LINK_SECONDS)
    try:
        for key in (late, "", me.id, f"{table}-x", "\0"):
            assert code_of(server.ask("link_offer", key=key)) == (403, "bad-link")
    finally:
        server.skip(seconds=-LINK_SECONDS)


def test_signing_out_ends_a_devices_sockets_and_links(server):
    phone = server.person()
    tablet, table = phone.another_device(), phone.create("easy").table
    link = phone.told("device_link")
    with phone.socket("table", table) as socket:
        assert hear(socket, bool)["state"]["seat"] == 0
        tablet.told("sign_out", device=device_of(phone))
        with pytest.raises(ConnectionClosed, match="4401"):
            hear(socket, lambda _: False)
    assert code_of(server.ask("link_offer", key=key_of(link))) == (403, "bad-link")
    assert code_of(phone.call("GET", "/api/me")) == (401, "bad-token")


def test_devices_and_changes_are_limited_but_signing_out_is_not(server, monkeypatch):
    me = server.person()
    devices = [me.another_device() for _ in range(MOST_DEVICES - 1)]
    assert code_of(me.ask("device_link")) == (409, "full")
    monkeypatch.setattr("kalooki.people.events.MOST_CHANGES_TO_A_PERSON", len(devices))
    assert code_of(me.ask("describe_me", name="Ola")) == (409, "too-often")
    me.told("sign_out", device=device_of(devices[0]))


@pytest.mark.parametrize(("name", "merges"), [("ala", True), ("Jan", False)])
def test_games_played_before_linking_come_along_unless_they_are_someone_elses(server, name, merges):
    me, before = server.person("Ała"), server.person(name)
    mine, theirs, link = (
        me.create("easy").table,
        before.create("easy").table,
        me.told("device_link"),
    )
    pad = before.call("POST", "/api/pads", names=["A", "B"]).json()["pad"]
    offer = before.told("link_offer", key=key_of(link))
    assert (offer["replaces"] is None, offer["is_their_last"]) == (merges, not merges)
    after = use_link(before, link)
    assert set(after.listed()) == ({mine, theirs} if merges else {mine})
    assert me.call("PUT", f"/api/pads/{pad}/deals/1", **A_DEAL).is_success == merges
    assert before.call("GET", "/api/me").status_code == 401


def test_a_member_of_a_club_is_never_merged_away(server):
    club, me = Club(server, "Ala"), server.person("Ala")
    assert club.admin.told("link_offer", key=key_of(me.told("device_link")))["replaces"]


def test_joining_again_on_a_new_device_leaves_no_second_member(server):
    club = Club(server, "Ala", "Ola")
    invitation = club.state()["invitation"]
    asked = [
        server.ask("invited_to", club=club.id, invitation=invitation, name=name)
        for name in (" ola", "Ela")
    ]
    assert [answer.json()["has_namesake"] for answer in asked] == [True, False]
    again, ola = club.add(server.person("Ola")), club.members[1]
    assert (
        use_link(again, club.admin.told("recovery_link", club=club.id, person=ola.id)).id == ola.id
    )
    state = club.state()
    assert [member["person"] for member in state["members"]] == [club.admin.id, ola.id]
    assert state["invitation"] == invitation


def test_a_token_becomes_a_persons_at_the_rematch_too_and_still_works(server):
    host = server.create("human")
    server.packs[host.table] = [won_at_once(0, 2)]
    for seat in (guest := server.join(host.table), host):
        seat.post("ready", cut="")
    host.move("draw", GOING_OUT)
    again = host.ask("rematch").json()["state"]["rematch"]
    held = [{"table": host.table, "token": guest.token}]
    for browser in (server.person(), server.person()):
        assert browser.listed(hold=held) == [again, host.table]
        assert browser.at(again).page()["state"]["seat"] == 1
    assert guest.page()["state"]["seat"] == 1
    made_up = [
        {"table": host.table, "token": "x"},
        {"table": "nosuch", "token": "x"},
        {"table": again, "token": ""},
    ]
    answer = server.person().told("my_seats", hold=made_up, forget=[], which="games")
    assert answer == {"seats": [], "unknown": ["nosuch"]}


def test_a_list_has_running_games_first_and_hides_what_is_removed(server):
    me = server.person()
    running, closed = me.create("human"), me.create("human")
    closed.ask("close_table")
    assert me.listed("recent") == [running.table, closed.table]
    assert me.listed(forget=[running.table]) == [closed.table]
    running.ask("add_computer", level="easy")
    assert me.listed() == [closed.table]
    assert len(me.listed(hold=[{"table": running.table, "token": "mine"}])) == 2
    running.ask("stand_up")
    assert me.listed() == [closed.table]


def test_only_so_many_of_other_peoples_pads_are_listed(server, monkeypatch):
    monkeypatch.setattr("kalooki.store.people.holdings.MOST_FOLLOWED", 2)
    pads = [
        server.http.post("/api/pads", json={"names": ["A", "B"]}).json()["pad"] for _ in range(3)
    ]
    assert len(server.person().listed("pads", [{"table": pad, "token": ""} for pad in pads])) == 2


def test_two_devices_cannot_overwrite_each_others_belongings(server):
    phone = server.person()
    tablet, text = phone.another_device(), "Żaneta \0 🂡"
    assert phone.told("belongings") == {"text": None, "version": 0}
    for replaced in (0, 1):
        phone.told("keep_belongings", text=text, replaced=replaced)
        assert code_of(tablet.ask("keep_belongings", text="", replaced=replaced)) == (409, "stale")
    assert tablet.told("belongings") == {"text": text, "version": 2}
    assert server.person().told("belongings")["text"] is None


def test_too_much_is_refused_and_spoils_nothing(server, monkeypatch):
    me, text = server.person(), "x" * LONGEST_BELONGINGS
    half_a_pair = rb'{"text": "\ud800", "replaced": 0}'
    assert server.http.post(
        "/ui/keep_belongings", content=half_a_pair, headers=me.headers
    ).is_success
    me.told("keep_belongings", text=text, replaced=1)
    assert me.ask("keep_belongings", text=text + "x", replaced=2).is_client_error
    assert me.told("belongings")["text"] == text
    monkeypatch.setattr("kalooki.store.people.belongings.MOST_BELONGINGS", 1)
    me.told("keep_belongings", text="changed", replaced=2)
    assert code_of(server.person().ask("keep_belongings", text="", replaced=0)) == (409, "full")


def test_one_address_cannot_use_up_the_room_with_made_up_people(tmp_path, monkeypatch):
    monkeypatch.setattr("kalooki.server.http.requests.me.FIRST_BELONGINGS", Rate(2, 600))
    with closing(ThreadServer(str(tmp_path / "db"), rate_limit=True)) as site:
        people = [site.person() for _ in range(3)]
        answers = [each.ask("keep_belongings", text="", replaced=0) for each in people]
        assert [answer.status_code for answer in answers] == [200, 200, 429]
        people[0].told("keep_belongings", text="more", replaced=1)
