import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from kalooki import Deal, Refusal, View, parse_card, read_record, run_arena
from kalooki.cards import full_pack
from kalooki.rules.sampling import known_cards
from tests.support.cases import DATA
from tests.support.games.deals import prepared_deal, random_rules, states

ROOT = Path(__file__).parents[2]


def all_cards(deal):
    groups = [*deal.hands, deal.stock, deal.discards, *(meld.cards for meld in deal.table)]
    return Counter(card for group in groups for card in group)


@pytest.mark.parametrize("seed", range(12))
def test_a_sample_shows_the_same_view_and_holds_one_pack(seed):
    rules = random_rules(random.Random(seed))
    for deal in states(Deal.shuffled(2 + seed % 3, seed=seed, rules=rules), ["expert", "easy"] * 2):
        for seat in (0, deal.to_move, None):
            view = deal.view(seat)
            sample = Deal.sample(View.from_json(view.to_json()), seed)
            assert sample.view(seat) == view
            assert all_cards(sample) == Counter(full_pack(rules.jokers))
        for known, real, guess in zip(known_cards(view), deal.hands, sample.hands, strict=True):
            assert Counter(known) <= Counter(real) & Counter(guess)
    assert (sample.result.winner, sample.result.ending) == (deal.result.winner, deal.result.ending)
    if len(deal.hands) == 2:
        loser = 1 - deal.result.winner
        assert Deal.sample(deal.view(loser)).result == deal.result


def test_a_card_seen_to_be_taken_stays_until_it_is_played():
    deal = prepared_deal(["Kc Kd Kh Ks 2c", ""], "7h", "3d 4d").play_turn(
        "take; meld Kc-Kd-Kh-Ks; discard 2c"
    )

    def holding(deal):
        return [parse_card("7h") in Deal.sample(deal.view(1), n).hands[0] for n in range(40)]

    assert all(holding(deal))
    assert not all(holding(deal.play_turn("draw; discard 3d").play_turn("draw; discard 7h")))


def test_unseen_cards_are_dealt_evenly_and_a_seed_repeats_them():
    view = Deal.shuffled(seed=1).view(0)
    assert Deal.sample(view, 5) == Deal.sample(view, 5) != Deal.sample(view, 6)
    assert Deal.sample(view).stock != Deal.sample(view).stock
    held = Counter(card for seed in range(1000) for card in Deal.sample(view, seed).hands[1])
    for card, copies in (Counter(full_pack(2)) - Counter(view.hand + view.discards)).items():
        assert held[card] == pytest.approx(1000 * 13 * copies / 92, rel=0.3)


def test_a_sample_plays_on_and_replays_from_where_it_began():
    middle = list(states(Deal.shuffled(3, seed=2)))[7]
    every = list(states(Deal.sample(middle.view(0), 1)))
    assert list(every[-1].replay()) == every


def test_a_view_that_leaves_cards_out_cannot_be_sampled():
    with pytest.raises(Refusal, match="hold 105 of the pack's 106 cards"):
        Deal.sample(replace(Deal.shuffled(seed=1).view(0), stock_size=78))


def test_a_records_deals_can_be_replayed_and_sampled():
    for deal in read_record((DATA / "format-1/record.txt").read_text("utf-8")).deals:
        assert isinstance(deal, Deal)
        for state in deal.replay():
            assert Deal.sample(state.view(0), 0).view(0) == state.view(0)
        assert state == deal


@pytest.mark.slow
def test_the_manuals_sampling_bot_plays_and_is_shown_whole(monkeypatch):
    monkeypatch.chdir(ROOT)
    bot, _ = run_arena(["py:docs.sampling_bot:move", "easy"], deals=8, seed=1).players
    assert bot.margin > 0
    source = (ROOT / "docs/sampling_bot.py").read_text("utf-8")
    assert source in (ROOT / "docs/library.md").read_text("utf-8")
