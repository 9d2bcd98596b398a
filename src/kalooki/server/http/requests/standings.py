"""A club's boards: the table of the year, two members' record, who plays best, and today's deal."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypedDict

from kalooki.clubs import skill
from kalooki.clubs.club import Club
from kalooki.clubs.standings import Standing, head_to_head
from kalooki.log.spreadsheet import Cell, Separator, csv_of
from kalooki.server.http.context import RequestContext
from kalooki.server.http.requests.declaring import for_served_page
from kalooki.server.http.requests.me import open_clubs
from kalooki.service.requests.declaring import Short, Within
from kalooki.service.requests.pad_page import Spreadsheet
from kalooki.store.clubs import ratings, results
from kalooki.store.clubs.costs import latest_costs
from kalooki.store.listings import read_details
from kalooki.store.people.holdings import daily_details
from kalooki.words import Message

Year = Annotated[int, Within(results.ALL_TIME, 9000)]
# Where the matches were played. None stands for both.
Where = Literal["table", "pad"] | None


class PersonName(TypedDict):
    person: str
    name: str
    face: str


class StandingRow(PersonName):
    """`points` is the sum of penalties. Those who have left the club keep their rows."""

    matches: int
    wins: int
    deals: int
    points: int
    kalookis: int
    rating: int


class Meetings(TypedDict):
    """Each list has the first person's figure, and then the other's."""

    matches: int
    ahead: list[int]
    deals: list[int]
    points: list[int]


class SkillRow(PersonName):
    deals: int
    cost: float
    lead: skill.Lead | None


class Skills(TypedDict):
    rows: list[SkillRow]
    least_deals: int
    is_mine_hidden: bool


class DailyRow(PersonName):
    score: int


class DailyBoard(TypedDict):
    """Until the asker has played the deal, it says only how many have."""

    club: str
    name: str
    played: int
    rows: list[DailyRow]


def named(person: str, people: dict[str, Any]) -> PersonName:
    """`people` has the details of each one's listing."""
    return {"person": person, "name": people[person]["name"], "face": people[person]["face"]}


async def standing_rows(
    call: RequestContext, club: Club, year: int, people: dict[str, Any], where: Where = None
) -> list[StandingRow]:
    """The best rating first, and last those with no match. `people` has the members' details."""
    found = await (
        call.query(results.standings_by_kind, club.id, year, where)
        if where
        else call.query(results.read_standings, club.id, year)
    )
    if former := found.keys() - people.keys():
        people = people | await call.query(read_details, former)
    rows: list[StandingRow] = []
    for person in filter(people.__contains__, dict.fromkeys([*club.members, *found])):
        matches, wins, deals, points, kalookis, rating = found.get(person, Standing())
        rows.append(
            {
                **named(person, people),
                "matches": matches,
                "wins": wins,
                "deals": deals,
                "points": points,
                "kalookis": kalookis,
                "rating": ratings.shown(rating),
            }
        )
    return sorted(rows, key=lambda row: (not row["matches"], -row["rating"]))


@for_served_page
async def standings(
    call: RequestContext, club: str, year: Year, where: Where = None
) -> list[StandingRow]:
    found = (await call.service.callers.member(club))[1].latest
    people = await call.query(read_details, found.members)
    return await standing_rows(call, found, year, people, where)


@for_served_page
async def standings_as_csv(
    call: RequestContext,
    club: str,
    year: Year,
    language: Short,
    separator: Separator,
    where: Where = None,
) -> Spreadsheet:
    return {"file": csv_of(_cells(await standings(call, club, year, where), language), separator)}


def _cells(rows: list[StandingRow], language: str) -> Iterator[list[Cell]]:
    headings = ("player", "matches", "wins", "deals", "points", "a-deal", "kalookis", "rating")
    yield [Message(f"club.{name}").text(language) for name in headings]
    for row in rows:
        if row["matches"]:
            a_deal = round(row["points"] / row["deals"], 1)
            counts = row["matches"], row["wins"], row["deals"], row["points"]
            yield [row["name"], *counts, a_deal, row["kalookis"], row["rating"]]


@for_served_page
async def meetings(
    call: RequestContext, club: str, year: Year, one: Short, other: Short
) -> Meetings:
    await call.service.callers.member(club)
    played = await call.query(results.results_of, club, one, year) if one.isalnum() else []
    matches, ahead, deals, points = head_to_head(played, one, other)
    return {"matches": matches, "ahead": [*ahead], "deals": [*deals], "points": [*points]}


@for_served_page
async def skills(call: RequestContext, club: str, year: Year) -> Skills:
    caller, cached = await call.service.callers.member(club)
    people = await call.query(read_details, cached.latest.members)
    shown = [
        who for who, details in people.items() if who == caller.person.id or not details["hides"]
    ]
    ranked = skill.ranked(await call.query(latest_costs, club, shown, year, skill.MOST_DEALS))
    rows: list[SkillRow] = [
        {
            **named(person, people),
            "deals": deals,
            "cost": cost,
            "lead": lead,
        }
        for person, deals, cost, _, lead in ranked
    ]
    return {
        "rows": rows,
        "least_deals": skill.LEAST_DEALS,
        "is_mine_hidden": caller.person.hides_cost,
    }


@for_served_page
async def daily_boards(call: RequestContext, day: Short) -> list[DailyBoard]:
    """One for each of the person's clubs."""
    caller, boards = await call.service.callers.person(), list[DailyBoard]()
    for club, name in (await open_clubs(call, caller)).items():
        members = (await call.service.callers.admit(club, caller)).latest.members
        played = await call.query(daily_details, members, day) if day.isprintable() else {}
        people = await call.query(read_details, played) if caller.person.id in played else {}
        rows: list[DailyRow] = []
        for person in people:
            own, opponents = played[person]["totals"]
            rows.append({**named(person, people), "score": opponents - own})
        rows.sort(key=lambda row: (-row["score"], row["name"]))
        boards.append({"club": club, "name": name, "played": len(played), "rows": rows})
    return boards
