"""A table's state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kalooki.cards import Card, HouseRules, Move
from kalooki.log.errors import RequestError
from kalooki.log.holders import Holder
from kalooki.log.results import MatchResult, match_result
from kalooki.log.state import Listing, LogState, Status, Summary
from kalooki.records import Mark, MatchTerms, Participant, Record, RecordedDeal, Sealed, Seeded
from kalooki.rules import Deal, Match, Result
from kalooki.rules.match_score import MOST_DEALS
from kalooki.tables.pace import Outage, Slow
from kalooki.tables.seat import FormerPlayer, Seat, Tally

# A practice table replays a finished deal; an imported one only holds a record file.
Kind = Literal["match", "daily", "practice", "imported"]
# The ways to end a match early.
EarlyEnd = Literal["now", "by-computer"]

# Void deals do not count toward a match's length, so they have a limit of their own.
MOST_VOID_DEALS = 100
# After so long, a slow table whose computer has not moved is looked at: its server may have died.
_STALLED_SECONDS = 30
# The fields of a table that every move may change.
_MOVED = ("version", "updated", "last_played", "actions", "deal", "drawn", "next_move", "moves")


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


class Daily(NamedTuple):
    """What a deal of the day has beside its cards."""

    day: str  # as in 2026-12-25
    zone: int  # the player's, in minutes east of UTC
    experts_result: Result | None = None  # with the expert in the player's seat too


@dataclass(kw_only=True)
class Table(LogState):
    first_table: str  # of its chain of rematches: the id in its invitation
    club: str | None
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
    slow: Slow | None = None
    # At a slow table: the secret of the deal after the running one, and the last one's end.
    next_secret: bytes | None = None
    before_deal: "Table | None" = None
    former: tuple[FormerPlayer, ...] = ()
    daily: Daily | None = None
    dealt: int | None = 0  # when the last deal began; None until that is stored
    last_played: int = 0
    is_play: bool = True  # False while an entry is applied that is only bookkeeping
    deals_ended: tuple[int, ...] = ()  # when each deal ended, in Unix seconds
    deal: Deal | None = None
    shuffled: Shuffled | None = None
    drawn: Card | None = None
    marks: Mapping[int, Mark] = field(default_factory=dict)  # turns by the clock or a stand-in
    # Each deal's number, a seat, and how many turns it had made when it was helped.
    helped: frozenset[tuple[int, int, int]] = frozenset()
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
        if self.dealt is None:
            self.dealt = at
        if self.is_play:
            self.last_played = at
        self.is_play = True
        if self.slow:
            self.slow = self.slow.with_start_times((self.turn, self.is_abandoned), at)

    def summary(self) -> Summary:
        return Summary(self.status, tuple(self.waiting_for), self.next_alarm(()))

    def is_one_move_after(self, before: "Table") -> bool:
        """Whether a single move of a live deal, with no other effect, led here."""
        if self.slow or (self.version, self.next_move) != (
            before.version + 1,
            before.next_move + 1,
        ):
            return False
        fields = vars(self)
        return fields == vars(before) | {name: fields[name] for name in _MOVED}

    def deadline(self, outages: Sequence[Outage]) -> int | None:
        """When the running turn of a person at a slow table runs out."""
        runs = self.slow and self.status == "playing" and self.waiting_for
        return self.slow.deadline(outages) if self.slow and runs and not self.is_abandoned else None

    def next_alarm(self, outages: Sequence[Outage]) -> int | None:
        """When something next happens at a slow table, if nobody does anything."""
        if not self.slow or self.status == "finished":
            return None
        times = [self.slow.proposal_deadline(outages)] if self.proposal else []
        if deadline := self.deadline(outages):
            times.append(deadline if self.slow.reminded else self.slow.reminder(outages))
        elif not self.waiting_for and self.goes_on(bool(self.people_in_match)):
            times.append(self.updated + _STALLED_SECONDS)
        return min(times, default=None)

    def goes_on(self, someone_plays: bool) -> bool:
        """Whether stand-ins move, and new deals start."""
        if someone_plays or self.left_to_computer:
            return True
        out = self.match.out
        return all(n in out for n, seat in enumerate(self.seats) if seat.player == "human")

    @property
    def is_abandoned(self) -> bool:
        return bool(self.slow and self.slow.missed.issuperset(self.people_in_match))

    @property
    def turn(self) -> tuple[object, ...]:
        """It differs for each turn, and when a stand-in gives the seat back."""
        deal = self.deal
        person = deal and self.seats[deal.to_move].is_person
        return len(self.earlier_moves), deal and len(deal.history), person

    def listing(self) -> Listing | None:
        people = tuple((who, n) for n, seat in enumerate(self.seats) for who in seat.people)
        if not (people or self.club):
            return None
        details = {
            "seats": [[seat.name, seat.player, seat.person] for seat in self.seats],
            "left": [number for number, seat in enumerate(self.seats) if seat.left],
            "begun": self.shuffled is not None,
            "invites": self.invites,
            "days": self.slow.days if self.slow else None,
            "totals": self.match.totals,
            "winners": self.winners,
        }
        day, finished = self.daily.day if self.daily else None, self.status == "finished"
        return Listing(people, details, self.last_played, finished, self.club, day, self.result)

    def new_listing(self, before: "Table | None") -> Listing | None:
        # Most changes are moves, which need not pay for building a listing.
        same = before and before.seats is self.seats and before.status == self.status
        return None if same else super().new_listing(before)

    @property
    def result(self) -> MatchResult | None:
        """What a finished match adds to its club's standings, if anything."""
        if not (self.club and self.winners):
            return None
        people = [seat.person for seat in self.seats]
        results = [deal.result for deal in self.finished_deals]
        return match_result(self.id, self.deals_ended[-1], people, results, self.match.places)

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
        """The first person. A rematch must not wait for one who does not come."""
        seated = [n for n, seat in enumerate(self.seats) if seat.is_taken and not seat.left]
        if self.earlier.matches and not self.deal:
            seated.sort(key=lambda number: self.seats[number].cut is None)
        return next(iter(seated), None)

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
        if self.status == "finished" or (self.slow and self.deal):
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

    @property
    def invites(self) -> bool:
        """Whether it was made for people who come on their own devices."""
        return bool(self.code or self.club)

    def refuse_if_one_device(self) -> None:
        if self.one_device:
            raise RequestError("one-device")

    def seat_held_by(self, holder: Holder) -> int | None:
        held = (n for n, seat in enumerate(self.seats) if holder.is_among(seat.token, seat.people))
        return next(held, None)

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise RequestError("no-such-seat")
        return self.seats[number]

    def coming_turn(self, seat: int) -> tuple[int, int, int]:
        """The seat's running or next turn, as `helped` names it."""
        made = sum(past.seat == seat for past in self.deal.history) if self.deal else 0
        return len(self.earlier_moves), seat, made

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
