import json
import random
import re
from collections import Counter
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path
from typing import get_args

import pytest

import kalooki.coach
from kalooki import Deal, Refusal, legal_moves
from kalooki.cards import spaced
from kalooki.coach.danger import percent_risks
from kalooki.coach.judging import Judged, judge_move, judge_turn
from kalooki.coach.outcome import Outcome
from kalooki.coach.reasons import Kind, explain, figures_of
from kalooki.coach.review import review_deal
from kalooki.notation import parse_card, parse_meld, parse_move
from kalooki.players import choose_move
from kalooki.words import ENGLISH
from kalooki.words.catalogues import catalogue
from tests.support.games.claims import check_reason
from tests.support.games.deals import prepared_deal, random_rules, redealt, states
from tests.support.games.planting import PLANTERS, planted, turns_by

TWO_MELDS = "Kc Kd Kh 9d 10d Jd 5h 6h 2c 8s 3d Qs"


def in_full(why):
    return " ".join(words.text() for words in (why, figures_of(why)) if words)


@pytest.mark.parametrize("kind", PLANTERS)
def test_a_planted_mistake_gets_the_planted_reason(kind):
    marked = islice((verdict for verdict in planted(kind, seed=0) if verdict.mistake), 30)
    assert Counter(verdict.reason for verdict in marked)[kind] >= 27


def test_every_kind_is_planted_and_named():
    assert {*PLANTERS, "unclear"} == set(get_args(Kind))
    words = catalogue(ENGLISH, "coach")
    assert {key for key in words if key.startswith("reason.")} == {
        f"reason.{kind}" for kind in get_args(Kind)
    }
    files = Path(kalooki.coach.__file__).parent.glob("reasons/*.py")
    code = "".join(file.read_text("utf-8") for file in files)
    cases = {".".join(case) for case in re.findall(r'because\(\s*"([\w-]+)",\s*"([\w-]+)"', code)}
    cases |= set(re.findall(r'"coach\.why\.([\w.-]+)"', code))
    assert {f"why.{case}" for case in cases} == {key for key in words if key.startswith("why.")}


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_few_mistakes_have_no_simple_reason(level):
    verdicts = [judge_turn(*turn) for deal in islice(turns_by(level, 0), 50) for turn in deal]
    assert all(each.mistake == bool(each.reason) == bool(each.why) for each in verdicts)
    reasons = [each.reason for each in verdicts if each.mistake]
    assert len(reasons) > 30
    assert reasons.count("unclear") <= 0.15 * len(reasons)


@pytest.mark.parametrize(
    ("drawn", "worse", "better", "kind", "why"),
    [
        (
            "As",
            "meld Kc Kd Kh; meld 9d 10d Jd; discard 2c",
            "discard 2c",
            "laid-early",
            "Keep these cards in hand: opening now loses the Kalooki bonus. A Kalooki costs each"
            " rival 25 more points. The rival nearest to going out holds 13 cards.",
        ),
        (
            "As",
            "discard 10d",
            "discard 2c",
            "broke-meld",
            "Keep 10d, which belongs to your meld 9d-10d-Jd, and discard 2c.",
        ),
        (
            "Joker",
            "discard Joker",
            "discard 2c",
            "wasted-joker",
            "Keep the joker, which can stand in for any card, and discard 2c.",
        ),
        (
            None,
            "draw",
            "take; meld Kc Kd Kh; meld 5h 6h 7h; discard 2c",
            "missed-take",
            # Both copies of Ks, 8d, Qd, 3c and 4h, and the other 7h.
            "Take 7h: it has a sure place in 5h-6h-7h, while the stock may give you nothing useful."
            " Of the 90 unseen cards, jokers aside, 11 would fit a meld.",
        ),
    ],
)
def test_a_reason_names_its_cards_and_numbers(drawn, worse, better, kind, why):
    deal = prepared_deal([f"{TWO_MELDS} 4c", ""], "7h", drawn or "")
    view = (deal.play("draw") if drawn else deal).view(0)
    reason = explain(view, parse_move(worse), parse_move(better))
    assert (reason.kind, in_full(reason.why)) == (kind, why)


def test_a_spare_copy_is_not_confused_with_the_one_in_a_meld():
    deal = prepared_deal(["Kc Kd Kh 9d 10d Jd 3c 4c 5c 5h 6h 2s 8s", ""], "7h", "Kc").play("draw")
    why = explain(deal.view(0), parse_move("discard 6h"), parse_move("discard Kc")).why
    assert in_full(why) == (
        "Discard your spare Kc and keep 6h, which has the better chance of making a meld. Any of"
        " 4h 7h would make a new meld with 6h. That is 3 unseen cards, against 0 for your"
        " second Kc."
    )
    assert "Masz dwie Kc" in why.text("pl")


def test_a_card_that_is_said_to_make_a_meld_does_so_on_its_face():
    hand = "8c 9c 6d 9d Kd 2h 3h 4h 6h 9h 10h 3s 10s"
    view = prepared_deal([hand, ""], "7h", "Js").play("draw").view(0)
    table = tuple(map(parse_meld, ("7d-8d-Joker=9d-10d", "2c-2d-2h")))
    view = replace(view, table=table, opened=(False, True), hand_sizes=(14, 6))
    outcome = Outcome(view, parse_move("discard Js"))
    assert spaced(outcome.partners(parse_card("10h"))) == "10c 10d"


@pytest.mark.parametrize(("language", "jargon"), [(ENGLISH, r"(?<!{)\blive\b"), ("pl", r"\bżyw")])
def test_the_coach_needs_no_glossary(language, jargon):
    assert not [text for text in catalogue(language, "coach").values() if re.search(jargon, text)]


