"""Luck is what chance gave, less the mean of what it could have given."""

import random
import statistics
from collections import Counter
from dataclasses import replace

import pytest

from kalooki import Deal, HouseRules
from kalooki.cards import full_pack
from kalooki.coach.luck import Luck, luck_between, measure_luck, positions_of
from kalooki.coach.review import review_deal
from kalooki.engine.solver.simulator import fill_view
from kalooki.players.packing import pack_deal, pack_view
from tests.support.games.deals import prepared_deal, random_rules, states

ONE_SHORT = "Kc Kd Kh 9d 10d Jd 3c 4c 5c 8h 9h 10h Ah"
RUBBISH = "2c 5d 7h Js 3s 6c 9s Qh 4h 8d 10c Ad Ks"


def played(deal, levels=("normal",) * 5):
    return list(states(deal, levels))[-1]


def luck_of(kind, deal, turn):
    strokes = luck_between([deal, deal.play_turn(turn)]).strokes
    return next((each.points for each in strokes if each.kind == kind), [0] * len(deal.hands))


def idle(deal):
    """Nobody lays, so the stock runs out twice."""
    while not deal.result:
        deal = deal.play_turn(f"draw; discard {deal.stock[0]}")
    return deal


@pytest.mark.parametrize("players", [2, 3, 5])
def test_the_luck_of_a_draw_is_zero_over_the_real_stock(players):
    rules = random_rules(random.Random(players))
    deal = positions_of(played(Deal.shuffled(players, seed=players, rules=rules)))[players + 1]
    total, best = [0.0] * players, 0.0
    for card, copies in Counter(deal.stock).items():
        rest = list(deal.stock)
        rest.remove(card)
        luck = luck_of("draw", replace(deal, stock=(card, *rest)), f"draw; discard {card}")
        assert sum(luck) == pytest.approx(0, abs=0.03)
        total = [so_far + copies * own for so_far, own in zip(total, luck, strict=True)]
        best = max(best, luck[deal.to_move])
    assert [each / len(deal.stock) for each in total] == pytest.approx([0] * players, abs=0.01)
    assert best > 2


def test_the_luck_of_the_deal_goes_with_the_cards_and_not_the_seat():
    hands, turn = [ONE_SHORT, RUBBISH, RUBBISH], "draw; discard 2d"
    luck = [
        luck_of("dealt", prepared_deal(hands[-n:] + hands[:-n], "2h", "2d", first=n), turn)
        for n in range(3)
    ]
    assert luck[0][0] > 40
    assert luck[1] == pytest.approx(luck[0][-1:] + luck[0][:-1], abs=0.02)
    assert [sum(own) for own in zip(*luck, strict=True)] == pytest.approx([0] * 3, abs=0.05)


def test_a_throw_that_lets_the_rival_out_is_bad_luck_beside_its_cost():
    mine = "7h 7c 7d 7s 2s 5d Js 3s 9s Qh 4h Ad As"
    deal, turn = prepared_deal([mine, ONE_SHORT], "2h", "2d"), "draw; discard 7h"
    harmless = prepared_deal([mine, ONE_SHORT.replace("8h 9h 10h", "4s 5s 6s 2s")[:-3]], "2h", "2d")
    assert luck_of("lie", deal, turn)[0] < -10
    assert luck_of("lie", deal, turn)[0] < luck_of("lie", harmless, turn)[0] - 10
    melds = "meld Kc Kd Kh; meld 9d 10d Jd; meld 3c 4c 5c; meld 7h 8h 9h 10h"
    review = review_deal(deal.play_turn(turn).play(f"take; {melds}; discard Ah"), seat=0)
    # With open cards the loss is known from the throw on.
    assert review.graph[1] == review.graph[2] == [review.result, -review.result]
    assert (1, 0, "lie") in [(each.turn, each.seat, each.kind) for each in review.moments]


