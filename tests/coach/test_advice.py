import re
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
    assert len(english) == 8
    assert all(float(gain) > float(interval) for gain, interval in english)


@pytest.mark.parametrize("point", ADVICE)
def test_each_habit_is_legal_and_changes_some_deal(point):
    assert any(gains(point, deals=80))
