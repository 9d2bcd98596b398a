"""The shapes of the answers on the page's own routes. The page's types are generated from them."""

from typing import Literal

from pydantic import BaseModel

from kalooki.coach.review import Review
from kalooki.server.models import Error, Result, Rules, SeatName, State, Status

Kind = Literal["match", "practice", "imported"]
MadeBy = Literal["clock", "stand-in"]


class Seat(SeatName):
    ready: bool
    hints: bool
    out: bool
    stand_in: bool
    left: bool
    votes: list[int]
    relinked: int


class Match(BaseModel):
    deals: int | None
    limit: int | None
    played: int
    totals: list[int]
    places: list[int]


class Mark(BaseModel):
    turn: int
    by: MadeBy


class Revealed(BaseModel):
    hands: list[list[str]]
    points: list[list[int]]
    first: int
    out: list[int]
    commitment: str
    secret: str
    cuts: list[str]


class Tally(BaseModel):
    matches: int
    wins: list[int]
    totals: list[int]


class PageState(State):
    table: str
    kind: Kind
    seat: int | None
    seats: list[Seat]
    host: int | None
    waiting_for: list[int]
    drawn: str | None
    locked: list[bool]
    rules: Rules
    clock: int | None
    match: Match
    marks: list[Mark]
    revealed: Revealed | None
    rematch: str | None
    earlier: Tally


class Live(BaseModel):
    connected: list[bool]
    paused: bool
    waited: float
    patience: float
    warming: bool


class Snapshot(BaseModel):
    type: Literal["state"]
    state: PageState
    live: Live


class Info(BaseModel):
    app: Literal["kalooki"]
    version: str
    instance: str


class Link(BaseModel):
    url: str
    qr: str
    reachable: bool


class Invitation(BaseModel):
    table: Link
    seat: Link | None
    code: str | None


class FoundTable(BaseModel):
    table: str


class Practice(FoundTable):
    token: str


class Game(BaseModel):
    table: str
    kind: Kind
    seat: int
    status: Status
    seats: list[SeatName]
    my_turn: bool
    match: Match
    deals: int
    updated: int


class Games(BaseModel):
    games: list[Game]


class Draft(BaseModel):
    steps: list[str]
    hand: list[str]
    table: list[str]
    locked: list[bool]
    opened: bool
    points: int
    needs_meld: bool
    jokers_owed: int
    debt: str | None
    fitting: list[str]
    accepts: dict[str, list[int]]


class Drafts(BaseModel):
    drafts: list[Draft]
    accepts: list[int]
    refusal: Error | None


class Reading(BaseModel):
    meld: str
    points: int
    is_set: bool


class MeldVerdict(BaseModel):
    melds: list[Reading]
    refusal: Error | None


class BestMelds(BaseModel):
    melds: list[list[str]]


class ReplayTurn(BaseModel):
    seat: int
    turn: str
    by: MadeBy | None


class ReplayPosition(BaseModel):
    hands: list[list[str]]
    table: list[str]
    locked: list[bool]
    top: str
    stock_size: int
    gained: str | None


class ReplaySeat(BaseModel):
    name: str
    player: str


class Replay(BaseModel):
    seats: list[ReplaySeat]
    deals: int
    turns: list[ReplayTurn]
    positions: list[ReplayPosition]
    result: Result


class Reviewing(BaseModel):
    progress: float
    review: Review | None
