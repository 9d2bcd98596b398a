"""The shapes of a table's state. The API's schema and the page's types are made from them."""

from typing import Literal, TypedDict

from kalooki.cards import HouseRules, Refusal
from kalooki.coach.review import Review
from kalooki.log.state import Status
from kalooki.records import Mark
from kalooki.rules import Result
from kalooki.rules.match import Rebuy
from kalooki.rules.scoring import Penalty
from kalooki.rules.view import ViewJson
from kalooki.tables.seat import Player
from kalooki.tables.table import EarlyEnd, Kind
from kalooki.words import KalookiError, Message


class SeatName(TypedDict):
    """`name` is null while the seat waits for a guest."""

    name: str | None
    player: Player


class Score(TypedDict):
    """Each seat's total and re-buys used, the seats knocked out, and each seat's place from 1."""

    totals: tuple[int, ...]
    rebuys: tuple[int, ...]
    out: tuple[int, ...]
    places: tuple[int, ...]


class _Shared(TypedDict):
    version: int
    status: Status
    commitment: str
    next_move: int
    view: ViewJson | None
    results: list[Result]
    score: Score
    deadline: int | None


class State(_Shared):
    """A table as one seat, or a spectator, may see it."""

    seats: list[SeatName]


# The types below are sent only to the page, and are not part of the public API.


class SeatState(SeatName):
    person: str | None
    face: str | None
    ready: bool
    hints: bool
    out: bool
    stand_in: bool
    left: bool
    claim: str | None  # the check number of someone who asks for this seat
    claimant: str | None  # and their id
    promised: bool  # the claimant gets the seat at the next deal
    may_agree: list[int]  # the seats whose approval would still count toward that claim
    relinked: int
    since: int  # the table's version before its holder got it


class ProposalState(TypedDict):
    seat: int
    how: EarlyEnd
    yet_to_agree: list[int]


class MatchState(TypedDict):
    deals: int | None
    limit: int | None
    rebuys: int  # allowed to each
    rebuys_left: tuple[int, ...]
    played: int
    rebought: tuple[Rebuy, ...]


class MarkedTurn(TypedDict):
    turn: int
    by: Mark


class Revealed(TypedDict):
    hands: list[list[str]]
    sums: list[Penalty]
    story: Message | None
    first: int
    out: tuple[int, ...]
    commitment: str
    secret: str
    cuts: tuple[str, ...]


class FormerPlayer(TypedDict):
    name: str
    wins: int
    total: int


class Earlier(TypedDict):
    former: list[FormerPlayer]
    matches: int
    wins: tuple[int, ...]
    totals: tuple[int, ...]


class PastDeal(TypedDict):
    table: str
    deal: int


class PageState(_Shared):
    seats: list[SeatState]
    table: str
    kind: Kind
    day: str | None  # of a deal of the day
    one_device: bool
    club: str | None
    invites: bool
    seat: int | None
    host: int | None
    waiting_for: list[int]
    drawn: str | None
    cut: str | None  # the seat's own, for the coming or running deal
    next_cut: str | None  # and for the coming deal alone
    locked: list[bool]
    rules: HouseRules
    clock: int | None
    days: int | None
    next_commitment: str | None  # at a slow table, for the deal after the running one
    has_deal_before: bool  # the end of the last deal can be asked for, though the next has begun
    match: MatchState
    marks: list[MarkedTurn]
    revealed: Revealed | None
    proposal: ProposalState | None
    ended: bool  # early, or before its first deal
    shuffled: bool  # cards have been dealt here, even if that deal was not finished
    rematch: str | None
    earlier: Earlier
    practised: PastDeal | None  # only a seat is told, since a table's id lets anyone watch it


class Live(TypedDict):
    """What changes without a new version. Its times are in seconds, and go on running."""

    connected: list[bool]
    paused: bool
    turn_time: float
    turn_left: int | None
    not_come: list[int]
    replaceable_in: list[float | None]
    proposal_left: float
    patience: float
    warming: bool


class Snapshot(TypedDict):
    type: Literal["state"]
    state: PageState
    live: Live


class MovedState(TypedDict):
    """The fields of `PageState` that a move changes. The view's history has only any new turn."""

    version: int
    next_move: int
    view: ViewJson | None
    waiting_for: list[int]
    drawn: str | None
    locked: list[bool]


class MoveUpdate(TypedDict):
    """Sent in place of a snapshot to a page that has the version before."""

    type: Literal["move"]
    state: MovedState
    live: Live


class Reviewing(TypedDict):
    progress: float
    review: Review | None
    hinted: list[int]  # the seat's turns that had a hint, by their numbers in the review


class ErrorJson(TypedDict):
    """`rule` is the number of the rule that a refused move breaks."""

    error: str
    words: Message
    rule: int | None


def error_json(error: KalookiError) -> ErrorJson:
    rule = error.rule if isinstance(error, Refusal) else None
    return {"error": error.code, "words": error.words, "rule": rule}
