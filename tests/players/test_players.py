import hashlib
import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from kalooki import Deal, Position, Refusal, choose_move, run_arena, solve
from kalooki.engine import native
from kalooki.engine.native import NativeBackend
from kalooki.engine.runtime import cache
from kalooki.players import choose, fallback, is_compiled, use_backend, warm_up
from tests.support.games.deals import first_rules, prepared_deal, random_rules, states


@pytest.mark.parametrize("level", ["normal", "strong", "expert"])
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


def signature(level):
    digest = hashlib.sha256()
    for seed in range(30):
        rules = first_rules(random.Random(seed)) if seed % 2 else {}
        deal = Deal.shuffled(2 + seed % 3, seed=seed, rules=rules)
        *_, end = states(deal, [level] * 4)
        digest.update("\n".join(past.turn for past in end.history).encode())
    return digest.hexdigest()[:12]


@pytest.mark.parametrize(
    ("level", "expected"),
    [("easy", "52832d9d9ca7"), ("normal", "0ec0a56303ba"), ("expert", "422943e588dd")],
)
def test_the_signature_of_seeded_play(level, expected):
    """A change that means to keep the play keeps these. One that does not must win a match."""
    assert signature(level) == expected


def test_a_back_end_gets_and_gives_only_bytes():
    class Remote:
        """Like one in a browser: it shares no object with the players."""

        def __init__(self):
            self.native, self.calls = NativeBackend(), set()

        def load(self, part, weights):
            self.calls.add((part, type(weights), len(weights) > 0))
            self.native.load(part, weights)

        def ask(self, entry, question):
            self.calls.add((entry, type(question)))
            return self.native.ask(entry, question)

    def game():
        return list(states(Deal.shuffled(seed=1), ["normal", "expert"]))

    expected = game()
    use_backend(remote := Remote())
    try:
        assert game() == expected
    finally:
        use_backend(None)
    loads = {("solver", bytes, False), ("expert", bytes, True)}
    assert remote.calls == loads | {("eager_move", bytes), ("expert_moves", bytes)}


def test_threads_think_side_by_side():
    views = [d.view(d.to_move) for d in states(Deal.shuffled(3, seed=1)) if not d.result] * 4
    with ThreadPoolExecutor(4) as threads:
        moves = list(threads.map(partial(choose, level="expert"), views))
    assert moves == [choose(view, "expert") for view in views]


def test_one_compilation_readies_all_but_the_expert(monkeypatch, tmp_path):
    warm_up("expert")
    use_backend(None)
    compiled = {part: native.compile_part(part) for part in ("solver", "expert")}
    monkeypatch.setattr(cache, "cache_dir", lambda: tmp_path)
    monkeypatch.setattr(native, "compile_part", lambda p: cache.cached(p, "", lambda: compiled[p]))
    parts = ("solving", "easy", "normal", "strong", "expert")
    assert not any(map(is_compiled, parts))
    warm_up("normal")
    assert list(map(is_compiled, parts)) == [True, True, True, False, False]
    warm_up("expert")
    assert is_compiled("expert")
