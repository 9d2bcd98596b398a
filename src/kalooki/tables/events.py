"""A table's events, and what each does to it. They are stored for good: see `log/events.py`."""

import hashlib
import re
from dataclasses import replace
from typing import Any, ClassVar, TypedDict, TypeVar

from kalooki.cards import MOST_PLAYERS, HouseRules
from kalooki.cards.card import CARDS
from kalooki.log.change import Change
from kalooki.log.errors import RequestError, damaged
from kalooki.log.events import Event, FirstEvent
from kalooki.log.kinds import LogKind
from kalooki.log.names import mended_name
from kalooki.players import LEVELS
from kalooki.records import Mark, MatchTerms, Record, RecordedDeal, Sealed, Seeded, read_record
from kalooki.rules import Deal, Match, Result
from kalooki.rules.scoring import Ending
from kalooki.shuffle import commitment
from kalooki.tables.table import (
    Daily,
    EarlyEnd,
    Kind,
    MadeMove,
    Player,
    Practised,
    Proposal,
    Seat,
    Shuffled,
    Table,
    Tally,
)

T = TypeVar("T")
TableChange = Change[Table]

# Bounds a log's size. It is counted for each seat and each type of repeatable event.
MOST_REPEATS = 200

_CARDS_BY_NAME = {str(card): card for card in CARDS.values()}


class _Player(TypedDict):
    player: Player


class SeatJson(_Player, total=False):
    name: str | None
    token: str | None
    hints: bool
    stand_in: bool
    left: bool
    claim: str | None
    agreed_by: int | None
    single_approval: bool


class Created(FirstEvent[Table]):
    kind: Kind
    code: str | None
    chairs: list[SeatJson]
    rules: Any
    secret: str
    deals: int | None = None
    limit: int | None = None
    rebuys: int = 0
    clock: int | None = None
    one_device: bool = False
    earlier: tuple[int, list[int], list[int]] | None = None  # as in `Tally`
    practised: tuple[str, int] | None = None
    day: str | None = None
    zone: int = 0

    def create(self) -> Table:
        zeros = [0] * len(self.chairs)
        matches, wins, totals = self.earlier or (0, zeros, zeros)
        if not 2 <= len(self.chairs) == len(wins) == len(totals) <= MOST_PLAYERS:
            raise damaged()
        return Table(
            id=self.id,
            code=self.code,
            kind=self.kind,
            rules=HouseRules.from_json(self.rules),
            match=Match(len(self.chairs), self.deals, self.limit, self.rebuys),
            clock=self.clock,
            seats=tuple(Seat(**seat) for seat in self.chairs),
            secret=_secret(self.secret),
            earlier=Tally(matches, tuple(wins), tuple(totals)),
            practised=Practised(*self.practised) if self.practised else None,
            actions=tuple(zeros),
            one_device=self.one_device,
            daily=Daily(self.day, self.zone) if self.day else None,
        )


class TableEvent(Event[Table]):
    pass


TABLE = LogKind("table", Created, TableEvent, not_found="no-such-table")


class SeatEvent(TableEvent):
    # True for events that a person could repeat for ever, which `MOST_REPEATS` therefore limits.
    repeatable: ClassVar[bool] = False
    seat: int

    def check_limits(self, state: Table) -> None:
        if state.repeats.get((self.stored_as, self.seat), 0) >= MOST_REPEATS:
            raise RequestError("too-often", most=MOST_REPEATS)

    def apply(self, state: Table) -> None:
        state.seat(self.seat)
        self.apply_to_seat(state)
        if self.repeatable:
            key = self.stored_as, self.seat
            state.repeats = {**state.repeats, key: state.repeats.get(key, 0) + 1}

    def apply_to_seat(self, table: Table) -> None:
        raise NotImplementedError

    def _set(self, table: Table, **changes: Any) -> None:
        table.seats = _put(table.seats, self.seat, replace(table.seats[self.seat], **changes))

    def _count_action(self, table: Table) -> None:
        """The seat's owner has done something in person."""
        table.actions = _put(table.actions, self.seat, table.actions[self.seat] + 1)
        # Whoever plays on does not want the match to end.
        table.proposal = None


# Seating. In these events, `token` is always the hash of a token.


class Seated(SeatEvent, stored_as="seated"):
    repeatable = True
    name: str
    token: str

    def apply_to_seat(self, table: Table) -> None:
        self._set(table, name=self.name, token=self.token)
        self._count_action(table)


