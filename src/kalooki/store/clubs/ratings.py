"""Ratings for games of two to five: openskill's Bradley-Terry model, with its defaults.

Its usual model, Plackett-Luce, learns least about a match's winner. The low end of the estimate
then puts someone with two wins and a second place below someone with one win and two second
places.
"""

from collections.abc import Sequence

from openskill.models import BradleyTerryFull

from kalooki.clubs.standings import Rating

_MODEL = BradleyTerryFull()


def rate(before: Sequence[Rating | None], places: Sequence[int]) -> list[Rating]:
    teams = [[_MODEL.rating(*rating or ())] for rating in before]
    after = _MODEL.rate(teams, ranks=list(map(float, places)))
    return [(player.mu, player.sigma) for (player,) in after]


def shown(rating: Rating | None) -> int:
    """Everyone starts at 1000. It is the low end of the estimate, so one lucky win cannot lead."""
    return round(_MODEL.rating(*rating or ()).ordinal(alpha=20, target=1000))