def test_the_experts_own_throw_that_lets_the_rival_out_is_luck_too():
    """That holds even where the throw was coming whatever the draw, unforeseen by the network."""
    surprises = []
    for seed in range(60):
        *_, before, thrown, end = positions_of(played(Deal.shuffled(2, seed=seed), ["expert"] * 2))
        if end.history[-1].taken and not thrown.history[-1].taken:
            luck, seat = luck_between([before, thrown, end]), before.to_move
            parts = {each.kind: each.points[seat] for each in luck.strokes}
            change = luck.graph[1][seat] - luck.graph[0][seat] - luck.effects[0][seat]
            surprises.append((parts.get("lie", 0), change - sum(parts.values())))
    assert len(surprises) > 5
    lie, rest = (statistics.fmean(map(abs, each)) for each in zip(*surprises, strict=True))
    assert rest < lie / 15


def test_a_sure_win_left_to_a_lucky_draw_is_play_and_luck_that_cancel():
    melds = "meld Kc Kd Kh Ks; meld 9d 10d Jd; meld 3c 4c 5c; meld 8h 9h 10h"
    deal = prepared_deal([ONE_SHORT, RUBBISH], "7h", "Ks").play_turn(f"draw; {melds}; discard Ah")
    review = review_deal(deal, seat=0)
    assert (review.own_play < -10, review.turns[0].cost, review.lessons) == (True, 0, [])
    assert abs(review.rest) < abs(review.own_play) / 2


def test_a_gift_counts_for_the_player_who_gets_it():
    """Seat 0 throws a joker, which only seat 1 can take."""
    hands = [RUBBISH.replace("Ks", "Joker"), ONE_SHORT.replace("8h 9h 10h", "6h 2s 8s"), ""]
    deal = prepared_deal(hands, "2h", "2d")
    [effects] = luck_between([deal, deal.play_turn("draw; discard Joker")]).effects
    assert effects[0] < effects[2] < effects[1]
    assert sum(effects) == pytest.approx(0, abs=0.05)


@pytest.mark.parametrize("seed", range(4))
def test_a_packed_deal_shows_each_seat_its_own_view(seed):
    start = Deal.shuffled(2 + seed, seed=seed, rules=random_rules(random.Random(seed)))
    for deal in positions_of(played(start))[:-1] + positions_of(idle(start))[:-1:5]:
        packed = pack_deal(deal, range(2 + seed))
        for seat in range(2 + seed):
            fill_view(packed.game, packed.seen, seat)
            assert bytes(packed.seen) == bytes(pack_view(deal.view(seat)).seen)


def test_stretches_of_turns_add_up_to_the_deal():
    deal = played(Deal.shuffled(3, seed=1))
    positions = positions_of(deal)
    stretches = (luck_between(positions[n : n + 4]) for n in range(0, len(deal.history), 3))
    assert sum(stretches, Luck([], [], [])) == measure_luck(deal)


def test_a_seat_that_is_out_has_no_luck_and_no_line():
    pack = list(full_pack(2))
    random.Random(1).shuffle(pack)
    two = measure_luck(played(Deal.from_pack(pack, key=b"", players=2, first=1)))
    three = measure_luck(played(Deal.from_pack(pack, key=b"", players=3, first=2, out=[1])))
    assert three.graph == [[one, None, other] for one, other in two.graph]
    assert [each.points for each in three.strokes] == [
        [each.points[0], 0, each.points[1]] for each in two.strokes
    ]


def test_a_void_deal_is_measured_through_its_restock():
    deal = idle(Deal.shuffled(5, seed=2, rules=HouseRules(jokers=0, opening=100)))
    luck = measure_luck(deal)
    assert (deal.result.ending, len(luck.graph)) == ("void", len(deal.history) + 1)
    assert luck.graph[-1] == [0] * 5
    assert max(abs(points) for each in luck.strokes for points in each.points) < 250


@pytest.mark.slow
def test_luck_is_fair_and_leaves_little_unexplained():
    """So few deals give the share only roughly. `benchmarks.coach` measures it."""
    tables = [("easy", "normal"), ("normal", "normal"), ("normal", "easy", "normal")]
    deals = [
        played(Deal.shuffled(len(levels), seed=seed), levels)
        for seed, levels in enumerate(tables * 16)
    ]
    reviews = [review_deal(deal, seat=0) for deal in deals]
    rest, results = [each.rest for each in reviews], [each.result for each in reviews]
    assert statistics.variance(rest) < 0.12 * statistics.variance(results)
    luck = [each.luck for each in reviews]
    assert abs(statistics.fmean(luck)) < 3 * statistics.stdev(luck) / len(luck) ** 0.5
