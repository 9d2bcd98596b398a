"""A table's state."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kalooki.cards import Card, HouseRules, Move
from kalooki.players import Level
from kalooki.records import Mark, MatchTerms, Participant, Record, RecordedDeal, Sealed, Seeded
from kalooki.rules import Deal, Match, Result
from kalooki.rules.unchecked import changed
from kalooki.tables.problems import Problem
from kalooki.tables.tokens import token_hash

Status = Literal["waiting", "playing", "finished"]
Player = Literal["human", Level]
# A practice table replays a finished deal; an imported one only holds a record file.
Kind = Literal["match", "daily", "practice", "imported"]


@dataclass(frozen=True, slots=True)
class Seat:
    player: Player
    name: str | None = None
    token: str | None = None  # its hash
    cut: str | None = None  # for the coming deal; None until the seat is ready
    hints: bool = False
    stand_in: bool = False
    left: bool = False
    claim: str | None = None  # the hash of a token that asks to replace `token`
    relinked: int = 0

    @property
    def is_person(self) -> bool:
        """Whether a person, rather than the computer, is expected to act."""
        return self.player == "human" and not self.stand_in


class Made(NamedTuple):
    """A move, kept so that its repeat can be recognised."""

    seat: int
    move: Move
    sent: str | None  # where it was not sent in canonical form
    by: Mark | None


class Dealt(NamedTuple):
    shuffle: Sealed | Seeded
    pack: tuple[Card, ...]
    first: int


class Practised(NamedTuple):
    """The finished deal that a practice table plays again."""

    table: str
    deal: int


class Tally(NamedTuple):
    """The matches that these seats played before a rematch."""

    matches: int
    wins: tuple[int, ...]
    totals: tuple[int, ...]


class Daily(NamedTuple):
    """What a deal of the day has beside its cards."""

    day: str  # as in 2026-12-25
    zone: int  # the player's, in minutes east of UTC
    experts_result: Result | None = None  # with the expert in the player's seat too


@dataclass(kw_only=True)
class Table:
    """Only a `Change` sets these fields, on a copy of its own, and their values never change."""

    id: str
    code: str | None
    kind: Kind
    rules: HouseRules
    match: Match
    clock: int | None
    seats: tuple[Seat, ...]
    secret: bytes  # of the coming or running deal
    earlier: Tally
    actions: tuple[int, ...]  # how many things each seat's owner has done in person
    one_device: bool = False  # all the people pass one device round
    daily: Daily | None = None
    version: int = 0
    begun: int = 0
    updated: int = 0
    deals_ended: tuple[int, ...] = ()  # when
    deal: Deal | None = None
    dealt: Dealt | None = None
    drawn: Card | None = None
    marks: Mapping[int, Mark] = field(default_factory=dict)  # this deal's turns made for a person
    next_move: int = 0
    moves: tuple[Made, ...] = ()
    earlier_moves: tuple[tuple[Made, ...], ...] = ()  # deal by deal, so that a move copies little
    finished_deals: tuple[RecordedDeal, ...] = ()
    imported: Record | None = None
    rematch: str | None = None
    practised: Practised | None = None

    def copy(self) -> "Table":
        return changed(self)

    def stamp(self, version: int, at: int) -> None:
        """An entry of the log has brought the table this far."""
        self.version, self.updated, self.begun = version, at, self.begun or at
        self.deals_ended += (at,) * (len(self.finished_deals) - len(self.deals_ended))

    @property
    def status(self) -> Status:
        if self.deal and not self.deal.result:
            return "playing"
        return "finished" if self.kind != "match" or self.match.finished else "waiting"

    @property
    def terms(self) -> MatchTerms:
        return MatchTerms(self.match.deals, self.match.limit, self.match.rebuys)

    @property
    def host(self) -> int | None:
        seated = (number for number, seat in enumerate(self.seats) if seat.token and not seat.left)
        return next(seated, None)

    @property
    def hinted(self) -> list[int]:
        """The seats that may have hints. Someone alone with computers always may."""
        if self.daily:
            return []  # Its result is compared with that of the expert, who gives the hints.
        people = [number for number, seat in enumerate(self.seats) if seat.player == "human"]
        return [number for number in people if self.seats[number].hints or len(people) == 1]

    @property
    def waiting_for(self) -> list[int]:
        """The seats of the people whose move or readiness is awaited, empty seats too."""
        if self.deal and not self.deal.result:
            return [self.deal.to_move] if self.seats[self.deal.to_move].is_person else []
        if self.status == "finished":
            return []
        return [
            number
            for number, seat in enumerate(self.seats)
            if seat.is_person and seat.cut is None and number not in self.match.out
        ]

    def holder(self, hashed: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.token == hashed), None)

    def seat_of(self, token: str) -> int:
        if (number := self.holder(token_hash(token))) is None:
            raise Problem("bad-token")
        return number

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Problem("no-such-seat")
        return self.seats[number]

    def made(self, number: int) -> Made | None:
        for moves in (*self.earlier_moves, self.moves):
            if 0 <= number < len(moves):
                return moves[number]
            number -= len(moves)
        return None

    def finished_deal(self, number: int) -> RecordedDeal:
        if not 1 <= number <= len(self.finished_deals):
            raise Problem("no-such-deal")
        return self.finished_deals[number - 1]

    def record(self) -> Record:
        if self.imported:
            return self.imported
        seats = tuple(Participant(seat.name or "", seat.player) for seat in self.seats)
        terms = self.terms if self.kind == "match" else None
        return Record(self.rules, seats, self.finished_deals, terms)
