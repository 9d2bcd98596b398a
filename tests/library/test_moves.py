"""What the library offers a bot: legal moves, the solver on a view, and the expert's values."""

import random

import pytest

from kalooki import Deal, Refusal, choose_move, evaluate, legal_moves, solve
from kalooki.cards import Take
from kalooki.rules import start_draft
from tests.support.games.brute_force import crowded_position, finished_drafts, view_of
from tests.support.games.deals import random_rules, states


def outcome(view, move):
    draft = start_draft(view).play(move).finish()
    return tuple(sorted(draft.hand)), draft.discarded


def outcomes_by_brute_force(view):
    start = start_draft(view)
    if view.phase == "draw":
        start.apply(Take())
    hands = {tuple(sorted(draft.hand)) for draft in finished_drafts(start)}
    return {(hand[:n] + hand[n + 1 :], card) for hand in hands for n, card in enumerate(hand)}


def listed_outcomes(view):
    moves = legal_moves(view)
    assert ("draw" in moves) == (view.phase == "draw")
    return sorted(outcome(view, move) for move in moves if move != "draw")


@pytest.mark.parametrize("phase", ["draw", "play"])
@pytest.mark.parametrize("seed", range(5))
def test_legal_moves_agree_with_brute_force(seed, phase):
    rng = random.Random(seed)
    for _ in range(40):
        view = view_of(crowded_position(rng, 6), phase)
        assert listed_outcomes(view) == sorted(outcomes_by_brute_force(view)), view


def test_legal_moves_agree_with_brute_force_in_a_real_deal():
    deals = list(states(Deal.shuffled(2, seed=3)))[-13:-1]
    for view in (deal.view(deal.to_move) for deal in deals):
        assert listed_outcomes(view) == sorted(outcomes_by_brute_force(view))


def test_the_referee_accepts_every_move_of_a_full_hand_as_it_is_written():
    rng, most = random.Random(0), 0
    for _ in range(12):
        view = view_of(crowded_position(rng, 13), "play")
        moves = legal_moves(view)
        for move in rng.sample(moves, min(len(moves), 300)):
            assert "; ".join(map(str, start_draft(view).play(move).finish().steps)) == move
        most = max(most, len(moves))
    assert most > 1000


def test_a_seat_that_is_not_to_move_has_no_moves_and_nothing_to_solve():
    first, *_, last = states(Deal.shuffled(seed=1, first=0))
    for view in (first.view(1), first.view(None), last.view(last.to_move)):
        assert legal_moves(view) == []
        for ask in (solve, evaluate):
            with pytest.raises(Refusal) as refusal:
                ask(view)
            assert refusal.value.code == "not-your-turn"


def test_a_view_is_solved_as_its_position_is():
    rng = random.Random(2)
    for _ in range(200):
        position = crowded_position(rng, 9)
        assert solve(view_of(position, "draw")) == solve(position, "take")
        rest, whole = solve(view_of(position, "play")), solve(position, "draw")
        assert (rest.penalty, f"draw; {rest.turn}") == (whole.penalty, whole.turn)


@pytest.mark.parametrize("seed", range(6))
def test_the_experts_candidates_are_legal_and_begin_with_its_move(seed):
    start = Deal.shuffled(2 + seed % 3, seed=seed, rules=random_rules(random.Random(seed)))
    for deal in list(states(start, ["expert"] * 4))[:-1]:
        view = deal.view(deal.to_move)
        candidates = evaluate(view)
        moves, values = [c.move for c in candidates], [c.value for c in candidates]
        assert moves[0] == choose_move(view, "expert")
        assert values == sorted(values, reverse=True)
        assert len(set(moves)) == len(moves)
        afterwards = [deal.play(move) for move in moves]
        if not afterwards[0].result:
            assert "draw" in moves if view.phase == "draw" else len(moves) > 1 or len(view.hand) < 3
