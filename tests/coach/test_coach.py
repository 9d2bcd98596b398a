import random
from dataclasses import replace
from itertools import islice
from statistics import fmean

import pytest

from kalooki import Deal, HouseRules
from kalooki.coach.hints import advise
from kalooki.coach.judging import judge_turn
from kalooki.coach.review import COSTS_A_TURN, REVIEW_VERSION, review_deal
from kalooki.coach.story import story_of
from kalooki.notation import parse_move
from kalooki.players import LEVELS, choose
from kalooki.records import read_record
from tests.support.cases import DATA
from tests.support.games.blunders import planted_blunders
from tests.support.games.deals import prepared_deal, random_rules, redealt, states
from tests.support.games.planting import turns_by

ONE_SHORT = "Kc Kd Kh 9d 10d Jd 3c 4c 5c 8h 9h 10h Ah"


@pytest.mark.parametrize(
    ("upturned", "stock", "turn", "missed"),
    [
        ("2c", "7s", "draw; discard 7s", True),
        ("7s", "2c", "draw; discard Ah", True),
        ("2c", "7s", "take; meld Kc-Kd-Kh; meld 9d-10d-Jd; discard Ah", True),
        ("7s", "2s", "draw; discard 2s", False),
        # The winning card was on the stock, but this player never drew it.
        ("7s", "2c", "take; meld Kc-Kd-Kh; meld 9d-10d-Jd; discard Ah", False),
        (
            "2c",
            "Ks",
            "draw; meld Kc-Kd-Kh-Ks; meld 9d-10d-Jd; meld 3c-4c-5c; meld 8h-9h-10h; discard Ah",
            False,
        ),
    ],
)
def test_missed_wins_are_found_and_not_invented(upturned, stock, turn, missed):
    deal = prepared_deal([ONE_SHORT, ""], upturned, stock)
    judged = judge_turn(deal, turn)
    assert judged.missed_win is missed
    if missed:
        start = deal.play("draw") if judged.best.startswith("draw") else deal
        assert start.play(judged.best.removeprefix("draw; ")).result.winner == 0
        assert judged.mistake
        assert judged.cost > 0


def test_no_way_of_putting_off_a_sure_win_is_free():
    costs = []
    for drawn in ("2c", "6c", "Ks", "8d", "Qd", "7h", "Jh", "Joker"):
        deal = prepared_deal([ONE_SHORT, ""], "7s", drawn)
        costs += [judge_turn(deal, f"draw; discard {card}").cost for card in ("Ah", drawn)]
    assert min(costs) >= 1


@pytest.mark.parametrize("kind", ["joker", "meld"])
def test_planted_blunders_are_marked(kind):
    marked = [judge_turn(deal, turn).mistake for deal, turn in planted_blunders(kind, 60, seed=0)]
    assert sum(marked) >= 54


@pytest.mark.parametrize("seed", range(3))
def test_unseen_cards_change_neither_hints_nor_costs(seed):
    rng = random.Random(seed)
    deals = list(states(Deal.shuffled(2 + seed, seed=seed, rules=random_rules(rng)), ["easy"] * 4))
    for deal in deals[:-1]:
        seat = deal.to_move
        advice = advise(deal.view(seat))
        assert advice == advise(redealt(deal, seat, rng).view(seat))
        assert advice.move == choose(deal.view(seat), "expert")
        assert all(
            words.text("pl") != words.text()
            for words in (advice.nudge, advice.why, *advice.figures)
        )
        if deal.phase == "draw":
            turn = deals[-1].history[len(deal.history)].turn
            # The card that the seat goes on to draw is one that it sees.
            while (other := redealt(deal, seat, rng)).stock[0] != deal.stock[0]:
                pass
            one, two = (judge_turn(each, turn) for each in (deal, other))
            assert (one.cost, one.best, one.mistake) == (two.cost, two.best, two.mistake)


def said(view):
    hint = advise(view)
    return [words.text() for words in (hint.why, *hint.figures)]


