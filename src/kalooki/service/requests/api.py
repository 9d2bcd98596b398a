"""The public requests. Their docstrings describe the HTTP API."""

from typing import Annotated, Any, TypedDict

from kalooki.cards import MOST_PLAYERS, HouseRules
from kalooki.log.errors import RequestError
from kalooki.records import MatchTerms, write_record
from kalooki.rules.match_score import MOST_DEALS, MOST_REBUYS
from kalooki.service.answers import State
from kalooki.service.requests.declaring import NEW_TABLES, Short, Within, for_page
from kalooki.service.requests.newcomers import applicant
from kalooki.service.service import Service
from kalooki.tables import creating, playing, seating
from kalooki.tables.events import TableChange
from kalooki.tables.pace import MOST_DAYS
from kalooki.tables.seat import Player

DEALS, LIMITS, CLOCKS = Within(1, MOST_DEALS), Within(1, 10_000), Within(1, 3600)
REBUYS, DAYS = Within(0, MOST_REBUYS), Within(1, MOST_DAYS)

Cut = Annotated[str, Within(0, playing.LONGEST_CUT)]


class Seating(TypedDict):
    seat: int
    token: str


class NewSeating(Seating):
    table: str


@for_page
@NEW_TABLES
async def create_table(
    service: Service,
    seats: Annotated[list[Player], Within(2, MOST_PLAYERS)],
    name: str | None = None,
    rules: Any = None,
    deals: Annotated[int, DEALS] | None = None,
    limit: Annotated[int, LIMITS] | None = None,
    clock: Annotated[int, CLOCKS] | None = None,
    rebuys: Annotated[int, REBUYS] | None = None,
    club: Short | None = None,
    days: Annotated[int, DAYS] | None = None,
) -> NewSeating:
    """A new table, whose first seat is the creator's, and human.

    `rules` is an object of house rules, which may name a `preset`. A match has so many `deals`, or
    is a knock-out past a `limit`, with `rebuys` for each player. `clock` is the seconds for a turn,
    and `days` the days for one at a slow table, whose later deals start by themselves.
    With a person's token the seat is theirs, needs no `name`, and may be at a `club` of theirs.
    """
    host, chosen = await applicant(service, club), HouseRules.from_json(rules)
    terms = MatchTerms(deals, limit, rebuys or 0)
    cached = await service.tables.create(
        lambda: creating.new_match(host.named(name), seats, chosen, terms, clock, club, days=days)
    )
    return {"table": cached.table.id, "seat": 0, "token": host.token_for(cached.table.id)}


async def take_seat(service: Service, table: str, name: str | None = None) -> Seating:
    """Sit down in the first free seat. With a person's token it is theirs, and needs no `name`."""
    cached = await service.tables.get(table)
    guest = await applicant(service, cached.table.club)
    await service.tables.change(cached, lambda change: seating.sit_down(change, guest.named(name)))
    if (seat := cached.table.seat_held_by(guest.holder)) is None:
        raise RequestError("stale")
    return {"seat": seat, "token": guest.token_for(cached.table.first_table)}


async def start_table(service: Service, table: str, token: str) -> State:
    """The host closes the empty seats, and the rest are numbered afresh."""
    visit = await service.visit(table, token)

    def start(change: TableChange, by: int) -> None:
        seating.close_empty_seats(change, by)
        if not change.state.shuffled:
            playing.deal_if_ready(change, service.config.dealer)

    await visit.change(start)
    return visit.cached.state(visit.seat)


async def be_ready(
    service: Service, table: str, token: str, cut: Cut, commitment: str | None = None
) -> State:
    """Send printable text to be mixed into the shuffle, and the `commitment` that it answers."""
    visit = await service.visit(table, token)
    await visit.change(playing.ready, cut, commitment, service.config.dealer)
    return visit.cached.state(visit.seat)


async def make_move(service: Service, table: str, token: str, number: int, move: str) -> State:
    """`number` is the state's `next_move`. A move that is sent again is applied once."""
    visit = await service.visit(table, token)
    await visit.change(playing.send_move, number, move)
    return visit.cached.state(visit.seat)


async def look_at_table(service: Service, table: str, token: str | None) -> State:
    """The state as a seat sees it, or without a token as a spectator does."""
    visit = await service.visit(table, token)
    return visit.cached.state(visit.seat)


async def download_record(service: Service, table: str) -> str:
    """The finished deals, as a record file."""
    return await service.compute.in_thread(write_record, (await service.table(table)).record())