class Vacated(SeatEvent, stored_as="vacated"):
    repeatable = True
    player: Player

    def apply_to_seat(self, table: Table) -> None:
        seat = Seat(self.player, None if self.player == "human" else self.player)
        table.seats = _put(table.seats, self.seat, seat)
        matches, wins, totals = table.earlier
        table.earlier = Tally(matches, _put(wins, self.seat, 0), _put(totals, self.seat, 0))


class HintsSet(SeatEvent, stored_as="hints"):
    repeatable = True
    allowed: bool

    def apply_to_seat(self, table: Table) -> None:
        self._set(table, hints=self.allowed)


class StoodIn(SeatEvent, stored_as="stood-in"):
    repeatable = True

    def apply_to_seat(self, table: Table) -> None:
        self._set(table, stand_in=True)


class Voted(SeatEvent, stored_as="voted"):
    """Ignored. Only format 1 logs have it, and there a `stood-in` event follows a vote that won."""

    def apply_to_seat(self, table: Table) -> None:
        pass


class Left(SeatEvent, stored_as="left"):
    repeatable = True

    def apply_to_seat(self, table: Table) -> None:
        self._set(table, stand_in=True, left=True)


class Returned(SeatEvent, stored_as="returned"):
    def apply_to_seat(self, table: Table) -> None:
        self._set(table, stand_in=False, left=False)
        self._count_action(table)
        table.left_to_computer = False


# Handing a seat over.


class Claimed(SeatEvent, stored_as="claimed"):
    repeatable = True
    token: str | None  # In logs of format 2, None drops the claim.

    def apply_to_seat(self, table: Table) -> None:
        self._set(table, claim=self.token, agreed_by=None)


class ClaimAgreed(SeatEvent, stored_as="claim-agreed"):
    repeatable = True
    by: int

    def apply_to_seat(self, table: Table) -> None:
        table.seat(self.by)
        self._set(table, agreed_by=self.by)


class ClaimDropped(SeatEvent, stored_as="claim-dropped"):
    def apply_to_seat(self, table: Table) -> None:
        self._set(table, claim=None, agreed_by=None)


class SeatKept(SeatEvent, stored_as="seat-kept"):
    def apply_to_seat(self, table: Table) -> None:
        self._set(table, agreed_by=None)


class Relinked(SeatEvent, stored_as="relinked"):
    token: str
    single_approval: bool = False

    def apply_to_seat(self, table: Table) -> None:
        times = table.seats[self.seat].relinked + 1
        holder = {"token": self.token, "single_approval": self.single_approval}
        self._set(table, **holder, claim=None, agreed_by=None, relinked=times)


# Playing.


class Ready(SeatEvent, stored_as="ready"):
    cut: str

    def apply_to_seat(self, table: Table) -> None:
        self._set(table, cut=self.cut)
        self._count_action(table)


class Dealt(TableEvent, stored_as="dealt"):
    """The shuffle's key comes from a `seed`, or from the table's secret and the `cuts`."""

    pack: str
    first: int
    out: list[int]
    seed: int | None = None
    cuts: list[str] | None = None

    def apply(self, state: Table) -> None:
        names = self.pack.split()
        if not _CARDS_BY_NAME.keys() >= set(names):
            raise damaged()
        pack, shuffle = tuple(_CARDS_BY_NAME[name] for name in names), self._shuffle(state)
        state.shuffled = Shuffled(shuffle, pack, self.first)
        state.deal = Deal.from_pack(
            pack,
            key=shuffle.key,
            players=len(state.seats),
            first=self.first,
            rules=state.rules,
            out=self.out,
            match=state.match.score,
        )
        state.seats = tuple(replace(seat, cut=None) for seat in state.seats)
        # Anyone can claim a seat, so a stranger must not be able to use up its claims for good.
        state.repeats = {key: n for key, n in state.repeats.items() if key[0] != Claimed.stored_as}
        state.earlier_moves += (state.moves,)
        state.moves, state.marks, state.drawn = (), {}, None

    def _shuffle(self, table: Table) -> Sealed | Seeded:
        if self.seed is not None:
            return Seeded(self.seed)
        if self.cuts is None or len(self.cuts) != len(table.seats):
            raise damaged()
        if not all(map(str.isprintable, self.cuts)):
            raise damaged()
        return Sealed(commitment(table.secret), table.secret, tuple(self.cuts))


