"""An admin brings someone back, and gets at nobody's cards by it."""

import secrets
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from kalooki.people.recovery import TRIAL_DAYS
from tests.support.server.api import code_of
from tests.support.server.clubs import GOING_OUT, Club, won_at_once
from tests.support.server.servers import ThreadServer, hear, key_of, use_link


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A server of its own, since these tests move its clock."""
    with closing(ThreadServer(str(tmp_path_factory.mktemp("recovery") / "db"))) as running:
        yield running


def brought_back(club, person, onto=None):
    link = club.admin.told("recovery_link", club=club.id, person=person.id)
    device = use_link(onto or club.site, link)
    club.site.skip(seconds=1)
    return device


def hand(device, table):
    answer = device.at(table).get()
    return answer.json()["view"]["hand"] if answer.is_success else []


def test_the_club_is_told_and_the_cards_come_with_the_next_deal(site):
    club = Club(site, "Ala", "Ola", "Ela")
    ala, ola, ela = club.members
    table = club.deal(ala, ola, packs=[won_at_once(0, 2)], deals=2)[0].table
    assert code_of(ela.ask("recovery_link", club=club.id, person=ola.id)) == (403, "admin-only")
    again = brought_back(club, ola)
    assert [(each["person"], each["by"]) for each in club.state(ela)["returns"]] == [
        (ola.id, ala.id)
    ]
    assert (again.id, again.listed(), hand(again, table)) == (ola.id, [table], [])
    assert again.at(table).post("moves", number=0, move="draw").status_code == 401
    with again.socket("table", table) as socket:
        ala.at(table).move("draw", GOING_OUT)
        for person in (ala, again):
            person.at(table).post("ready", cut="cut")
        state = hear(
            socket,
            lambda heard: len(heard["state"]["view"]["history"]) < len(heard["state"]["results"]),
        )["state"]
    assert len(state["view"]["hand"]) == 13


def test_it_opens_no_other_club_and_can_harm_nothing_until_its_trial_is_over(site):
    club, other = Club(site, "Ala", "Ola"), Club(site, "Jan")
    ola = other.add(club.members[1])
    table, old = other.match(other.admin, ola)[0].table, ola.told("my_devices")["devices"][0]
    again = brought_back(club, ola).another_device()
    assert (again.call("GET", "/api/me").json()["clubs"], again.listed()) == ([club.id], [])
    assert again.at(table).get("/record").status_code == 403
    for request in ("my_data", "erase_me", "sign_out"):
        assert code_of(again.ask(request, device=old["device"])) == (403, "on-trial")
    site.skip(days=TRIAL_DAYS)
    assert again.at(table).get("/record").status_code == 200
    assert ola.call("GET", "/api/me").status_code == 401
    assert club.state()["returns"] == []


def test_the_other_clubs_admin_can_vouch_for_the_same_device(site):
    club, other = Club(site, "Ala", "Ola"), Club(site, "Jan")
    again = brought_back(club, ola := other.add(club.members[1]))
    assert brought_back(other, ola, onto=again).token == again.token
    assert set(again.call("GET", "/api/me").json()["clubs"]) == {club.id, other.id}


def test_an_older_device_undoes_it(site):
    club = Club(site, "Ala", "Ola")
    with (ola := club.members[1]).socket("club", club.id) as socket:
        hear(socket, bool)
        again = brought_back(club, ola)
        with pytest.raises(ConnectionClosed, match="4401"):
            hear(socket, lambda _: False)
    assert [each.call("GET", "/api/me").status_code for each in (again, ola, again)] == [
        200,
        200,
        401,
    ]


@pytest.mark.parametrize("what", ["used", "old", "its maker left", "its person left"])
def test_a_link_that_no_longer_works(site, what):
    club = Club(site, "Ala", "Ola", "Ela")
    link = club.admin.told("recovery_link", club=club.id, person=club.members[1].id)
    {
        "used": lambda: use_link(site, link),
        "old": lambda: site.skip(days=1),
        "its maker left": lambda: club.remove(club.admin),
        "its person left": lambda: club.remove(club.members[1]),
    }[what]()
    answer = site.ask("use_link", key=key_of(link), secret=secrets.token_hex(24), kind="phone")
    assert code_of(answer) == (403, "bad-link")


@settings(max_examples=40)
@given(
    st.lists(
        st.sampled_from(["recover", "link", "deal", "admin looks", "she looks", "wait"]),
        min_size=5,
        max_size=12,
    )
)
def test_no_hand_is_ever_shown_to_both_her_and_the_admin(site, steps):
    club = Club(site, "Ala", "Ola")
    admin, ola = club.members
    tables, stolen = [club.deal(admin, ola)[0].table], []
    seen = {"she": set(tables), "admin": set()}
    for step in steps:
        if step == "recover":
            stolen.append(brought_back(club, ola))
        elif step == "link" and stolen and (link := stolen[-1].ask("device_link")).is_success:
            stolen.append(use_link(site, link.json()))
        elif step == "deal":
            # Whoever last came in as her is the one who can sit down without ending a recovery.
            sitter = next(
                (each for each in stolen[::-1] if each.call("GET", "/api/me").is_success), ola
            )
            tables.append(club.deal(admin, sitter)[0].table)
        elif step == "wait":
            site.skip(seconds=2)
        elif step.endswith("looks"):
            who = step.split()[0]
            seen[who] |= {
                table
                for table in tables
                for each in (stolen if who == "admin" else [ola])
                if hand(each, table)
            }
        assert not seen["she"] & seen["admin"]
