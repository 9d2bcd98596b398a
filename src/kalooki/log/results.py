"""A finished match, as its club's standings need it."""

from collections.abc import Sequence
from typing import TypedDict

from kalooki.rules import Result


class PlayerResult(TypedDict):
    """`deals` leaves out void ones. `points` is the sum of penalties, whatever was bought back."""

    person: str
    place: int
    deals: int
    points: int
    kalookis: int


class MatchResult(TypedDict):
    table: str
    at: int  # when a table's last deal ended, or a pad was begun
    players: list[PlayerResult]


def match_result(
    table: str,
    at: int,
    people: Sequence[str | None],
    results: Sequence[Result],
    places: Sequence[int],
) -> MatchResult | None:
    """None unless two members played. Whoever left a table has what their stand-in got."""
    scored = [result for result in results if result.ending != "void"]
    players: list[PlayerResult] = [
        {
            "person": person,
            "place": places[seat],
            "deals": sum(result.penalties[seat] is not None for result in scored),
            "points": sum(result.penalties[seat] or 0 for result in scored),
            "kalookis": sum((each.winner, each.ending) == (seat, "kalooki") for each in scored),
        }
        for seat, person in enumerate(people)
        if person and any(result.penalties[seat] is not None for result in scored)
    ]
    return {"table": table, "at": at, "players": players} if len(players) > 1 else None
