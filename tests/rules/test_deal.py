import random
from collections import Counter
from dataclasses import replace

import pytest

from kalooki import (
    Deal,
    HouseRules,
    Position,
    Refusal,
    Result,
    View,
    check,
    choose_move,
    parse_meld,
)
from kalooki.cards import full_pack
from kalooki.rules import Match
from tests.support.games.deals import prepared_deal, random_rules, redealt, states


def idle_turn(deal):
    return deal.play("draw").play(f"discard {deal.stock[0]}")


@pytest.mark.parametrize("seed", range(30))
def test_cards_are_conserved_melds_stay_valid_and_the_deal_ends(seed):
    rng = random.Random(seed)
    start = Deal.shuffled(rng.randint(2, 4), seed=seed, rules=random_rules(rng))
    before = None
    for deal in states(start, rng.choices(["easy", "normal", "expert"], k=4)):
        groups = [*deal.hands, deal.stock, deal.discards, *(meld.cards for meld in deal.table)]
        assert Counter(card for group in groups for card in group) == Counter(
            full_pack(deal.rules.jokers)
        )
        assert [parse_meld(str(meld), deal.rules) for meld in deal.table] == list(deal.table)
        assert View.from_json(deal.view(0).to_json()) == deal.view(0)
        assert before is None or before.play(deal.last_move) == deal
        before = deal
    assert deal.phase == "over"


def test_a_deal_replays_itself_and_plays_its_own_history():
    every = list(states(Deal.shuffled(3, seed=4, rules={"opening": 30})))
    for count, deal in enumerate(every, 1):
        assert list(deal.replay()) == every[:count]
    by_text = by_steps = every[0]
    for past in every[-1].history:
        seat, turn, taken = past
        assert past == (seat, past[1], taken)
        by_text, by_steps = by_text.play_turn(turn, seat), by_steps.play_turn(past.steps)
    assert by_text == by_steps == every[-1]


def test_a_card_is_formatted_as_its_name():
    assert f"{parse_meld('Qs Ks As').cards[0]:>4}" == "  Qs"


@pytest.mark.parametrize("seed", range(6))
def test_redealing_the_unseen_cards_changes_no_view_and_no_move(seed):
    rng = random.Random(seed)
    for deal in states(Deal.shuffled(2 + seed % 3, seed=seed, rules=random_rules(rng))):
        assert redealt(deal, None, rng).view(None) == deal.view(None)
        views = [each.view(deal.to_move) for each in (deal, redealt(deal, deal.to_move, rng))]
        assert views[0].to_json() == views[1].to_json()
        for level in ("easy", "normal", "expert") if not deal.result else ():
            assert choose_move(views[0], level) == choose_move(views[1], level)


def test_the_stock_is_renewed_once_and_then_the_deal_is_void():
    deal = Deal.shuffled(seed=1)
    for _ in range(78):
        deal = idle_turn(deal)
    before, deal = deal, idle_turn(deal)
    assert (deal.restocks, deal.discards) == (1, before.stock)
    assert sorted(deal.stock) == sorted(before.discards)
    assert deal.stock != before.discards
    for _ in range(79):
        assert deal.result is None
        deal = idle_turn(deal)
    assert deal.result == Result(None, "void", (0, 0))


def test_a_deal_is_void_after_400_turns():
    deal = Deal.shuffled(seed=1, rules=HouseRules(take="free"))
    while not deal.result:
        deal = deal.play(f"take; discard {deal.discards[-1]}")
    assert (len(deal.history), deal.result.ending) == (400, "void")


def test_going_out_on_the_last_card_of_the_stock_is_a_win():
    deal = prepared_deal(["2s 3s 4s 5s 6s 7s 8s 9s 10s Js Qs Ks As", "Joker"], stock="2c")
    deal = replace(deal, stock=deal.stock[:1], restocks=1).play("draw")
    deal = deal.play("meld 2s 3s 4s 5s 6s 7s 8s 9s 10s Js Qs Ks As; discard 2c")
    assert deal.result == Result(0, "kalooki", (0, deal.rules.penalty(deal.hands[1]) + 25))


@pytest.mark.parametrize("rest", ["discard 2c", "discard 3c", "nonsense"])
def test_a_draw_stands_alone_whatever_the_stock_holds(rest):
    with pytest.raises(Refusal) as refused:
        prepared_deal(["", ""], stock="2c").play(f"draw; {rest}")
    assert refused.value.code == "out-of-order"


def test_the_wrong_seat_and_a_knocked_out_one():
    deal = Deal.from_pack(full_pack(2), key=b"", players=3, first=2, out=[0])
    with pytest.raises(Refusal, match="not your turn"):
        deal.play("draw", 1)
    assert idle_turn(deal).to_move == 1
    *_, end = states(deal)
    assert (end.view(0).hand_sizes[0], end.result.penalties[0]) == (0, None)


TWO_TO_KING = "-".join(f"{rank}h" for rank in [*range(2, 11), *"JQK"])


@pytest.mark.parametrize(
    ("meld", "steps", "after"),
    [
        (TWO_TO_KING, "add Ah to 1", f"{TWO_TO_KING}-Ah"),
        (TWO_TO_KING, "add Joker to 1; add Ah to 1", f"Ah-{TWO_TO_KING}-Joker=Ah"),
        (
            f"Joker=Ah-{TWO_TO_KING}-Joker=Ah",
            "swap Ah in 1; meld 9c 9d Joker",
            f"Joker=Ah-{TWO_TO_KING}-Ah",
        ),
        ("5c-6c-7c", "add 9c Joker to 1", "5c-6c-7c-Joker=8c-9c"),
        ("Qh-Kh-Ah", "add Joker to 1", "Joker=Jh-Qh-Kh-Ah"),
    ],
)
def test_where_an_addition_goes(meld, steps, after):
    fields = {"hand": ["Ah", "Joker", "9c", "9d", "2s"], "table": [meld], "opened": True}
    rules = {"low_ace": True, "jokers": 4}
    position = Position.from_json(fields | {"stock_top": "3s", "discard_top": "4s", "rules": rules})
    assert str(check(position, f"draw; {steps}; discard 3s").table[0]) == after


@pytest.mark.parametrize(
    "rules", [{"opening": True}, {"opening": "40"}, {"low_ace": 1}, {"take": []}, []]
)
def test_rules_of_the_wrong_kind(rules):
    with pytest.raises(Refusal) as refused:
        HouseRules.from_json(rules)
    assert refused.value.code == "bad-rules"


def test_a_match_of_deals_ignores_void_ones_and_shares_places():
    match = Match(3, deals=2).after(Result(0, "out", (0, 10, 30)))
    assert not match.after(Result(None, "void", (0, 0, 0))).finished
    match = match.after(Result(1, "out", (10, 0, 5)))
    assert (match.finished, match.totals, match.places) == (True, (10, 10, 35), (1, 1, 3))


def test_a_knock_out_needs_more_than_the_limit():
    match = Match(3, limit=50).after(Result(0, "out", (0, 51, 50)))
    assert (match.out, match.finished, match.starter_after(0)) == ((1,), False, 2)
    match = match.after(Result(0, "out", (0, None, 40)))
    assert (match.finished, match.places) == (True, (1, 3, 2))
