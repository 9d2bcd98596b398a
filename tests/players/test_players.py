import random
import subprocess
import sys

import pytest

from kalooki import Deal, Position, Refusal, choose_move, run_arena, solve
from kalooki.engine import cache
from kalooki.players import choose, fallback, is_compiled, use_backend, warm_up
from tests.support.deals import prepared_deal, random_rules, states


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_no_win_is_missed(level):
    wins = 0
    for seed in range(40):
        rules = random_rules(random.Random(seed))
        for deal in states(Deal.shuffled(2, seed=seed, rules=rules), [level] * 2):
            if deal.phase != "draw":
                continue
            seat = deal.to_move
            tops = {"stock_top": deal.stock[0], "discard_top": deal.discards[-1]}
            position = Position(
                hand=deal.hands[seat],
                table=deal.table,
                opened=deal.opened[seat],
                rules=rules,
                **tops,
            )
            after = deal.play(choose_move(deal.view(seat), level))
            sources = ["take"]
            if after.phase == "play":
                after, sources = after.play(choose_move(after.view(seat), level)), ["take", "draw"]
            if any((best := solve(position, source)) and best.ending for source in sources):
                assert after.result.winner == seat
                wins += 1
    assert wins >= 35


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_they_lay_their_melds_and_keep_their_jokers(level):
    deal = prepared_deal(["Kc Kd Kh Ks Joker 2c 5d 9s 3h 7c Jd 6s 10h", ""], "8d", "Ah").play(
        "draw"
    )
    after = deal.play(choose_move(deal.view(0), level))
    assert after.opened[0]
    assert not after.discards[-1].is_joker


def test_a_hurried_expert_and_the_fallback_are_legal():
    deal = Deal.shuffled(3, seed=4)
    while not deal.result:
        view = deal.view(deal.to_move)
        assert deal.play(fallback(view)).table == deal.table
        deal = deal.play(choose(view, "expert", hurry=True))


def test_a_view_that_is_not_to_move_is_refused():
    with pytest.raises(Refusal, match="not your turn"):
        choose_move(Deal.shuffled(seed=1, first=0).view(1))


def test_strength_guard():
    """Short seeded matches. The long ones are in benchmarks/strength.py."""
    expert = run_arena(["expert", "normal"], deals=300, seed=3).players[0]
    assert expert.margin - expert.margin_ci95 > 4
    easy = run_arena(["easy", "normal"], deals=600, seed=3).players[0]
    assert 0.2 <= easy.wins / 600 <= 0.35


def test_importing_the_library_loads_no_numba():
    code = "import kalooki, sys; print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_one_compilation_readies_all_but_the_expert(monkeypatch, tmp_path):
    warm_up("expert")
    use_backend(None)
    monkeypatch.setattr(cache, "folder", lambda: tmp_path)
    parts = ("solving", "easy", "normal", "expert")
    assert not any(map(is_compiled, parts))
    warm_up("normal")
    assert list(map(is_compiled, parts)) == [True, True, True, False]
    warm_up("expert")
    assert is_compiled("expert")
