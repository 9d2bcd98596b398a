"""Who plays best: members' own turns are reviewed in the background."""

import pytest

from kalooki import read_record
from kalooki.clubs.skill import DealCost, ranked
from kalooki.coach.review import review_deal
from tests.support.server.clubs import Club
from tests.support.server.servers import until


def deals(person, *costs):
    return {person: [DealCost(1, person, 10, 10 * cost) for cost in costs]}


def test_a_lead_is_clear_only_if_the_deals_agree():
    steady, wild = deals("a", 1, 1.1, 0.9, 1), deals("b", 0, 0, 0, 5)
    worst, new = deals("c", 9, 9.5, 10, 9), deals("d", 0, 0)
    found = ranked(worst | wild | steady | new)
    assert [(each.person, each.lead) for each in found] == [
        ("a", "close"),
        ("b", "clear"),
        ("c", None),
    ]
    assert found[1][1:4] == pytest.approx((4, 1.25, 1.25))
    assert ranked(steady | deals("e", 1, 1, 1, 3, 3))[0].lead == "likely"


def test_it_counts_only_own_turns_and_can_be_kept_private(server):
    club = Club(server, "Ala", "Ola", "Ela")
    ala, ola, ela = club.members
    seats, hinted = club.deal(ala, ola, ela, deals=3), set()
    seats[0].ask("allow_hints", seat=0, allowed=True)
    seats[2].ask("leave")

    def step():
        state = seats[0].state()
        view = state["view"]
        if state["status"] == "playing" and view["to_move"] == 0:
            if len(view["history"]) % 2:
                assert seats[0].ask("hint").is_success
                hinted.add((len(state["results"]), len(view["history"]) + 1))
            seats[0].step("easy")
        elif state["status"] == "waiting":
            seats[0].step()
        return seats[1].step("expert")["status"] == "finished"

    until(step, 120)
    rows = until(lambda: ala.told("skills", club=club.id, year=0)["rows"], 200)
    played = enumerate(read_record(seats[0].get("/record").text).deals)
    own = [
        turn.cost
        for n, deal in played
        for turn in review_deal(deal, 0).turns
        if (n, turn.turn) not in hinted
    ]
    assert hinted
    assert [row["name"] for row in rows] == ["Ola", "Ala"]
    assert rows[1]["cost"] == pytest.approx(sum(own) / len(own))

    ala.told("describe_me", hides_cost=True)
    shown = [
        [row["name"] for row in each.told("skills", club=club.id, year=0)["rows"]]
        for each in (ala, ola)
    ]
    assert shown == [["Ola", "Ala"], ["Ola"]]
