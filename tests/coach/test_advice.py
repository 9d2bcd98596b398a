import re
import statistics
from pathlib import Path

import pytest

from benchmarks.advice import ADVICE, gains

DOCS = Path(__file__).parents[2] / "docs"


def test_both_languages_give_the_same_figures_and_each_is_clear_of_zero():
    english, polish = (
        re.findall(
            r"\*\*\+(\d+\.\d) ± (\d\.\d) ", (DOCS / name).read_text("utf-8").replace(",", ".")
        )
        for name in ("advice.md", "advice.pl.md")
    )
    assert english == polish
    assert len(english) == len(DEALS)
    assert all(float(gain) > float(interval) for gain, interval in english)


# For each point of the page, enough deals for its gain to be about three standard errors.
DEALS = {
    "open when a rival is short": 200,
    "do not hurry to open": 240,
    "take a discard that you can lay": 100,
    "keep pairs": 600,
    "throw a second copy": 300,
    "add what fits": 400,
    "reclaim jokers": 300,
    "throw high cards at the end": 2800,
}


@pytest.mark.parametrize("point", DEALS)
def test_each_piece_of_advice_gains_points(point):
    gained = gains(point, DEALS[point])
    assert statistics.fmean(gained) > statistics.stdev(gained) / len(gained) ** 0.5


@pytest.mark.parametrize("point", sorted(ADVICE.keys() - DEALS.keys()))
def test_each_other_habit_is_legal_and_changes_some_deal(point):
    assert any(gains(point, deals=80))
