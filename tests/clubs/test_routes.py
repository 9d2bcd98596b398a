"""Making a club, joining it and leaving it."""

import html
import re

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.server.api import code_of
from tests.support.server.clubs import Club
from tests.support.server.servers import finish, hear, key_of


def admins(club, member):
    return [each["name"] for each in club.state(member)["members"] if each["admin"]]


def test_joining_takes_the_invitation_as_it_was_pasted_and_may_be_repeated(server):
    ala, ola = server.person("Ala"), server.person("Ola")
    made = ala.call("POST", "/api/clubs", name=" <b>Dom</b> ")
    club, invitation = made.json()["club"], made.json()["invitation"]
    assert (made.status_code, key_of(ala.told("club_link", club=club))) == (201, invitation)
    assert ola.call("POST", f"/api/clubs/{club}/members", invitation="x").status_code == 403
    for typed in (f" {invitation.upper()}\n", invitation):
        state = ola.call("POST", f"/api/clubs/{club}/members", invitation=typed).json()
        assert [(each["person"], each["name"]) for each in state["members"]] == [
            (ala.id, "Ala"),
            (ola.id, "Ola"),
        ]
    assert (state["name"], state["tables"], state["invitation"]) == ("<b>Dom</b>", [], None)
    assert [row["matches"] for row in state["standings"]] == [0, 0]
    assert ola.call("GET", "/api/me").json()["clubs"] == [club]
    assert server.http.post("/api/clubs", json={"name": "x"}).status_code == 401
    assert code_of(ala.call("GET", "/api/clubs/" + "a" * 16)) == (404, "no-such-club")


def test_only_an_admin_or_that_person_removes_someone_and_the_invitation_changes(server):
    club = Club(server, "Ala", "Ola", "Ela", "Jan")
    _, ola, ela, jan = club.members
    old = club.state()["invitation"]
    assert club.remove(ela, by=ola).status_code == 403
    assert [club.remove(ela).status_code, club.remove(jan, by=jan).status_code] == [200, 200]
    assert ela.call("POST", f"/api/clubs/{club.id}/members", invitation=old).status_code == 403
    assert [each["name"] for each in club.state()["members"]] == ["Ala", "Ola"]
    game = {"name": "New", "rules": {"opening": 51}, "deals": 3, "limit": None, "rebuys": 0}
    for request in ("make_admin", "club_link", "replace_invitation", "describe_club"):
        assert code_of(ola.ask(request, club=club.id, person=ola.id, **game)) == (403, "admin-only")
    assert code_of(club.admin.ask("describe_club", club=club.id, **{**game, "limit": 5}))[0] == 422
    club.admin.told("describe_club", club=club.id, **game)
    assert (club.state()["game"]["rules"]["opening"], club.state()["name"]) == (51, "New")


def test_a_club_is_never_without_an_admin(server):
    club = Club(server, "Ala", "Ola", "Ela", "Jan")
    ala, ola, ela, jan = club.members
    ala.told("make_admin", club=club.id, person=jan.id)
    club.remove(ala, by=jan)
    assert admins(club, ela) == ["Jan"]
    club.remove(jan, by=jan)
    assert admins(club, ela) == ["Ola"]
    club.remove(ela, by=ola)
    last = club.state(ola)["invitation"]
    club.remove(ola, by=ola)
    assert ola.call("POST", f"/api/clubs/{club.id}/members", invitation=last).status_code == 403


def test_members_hear_of_a_table_at_once_and_a_removed_one_hears_no_more(server):
    club = Club(server, "Ala", "Ola")
    ala, ola = club.members
    with ola.socket("club", club.id) as at_club:
        hear(at_club, bool)
        host = ala.create("human", club=club.id, name="Someone else")
        hear(at_club, bool)
        (listed,) = club.state(ola)["tables"]
        assert (listed["table"], listed["status"], listed["seats"][0]["name"]) == (
            host.table,
            "waiting",
            "Ala",
        )
        for seat in (host, ola.join(host.table)):
            seat.post("ready", cut="cut")
        with ola.socket("table", host.table) as at_table:
            hear(at_table, bool)
            club.remove(ola)
            for socket in (at_club, at_table):
                with pytest.raises(ConnectionClosed, match="4403"):
                    hear(socket, lambda _: False)
    finish([host])
    assert club.standings()[ola.id]["matches"] == 1
    again = ala.at(host.ask("rematch").json()["state"]["rematch"])
    assert [seat["name"] for seat in again.state()["seats"]] == ["Ala", None]


def test_a_clubs_seat_cannot_be_claimed_or_shared(server):
    club = Club(server, "Ala", "Ola")
    ala, ola = club.members
    made = ala.call("POST", "/api/tables", seats=["human", "easy"], club=club.id).json()
    assert code_of(ola.at(made["table"]).ask("claim_seat", seat=0)) == (403, "admin-only")
    assert ola.listed(hold=[{"table": made["table"], "token": made["token"]}]) == []


def test_members_and_clubs_are_limited(server, monkeypatch):
    club, other = Club(server, "Ala", "Ola"), Club(server, "Jan")
    monkeypatch.setattr("kalooki.clubs.membership.MOST_MEMBERS", 2)
    asked = {"club": club.id, "invitation": club.state()["invitation"]}
    assert "2 members" in other.admin.ask("join_club", **asked).json()["message"]
    monkeypatch.setattr("kalooki.server.http.requests.clubs.MOST_CLUBS", 1)
    assert code_of(club.admin.ask("create_club", name="More")) == (409, "full")
    monkeypatch.setattr("kalooki.clubs.events.MOST_CHANGES_TO_A_CLUB", 1)
    assert code_of(club.admin.ask("replace_invitation", club=club.id)) == (409, "too-often")
    assert club.remove(club.members[1]).is_success


def test_a_preview_has_a_picture_and_is_the_same_for_every_club(server):
    club = Club(server, "Ala")
    page, other = (server.http.get(f"/c/{each}").text for each in (club.id, "a" * 16))
    tags = {
        name: html.unescape(text) for name, text in re.findall(r'"og:(\w+)" content="(.*?)"', page)
    }
    assert (page, tags["description"]) == (
        other,
        "Come and play in our club · Zagraj w naszym klubie",
    )
    assert server.http.get(tags["image"]).headers["Content-Type"] == "image/png"
