"""The solver's shortcuts for large searches, held to a search without them."""

import json
import random

import pytest

from benchmarks.solver import SLOWEST
from kalooki import Position
from kalooki.engine.runtime.structs import new
from kalooki.engine.solver.entry_points import Workspace, best_turn, every_turn
from kalooki.engine.solver.search import ALWAYS, MOST_PLAYS, MOST_STATES, NEVER, WHEN_LARGE
from kalooki.engine.state.limits import MOST_HANDS
from kalooki.players.packing import pack_cards
from kalooki.players.unpacking import move_of
from kalooki.rules import start_draft
from tests.support.games.brute_force import crowded_position, view_of

WORK = new(Workspace)


def searched(entry, view, shortcuts):
    WORK.question, WORK.search.shortcuts = pack_cards(view), shortcuts
    return WORK.answers[: entry(WORK)]


def best(view, shortcuts):
    """The best turn's penalty and whether it goes out, as the referee counts them."""
    for answer in searched(best_turn, view, shortcuts):
        draft = start_draft(view).play(move_of(answer, WORK.question))
        assert view.rules.penalty(draft.hand) == answer.penalty
        return answer.penalty, bool(draft.ending)
    return None


def hands(view, shortcuts):
    return sorted(
        (way.once, way.twice, way.jokers) for way in searched(every_turn, view, shortcuts)
    )


@pytest.mark.parametrize("phase", ["draw", "play"])
def test_shortcuts_change_no_answer(phase):
    rng, shortened = random.Random(phase), 0
    for number in range(600):
        view = view_of(crowded_position(rng, 13), phase)
        expected = best(view, NEVER)
        states = WORK.search.states
        assert best(view, ALWAYS) == best(view, WHEN_LARGE) == expected, view
        shortened += WORK.search.states < states
        if number % 4 == 0:
            assert hands(view, ALWAYS) == hands(view, WHEN_LARGE) == hands(view, NEVER), view
    assert shortened > 20


@pytest.mark.parametrize("fields", json.loads(SLOWEST.read_text()))
def test_the_slowest_known_positions_agree_and_fit_their_arrays(fields):
    view = view_of(Position.from_json(fields), "draw")
    assert best(view, WHEN_LARGE) == best(view, NEVER)
    assert len(hands(view, WHEN_LARGE)) <= MOST_HANDS
    assert 200 < WORK.search.plays < MOST_PLAYS
    assert 2000 < WORK.search.states < MOST_STATES
