"""What the outcomes of a deal are worth to a seat that plays for its place in a match.

The network gives a margin, a chance to win, and the chances that the seat or a rival pays more than
each of some sums. A move's score is those times the stakes, which are scaled to be about points.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import erf, sqrt
from statistics import fmean, linear_regression

from kalooki.engine.interface import SUMS, WIN_BONUS
from kalooki.rules import View
from kalooki.rules.so_far import SoFar

FOR_POINTS = (1.0, WIN_BONUS, *[0.0] * 2 * len(SUMS))

# What a loser usually pays, and the spread of one deal's margin, under the standard scoring.
_A_LOSS, _SPREAD = 50, 65
# Some penalties from each range that `SUMS` mark off.
_RANGES = [
    [low + (high - low) * share / 8 for share in (1, 3, 5, 7)]
    for low, high in zip((0, *SUMS), (*SUMS, SUMS[-1] + 80), strict=True)
]
_MIDDLES = list(map(fmean, _RANGES))
# Points still count a little where the place is as good as settled.
_LEAST_SLOPE = 1e-4


def stakes(view: View) -> tuple[float, ...]:
    """For the seat to move."""
    seat, sizes = view.to_move, view.hand_sizes
    if view.match is None:
        return FOR_POINTS
    rivals = tuple(other for other, size in enumerate(sizes) if size and other != seat)
    return stakes_in(view.match, seat, rivals, view.rules.kalooki_doubles)


@lru_cache(maxsize=256)
def stakes_in(match: SoFar, seat: int, rivals: tuple[int, ...], doubles: bool) -> tuple[float, ...]:
    scale = 1.5 if doubles else 1
    # With several rivals, most of them lose too.
    usual = _A_LOSS * scale * (len(rivals) - 1) / len(rivals)

    def place(own: float, theirs: float) -> float:
        paid = (seat, own), *((rival, theirs) for rival in rivals)
        own_standing, *standings = (_standing(match, *each, len(rivals), scale) for each in paid)
        return fmean(_ahead(match, own_standing, other, scale) for other in standings)

    level = place(usual, usual)
    own = [fmean(place(paid, usual) for paid in some) - level for some in _RANGES]
    theirs = [fmean(place(usual, paid) for paid in some) - level for some in _RANGES]
    won, lost = place(0, usual) - level, place(usual, 0) - level
    # The margin is known best, so it carries all that is in proportion to the points.
    margins = [*(-middle for middle in _MIDDLES), *_MIDDLES]
    slope = linear_regression(margins, [*own, *theirs]).slope
    own = [worth + slope * middle for worth, middle in zip(own, _MIDDLES, strict=True)]
    theirs = [worth - slope * middle for worth, middle in zip(theirs, _MIDDLES, strict=True)]
    chance = won - own[0] + (theirs[0] - lost) / len(rivals)
    found = (slope, chance, *_steps(own), *_steps(theirs))
    unit = slope + _LEAST_SLOPE
    return tuple((a + _LEAST_SLOPE * b) / unit for a, b in zip(found, FOR_POINTS, strict=True))


def _steps(worths: Sequence[float]) -> list[float]:
    return [worths[place + 1] - worths[place] for place in range(len(SUMS))]


def _standing(match: SoFar, seat: int, paid: float, rivals: int, scale: float) -> float:
    """After this deal: the losses that would knock the seat out; or else, minus its total."""
    total = match.totals[seat] + paid
    if match.limit is None:
        return -total
    rebuys = match.rebuys - match.rebuys_used[seat] if rivals > 1 else 0
    return rebuys + (1 + (match.limit - total) / (_A_LOSS * scale) if total <= match.limit else 0)


def _ahead(match: SoFar, own: float, other: float, scale: float) -> float:
    """The chance to finish ahead of one rival."""
    if match.limit is None:
        spread = _SPREAD * scale * sqrt((match.deals or 1) - match.played - 1)
    else:
        spread = sqrt(own + other) if own and other else 0
    return (1 + erf((own - other) / max(spread, 1e-9) / sqrt(2))) / 2
