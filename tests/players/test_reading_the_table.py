"""What the players remember and believe of the hidden cards."""

import random
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from benchmarks.risks import brier, fifths, offers
from kalooki import Deal, HouseRules, Refusal, choose_move, discard_risks, parse_card
from kalooki.cards.card import NATURALS
from kalooki.coach.hints import advise
from kalooki.engine.expert.beliefs import Beliefs, update_beliefs
from kalooki.engine.expert.weights import HOLDS, Weights
from kalooki.players import LEVELS
from kalooki.players.counting import live_cards
from kalooki.players.packing import pack_view
from kalooki.players.weights import packed_weights
from kalooki.rules import unseen_cards
from kalooki.rules.knowledge import known_cards
from tests.support.games.deals import prepared_deal, random_rules, redealt, states

FREE = HouseRules(take="free")


def test_a_card_that_was_taken_is_not_live_until_it_is_thrown():
    deal = prepared_deal(["2d 3s", "5h 6h 2c 2c 8c 8c Kc Kc 3d 3d 9d 9d As"], "7h", "Qs", FREE)
    deal = deal.play("take; discard 2d")
    assert live_cards(deal.view(1))[parse_card("7h")] == 1
    figures = [words.text() for words in advise(deal.view(1)).figures]
    assert "Any of 4h 7h would complete a new meld. That is 3 unseen cards." in figures
    deal = deal.play_turn("draw; discard Qs").play_turn("draw; discard 7h")
    assert known_cards(deal.view(1)) == [[], []]


def test_normal_gives_up_on_cards_that_a_rival_has_taken():
    hand = "Kh Ah 7h 2c 2d 3c 3s 4d 4s 5c 5d 6s 6c"

    def thrown(first, second):
        deal = prepared_deal(["9c 9d", hand], first, f"{second} 7s", FREE).play("take; discard 9c")
        deal = deal.play_turn(f"draw; discard {second}").play("take; discard 9d").play("draw")
        return choose_move(deal.view(1)).split()[-1]

    assert thrown("Qh", "Qh") in ("Kh", "Ah")
    assert thrown("10d", "10d") not in ("Kh", "Ah")


def aimless(deal, rng):
    """Nobody lays, so the stock runs out."""
    while not deal.result:
        yield deal
        start = "take" if rng.random() < 0.2 else "draw"
        deal = deal.play_turn(f"{start}; discard {rng.choice(deal.hands[deal.to_move])}")


@pytest.mark.parametrize("players", [2, 5])
def test_what_is_known_is_true_through_a_restock_too(players):
    restocked = 0
    for seed in range(3):
        start = Deal.shuffled(players, seed=seed, rules=FREE)
        for deal in aimless(start, random.Random(seed)):
            view = deal.view(deal.to_move)
            for held, hand in zip(known_cards(view), deal.hands, strict=True):
                assert Counter(held) <= Counter(hand)
            # No history holds the card that was first turned up.
            assert Counter(deal.stock) - live_cards(view) <= Counter(start.discards * deal.restocks)
            if deal.restocks:
                restocked += live_cards(view).total() < unseen_cards(view).total() - 6
    assert restocked > 20


def test_beliefs_tell_the_cards_that_are_held_from_the_others():
    weights, beliefs = Weights.from_buffer_copy(packed_weights()), Beliefs()
    guesses, even, truths = [], [], []
    for seed in range(40):
        for deal in states(Deal.shuffled(seed=seed), ["expert", "normal"]):
            if deal.phase == "draw" and len(deal.history) > 6:
                view, rival = deal.view(deal.to_move), deal.hands[1 - deal.to_move]
                update_beliefs(beliefs, weights, pack_view(view).seen)
                unseen = unseen_cards(view)
                for card in filter(unseen.get, NATURALS):
                    guesses.append(beliefs.guess[0][HOLDS][card])
                    even.append(len(rival) / unseen.total())
                    truths.append(rival.count(card) / unseen[card])
    guesses, even, truths = map(np.array, (guesses, even, truths))
    assert guesses.mean() == pytest.approx(truths.mean(), abs=0.01)
    assert np.mean((guesses - truths) ** 2) < 0.98 * np.mean((even - truths) ** 2)


@pytest.mark.parametrize("level", LEVELS)
def test_redealing_the_unseen_cards_changes_no_move(level):
    for seed in range(4):
        rng = random.Random(seed)
        start = Deal.shuffled(2 + seed, seed=seed, rules=random_rules(rng))
        deals = list(states(start, [level] * 5))
        for deal, after in pairwise(deals):
            other = redealt(deal, deal.to_move, rng)
            move = choose_move(other.view(deal.to_move), level)
            assert deal.play(move) == after


def test_risks_are_for_the_cards_held_and_redealing_changes_none():
    for seed in range(4):
        rng = random.Random(seed)
        start = Deal.shuffled(2 + seed, seed=seed, rules=random_rules(rng))
        for deal in states(start, ["normal"] * 5):
            if deal.phase == "play":
                risks = discard_risks(deal.view(deal.to_move))
                assert risks.keys() == set(deal.hands[deal.to_move])
                assert all(0 <= risk <= 1 for risk in risks.values())
                assert discard_risks(redealt(deal, deal.to_move, rng).view(deal.to_move)) == risks


def test_risks_are_refused_before_the_draw():
    with pytest.raises(Refusal, match="first draw"):
        discard_risks(Deal.shuffled(seed=1, first=0).view(0))


def test_risks_beat_the_base_rate_and_come_true():
    every = [offer for seed in range(400) for offer in offers(seed)]
    for thrown in (True, False):
        some = [offer for offer in every if offer.thrown == thrown]
        score, base = brier(some)
        assert score < 0.95 * base
        assert all(taken == pytest.approx(risk, abs=0.04) for risk, taken in fifths(some))
