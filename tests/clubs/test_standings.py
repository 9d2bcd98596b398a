"""The table of the year equals a plain recount of the records."""

import csv
import io
import random
import secrets
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime

import pytest
import sqlalchemy as sa
from openskill.models import BradleyTerryFull

from kalooki.records.lines import Lines
from kalooki.records.parsing import parse
from kalooki.rules import Result
from kalooki.store.backup import back_up, damaged_tables
from kalooki.store.clubs.ratings import rate, shown
from kalooki.store.clubs.recounting import recount
from kalooki.store.database import Database
from kalooki.store.schema import results
from kalooki.store.upkeep import copy_all, prune
from tests.support.commands import kalooki
from tests.support.server.clubs import GOING_OUT, Club, won_at_once
from tests.support.server.servers import ThreadServer, finish, until

COUNTS = ("matches", "wins", "deals", "points", "kalookis")
NAMES = ("Ala", "Ola", "Ela", "Jan", "Jan")


def pass_until_void(seats):
    """Everyone draws and throws, until the stock has run out twice."""
    while (state := seats[0].state())["status"] == "playing":
        seat, number = seats[state["view"]["to_move"]], state["next_move"]
        hand = seat.post("moves", number=number, move="draw").json()["view"]["hand"]
        seat.post("moves", number=number + 1, move=f"discard {min(hand)}")


def play_a_match(club, people, chance, void=False):
    """One of many kinds. Returns its first seat, and who had each seat."""
    terms = chance.choice(
        [{}, {"deals": 2}, {"deals": 3}, {"limit": 150}, {"limit": 150, "rebuys": 1}]
    )
    ending = chance.choice(["played", "played", "left", "stopped"])
    computers = ["easy"] * (len(people) == 1 or (len(people) < 5 and chance.random() < 0.3))
    if void:
        terms = {}
    # In a knock-out, the one who goes out each time must be one who is still in.
    winners = [0 if "limit" in terms else chance.randrange(len(people)) for _ in range(9)]
    packs = [won_at_once(by, len(people) + len(computers)) for by in winners]
    if "limit" in terms:
        packs = packs[:1]
    seats = club.deal(*people, packs=packs, computers=computers, **terms)
    if void:
        pass_until_void(seats)
    staying = seats
    while (state := seats[0].state())["status"] != "finished":
        done = len(state["results"])
        if done and ending == "left" and len(staying) > 1:
            staying[-1].ask("leave")
            staying = staying[:-1]
        elif done > void and (ending == "stopped" or "limit" in terms):
            seats[0].ask("propose_end", how="now")
            for seat in seats[1:]:
                seat.ask("answer_proposal", how="now", agreed=True)
            until(lambda: seats[0].state()["status"] == "finished")
        elif state["status"] == "playing" and winners[done] < len(staying) and done < len(packs):
            seats[winners[done]].move("draw", GOING_OUT)
        else:
            for seat in staying:
                seat.step()
    return seats[0], [person.id for person in people]


def result_in(line):
    """Prepared cards do not follow from their shuffle, so `read_record` would refuse them."""
    winner, penalties = int(line.split()[1]), line.partition("penalties")[2].split()
    ending = "kalooki" if "kalooki" in line.lower() else "out"
    return Result(winner, ending, tuple(None if each == "-" else int(each) for each in penalties))


def recounted(matches):
    """From the record files alone, and with no code of the club's."""
    counts, places = defaultdict(Counter), {}
    for seat, people in matches:
        record = parse(Lines(seat.get("/record").text, False))
        match = record.match.start(len(record.seats))
        scored = [result_in(deal.result) for deal in record.deals if "void" not in deal.result]
        for result in scored:
            match = match.after(result)
        if len(people) > 1 and scored:
            places[seat.table] = dict(zip(people, match.places, strict=False))
            for number, person in enumerate(people):
                own = [result for result in scored if result.penalties[number] is not None]
                counts[person].update(
                    matches=1,
                    wins=match.places[number] == 1,
                    deals=len(own),
                    points=sum(result.penalties[number] for result in own),
                    kalookis=sum((each.winner, each.ending) == (number, "kalooki") for each in own),
                )
    return {person: [count[name] for name in COUNTS] for person, count in counts.items()}, places


def rated(site, places):
    model, ratings = BradleyTerryFull(), {}
    ended = {table: site.service.tables.by_id[table].table.deals_ended[-1] for table in places}
    for table in sorted(places, key=lambda table: (ended[table], table)):
        teams = [[ratings.get(person) or model.rating()] for person in places[table]]
        after = model.rate(teams, ranks=list(places[table].values()))
        ratings |= {person: team[0] for person, team in zip(places[table], after, strict=True)}
    return {person: round(1000 + 20 * rating.ordinal()) for person, rating in ratings.items()}


def check(club, matches):
    counts, places = recounted([(club.admin.at(seat.table), people) for seat, people in matches])
    rows = {person: row for person, row in club.standings(0).items() if row["matches"]}
    assert {person: [row[name] for name in COUNTS] for person, row in rows.items()} == counts
    assert {person: row["rating"] for person, row in rows.items()} == rated(club.site, places)
    return places


