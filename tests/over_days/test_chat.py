from contextlib import closing

import pytest

from kalooki.store.people import messages
from tests.support.server.clubs import GOING_OUT, Club, won_at_once
from tests.support.server.servers import ThreadServer, hear


def texts(answer):
    assert answer.is_success, answer.text
    return [message["text"] for message in answer.json()["messages"]]


def write(person, club, text, **more):
    return person.call("POST", f"/api/clubs/{club.id}/messages", text=text, **more)


def read(person, club):
    return texts(person.call("GET", f"/api/clubs/{club.id}/messages"))


def number_of(answer):
    return answer.json()["messages"][0]["number"]


def test_those_who_sit_at_a_table_talk_and_watchers_do_not(server):
    ala, bartek = server.start("human")
    stranger = server.person("Obcy").at(ala.table)
    with bartek.socket() as heard, server.seat(ala.table, None).socket() as outside:
        hear(heard, bool), hear(outside, bool)
        assert ala.post("messages", text="Hej 👨‍👩‍👧").status_code == 201
        hear(heard, lambda message: message == {"type": "chat"})
        outside.send("ping")
        assert hear(outside, lambda message: message["type"] != "state") == {"type": "pong"}
    bartek.post("messages", text="Cześć")
    said = [(m["person"], m["name"], m["text"]) for m in ala.get("/messages").json()["messages"]]
    assert said == [(None, "Ala", "Hej 👨‍👩‍👧"), (None, "Bartek", "Cześć")]
    outsiders = [server.seat(ala.table, None), server.seat(ala.table, "wrong"), stranger]
    for outsider, status in zip(outsiders, [401, 401, 403], strict=True):
        assert outsider.get("/messages").status_code == status
        assert outsider.post("messages", text="x").status_code == status


def test_chat_goes_on_through_rematches_but_a_newcomer_does_not_read_its_past(server):
    ala, bartek = server.start("human", pack=won_at_once(0, 2)[0])
    ala.post("messages", text="Private")
    ala.move("draw", GOING_OUT)
    again = ala.ask("rematch").json()["state"]["rematch"]
    bartek.post("messages", text="From the old table")
    celina = server.person("Celina")
    celina.told("sit_down", table=again, new=True)
    assert texts(celina.at(again).get("/messages")) == ["From the old table"]
    for seat in (bartek, server.seat(again, ala.token)):
        assert texts(seat.get("/messages")) == ["Private", "From the old table"]
    assert server.seat(again, bartek.token).ask("stand_up").is_success
    celina.at(again).post("messages", text="He has gone")
    assert "He has gone" not in texts(bartek.get("/messages"))
    assert bartek.post("messages", text="Still here").status_code == 401


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  <img src=x onerror=alert(1)> '; DROP TABLE messages; -- {name} ", None),
        ("Z\u0307o\u0301łw", "Żółw"),
        ("a\0b\u202ec\r\nd\te", "abc\nd e"),
        ("🩷" * 500, None),
    ],
)
def test_a_message_is_only_text(server, typed, kept):
    club = Club(server, "Ala")
    assert write(club.admin, club, typed).status_code == 201
    assert read(club.admin, club) == [kept or typed.strip()]


@pytest.mark.parametrize("typed", ["", " \n", "\u200b", "x" * 501, "\u0301" * 5000, 5])
def test_an_empty_or_long_one_is_refused(server, typed):
    club = Club(server, "Ala")
    assert write(club.admin, club, typed).status_code == 422


def test_a_repeat_is_stored_once_and_the_oldest_go(server, monkeypatch):
    monkeypatch.setattr(messages, "MOST_MESSAGES", 3)
    club = Club(server, "Ala")
    for text in "abbcdd":
        write(club.admin, club, text, key=text)
    assert read(club.admin, club) == ["b", "c", "d"]


def test_an_address_writes_only_so_many_a_minute(tmp_path):
    with closing(ThreadServer(str(tmp_path / "db"), rate_limit=True)) as site:
        club = Club(site, "Ala")
        statuses = [write(club.admin, club, "Hej").status_code for _ in range(121)]
    assert statuses == [201] * 120 + [429]


def test_a_writer_or_an_admin_deletes_and_nobody_else(server):
    club = Club(server, "Ala", "Ola", "Ela")
    ala, ola, ela = club.members
    table = club.deal(ola, ela)[0]
    for place, post in [
        ({"where": "club", "place": club.id}, lambda: write(ola, club, "Oops")),
        ({"where": "table", "place": table.table}, lambda: table.post("messages", text="Oops")),
    ]:
        for deleter, status in [(ela, 403), (ola, 200), (ala, 200)]:
            assert (
                deleter.ask("delete_message", **place, number=number_of(post())).status_code
                == status
            )
        assert texts(ala.ask("chat", **place, most=9)) == ["Oops"]


@pytest.mark.parametrize("how", ["delete_message", "erase_me"])
def test_deleted_text_is_in_none_of_the_databases_files(tmp_path, how):
    def is_on_disk():
        return any(b"regrettable" in file.read_bytes() for file in tmp_path.iterdir())

    with closing(ThreadServer(str(tmp_path / "db"))) as site:
        club = Club(site, "Ala", "Ola")
        number = number_of(write(club.members[1], club, "Something regrettable"))
        write(club.admin, club, "What?")
        assert is_on_disk()
        club.members[1].told(how, where="club", place=club.id, number=number)
        assert not is_on_disk()
        assert read(club.admin, club) == ["What?"]


def test_unread_marks_and_mutes_are_the_persons_on_every_device(server):
    club = Club(server, "Ala", "Ola")
    (ala, ola), place = club.members, {"where": "club", "place": club.id}
    tablet, table = ala.another_device(), club.deal(ola, ala)[0]
    number = number_of(write(ola, club, "Hej"))
    table.post("messages", text="Hej")
    assert set(tablet.told("waiting_for_me")["unread"]) == {club.id, table.table}
    assert ola.told("waiting_for_me")["unread"] == []
    ala.told("mark_read", **place, number=2**53)
    assert tablet.told("waiting_for_me")["unread"] == [table.table]
    write(ola, club, "Later")
    assert club.id in tablet.told("waiting_for_me")["unread"]
    ala.told("mute", **place, number=number)
    assert (read(tablet, club), tablet.told("waiting_for_me")["unread"]) == ([], [])
    tablet.told("unmute", author=ola.id)
    assert read(ala, club) == read(ola, club) == ["Hej", "Later"]
    assert "Later" in ola.told("my_data")["file"]