class Moved(SeatEvent, stored_as="moved"):
    move: str  # in canonical form
    by: Mark | None = None
    # The hash of the move as it was sent, if that was not canonical, so that a repeat is
    # recognised. Logs of formats 1 and 2 hold the text itself, in `sent`.
    sent_hash: str | None = None
    sent: str | None = None

    def apply_to_seat(self, table: Table) -> None:
        if not table.deal:
            raise damaged()
        self.apply_refereed(table, table.deal.play(self.move, self.seat))

    def apply_refereed(self, table: Table, deal: Deal) -> None:
        """`deal` is the referee's answer to the move."""
        assert table.deal
        assert table.shuffled
        before = table.deal
        if self.by:
            table.marks = {len(before.history): self.by, **table.marks}
        else:
            self._count_action(table)
        table.deal, table.drawn = deal, before.stock[0] if deal.phase == "play" else None
        sent = self.sent_hash if self.sent is None else text_hash(self.sent)
        table.moves += (MadeMove(self.seat, deal.last_move, sent, self.by),)
        table.next_move += 1
        if deal.result:
            shuffle, pack, _ = table.shuffled
            table.finished_deals += (RecordedDeal(shuffle, pack, deal, table.marks),)
            table.match = table.match.after(deal.result)
            if table.match_is_over:
                table.proposal = None


class SecretDrawn(TableEvent, stored_as="sealed"):
    """For the next deal's shuffle."""

    secret: str

    def apply(self, state: Table) -> None:
        state.secret = _secret(self.secret)


class Compared(TableEvent, stored_as="compared"):
    """The result of a deal of the day with the expert in the player's seat."""

    winner: int | None
    ending: Ending
    penalties: tuple[int | None, int | None]

    def apply(self, state: Table) -> None:
        if not state.daily:
            raise damaged()
        result = Result(self.winner, self.ending, tuple(self.penalties))
        state.daily = state.daily._replace(experts_result=result)


class Imported(TableEvent, stored_as="imported"):
    record: str
    names_spoilt: bool = False

    def apply(self, state: Table) -> None:
        self.apply_read(state, replace(read_record(self.record), names_spoilt=self.names_spoilt))

    def apply_read(self, table: Table, record: Record) -> None:
        """`record` is what this event's text holds."""
        table.imported, table.finished_deals = record, record.recorded
        table.match = (record.match or MatchTerms()).start(len(record.seats))
        for deal in record.recorded:
            table.match = table.match.after(deal.result)
        # An arena's record may name kinds of player that no table has.
        table.seats = tuple(
            Seat(seat.player if seat.player in LEVELS else "human", mended_name(seat.name))
            for seat in record.seats
        )


# Ending.


class EndProposed(SeatEvent, stored_as="end-proposed"):
    repeatable = True
    how: EarlyEnd

    def apply_to_seat(self, table: Table) -> None:
        table.proposal = Proposal(self.seat, self.how, (self.seat,))


class EndAgreed(SeatEvent, stored_as="end-agreed"):
    def apply_to_seat(self, table: Table) -> None:
        if not table.proposal:
            raise damaged()
        table.proposal = table.proposal._replace(agreed=(*table.proposal.agreed, self.seat))


class EndRefused(SeatEvent, stored_as="end-refused"):
    def apply_to_seat(self, table: Table) -> None:
        table.proposal = None


class Ended(TableEvent, stored_as="ended"):
    """A running deal is not scored, and the table shows the deal before it again."""

    def apply(self, state: Table) -> None:
        last = state.finished_deals[-1] if state.finished_deals else None
        state.deal, state.marks = (last.deal, last.marks) if last else (None, {})
        state.ended, state.proposal, state.drawn = True, None, None


class LeftToComputer(TableEvent, stored_as="left-to-computer"):
    def apply(self, state: Table) -> None:
        people = state.people_in_match
        state.seats = tuple(
            replace(seat, stand_in=True) if number in people else seat
            for number, seat in enumerate(state.seats)
        )
        state.left_to_computer, state.proposal = True, None


class Rematched(TableEvent, stored_as="rematch"):
    table: str

    def apply(self, state: Table) -> None:
        state.rematch = self.table


def text_hash(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:16]


def _secret(text: str) -> bytes:
    if not re.fullmatch("([0-9a-f]{2})*", text):
        raise damaged()
    return bytes.fromhex(text)


def _put(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])
