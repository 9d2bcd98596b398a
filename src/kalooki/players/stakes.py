"""What the outcomes of a deal are worth to a seat that plays for its place in a match.

The networks give a margin, a chance to win, and the chances that the seat or a rival pays more than
each of several thresholds. The *stakes* are the weights of those outputs in a move's score. They
are scaled so that a score is roughly in points.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import erf, sqrt
from statistics import fmean, linear_regression

from kalooki.engine.state.interface import PENALTY_THRESHOLDS, WIN_BONUS
from kalooki.rules import View
from kalooki.rules.match_score import MatchScore

# The stakes outside a match: the margin, and a bonus for winning.
FOR_POINTS = (1.0, WIN_BONUS, *[0.0] * 2 * len(PENALTY_THRESHOLDS))

# What a loser usually pays, and the spread of one deal's margin, under the standard scoring.
_USUAL_LOSS, _SPREAD = 50, 65
# Four sample penalties from each of the ranges between the thresholds.
_RANGES = [
    [low + (high - low) * share / 8 for share in (1, 3, 5, 7)]
    for low, high in zip(
        (0, *PENALTY_THRESHOLDS), (*PENALTY_THRESHOLDS, PENALTY_THRESHOLDS[-1] + 80), strict=True
    )
]
_MIDDLES = list(map(fmean, _RANGES))
# This keeps points counting a little when the seat's place is as good as settled.
_LEAST_SLOPE = 1e-4


def stakes(view: View) -> tuple[float, ...]:
    """The stakes of the seat to move."""
    seat, sizes = view.to_move, view.hand_sizes
    if view.match is None:
        return FOR_POINTS
    rivals = tuple(other for other, size in enumerate(sizes) if size and other != seat)
    return stakes_in(view.match, seat, rivals, view.rules.kalooki_doubles)


@lru_cache(maxsize=256)
def stakes_in(
    match: MatchScore, seat: int, rivals: tuple[int, ...], doubles: bool
) -> tuple[float, ...]:
    scale = 1.5 if doubles else 1
    # What a rival pays on average. The more rivals there are, the likelier each is to lose.
    usual = _USUAL_LOSS * scale * (len(rivals) - 1) / len(rivals)

    def place(own: float, theirs: float) -> float:
        paid = (seat, own), *((rival, theirs) for rival in rivals)
        own_position, *positions = (
            _match_position(match, *each, len(rivals), scale) for each in paid
        )
        return fmean(_ahead(match, own_position, other, scale) for other in positions)

    baseline = place(usual, usual)
    own = [fmean(place(paid, usual) for paid in some) - baseline for some in _RANGES]
    theirs = [fmean(place(usual, paid) for paid in some) - baseline for some in _RANGES]
    won, lost = place(0, usual) - baseline, place(usual, 0) - baseline
    # The networks predict the margin best, so it gets the part of the worth that is linear in the
    # points. The other outputs get only what is left over.
    margins = [*(-middle for middle in _MIDDLES), *_MIDDLES]
    slope = linear_regression(margins, [*own, *theirs]).slope
    own = [worth + slope * middle for worth, middle in zip(own, _MIDDLES, strict=True)]
    theirs = [worth - slope * middle for worth, middle in zip(theirs, _MIDDLES, strict=True)]
    chance = won - own[0] + (theirs[0] - lost) / len(rivals)
    found = (slope, chance, *_differences(own), *_differences(theirs))
    unit = slope + _LEAST_SLOPE
    return tuple((a + _LEAST_SLOPE * b) / unit for a, b in zip(found, FOR_POINTS, strict=True))


def _differences(worths: Sequence[float]) -> list[float]:
    return [worths[place + 1] - worths[place] for place in range(len(PENALTY_THRESHOLDS))]


def _match_position(match: MatchScore, seat: int, paid: float, rivals: int, scale: float) -> float:
    """How well a seat stands after paying this much. More is better.

    In a knock-out it is about how many more losses would put the seat out. Otherwise it is minus
    the seat's total.
    """
    total = match.totals[seat] + paid
    if match.limit is None:
        return -total
    rebuys = match.rebuys - match.rebuys_used[seat] if rivals > 1 else 0
    return rebuys + (
        1 + (match.limit - total) / (_USUAL_LOSS * scale) if total <= match.limit else 0
    )


def _ahead(match: MatchScore, own: float, other: float, scale: float) -> float:
    """The chance to finish ahead of one rival."""
    if match.limit is None:
        spread = _SPREAD * scale * sqrt((match.deals or 1) - match.played - 1)
    else:
        spread = sqrt(own + other) if own and other else 0
    return (1 + erf((own - other) / max(spread, 1e-9) / sqrt(2))) / 2
