import pytest

from kalooki.cards import Refusal
from kalooki.rules import Position, check
from tests.support.cases import cases

CASES = [*cases("check.jsonl"), *cases("variants-check.jsonl")]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    expect = case["expect"]
    if "error" in expect:
        with pytest.raises(Refusal) as refused:
            check(Position.from_json(case["position"]), case["turn"])
        assert refused.value.code == expect["error"]
        assert refused.value.message("en") != refused.value.message("pl")
        return
    position = Position.from_json(case["position"])
    verdict = check(position, case["turn"])
    assert sorted(map(str, verdict.hand)) == sorted(expect["hand"])
    assert list(map(str, verdict.table)) == expect["table"]
    assert (verdict.opened, verdict.ending) == (expect["opened"], expect["ending"])
    assert (verdict.penalties and list(verdict.penalties)) == expect.get("penalties")
    assert check(position, verdict.turn) == verdict
