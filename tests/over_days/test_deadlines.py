"""Slow tables, on real servers whose clocks the tests move."""

from contextlib import closing

import pytest
import sqlalchemy as sa
from hypothesis import given
from hypothesis import strategies as st

from kalooki.store.schema import entries
from kalooki.tables.pace import DAY, Outage, Slow
from tests.support.games.deals import prepared_pack
from tests.support.server.clubs import GOING_OUT, won_at_once
from tests.support.server.servers import ThreadServer, finish, hear, live_through, until

PLAIN = prepared_pack(["", ""], "Qs")


@pytest.fixture
def site(tmp_path):
    with closing(ThreadServer(str(tmp_path / "db"), patience=0)) as running:
        yield running


def marks(seat):
    return [(mark["turn"], mark["by"]) for mark in seat.page()["state"]["marks"]]


def events(site, table):
    with site.store.database.read() as connection:
        return " ".join(connection.scalars(sa.select(entries.c.events).filter_by(table_id=table)))


def seconds_left(site, seat):
    return seat.state()["deadline"] - site.service.config.unix_time()


@pytest.mark.parametrize(
    "terms", [{"days": 0}, {"days": 8}, {"days": 1.5}, {"days": 1, "clock": 30}]
)
def test_a_turn_has_one_to_seven_days_and_no_clock(site, terms):
    body = {"name": "Ala", "seats": ["human", "human"], **terms}
    assert site.http.post("/api/tables", json=body).status_code == 422


def test_only_a_persons_slow_turn_has_a_deadline(site):
    assert site.start("human")[0].state()["deadline"] is None
    assert site.create("human", days=3).state()["deadline"] is None
    ala, _ = site.start("human", pack=PLAIN, days=3)
    assert seconds_left(site, ala) == pytest.approx(3 * DAY, abs=20)
    live_through(site, hours=5)
    ala.move("draw")
    assert seconds_left(site, ala) == pytest.approx(3 * DAY - 5 * 3600, abs=20)
    ala.move(f"discard {ala.page()['state']['drawn']}")
    assert seconds_left(site, ala) == pytest.approx(3 * DAY, abs=20)


@pytest.mark.parametrize("has_drawn", [False, True])
def test_a_reminder_comes_first_and_then_normal_makes_that_one_turn(site, has_drawn):
    ala, bartek = site.start("human", pack=won_at_once(1, 2)[0], first=1, days=2, deals=2)
    if has_drawn:
        bartek.move("draw")
    live_through(site, hours=23)
    assert "reminded" not in events(site, ala.table)
    live_through(site, hours=24)
    assert events(site, ala.table).count("reminded") == 1
    assert ala.state()["view"]["history"] == []
    live_through(site, hours=2)
    until(lambda: ala.state()["status"] == "playing" and ala.state()["results"])
    (deal,) = site.service.tables.by_id[ala.table].table.finished_deals
    assert (deal.result.winner, dict(deal.marks)) == (1, {0: "clock"})
    assert not ala.page()["state"]["seats"][1]["stand_in"]


def test_nobody_is_replaced_before_their_time_is_up(site):
    ala, bartek = site.start("human", pack=PLAIN, days=1)
    assert bartek.ask("stand_in", seat=0).json()["error"] == "too-soon"
    live_through(site, hours=25)
    bartek.pass_turn()
    assert bartek.ask("stand_in", seat=0).is_success
    until(lambda: len(bartek.state()["view"]["history"]) == 3)
    assert marks(bartek) == [(0, "clock"), (2, "stand-in")]
    bartek.pass_turn()
    until(lambda: len(marks(bartek)) == 3)
    assert ala.ask("come_back").is_success


def test_a_turn_made_in_person_ends_that(site):
    ala, bartek = site.start("human", pack=PLAIN, days=1)
    live_through(site, hours=25)
    for seat in (bartek, ala, bartek):
        seat.pass_turn()
    assert bartek.ask("stand_in", seat=0).json()["error"] == "too-soon"


def test_an_abandoned_table_stops_until_someone_is_back(site):
    ala, bartek = site.start("human", "easy", pack=prepared_pack([""] * 3, "Qs"), days=1)
    watcher = site.seat(ala.table, None)
    for _ in range(6):
        live_through(site, hours=25)
        until(lambda: watcher.state()["view"]["to_move"] < 2)
    assert marks(watcher) == [(0, "clock"), (1, "clock")]
    assert watcher.state()["deadline"] is None
    assert seconds_left(site, bartek) == pytest.approx(DAY, abs=20)


