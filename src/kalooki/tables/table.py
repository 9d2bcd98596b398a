"""A table's state."""

import hashlib
from dataclasses import dataclass
from typing import Literal, NamedTuple

from kalooki.cards import Card, HouseRules
from kalooki.records import MatchTerms, Participant, Record, RecordedDeal, Sealed, Seeded
from kalooki.records.model import Mark
from kalooki.rules import Deal, Match
from kalooki.shuffle import commitment
from kalooki.tables.problems import Problem

Status = Literal["waiting", "playing", "finished"]


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


@dataclass(frozen=True, slots=True)
class Chair:
    player: str  # "human" or a level
    name: str | None = None
    token: str | None = None  # its hash
    cut: str | None = None  # for the coming deal; None until the seat is ready
    hints: bool = False
    stand_in: bool = False
    left: bool = False
    votes: tuple[int, ...] = ()  # the seats that want a stand-in here
    relinked: int = 0

    @property
    def is_person(self) -> bool:
        """Whether a person, rather than the computer, is expected to act."""
        return self.player == "human" and not self.stand_in


class Made(NamedTuple):
    """A move, kept so that its repeat can be recognised."""

    seat: int
    move: str
    sent: str
    by: Mark | None


class Dealt(NamedTuple):
    shuffle: Sealed | Seeded
    pack: tuple[Card, ...]
    first: int
    out: tuple[int, ...]


class Tally(NamedTuple):
    """The matches that these seats played before a rematch."""

    matches: int
    wins: tuple[int, ...]
    totals: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    id: str
    code: str | None
    version: int
    updated: int
    rules: HouseRules
    match: Match
    clock: int | None
    chairs: tuple[Chair, ...]
    secret: bytes  # of the coming or running deal
    earlier: Tally
    # A practice table replays a finished deal; an imported one only holds a record file.
    kind: Literal["match", "practice", "imported"] = "match"
    deal: Deal | None = None
    dealt: Dealt | None = None
    drawn: Card | None = None
    marks: tuple[tuple[int, Mark], ...] = ()  # this deal's turns made for a person, from 0
    moves: tuple[Made, ...] = ()
    finished_deals: tuple[RecordedDeal, ...] = ()
    rematch: str | None = None

    @property
    def status(self) -> Status:
        if self.deal and not self.deal.result:
            return "playing"
        return "finished" if self.kind != "match" or self.match.finished else "waiting"

    @property
    def commitment(self) -> str:
        return commitment(self.secret)

    @property
    def host(self) -> int | None:
        seated = (seat for seat, chair in enumerate(self.chairs) if chair.token and not chair.left)
        return next(seated, None)

    @property
    def waiting_for(self) -> list[int]:
        """The seats of the people whose move or readiness is awaited, empty seats too."""
        if self.deal and self.status == "playing":
            return [self.deal.to_move] if self.chairs[self.deal.to_move].is_person else []
        if self.status == "finished":
            return []
        return [
            seat
            for seat, chair in enumerate(self.chairs)
            if chair.is_person and chair.cut is None and seat not in self.match.out
        ]

    def has_hints(self, seat: int) -> bool:
        alone = sum(chair.player == "human" for chair in self.chairs) == 1
        return self.chairs[seat].player == "human" and (alone or self.chairs[seat].hints)

    def seat_of(self, token: str) -> int:
        hashed = token_hash(token)
        for seat, chair in enumerate(self.chairs):
            if chair.token == hashed:
                return seat
        raise Problem("bad-token")

    def chair(self, seat: int) -> Chair:
        if not 0 <= seat < len(self.chairs):
            raise Problem("no-such-seat")
        return self.chairs[seat]

    def finished_deal(self, number: int) -> RecordedDeal:
        if not 1 <= number <= len(self.finished_deals):
            raise Problem("no-such-deal")
        return self.finished_deals[number - 1]

    def record(self) -> Record:
        seats = tuple(Participant(chair.name or "", chair.player) for chair in self.chairs)
        terms = MatchTerms(self.match.deals, self.match.limit) if self.kind == "match" else None
        return Record(self.rules, seats, self.finished_deals, terms)
