"""A private server: who gets in, and that a stranger stores nothing and starts no computing."""

import subprocess
from contextlib import closing
from itertools import product

import pytest
import sqlalchemy as sa

from kalooki.server.http.access import FOR_ANYONE, FOR_GUESTS
from kalooki.server.http.routes import PAGE_ROUTES, PUBLIC_ROUTES
from kalooki.store.people.owner_links import make_key
from kalooki.store.schema import metadata, outages, visits
from tests.support.server.api import at_once, code_of
from tests.support.server.arguments import USUAL
from tests.support.server.clubs import GOING_OUT, won_at_once
from tests.support.server.servers import KALOOKI, CommandServer, ThreadServer, until

ROUTES = PUBLIC_ROUTES + PAGE_ROUTES
MAKING = [
    ("/api/tables", {"seats": ["human", "easy"], "name": "X"}),
    ("/api/pads", {"names": ["A", "B"]}),
    ("/api/clubs", {"name": "X"}),
]
# With these, no request is refused for its shape.
VALUES = USUAL | {
    "name": "X", "hand": ["2c"], "melds": [], "opened": True,
    "drawn": False, "top": "2c", "steps": [], "has_drawn": False, "owed": None,
    "cards": [], "put": False, "onto": None, "sizes": [], "laid": [],
    "code": "ABCDEF", "file": "", "zone": 0, "grade": "easy", "seed": 1, "where": "table",
    "author": "x", "replaced": 0, "one": "x", "other": "x", "invitation": "x", "person": "x",
    "device": "x", "key": "x", "admin": None, "secret": "s" * 48, "former": [],
    "club": "x", "endpoint": "x", "keys": {"p256dh": "x", "auth": "x"}, "quiet": None,
    "commitment": "0" * 64,
}  # fmt: skip


@pytest.fixture
def site(address):
    with closing(ThreadServer(address, private=True)) as running:
        running.key = lambda: make_key(running.store.database, running.service.config.unix_time())
        yield running


def may_make(person):
    return {person.call("POST", path, **body).status_code for path, body in MAKING}


def test_the_owners_link_works_once_and_not_for_long(site):
    key, old = site.key(), site.key()
    answers = at_once(*[lambda: site.http.post("/api/people", json={"name": "A", "key": key})] * 4)
    assert sorted(answer.status_code for answer in answers) == [201, 403, 403, 403]
    assert may_make(owner := site.person(key=site.key().upper())) == {201}
    assert may_make(owner.another_device()) == {201}
    site.skip(days=8)
    assert code_of(site.http.post("/api/people", json={"name": "A", "key": old})) == (
        403,
        "private",
    )


def test_a_member_makes_games_until_removed_and_a_guest_only_sits(site):
    owner = site.person(key=site.key())
    club = owner.call("POST", "/api/clubs", name="Ours").json()
    member, idle = (site.person(name, key=club["invitation"]) for name in ("Ola", "Ela"))
    assert may_make(member) == {201}
    assert owner.call("DELETE", f"/api/clubs/{club['club']}/members/{idle.id}").is_success
    assert may_make(idle) == {403}
    assert (
        "members"
        not in site.http.post("/api/people", json={"name": "X", "key": club["invitation"]}).json()
    )

    host = member.create("human", "human")
    guest = site.person("Guest", key=host.table)
    seats = [host, guest.join(host.table), site.join(host.table, "Nobody")]
    site.packs[host.table] = [won_at_once(0, 3)]
    assert all(seat.post("ready", cut="x").is_success for seat in seats)
    host.move("draw", GOING_OUT)
    assert may_make(guest) == {403}
    again = {"table": host.table, "token": "mine"}
    assert code_of(guest.ask("rematch", **again)) == (403, "private")
    assert member.ask("rematch", **again).is_success
    assert guest.ask("rematch", **again).is_success
    assert code_of(member.ask("server_status", language="en"))[0] == 403
    assert owner.told("server_status", language="en")["people"] == 4


def test_the_lists_name_only_requests_that_exist():
    assert {route.request.__name__ for route in ROUTES} >= FOR_ANYONE | FOR_GUESTS


@pytest.mark.parametrize("knows_the_address", [False, True])
def test_a_stranger_stores_nothing_and_starts_no_computing(site, knows_the_address, monkeypatch):
    """Knowing the address of a pad or a finished game changes none of that."""
    owner = site.person(key=site.key())
    me = owner.create("easy")
    site.packs[me.table] = [won_at_once(0, 2)]
    me.post("ready", cut="x")
    me.move("draw", GOING_OUT)
    pad = owner.call("POST", "/api/pads", names=["A", "B"], deals=1).json()["pad"]
    owner.call("PUT", f"/api/pads/{pad}/deals/1", winner=0, hands=[None, 5])
    table, pad = (me.table, pad) if knows_the_address else ("a" * 16, "pad" + "a" * 16)

    def stored():
        kept = [each for each in metadata.sorted_tables if each not in (outages, visits)]
        with site.store.database.read() as connection:
            return [set(connection.execute(sa.select(each))) for each in kept]

    computed, untried = [], {}
    for name in ("move", "coach"):
        monkeypatch.setattr(site.workers, name, lambda *asked: computed.append(asked))
    before, made_up = stored(), f"person-{owner.id}-{'s' * 48}"
    for route, header, token in product(ROUTES, (None, made_up, "x"), ("mine", made_up, "")):
        held = [{"table": table, "token": token}]
        values = VALUES | {"table": table, "place": table, "pad": pad, "pads": [pad]}
        values |= {"token": token, "held": held, "hold": held}
        values |= _OWN_VALUES.get(route.request.__name__, {})
        body = {
            name: values[name] for name in route.arguments.shape.__struct_fields__ if name in values
        }
        headers = {"X-Kalooki": "page"} | ({"Authorization": f"Bearer {header}"} if header else {})
        answer = site.http.request(
            route.method, route.path.format(**values), json=body, headers=headers
        )
        assert answer.status_code < 500, (route.path, answer.text)
        if not answer.is_success and answer.json()["error"] == "bad-request":
            untried[route.path] = answer.json()["message"]
    assert (untried, computed, stored()) == ({}, [], before)


_OWN_VALUES = {
    "sign_in": {"kind": "phone"},
    "answer_claim": {"number": "1234"},
    "try_hand": {"hand": 5},
    "subscribe": {"zone": "UTC"},
    "create_table": {"club": None},
    "start_pad": {"club": None},
    "create_pad": {"club": None},
}


def test_invite_makes_no_database_for_a_mistyped_path(tmp_path):
    command = [*KALOOKI, "invite", f"--database={tmp_path / 'typo'}"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (1, "", [])
    assert "no such database" in done.stderr


def test_invite_prints_the_link_for_a_running_server_and_no_log_has_it(tmp_path):
    database, log = tmp_path / "db", tmp_path / "log"
    with log.open("w") as file, closing(CommandServer(database, "--private", log=file)) as site:
        command = [*KALOOKI, "invite", f"--database={database}", "--public-url=https://a.example"]
        start, _, key = subprocess.check_output(command, text=True).strip().partition("#key=")
        assert (start, may_make(site.person(key=key))) == ("https://a.example/owner", {201})
        local = subprocess.check_output([*command[:-1], "--port=8341"], text=True)
        assert local.startswith("http://127.0.0.1:8341/owner#key=")
        until(lambda: "listening" in log.read_text())
    assert key not in log.read_text()
    assert key.encode() not in database.read_bytes()