def test_a_laptop_that_was_shut_for_a_week_times_nobody_out(address):
    with closing(ThreadServer(address)) as site:
        ala, _ = site.start("human", pack=PLAIN, days=2)
        live_through(site, hours=10)
        site.skip(days=7)  # It is asleep, with the table in memory.
        assert marks(ala) == []
        site.look_at_the_time()
        assert seconds_left(site, ala) == pytest.approx(38 * 3600, abs=60)
    with closing(ThreadServer(address, ahead=site.ahead + 30 * DAY)) as site:
        site.look_at_the_time()
        assert not site.service.tables.by_id
        ala = site.seat(ala.table, ala.token)
        assert seconds_left(site, ala) == pytest.approx(38 * 3600, abs=60)
        live_through(site, hours=37)
        assert marks(ala) == []
        live_through(site, hours=2)
        assert marks(ala) == [(0, "clock")]


@given(
    st.lists(st.tuples(st.integers(1, 60), st.integers(1, 200)), max_size=6), st.integers(0, 300)
)
def test_a_turn_gets_its_days_of_running_time(spells, start):
    outages, hour = [], 0
    for up, down in spells:
        outages.append(Outage((hour + up) * 3600, (hour := hour + up + down) * 3600))
    hours_up = [h for h in range(start, 3000) if not any(a <= h * 3600 < b for a, b in outages)]
    assert Slow(2, turn_began=start * 3600).deadline(outages) == (hours_up[47] + 1) * 3600


def test_two_servers_meet_each_deadline_once(postgres):
    address = postgres.new_database()
    with closing(ThreadServer(address)) as one, closing(ThreadServer(address)) as two:
        tables = [one.start("human", pack=PLAIN, days=1)[0] for _ in range(12)]
        live_through(one, two, hours=25)
        for ala in tables:
            until(lambda ala=ala: ala.state()["view"]["history"])
            assert marks(ala) == [(0, "clock")]
            assert events(one, ala.table).count("reminded") == 1


def test_a_computers_turn_that_a_crash_cut_short_is_made_with_nobody_there(tmp_path):
    with closing(ThreadServer(address := str(tmp_path / "db"))) as site:
        site.service.tables.listeners.clear()
        (ala,) = site.start("easy", pack=PLAIN, first=1, days=1)
    with closing(ThreadServer(address)) as site:
        live_through(site, seconds=40)
        assert events(site, ala.table).count('"moved"') >= 1


def test_the_next_deal_starts_by_itself_from_a_secret_promised_before_the_cuts(site):
    ala, bartek = site.start("human", pack=won_at_once(0, 2)[0], days=1, deals=2)
    promised = ala.page()["state"]["next_commitment"]
    assert bartek.post("ready", cut="unasked").is_success
    for cut in ("ahead", "again"):
        assert bartek.post("ready", cut=cut, commitment=promised).is_success
    ala.move("draw", GOING_OUT)
    until(lambda: ala.state()["status"] == "playing")
    assert ala.state()["commitment"] == promised
    before = bartek.ask("deal_before").json()
    assert (before["revealed"]["hands"][0], before["view"]["seat"]) == ([], 1)
    assert site.ask("deal_before", table=ala.table, token=None).json()["view"]["hand"] == []
    finish([ala, bartek])
    second = site.service.tables.by_id[ala.table].table.finished_deals[1].shuffle
    assert (second.commitment, second.cuts) == (promised, ("", "ahead"))


def test_a_live_match_is_put_off_and_goes_on_as_a_slow_one(site):
    ala, bartek = site.start("human", pack=PLAIN, clock=300, deals=3)
    assert bartek.ask("stand_in", seat=0).is_success
    until(lambda: marks(bartek))
    with ala.socket() as socket:
        assert bartek.ask("put_off", days=4).is_success
        state = hear(socket, lambda heard: heard["state"]["days"])["state"]
    assert (state["days"], state["clock"], state["seats"][0]["stand_in"]) == (4, None, False)
    assert state["next_commitment"]
    assert seconds_left(site, ala) == pytest.approx(4 * DAY, abs=20)
    assert ala.ask("put_off", days=1).json()["state"]["days"] == 4


def test_the_others_have_days_to_answer_a_proposal_to_end(site):
    ala, bartek = site.start("human", pack=PLAIN, days=2)
    live_through(site, hours=30)
    assert bartek.ask("propose_end", how="now").is_success
    live_through(site, hours=47)
    assert ala.state()["status"] == "playing"
    live_through(site, hours=2)
    assert ala.state()["status"] == "finished"


def test_a_slow_rematch_waits_its_days_for_everyone(site):
    ala, _ = site.start("human", "easy", pack=won_at_once(0, 3)[0], days=1)
    ala.move("draw", GOING_OUT)
    again = site.seat(ala.ask("rematch").json()["state"]["rematch"], ala.token)
    assert (again.page()["state"]["days"], again.page()["live"]["not_come"]) == (1, [])
    live_through(site, hours=25)
    assert again.page()["live"]["not_come"] == [1]


def test_a_computer_does_not_take_the_seat_that_waits_for_a_friend(site):
    ala = site.create("human", days=1)
    ala.post("ready", cut="cut")
    seats = ala.ask("add_computer", level="easy").json()["state"]["seats"]
    assert [seat["name"] for seat in seats] == ["Ala", None, "easy"]
