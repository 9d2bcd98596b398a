from collections import Counter
from random import Random
from statistics import fmean

import pytest

from kalooki import View, legal_moves
from kalooki.cards import full_pack
from kalooki.coach.puzzles import RECIPES, make_puzzle
from tests.support.games.blind_play import goes_out_blindly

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
