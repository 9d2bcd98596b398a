"""Whatever they ask, a stranger, a removed member and a signed-out device get nothing of a club.

The requests are read from the server's own list, so a new one is tried without being named here.
"""

import json
import secrets
from contextlib import closing
from itertools import product

import pytest
import sqlalchemy as sa
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from kalooki.server.http.routes import PAGE_ROUTES, PUBLIC_ROUTES
from kalooki.store.schema import entries, messages
from tests.support.server.arguments import TODAY, USUAL
from tests.support.server.clubs import Club, won_at_once
from tests.support.server.servers import ThreadServer, hear, until, use_link

PLACES = {"table", "pad", "club", "pads", "held", "hold", "key", "code", "place"}


class Scene:
    """A club with one of everything, in which `ola` took part before she lost her way in."""

    def __init__(self, site):
        self.site, self.club = site, Club(site, "Sekret", "Ola")
        admin, self.ola = self.club.members
        packs, club = [won_at_once(0, 2)], self.club.id
        self.ola.told("create_daily", name="Ola", day=TODAY, zone=0, token="t" * 32)
        admin.told("make_admin", club=club, person=self.ola.id)
        lobby = self.ola.create("human", "human", club=club)
        admin.join(lobby.table)
        running = self.club.deal(self.ola, admin, packs=packs)[0]
        self.tables = [lobby.table, running.table, self.club.match(self.ola, admin)[0].table]
        made = self.ola.call("POST", "/api/pads", names=["Sekret", "B"], club=club).json()
        self.pad, self.tokens = made["pad"], {made["pad"]: made["token"]}
        self.tokens |= {
            table: self.ola.at(table).post("seats").json()["token"] for table in self.tables
        }
        self.old_invitation = self.club.state()["invitation"]
        admin.told("replace_invitation", club=club)
        for path in (f"clubs/{club}", *(f"tables/{table}" for table in self.tables)):
            assert admin.call("POST", f"/api/{path}/messages", text="Sekret").is_success

    def questions(self, route, person, has_seats):
        """Each way to aim this request at the club: the address, the body and the header."""
        names = {*route.in_path, *route.arguments.shape.__struct_fields__}
        places = self.tables if names & {"table", "held", "hold"} else [self.pad]
        places = places + [self.pad] * (route.request.__name__ in ("invitation", "my_seats"))
        if "place" in names:
            places = [*self.tables, self.club.id]
        for place, way in product(places, ("mine", "person", "seat")[: 2 + has_seats]):
            header = self.tokens.get(place) if way == "seat" else person
            token = "mine" if way == "mine" else header or ""
            held = [{"table": place, "token": token}, {"table": place, "token": ""}]
            values = USUAL | {
                "table": place, "pad": self.pad, "pads": [self.pad], "club": self.club.id,
                "held": held, "hold": held, "token": token, "invitation": self.old_invitation,
                "person": self.club.admin.id, "one": self.club.admin.id, "other": self.ola.id,
                "key": f"{self.club.id}-x", "code": "X", "secret": secrets.token_hex(24),
                "commitment": "0" * 64, "place": place,
                "where": "club" if place == self.club.id else "table",
            }  # fmt: skip
            if route.request.__name__ == "answer_claim":
                values["number"] = "1234"
            body = {name: values[name] for name in names & values.keys()}
            yield (
                route.path.format(**values),
                body,
                {"Authorization": f"Bearer {header}"} if header else {},
            )

    def ask_everything(self, person, has_seats, but=None):
        for route in PUBLIC_ROUTES + PAGE_ROUTES:
            name, fields = (
                route.request.__name__,
                {*route.in_path, *route.arguments.shape.__struct_fields__},
            )
            # Anyone may become a new person on a server that is not private.
            if name in (but, "create_person"):
                continue
            if fields & PLACES or name in (
                "look_at_me",
                "my_clubs",
                "my_data",
                "daily_boards",
                "waiting_for_me",
            ):
                for path, body, headers in self.questions(route, person, has_seats):
                    yield (
                        name,
                        self.site.http.request(route.method, path, json=body, headers=headers),
                    )

    def stored(self):
        ours = sa.or_(
            entries.c.table_id.in_([*self.tokens, self.club.id]),
            entries.c.events.contains(self.club.id),
        )
        with self.site.store.database.read() as connection:
            queries = sa.select(entries).where(ours), sa.select(messages)
            return {row for query in queries for row in connection.execute(query)}

    def shut_out(self, who):
        """The outsider's token."""
        if who == "a removed member":
            self.club.remove(self.ola)
        elif who == "a signed-out device":
            device = self.ola.told("my_devices")["devices"][0]["device"]
            self.ola.another_device().told("sign_out", device=device)
        elif who == "another club's admin, as her":
            other = Club(self.site, "Jan", called="Chess")
            other.add(self.ola)
            return use_link(
                self.site, other.admin.told("recovery_link", club=other.id, person=self.ola.id)
            ).token
        return {"nobody": None, "a stranger": self.site.person().token}.get(who, self.ola.token)


@pytest.fixture
def scene(address):
    # With its own clock stopped far ahead, nobody is present, and so nothing moves unasked.
    now = [0]
    with closing(ThreadServer(address, now=lambda: now[0], idle_seconds=10**6)) as site:
        made = Scene(site)
        now[0] = 100
        until(lambda: not any(each.waiting.present for each in site.service.tables.by_id.values()))
        yield made


@pytest.mark.parametrize(
    "who",
    [
        "nobody",
        "a stranger",
        "a removed member",
        "a signed-out device",
        "another club's admin, as her",
    ],
)
def test_an_outsider_reads_and_changes_nothing(scene, who):
    token, had_seats = scene.shut_out(who), who in ("a removed member", "a signed-out device")
    before, hidden = scene.stored(), ["Sekret", "Sunday", *scene.tokens, scene.club.id]
    for name, answer in scene.ask_everything(token, had_seats):
        # A request that is refused as malformed has not been tried.
        assert answer.status_code in (200, 401, 403, 404), (name, answer.text)
        assert [word for word in hidden if word in answer.text] == [], name
        if answer.is_success:
            assert name in {
                "look_at_me",
                "my_clubs",
                "my_data",
                "daily_boards",
                "my_games",
                "my_pads",
                "my_seats",
                "prove_address",
                "sign_in",
                "waiting_for_me",
            }
    assert scene.stored() == before
    for kind, place in [
        ("club", scene.club.id),
        ("pad", scene.pad),
        *(("table", t) for t in scene.tables),
    ]:
        for shown in (None, "mine", token, *[scene.tokens.get(place)] * had_seats):
            address = f"ws://127.0.0.1:{scene.site.port}/ui/{kind}s/{place}/socket"
            with connect(address, proxy=None) as socket:
                socket.send(json.dumps({"token": shown, "person": token}))
                with pytest.raises(ConnectionClosed, match=r"440[13]"):
                    hear(socket, bool)


def test_the_same_questions_do_open_the_club_to_a_member(tmp_path):
    with closing(ThreadServer(str(tmp_path / "db"))) as site:
        scene = Scene(site)
        before = scene.stored()
        told = {
            name
            for name, answer in scene.ask_everything(scene.club.admin.token, False, "remove_member")
            if "Sekret" in answer.text
        }
        assert told >= {"look_at_table", "download_record", "look_at_pad", "look_at_club"}
        assert told >= {"read_at_table", "read_in_club", "chat"}
        assert scene.stored() != before
