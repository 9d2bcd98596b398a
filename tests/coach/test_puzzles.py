from collections import Counter
from random import Random
from statistics import fmean
from typing import get_args

import pytest

from kalooki import Deal, HouseRules, View, evaluate, legal_moves
from kalooki.cards import full_pack
from kalooki.coach import choice_puzzles
from kalooki.coach.choice_puzzles import Question, make_choice_puzzle
from kalooki.coach.puzzles import RECIPES, make_puzzle
from kalooki.players.play_outs import play_outs
from tests.support.games.blind_play import goes_out_blindly
from tests.support.games.deals import redealt, states

SEEDS = range(15)


@pytest.mark.parametrize("grade", RECIPES)
def test_a_puzzle_is_a_sound_position_whose_solution_goes_out(grade):
    puzzles = [make_puzzle(grade, seed) for seed in SEEDS]
    assert len({puzzle.deal.hands[0] for puzzle in puzzles}) == len(SEEDS)
    for puzzle in puzzles:
        deal, view = puzzle.deal, puzzle.deal.view(0)
        laid = [card for meld in deal.table for card in meld.cards]
        cards = Counter([*deal.hands[0], *deal.hands[1], *laid, *deal.discards, *deal.stock])
        assert cards == Counter(full_pack(2))
        assert View.from_json(view.to_json()) == view
        assert deal.play(puzzle.solution).result.winner == 0
        assert not all(deal.play(move).result for move in legal_moves(view))


def test_a_seed_names_one_puzzle():
    assert make_puzzle.__wrapped__("medium", 7) == make_puzzle("medium", 7)


def test_blind_play_solves_fewer_of_each_harder_grade():
    rng = Random(0)
    easy, medium, hard = (
        fmean(goes_out_blindly(make_puzzle(grade, seed).deal.view(0), rng) for seed in [*SEEDS] * 6)
        for grade in RECIPES
    )
    assert easy > 0.85
    assert easy - 0.2 > medium > hard + 0.2


@pytest.mark.parametrize("rules", [HouseRules.preset("remik-51"), HouseRules(jokers=0)])
def test_going_out_follows_the_rules_chosen(rules):
    for grade in RECIPES:
        puzzle = make_puzzle(grade, 1, rules)
        assert (puzzle.deal.rules, puzzle.deal.play(puzzle.solution).result.winner) == (rules, 0)


@pytest.mark.slow
@pytest.mark.parametrize("question", get_args(Question))
def test_a_question_has_one_answer_that_fresh_play_outs_bear_out(question):
    leads, solutions = [], set()
    for seed, preset in enumerate(["kalooki-40"] * 3 + ["british"]):
        puzzle = make_choice_puzzle(question, seed, rules := HouseRules.preset(preset))
        view, solution = puzzle.deal.view(0), puzzle.solution
        assert (view.rules, view.to_move, puzzle.judge(solution).mistake) == (rules, 0, False)
        for move in Random(seed).choices(legal_moves(view), k=6):
            wrong = {
                "discard": move != solution,
                "take": (move == "draw") != (solution == "draw"),
                "open": ("meld" in move) != ("meld" in solution),
            }
            assert puzzle.judge(move).mistake == wrong[question]
        best, rival = play_outs(view, [solution, puzzle.rivals[0]], 200, seed=99)
        leads.append(fmean(best) - fmean(rival))
        solutions.add(solution.split()[0])
    assert fmean(leads) > 2
    assert question == "discard" or len(solutions) == 2


def test_a_question_that_never_arises_is_given_up(monkeypatch):
    monkeypatch.setattr(choice_puzzles, "_MOST_POSITIONS", 4)
    assert make_choice_puzzle.__wrapped__("open", 0, HouseRules(opening=100, jokers=0)) is None


def test_play_outs_are_paired_and_see_only_the_view():
    deal = list(states(Deal.shuffled(3, seed=4)))[15]
    view = deal.view(deal.to_move)
    moves = [evaluate(view)[0].move] * 2
    first, second = play_outs(view, moves, 20, seed=1)
    assert (first == second, len(set(first)) > 10) == (True, True)
    other = redealt(deal, deal.to_move, Random(1)).view(deal.to_move)
    assert play_outs(other, moves, 20, seed=1)[0] == first != play_outs(view, moves, 20, seed=2)[0]
