"""A table keeps its address: people come and go between its matches."""

from kalooki.store.upkeep import delete_logs
from tests.support.server.api import code_of
from tests.support.server.clubs import GOING_OUT, won_at_once
from tests.support.server.servers import Seat, hear


def names(seat):
    return [each["name"] for each in seat.state()["seats"]]


def play(seats):
    """The first seat wins."""
    seats[0].site.packs[seats[0].table] = [won_at_once(0, len(seats))]
    for seat in seats:
        seat.post("ready", cut="cut")
    seats[0].move("draw", GOING_OUT)
    return seats


def played(server, *guests):
    host = server.person("Ala").create(*["human"] * len(guests))
    return play([host, *(server.person(name).join(host.table) for name in guests)])


def rematch(seats):
    table = seats[0].ask("rematch").json()["state"]["rematch"]
    return [Seat(seat.site, table, seat.token) for seat in seats]


def test_the_host_starts_with_those_who_came(server):
    host = server.create("human", "human", "easy", "human")
    first, second = (server.join(host.table, name) for name in ("Ola", "Ela"))
    first.ask("stand_up")
    with second.socket() as socket:
        assert hear(socket, bool)["state"]["seat"] == 2
        assert code_of(second.post("start")) == (403, "host-only")
        for seat in (host, second):
            assert seat.post("ready", cut="cut").json()["status"] == "waiting"
        for _ in range(2):
            answer = server.http.post(f"/api/tables/{host.table}/start", headers=host.headers)
            assert answer.json()["status"] == "playing"
        state = hear(socket, lambda heard: heard["state"]["view"])["state"]
    assert (names(host), state["seat"]) == (["Ala", "Ela", "easy"], 1)
    assert state["view"]["hand"] == second.state()["view"]["hand"]
    assert code_of(server.create("human").post("start")) == (409, "too-few")


def test_a_table_grows_to_five_for_the_page_but_not_for_a_program(server):
    host = server.create("human")
    guests = [server.person(name).at(host.table) for name in "BCDEF"]
    assert guests[0].post("seats").status_code == 201
    assert code_of(guests[1].post("seats")) == (409, "full")
    assert [guest.ask("sit_down", new=False).status_code for guest in guests] == [200] * 4 + [409]
    alone = server.create("easy")
    assert code_of(server.person("B").at(alone.table).ask("sit_down", new=True)) == (409, "full")


def test_two_taps_make_one_rematch_which_is_in_everyones_list(server):
    assert code_of(server.start("human")[0].ask("rematch")) == (409, "unfinished")
    ala, ola = server.person("Ala"), server.person("Ola")
    host = ala.create("human")
    seats = play([host, ola.join(host.table)])
    assert code_of(Seat(server, host.table).ask("rematch")) == (401, "bad-token")
    again = rematch(seats)
    assert rematch(seats[::-1])[0].table == again[0].table
    state = again[1].page()["state"]
    assert (state["seat"], state["status"], state["earlier"]["wins"]) == (1, "waiting", [1, 0])
    assert ola.listed() == [again[0].table, host.table]


def test_every_link_and_code_of_a_chain_leads_to_its_newest_table(server, monkeypatch):
    monkeypatch.setattr("kalooki.service.rematches._AT_ONCE", 3)
    chain = [played(server, "Ola")]
    for _ in range(7):
        chain.append(play(rematch(chain[-1])))
    first, newest = chain[0][0].table, {"table": chain[-1][0].table}
    for seat, _ in chain:
        invitation = seat.ask("invitation").json()
        assert invitation["url"].endswith(f"/t/{first}")
        found = server.ask("find_table", code=invitation["code"]).json()
        assert server.ask("newest_table", **found).json() == newest
    delete_logs(server.store.database, [first, chain[1][0].table])
    assert server.ask("newest_table", table=first).json() == newest
    assert code_of(server.ask("newest_table", table="a" * 16)) == (404, "no-such-table")


def test_whoever_left_is_not_dealt_in_and_totals_follow_people(server):
    seats = played(server, "Ola", "Ela")
    lost = seats[0].state()["score"]["totals"][1]
    seats[1].ask("leave")
    ala, ola, ela = rematch(seats)
    assert names(ala) == ["Ala", "Ela"]
    jan = server.person("Jan").at(ala.table)
    jan.ask("sit_down", new=False)
    earlier = jan.page()["state"]["earlier"]
    assert (earlier["totals"][2], earlier["former"]) == (
        0,
        [{"name": "Ola", "wins": 0, "total": lost}],
    )
    ola = Seat(server, rematch(play([ala, ela, jan]))[0].table, ola.token)
    ola.ask("sit_down", new=False)
    earlier = ola.page()["state"]["earlier"]
    assert (earlier["totals"][3], earlier["wins"], earlier["former"]) == (lost, [2, 0, 0, 0], [])


def test_whoever_left_but_asks_for_the_rematch_is_in_it(server):
    seats = played(server, "Ola")
    seats[1].ask("leave")
    assert names(rematch(seats[::-1])[0]) == ["Ala", "Ola"]


def test_a_rematch_does_not_wait_for_a_host_who_stays_away(server):
    seats = played(server, "Ola", "Ela")
    _, ola, ela, jan = rematch([*seats[1:2], *seats[1:], server.person("Jan").at(seats[0].table)])
    jan.ask("sit_down", new=False)
    for seat in (ela, jan):
        seat.post("ready", cut="cut")
    ola.page()
    state = ela.ask("deal_now", cut="cut", commitment=ela.state()["commitment"]).json()["state"]
    assert (names(ela), state["waiting_for"]) == (["Ola", "Ela", "Jan"], [0])
    assert ola.post("ready", cut="cut").json()["status"] == "playing"


def test_a_newcomer_can_start_the_rematch_and_a_reader_hears_of_it(server):
    seats = played(server, "Ola")
    news = [seats[1].ask("rematch_news").json()["news"]]
    again = rematch([server.person("Jan").at(seats[0].table), *seats])
    news.append(seats[1].ask("rematch_news").json()["news"])
    play(again[1:])
    assert [*news, seats[1].ask("rematch_news").json()["news"]] == ["none-yet", "waiting", "never"]
