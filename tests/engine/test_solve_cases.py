import pytest

from kalooki.players import solve
from kalooki.rules import Position, check
from tests.support.cases import cases

CASES = [*cases("solve.jsonl"), *cases("variants-solve.jsonl")]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    position, expect = Position.from_json(case["position"]), case["expect"]
    solution = solve(position, case["source"])
    if expect["penalty"] is None:
        assert solution is None
        return
    assert (solution.penalty, solution.ending) == (expect["penalty"], expect["ending"])
    verdict = check(position, solution.turn)
    assert verdict.turn == solution.turn
    assert verdict.turn.startswith(case["source"])
    assert position.rules.penalty(verdict.hand) == expect["penalty"]
    assert verdict.ending == expect["ending"]
