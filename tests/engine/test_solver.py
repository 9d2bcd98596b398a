import random

import pytest

from kalooki import Position, check, solve
from tests.support.games.brute_force import best_outcome, crowded_position


def solved(position, source):
    solution = solve(position, source)
    if solution is None:
        return None
    verdict = check(position, solution.turn)
    assert (position.rules.penalty(verdict.hand), verdict.ending) == (
        solution.penalty,
        solution.ending,
    )
    return solution.penalty, solution.ending is not None


@pytest.mark.parametrize("seed", range(10))
def test_agrees_with_brute_force(seed):
    rng = random.Random(seed)
    for _ in range(30):
        position = crowded_position(rng, 6)
        for source in ("draw", "take"):
            assert solved(position, source) == best_outcome(position, source), position


def test_full_hands_get_legal_turns():
    rng = random.Random(1)
    found = [solved(crowded_position(rng, 13), rng.choice(["draw", "take"])) for _ in range(3000)]
    assert sum(outcome == (0, True) for outcome in found) > 500


@pytest.mark.parametrize(
    ("hand", "table", "opened", "top", "rules"),
    [
        # The taken joker is lent to a run, swapped back, and bridges to the queen.
        ("2c 3c 4c Qh 9s", ["8h-9h-10h"], True, "Joker", {"take": "use-card"}),
        ("Qc Kc Ac Qh 9s", ["8h-9h-10h"], False, "Joker", {"take": "use-card", "opening": 31}),
        # Part of a run opens; the freed joker then joins it to the eight.
        ("10c Jc Qc Kc 8c 6h", ["5h-Joker=6h-7h"], False, "2d", {}),
        # Every joker goes into the opening, so none is left to lend.
        (
            "Joker Joker 3h 3h Ad As 2h 3c 3c Ah Ac 2s 3s",
            [],
            False,
            "Joker",
            {"take": "use-card", "opening": 30, "jokers": 4, "low_ace": True},
        ),
        # With free jokers, going out still beats a hand worth nothing.
        ("Joker Joker 8h", ["5h-6h-7h"], True, "2d", {"joker_penalty": 0, "take": "free"}),
    ],
)
def test_goes_out_by_a_rare_road(hand, table, opened, top, rules):
    fields = {"hand": hand.split(), "table": table, "opened": opened, "rules": rules}
    position = Position.from_json(fields | {"stock_top": "3d", "discard_top": top})
    assert solved(position, "take") == (0, True)


@pytest.mark.parametrize("source", ["draw", "take"])
@pytest.mark.parametrize(
    ("hand", "table", "top"),
    [
        (
            "Ah 2h 3h 4h 5h 6h 8h 9h 10h Jh Qh Kh Joker",
            "Joker=5h-6h-7h-Joker=8h-Joker=9h 3c-3h-3s 7h-8h-9h-10h Kh-Kd-Ks",
            "3d",
        ),
        (
            "3c 4c 5c 6c 8c Jc 4s 5s 7s 9s Qs 9h Joker",
            "5s-6s-Joker=7s-8s 7c-8c-9c-10c 6c-7c-Joker=8c Qh-Qd-Qc 5d-5c-5h 9s-9d-9c 3h-3d-3c"
            " 5h-6h-7h 8h-8s-8d Kc-Kd-Ks 4c-4d-4h Kh-Ks-Kd 10s-10c-10d Qc-Kc-Ac",
            "Joker",
        ),
    ],
)
def test_finds_a_kalooki_in_the_largest_searches(hand, table, top, source):
    rules = {"jokers": 4, "low_ace": True, "take": "use-card"}
    fields = {"hand": hand.split(), "table": table.split(), "opened": False, "rules": rules}
    position = Position.from_json(fields | {"stock_top": "2c", "discard_top": top})
    assert solved(position, source) == (0, True)
    assert solve(position, source).ending == "kalooki"
