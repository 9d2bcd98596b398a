"""A match as it stood before a deal: what a view shows of it."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, TypedDict

from kalooki.rules.checking import check_number, listed, wrong_kind

MOST_DEALS, MOST_REBUYS = 100, 2
_FAR = 10**9


class MatchScoreJson(TypedDict):
    """The match's terms, the deals played, and each seat's total and re-buys used."""

    deals: int | None
    limit: int | None
    rebuys: int
    played: int
    totals: list[int]
    rebuys_used: list[int]


@dataclass(frozen=True, slots=True)
class MatchScore:
    deals: int | None
    limit: int | None
    rebuys: int
    played: int
    totals: tuple[int, ...]
    rebuys_used: tuple[int, ...]

    def to_json(self) -> MatchScoreJson:
        return {
            "deals": self.deals,
            "limit": self.limit,
            "rebuys": self.rebuys,
            "played": self.played,
            "totals": list(self.totals),
            "rebuys_used": list(self.rebuys_used),
        }


def checked_match_score(match: Any, seats: int) -> MatchScore | None:
    """From outside, it may also come as its JSON."""
    if match is None:
        return None
    given: Any = match.to_json() if isinstance(match, MatchScore) else match
    if not isinstance(given, Mapping) or not {field.name for field in fields(MatchScore)} <= {
        *given
    }:
        raise wrong_kind("match")
    deals, limit, rebuys, played = map(given.__getitem__, ("deals", "limit", "rebuys", "played"))
    totals, used = (listed("match", given[key], int) for key in ("totals", "rebuys_used"))
    if (deals is None) == (limit is None) or len(totals) != seats or len(used) != seats:
        raise wrong_kind("match")
    check_number("match", limit if deals is None else deals, 0, _FAR)
    check_number("match", played, 0, _FAR if deals is None else deals - 1)
    check_number("match", rebuys, 0, MOST_REBUYS)
    for total, times in zip(totals, used, strict=True):
        check_number("match", total, -_FAR, _FAR)
        check_number("match", times, 0, rebuys)
    return MatchScore(deals, limit, rebuys, played, totals, used)