@pytest.mark.parametrize("seed", range(6))
def test_any_move_under_any_rules_gets_a_true_sentence(seed):
    rng, kinds = random.Random(seed), set()
    rules = replace(random_rules(rng), jokers=rng.randint(0, 4))
    for start in (Deal.shuffled(2 + seed % 4, seed=seed + n, rules=rules) for n in (0, 10)):
        for deal in list(states(start))[:-1][:120]:
            view = deal.view(deal.to_move)
            for move in (rng.choice(legal_moves(view)), choose_move(view, "easy")):
                if (verdict := judge_move(view, move)).mistake:
                    assert verdict.why.text("pl") != verdict.why.text()
                    assert Judged.from_json(json.loads(json.dumps(asdict(verdict)))) == verdict
                    check_reason(deal, verdict.played, verdict.best, verdict.why)
                    kinds.add(verdict.reason)
    assert len(kinds) >= 4


def test_one_move_is_judged_as_typed_and_an_illegal_one_is_refused():
    deal = prepared_deal([f"{TWO_MELDS} Joker", ""], "7h", "As")
    view = deal.play("draw").view(0)
    verdict = judge_move(view, "odrzuć DŻOKER")
    assert (verdict.played, verdict.reason) == ("discard Joker", "wasted-joker")
    assert judge_move(view, verdict.best).cost == 0
    for seen, move in [(view, "draw"), (view, "discard 9c"), (deal.view(1), "draw")]:
        with pytest.raises(Refusal):
            judge_move(seen, move)


def test_of_a_turns_two_decisions_the_worse_is_explained():
    """The 7h wins; so does the Ks that was drawn instead. The first miss is told."""
    deal = prepared_deal(["Kc Kd Kh 9d 10d Jd 3c 4c 5c 8h 9h 10h Ah", ""], "7h", "Ks")
    assert judge_turn(deal, "draw; discard Ks").why.text().startswith("You can go out now: take 7h")
    deal = prepared_deal([f"{TWO_MELDS} Joker", ""], "7c", "As")
    verdict = judge_turn(deal, "draw; discard Joker")
    assert (verdict.reason, verdict.best[:5]) == ("wasted-joker", "draw;")


@pytest.mark.parametrize("seed", range(3))
def test_unseen_cards_change_no_risk_cost_or_reason(seed):
    rng = random.Random(seed)
    start = Deal.shuffled(2 + seed, seed=seed, rules=random_rules(rng))
    for deal in list(states(start, ["easy"] * 4))[:-1][:80]:
        views = [each.view(deal.to_move) for each in (deal, redealt(deal, deal.to_move, rng))]
        move = choose_move(views[0], "easy")
        assert percent_risks(views[0]) == percent_risks(views[1])
        assert judge_move(views[0], move) == judge_move(views[1], move)


def test_a_take_has_the_risks_of_a_hand_that_holds_the_card():
    deals = [deal for deal in states(Deal.shuffled(seed=1)) if deal.phase == "draw"]
    first, later = deals[0].view(deals[0].to_move), deals[6]
    assert percent_risks(first).keys() == {*first.hand, first.discards[-1]}
    *pile, top = later.discards
    drawn = replace(later, discards=tuple(pile), stock=(top, *later.stock)).play("draw")
    assert percent_risks(later.view(later.to_move)) == percent_risks(drawn.view(later.to_move))


def test_a_mistake_repeated_is_one_lesson():
    """Seat 0 throws a card of a meld, a joker, and then another card of a meld."""
    hands = [f"{TWO_MELDS} Joker", "2d 2d 4s 4s 6c 6c 8d 8d Jc Jc Ah Ah Qh"]
    deal = prepared_deal(hands, "7c", "7s 9c 3s 9c 4d 3h")
    for card in ("Kc", "9c", "Joker", "9c", "10d", "3h"):
        deal = deal.play_turn(f"draw; discard {card}")
    *_, end = states(deal, ["expert", "normal"])
    review = review_deal(end, 0)
    turns = {turn.turn: turn for turn in review.turns}
    [broken] = [lesson for lesson in review.lessons if lesson.reason == "broke-meld"]
    assert sorted(broken.turns) == [1, 5]
    assert broken.cost == pytest.approx(turns[1].cost + turns[5].cost)
    assert turns[broken.turns[0]].cost >= turns[broken.turns[1]].cost
    assert broken.why == turns[broken.turns[0]].why
    assert {lesson.reason for lesson in review.lessons} == {"broke-meld", "wasted-joker"}
    assert review.lessons[0].turns[0] == max(review.turns, key=lambda turn: turn.cost).turn

    excused = review_deal(end, 0, {0: "clock", 2: "stand-in"})
    assert [(turn.by, turn.mistake, turn.reason, turn.cost) for turn in excused.turns[:3]] == [
        ("clock", False, None, 0),
        ("stand-in", False, None, 0),
        (None, True, "broke-meld", turns[5].cost),
    ]
    assert [lesson.turns for lesson in excused.lessons] == [[5]]
    lost = turns[1].cost + turns[3].cost
    assert excused.own_play == pytest.approx(review.own_play + lost, abs=0.11)
    assert excused.others_play == pytest.approx(review.others_play - lost, abs=0.11)
    for seat in (0, 1):
        moments = review_deal(end, seat, {0: "clock", 2: "stand-in"}).moments
        assert not [each for each in moments if each.kind == "mistake" and each.turn in (1, 3)]
