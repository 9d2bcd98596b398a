"""Whether the puzzles' answers and grades hold, and how long one takes to make in each home."""

import statistics
from random import Random
from typing import get_args

from benchmarks.support.figures import spread_ms, with_interval
from kalooki.cards import STANDARD
from kalooki.coach.choice_puzzles import Question, make_choice_puzzle
from kalooki.coach.puzzles import RECIPES, make_puzzle
from kalooki.players import warm_up
from kalooki.players.play_outs import play_outs
from tests.support.games.blind_play import goes_out_blindly
from tests.support.wasm.in_pyodide import timed_puzzle
from tests.support.wasm.pyodide import running_pyodide

SEEDS, QUESTION_SEEDS, TRIES = range(60), range(20), 10


def questions() -> None:
    """Each answer is played out again, on many more guesses, against its best rival."""
    for question in get_args(Question):
        seconds = [timed_puzzle([question, seed])["seconds"] for seed in QUESTION_SEEDS]
        leads = []
        for seed in QUESTION_SEEDS:
            puzzle = make_choice_puzzle(question, seed, STANDARD)
            moves = [puzzle.solution, puzzle.rivals[0]]
            best, rival = play_outs(puzzle.deal.view(0), moves, 512, seed=1000)
            leads.append(statistics.fmean(best) - statistics.fmean(rival))
        print(
            f"{question}: the answer leads in {sum(lead > 0 for lead in leads)} of {len(leads)},"
            f" by {with_interval(leads)} points; on a server {spread_ms(seconds)}"
        )


def main() -> None:
    warm_up("review")
    questions()
    timed_puzzle(["easy", -1])
    chance, native = Random(0), {}
    for grade in RECIPES:
        native[grade] = [timed_puzzle([grade, seed]) for seed in SEEDS]
        puzzles = [make_puzzle(grade, seed) for seed in SEEDS]
        blind = [
            100
            * statistics.fmean(goes_out_blindly(each.deal.view(0), chance) for _ in range(TRIES))
            for each in puzzles
        ]
        print(
            f"{grade}: traps {statistics.fmean(each.traps for each in puzzles):.0%},"
            f" cards {statistics.fmean(len(each.deal.hands[0]) for each in puzzles):.1f},"
            f" with a swap {statistics.fmean('swap' in each.solution for each in puzzles):.0%},"
            f" blind play goes out {with_interval(blind)}%;"
            f" on a server {spread_ms([made['seconds'] for made in native[grade]])}"
        )
    with running_pyodide() as call:
        call(timed_puzzle, [["easy", -1]])
        for grade in RECIPES:
            made = call(timed_puzzle, [[grade, seed] for seed in SEEDS])
            assert [each["view"] for each in made] == [each["view"] for each in native[grade]]
            print(f"{grade} in the pocket app: {spread_ms([each['seconds'] for each in made])}")
        for question in get_args(Question):
            made = call(timed_puzzle, [[question, seed] for seed in QUESTION_SEEDS[:7]])
            print(f"{question} in the pocket app: {spread_ms([each['seconds'] for each in made])}")


if __name__ == "__main__":
    main()
