"""The players in Pyodide, on the WebAssembly kernels, held to the same players here."""

import json
import random
from itertools import count, islice
from statistics import fmean, stdev

import pytest

from benchmarks.search_size import LARGEST
from benchmarks.solver import SLOWEST
from kalooki import Deal, Position, check, solve
from kalooki.engine.state.limits import MOST_MELDS
from tests.support.cases import DATA, cases
from tests.support.games.brute_force import view_of
from tests.support.games.deals import random_rules, states
from tests.support.wasm import in_pyodide as players
from tests.support.wasm.pyodide import running_pyodide

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("webassembly"), pytest.mark.timeout(900)]


@pytest.fixture(scope="module")
def pyodide():
    with running_pyodide() as call:
        yield call


def decisions():
    """Views with a choice to make: a turn to finish, or a discard that may be taken."""
    for seed in count():
        rng = random.Random(seed)
        deal = Deal.shuffled(2 + seed % 4, seed=seed, rules=random_rules(rng) if seed % 5 else {})
        for state in states(deal, rng.choices(["easy", "normal", "expert"], k=5)):
            view = state.view(state.to_move)
            if not state.result and rng.random() < 0.5 and solve(view):
                yield view.to_json()


@pytest.fixture(scope="module")
def views():
    return list(islice(decisions(), 2000))


def test_the_solver_gives_every_cases_answer(pyodide):
    shared = [*cases("solve.jsonl"), *cases("variants-solve.jsonl")]
    for case, found in zip(shared, pyodide(players.solution, shared), strict=True):
        position, expect = Position.from_json(case["position"]), case["expect"]
        if expect["penalty"] is None:
            assert found is None, case["name"]
            continue
        verdict = check(position, found["turn"])
        refereed = position.rules.penalty(verdict.hand), verdict.ending
        assert (found["penalty"], found["ending"]) == refereed, case["name"]
        assert refereed == (expect["penalty"], expect["ending"]), case["name"]
        assert found["turn"].startswith(case["source"]), case["name"]


def test_the_expert_chooses_as_the_native_one_does(pyodide, views):
    assert {len(view["hand_sizes"]) for view in views} == {2, 3, 4, 5}
    pairs = zip(pyodide(players.expert_move, views), map(players.expert_move, views), strict=True)
    same = sum(there == here for there, here in pairs)
    print(f"The same move in {same} of {len(views)} positions.")
    assert same >= 0.995 * 2000


def test_the_expert_gives_each_move_the_same_value(pyodide, views):
    for view, there in zip(views[::20], pyodide(players.values, views[::20]), strict=True):
        assert there == pytest.approx(players.values(view), abs=0.01)


def test_the_other_levels_and_the_legal_moves_are_the_same(pyodide, views):
    assert pyodide(players.simpler_moves, views[::10]) == [*map(players.simpler_moves, views[::10])]


def test_hints_are_the_same(pyodide, views):
    assert pyodide(players.hint, views[::40]) == [*map(players.hint, views[::40])]


def test_play_outs_give_the_same_values_within_their_noise(pyodide):
    """One sum that rounds differently changes every later card, so they are not the very same."""
    deal = list(states(Deal.shuffled(3, seed=4)))[15]
    view = deal.view(deal.to_move).to_json()
    [there] = pyodide(players.played_out, [view])
    for one, other in zip(there, players.played_out(view), strict=True):
        assert stdev(one) == pytest.approx(stdev(other), rel=0.5)
        assert fmean(one) == pytest.approx(fmean(other), abs=stdev(other) * 0.7)


def leaves(tree):
    if not isinstance(tree, dict | list):
        return [tree]
    branches = tree.values() if isinstance(tree, dict) else tree
    return [leaf for branch in branches for leaf in leaves(branch)]


def test_a_review_is_the_same_but_for_rounding(pyodide):
    record = (DATA / "format-1/record.txt").read_text("utf-8")
    [there] = pyodide(players.review, [record])
    assert there["turns"]
    assert leaves(there) == pytest.approx(leaves(players.review(record)), abs=0.11)


def test_the_worst_known_positions_need_little_memory(pyodide):
    worst = [*json.loads(LARGEST.read_text()).values(), *json.loads(SLOWEST.read_text())]
    questions = [{"position": fields, "source": "take"} for fields in worst]
    seen = [view_of(Position.from_json(fields), "draw").to_json() for fields in worst]
    assert pyodide(players.solution, questions) == [*map(players.solution, questions)]
    assert pyodide(players.hint, seen) == [*map(players.hint, seen)]
    python, kernels = pyodide(players.megabytes, ["python", "kernels"])
    print(f"Python has {python:.0f} MB, and the kernels {kernels:.0f} MB.")
    assert python + kernels < 160


@pytest.mark.parametrize(("part", "entry"), [("solver", "best_plan"), ("expert", "standing")])
@pytest.mark.parametrize(
    ("cards", "runs"), [(0xFFC_7FFC, 0), (0x7FFC, MOST_MELDS)], ids=["states", "plays"]
)
def test_a_search_that_does_not_fit_fails_and_harms_no_other(
    pyodide, views, part, entry, cards, runs
):
    before = pyodide(players.values, views[:20])
    asked = {"part": part, "entry": entry, "cards": cards, "runs": runs}
    [error] = pyodide(players.unchecked, [asked])
    assert error == "this position needs a larger search than the kernels have room for"
    assert pyodide(players.values, views[:20]) == before
