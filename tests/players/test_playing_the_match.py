"""With the totals in its view, the expert plays for its place."""

from dataclasses import replace

import pytest

from kalooki import Deal, Refusal, View, choose_move
from kalooki.players.stakes import FOR_POINTS, stakes
from kalooki.records import read_record
from kalooki.rules import Match, start_draft
from tests.support.cases import DATA
from tests.support.games.deals import states


def at(view, totals, **terms):
    """`totals` are the mover's and then the rival's."""
    totals = totals[:: -1 if view.seat else 1]
    return replace(view, match=Match(2, totals=totals, left_after=(None, None), **terms).score)


@pytest.fixture(scope="module")
def chances_to_open():
    deals = (
        deal for seed in range(30) for deal in states(Deal.shuffled(seed=seed), ["expert"] * 2)
    )
    views = [deal.view(deal.to_move) for deal in deals if deal.phase == "play"]
    unopened = [view for view in views if not view.opened[view.seat]]
    return [view for view in unopened if opens(view, "normal") and not wins(view)]


def opens(view, level):
    return start_draft(view).play(choose_move(view, level)).opened


def wins(view):
    return start_draft(view).play(choose_move(view)).ending


def share_opened(views, level="expert"):
    return sum(opens(view, level) for view in views) / len(views)


def test_it_is_careful_where_a_full_hand_would_knock_it_out_and_any_win_will_do(chances_to_open):
    near = [at(view, (50, 140), limit=150) for view in chances_to_open]
    assert share_opened(near) > share_opened(chances_to_open) + 0.4


def test_it_is_bold_when_behind_in_the_last_deal(chances_to_open):
    behind, ahead = (
        [at(view, totals, deals=3, played=2) for view in chances_to_open]
        for totals in ((100, 0), (0, 100))
    )
    assert share_opened(behind) < share_opened(ahead) - 0.3


def test_strong_lays_its_melds_as_people_do(chances_to_open):
    assert share_opened(chances_to_open) < 0.25 < 0.5 < share_opened(chances_to_open, "strong")


def test_points_count_where_the_place_is_settled_or_there_is_no_match():
    view = Deal.shuffled(seed=1, first=0).view(0)
    assert stakes(view) == stakes(at(view, (0, 0), deals=1)) == FOR_POINTS
    assert stakes(at(view, (900, 0), deals=2, played=1)) == pytest.approx(FOR_POINTS)


def test_a_view_holds_the_totals_from_before_its_deal():
    first, second, *_ = read_record((DATA / "format-2/record.txt").read_bytes()).deals
    view = next(second.replay()).view(0)
    assert view.to_json()["match"] == {
        "deals": None,
        "limit": 100,
        "rebuys": 1,
        "played": 1,
        "totals": list(first.result.penalties),
        "rebuys_used": [0] * 5,
    }
    assert View.from_json(view.to_json()) == view == Deal.sample(view).view(0)
    assert "match" not in Deal.shuffled().view(0).to_json()


@pytest.mark.parametrize(
    "change",
    [
        {"totals": [1]},
        {"totals": [1, "2"]},
        {"deals": 3},
        {"played": None},
        {"rebuys_used": [1, 0]},
    ],
)
def test_an_impossible_match_is_refused_by_name(change):
    shown = at(Deal.shuffled().view(0), (5, 9), limit=150).to_json()
    with pytest.raises(Refusal, match="'match'"):
        View.from_json(shown | {"match": shown["match"] | change})
