"""The table of the year: what a club's results add up to."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from kalooki.log.results import MatchResult

# A rating's mean and its uncertainty. None before someone's first match.
Rating = tuple[float, float]
# From the players' ratings before a match, and their places in it, to their ratings after it.
Rate = Callable[[Sequence[Rating | None], Sequence[int]], Sequence[Rating]]


class Standing(NamedTuple):
    matches: int = 0
    wins: int = 0
    deals: int = 0
    points: int = 0
    kalookis: int = 0
    rating: Rating | None = None


class HeadToHead(NamedTuple):
    """Each pair has the first person's figure first."""

    matches: int
    ahead: tuple[int, int]
    deals: tuple[int, int]
    points: tuple[int, int]


def order_of(result: MatchResult) -> tuple[int, str]:
    """Ratings depend on the order of the matches, so a recount must find the same order."""
    return result["at"], result["table"]


def add_results(standings: dict[str, Standing], results: Iterable[MatchResult], rate: Rate) -> None:
    """The results must all be later than those that `standings` already has."""
    for result in sorted(results, key=order_of):
        if not (players := result["players"]):
            continue
        before = [standings.get(player["person"], Standing()) for player in players]
        ratings = rate([each.rating for each in before], [player["place"] for player in players])
        for player, so_far, rating in zip(players, before, ratings, strict=True):
            standings[player["person"]] = Standing(
                so_far.matches + 1,
                so_far.wins + (player["place"] == 1),
                so_far.deals + player["deals"],
                so_far.points + player["points"],
                so_far.kalookis + player["kalookis"],
                rating,
            )


def head_to_head(results: Iterable[MatchResult], one: str, other: str) -> HeadToHead:
    by_person = ({player["person"]: player for player in each["players"]} for each in results)
    met = [(each[one], each[other]) for each in by_person if one in each and other in each]
    return HeadToHead(
        len(met),
        (
            sum(a["place"] < b["place"] for a, b in met),
            sum(b["place"] < a["place"] for a, b in met),
        ),
        (sum(a["deals"] for a, _ in met), sum(b["deals"] for _, b in met)),
        (sum(a["points"] for a, _ in met), sum(b["points"] for _, b in met)),
    )
