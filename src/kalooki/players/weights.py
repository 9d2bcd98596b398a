"""The expert's learnt weights."""

from pathlib import Path

WEIGHTS = Path(__file__).with_name("expert.npz")
LAYERS = ("first", "first_bias", "second", "second_bias", "last", "last_bias")

# Points that the expert would give up for a sure win in place of a sure loss of equal margin.
WIN_BONUS = 10.0
