"""Downloading one's data, and erasing oneself."""

import json
from contextlib import closing

import sqlalchemy as sa

from kalooki.store.schema import metadata
from tests.support.server.clubs import Club, won_at_once
from tests.support.server.servers import ThreadServer, finish


def test_the_download_has_everything_but_a_running_deal(server):
    club = Club(server, "Ala", "Ola")
    me = club.admin
    finished, running = (
        club.match(*club.members),
        club.deal(*club.members, packs=[won_at_once(1, 2)]),
    )
    me.call("POST", "/api/pads", names=["A", "B"])
    me.told("keep_belongings", text='{"settings": {"sound": true}}', replaced=0)
    data = json.loads(me.told("my_data")["file"])
    records = {game["id"]: game["record"].count("Result:") for game in data["games"]}
    assert (records[finished[0].table], records[running[0].table]) == (1, 0)
    assert (data["name"], data["clubs"], len(data["devices"])) == (
        "Ala",
        {club.id: "Sunday cards"},
        1,
    )
    assert (data["belongings"], data["pads"][0]["names"]) == (
        {"settings": {"sound": True}},
        ["A", "B"],
    )


def test_erasing_deletes_what_is_mine_and_leaves_the_others_games_whole(address):
    with closing(ThreadServer(address)) as site:
        club = Club(site, "Żaneta", "Ola", "Ela")
        me, ola, ela = club.members
        shared, running = club.match(me, ola), club.deal(me, ola, deals=2)
        lobby, alone = me.join(ela.create("human").table), me.create("easy", name="Alone")
        pad = me.call("POST", "/api/pads", names=["Alone", "B"]).json()["pad"]
        me.told("keep_belongings", text="Alone", replaced=0)
        record, standing, tablet = (
            shared[1].get("/record").text,
            club.standings()[ola.id],
            me.another_device(),
        )

        me.told("erase_me")
        assert [each.call("GET", "/api/me").status_code for each in (me, tablet)] == [401, 401]
        assert (
            site.seat(alone.table, None).get().status_code,
            site.http.get(f"/api/pads/{pad}").status_code,
        ) == (404, 404)
        assert shared[1].get("/record").text == record
        club.admin = ola
        assert [(each["name"], each["admin"]) for each in club.state()["members"]] == [
            ("Ola", True),
            ("Ela", False),
        ]
        assert (club.standings()[ola.id], me.id in club.standings()) == (standing, False)
        assert ela.at(lobby.table).state()["seats"][1]["name"] is None
        again = ola.at(shared[1].ask("rematch").json()["state"]["rematch"])
        assert [seat["name"] for seat in again.state()["seats"]] == [None, "Ola"]
        with site.store.database.read() as connection:
            rows = {
                name: connection.execute(sa.select(table)).all()
                for name, table in metadata.tables.items()
            }
        assert "Alone" not in str(rows)
        assert me.id not in str([rows["tables"], rows["belongings"], rows["visits"]])
        assert finish(running[1:])["results"]