def test_a_hint_counts_the_live_cards():
    deal = prepared_deal(["5h 6h 2c 2c 8c 8c Kc Kc 3d 3d 9d 9d As", ""], "7h")
    assert said(deal.view(0)) == [
        "Draw from the stock: to take 7h you must open, and you lack the points.",
        "Any of 4h 7h would complete a new meld. That is 3 unseen cards.",
        "At risk if someone goes out now: 111 points, as that would be a Kalooki.",
    ]


def test_a_hint_follows_the_tables_rules():
    rules = HouseRules.preset("remik-51", unopened_penalty=100)
    deal = prepared_deal(["5h 6h 2c 2c 8c 8c Kc Kc 3d 3d 9d 9d As", "", ""], "7h", rules=rules)
    first, *_, last = said(deal.view(0))
    assert first.endswith("with enough points and a run without a joker.")
    assert last.endswith("now: 200 points, as that would be a Kalooki.")
    all_opened = replace(deal, opened=(False, True, True)).view(0)
    assert said(all_opened)[-1].endswith("now: 100 points.")
    one_opened = replace(deal, opened=(False, True, False)).view(0)
    assert said(one_opened)[-1].endswith("100 points, or 200 for a Kalooki.")
    deal = prepared_deal([ONE_SHORT, ""], "2c", rules=rules)
    assert said(deal.view(0))[1].endswith("hands count double.")


def test_a_line_tells_how_the_winner_did_it():
    melds = "meld Kc Kd Kh; meld 9d 10d Jd; meld 3c 4c 5c"
    deal = prepared_deal([ONE_SHORT, "7h"], "2c", "2s 3s").play_turn("draw; discard 2s")
    assert story_of(deal) is None
    deal = deal.play_turn("draw; discard 7h").play(f"take; {melds}; meld 7h 8h 9h 10h; discard Ah")
    assert story_of(deal).text() == (
        "The whole hand went down at once on turn 2, after taking the discarded 7h."
    )
    deal = prepared_deal([ONE_SHORT, ""], "2c", "2s 3s Jh").play_turn(f"draw; {melds}; discard 2s")
    deal = deal.play_turn("draw; discard 3s").play_turn("draw; meld 8h 9h 10h Jh; discard Ah")
    assert story_of(deal).text("pl") == (
        "Pierwsze wyłożenie w turze 1, ostatnia karta w turze 2 po dobraniu z talii."
    )


def test_a_reviews_parts_add_up():
    record = read_record((DATA / "format-1/record.txt").read_bytes())
    deal = record.deals[0]
    reviews = [review_deal(deal, seat) for seat in range(3)]
    assert sum(review.luck for review in reviews) == pytest.approx(0, abs=0.2)
    for seat, review in enumerate(reviews):
        penalties = deal.result.penalties
        assert review.result == (sum(penalties) - penalties[seat]) / 2 - penalties[seat]
        assert review.own_play == pytest.approx(-sum(turn.cost for turn in review.turns), abs=0.06)
        assert [turn.turn for turn in review.turns] == [
            n for n, t in enumerate(deal.history, 1) if t.seat == seat
        ]
        assert (len(review.graph), len(review.moments)) == (len(deal.history) + 1, 3)


def test_a_turn_is_judged_alike_as_steps_or_as_typed():
    deal, typed = prepared_deal([ONE_SHORT, ""], "2c", "7s"), "DRAW;  odrzuć 7♠"
    assert judge_turn(deal, typed) == judge_turn(deal, parse_move("draw; discard 7s"))


def test_the_reviews_version_stands_for_its_figures():
    """Where the figures change under the same weights, count `METHOD` or `LUCK_VERSION` on."""
    review = review_deal(read_record((DATA / "format-1/record.txt").read_bytes()).deals[0], 0)
    figures = (review.luck, review.own_play, review.others_play)
    marked = [turn.turn for turn in review.turns if turn.mistake]
    assert (REVIEW_VERSION, figures, marked) == (
        "6-43b1ec5d-4-2a0ac059",
        pytest.approx((54.2, -50.5, -7.5), abs=0.11),
        [5, 8, 17],
    )


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_each_levels_turns_cost_what_people_are_compared_with(level):
    costs = [judge_turn(*turn).cost for deal in islice(turns_by(level, 0), 80) for turn in deal]
    assert fmean(costs) == pytest.approx(COSTS_A_TURN[level], rel=0.25, abs=0.03)