@pytest.mark.parametrize("seed", range(3))
def test_after_any_mix_of_matches_leavers_and_void_deals(server, seed):
    club, chance, matches = Club(server, *NAMES), random.Random(seed), []
    for number in range(8):
        void = (seed, number) == (0, 2)
        people = chance.sample(club.members, 5 if void else chance.randint(1, 5))
        matches.append(play_a_match(club, people, chance, void))
        if chance.random() < 0.5:
            check(club, matches)
    club.remove(club.members[-1])
    places, (one, other) = check(club, matches), (each.id for each in club.members[:2])
    met = [(each[one], each[other]) for each in places.values() if {one, other} <= each.keys()]
    told = club.admin.told("meetings", club=club.id, year=0, one=one, other=other)
    assert (told["matches"], told["ahead"]) == (
        len(met),
        [sum(a < b for a, b in met), sum(b < a for a, b in met)],
    )


def test_on_two_servers_at_once(postgres):
    database = postgres.new_database()
    with closing(ThreadServer(database)) as one, closing(ThreadServer(database, ahead=-3)) as other:
        club = Club(one, *NAMES)

        def evening(seed):
            chance, site = random.Random(seed), (one, other)[seed % 2]
            people = [each.on(site) for each in chance.sample(club.members, chance.randint(2, 4))]
            played = club.match(*people)[0], [person.id for person in people]
            club.state(people[0])
            return played

        with ThreadPoolExecutor(6) as threads:
            matches = list(threads.map(evening, range(24)))
        check(club, matches)
        assert club.state(club.admin.on(other))["standings"] == club.state()["standings"]


def test_two_wins_and_a_second_place_rate_above_one_win_and_two():
    ratings = [None] * 3
    for places in ([1, 2, 3], [2, 1, 3], [2, 1, 3]):
        ratings = rate(ratings, places)
    once, twice, never = map(shown, ratings)
    assert twice > once > never


def test_each_year_has_its_own_table(address):
    new_year = datetime(2031, 1, 1, tzinfo=UTC).timestamp() - time.time()
    with closing(ThreadServer(address, ahead=new_year - 3600)) as site:
        club = Club(site, "=1+1", "Ola")
        ala, ola = club.members
        club.match(ala, ola)
        site.skip(seconds=7200)
        club.match(ola, ala)
        wins = [
            [club.standings(year)[each.id]["wins"] for each in (ala, ola)]
            for year in (2030, 2031, None, 0)
        ]
        assert (wins, club.state()["first_year"]) == ([[1, 0], [0, 1], [0, 1], [1, 1]], 2030)
        file = ala.told("standings_as_csv", club=club.id, year=2030, language="pl", separator=";")[
            "file"
        ]
    heading, first, second = csv.reader(io.StringIO(file), delimiter=";")
    assert (heading[0], first[:6]) == ("\ufeffGracz", ["'=1+1", "1", "1", "1", "0", "0,0"])
    assert int(first[-1]) > 1000 > int(second[-1])


def test_backup_copy_prune_and_recount_all_keep_it(tmp_path, address):
    with closing(ThreadServer(live := str(tmp_path / "live"))) as site:
        club, idle = Club(site, *NAMES), site.person()
        ala, ola, ela, *_ = club.members
        kept = [club.match(ala, ola)[0].table, club.match(ela, ola, ala)[0].table]
        ala.create("human", club=club.id), ala.create("easy")
        ala.told("keep_belongings", text="Żaneta", replaced=0)
        club.remove(ela)
        before = club.standings(0)
        back_up(tmp_path / "live", tmp_path / "backup")
    assert damaged_tables(tmp_path / "backup") == []
    assert kalooki("recount", "--database", live)[1].strip() == "Club matches counted: 2"
    with closing(Database(str(tmp_path / "backup"))) as backup, closing(Database(address)) as copy:
        copy_all(backup, copy)
        assert prune(copy, int(time.time()) + 60, dry_run=False) == 3
        with copy.connect() as connection:
            connection.execute(sa.delete(results))
        assert recount(copy) == 2
    with closing(ThreadServer(address)) as site:
        club.admin = ala.on(site)
        assert (club.standings(0), set(club.admin.listed())) == (before, set(kept))
        assert club.admin.told("belongings")["text"] == "Żaneta"
        assert idle.on(site).call("GET", "/api/me").status_code == 401


def test_the_days_board_is_shown_once_i_have_played(server):
    club, day = Club(server, "Ala", "Ola", "Ela"), str(datetime.now(UTC).date())

    def start(person):
        made = person.told("create_daily", name="X", day=day, zone=0, token=secrets.token_hex(24))
        return person.at(made["table"])

    def board(person):
        (found,) = person.told("daily_boards", day=day)
        return found["played"], {row["name"]: row["score"] for row in found["rows"]}

    ala, ola, _ = club.members
    assert start(ala).table == start(ala.another_device()).table != start(ola).table
    mine, experts = finish([start(ala)], "easy")["results"][0]["penalties"]
    finish([start(server.person("Stranger"))])
    assert (board(ala), board(ola)) == ((1, {"Ala": experts - mine}), (1, {}))
    finish([start(ola)])
    assert board(ola)[1].keys() == {"Ala", "Ola"}
    assert ala.listed("dailies") == [start(ala).table]
