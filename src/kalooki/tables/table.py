"""A table's state."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kalooki.cards import Card, HouseRules, Move
from kalooki.log.errors import RequestError
from kalooki.log.state import LogState, Status, Summary
from kalooki.log.tokens import token_hash
from kalooki.players import Level
from kalooki.records import Mark, MatchTerms, Participant, Record, RecordedDeal, Sealed, Seeded
from kalooki.rules import Deal, Match, Result
from kalooki.rules.match_score import MOST_DEALS

Player = Literal["human", Level]
# A practice table replays a finished deal; an imported one only holds a record file.
Kind = Literal["match", "daily", "practice", "imported"]
# The ways to end a match early.
EarlyEnd = Literal["now", "by-computer"]

# Void deals do not count toward a match's length, so they have a limit of their own.
MOST_VOID_DEALS = 100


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
    agreed_by: int | None = None  # the one seat that has agreed to that claim so far
    single_approval: bool = False  # gained with one approval, so the approver may be its holder
    relinked: int = 0

    @property
    def is_person(self) -> bool:
        """Whether a person, rather than the computer, is expected to act."""
        return self.player == "human" and not self.stand_in


class MadeMove(NamedTuple):
    """A move, kept so that its repeat can be recognised."""

    seat: int
    move: Move
    sent: str | None  # a hash of the text, where it was not sent in canonical form
    by: Mark | None


class Proposal(NamedTuple):
    """A seat's request to end the match early, and the seats that agree, its own among them."""

    seat: int
    how: EarlyEnd
    agreed: tuple[int, ...]


class Shuffled(NamedTuple):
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
class Table(LogState):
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
    deals_ended: tuple[int, ...] = ()  # when each deal ended, in Unix seconds
    deal: Deal | None = None
    shuffled: Shuffled | None = None
    drawn: Card | None = None
    marks: Mapping[int, Mark] = field(default_factory=dict)  # turns by the clock or a stand-in
    next_move: int = 0
    moves: tuple[MadeMove, ...] = ()
    # A tuple for each earlier deal, so that adding a move copies only this deal's moves.
    earlier_moves: tuple[tuple[MadeMove, ...], ...] = ()
    finished_deals: tuple[RecordedDeal, ...] = ()
    imported: Record | None = None
    rematch: str | None = None
    practised: Practised | None = None
    proposal: Proposal | None = None
    ended: bool = False  # early, or before its first deal
    left_to_computer: bool = False  # so it goes on although nobody is playing
    repeats: Mapping[tuple[str, int], int] = field(default_factory=dict)  # by event and seat

    def stamp(self, version: int, at: int) -> None:
        super().stamp(version, at)
        self.deals_ended += (at,) * (len(self.finished_deals) - len(self.deals_ended))

    def summary(self) -> Summary:
        return Summary(self.status, tuple(self.waiting_for))

    @property
    def status(self) -> Status:
        if self.deal and not self.deal.result:
            return "playing"
        return "finished" if self.kind != "match" or self.match_is_over else "waiting"

    @property
    def match_is_over(self) -> bool:
        """Rule 17's limit is checked here, not in `Match`: pads and old records may exceed it."""
        match = self.match
        void = len(self.finished_deals) - match.played
        return match.finished or self.ended or match.played >= MOST_DEALS or void >= MOST_VOID_DEALS

    @property
    def winners(self) -> list[int]:
        decided = self.status == "finished" and self.match_is_over and self.match.played
        return [seat for seat, place in enumerate(self.match.places) if decided and place == 1]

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
        """The seats of the people whose move or readiness is awaited, empty seats too.

        A seat that changes hands at the next deal is not awaited, as its new holder cannot act yet.
        """
        if self.deal and not self.deal.result:
            return [self.deal.to_move] if self.seats[self.deal.to_move].is_person else []
        if self.status == "finished":
            return []
        return [
            number
            for number in self.people_in_match
            if self.seats[number].cut is None and self.seats[number].agreed_by is None
        ]

    @property
    def people_in_match(self) -> list[int]:
        out = self.match.out
        return [n for n, seat in enumerate(self.seats) if seat.is_person and n not in out]

    @property
    def yet_to_agree(self) -> list[int]:
        """The seats whose answer to the proposal is awaited."""
        if not self.proposal or self.one_device:
            return []
        return [seat for seat in self.people_in_match if seat not in self.proposal.agreed]

    def refuse_if_one_device(self) -> None:
        if self.one_device:
            raise RequestError("one-device")

    def holder(self, hashed: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.token == hashed), None)

    def seat_of(self, token: str) -> int:
        if (number := self.holder(token_hash(token))) is None:
            raise RequestError("bad-token")
        return number

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise RequestError("no-such-seat")
        return self.seats[number]

    def made(self, number: int) -> MadeMove | None:
        for moves in (*self.earlier_moves, self.moves):
            if 0 <= number < len(moves):
                return moves[number]
            number -= len(moves)
        return None

    def finished_deal(self, number: int) -> RecordedDeal:
        if not 1 <= number <= len(self.finished_deals):
            raise RequestError("no-such-deal")
        return self.finished_deals[number - 1]

    def record(self) -> Record:
        if self.imported:
            return self.imported
        seats = tuple(Participant(seat.name or "", seat.player) for seat in self.seats)
        terms = self.terms if self.kind == "match" else None
        return Record(self.rules, seats, self.finished_deals, terms)
