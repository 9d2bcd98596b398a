"""A table's first event, and what all its later ones share."""

import re
from dataclasses import replace
from typing import Any, ClassVar, TypedDict, TypeVar

from kalooki.cards import MOST_PLAYERS, HouseRules
from kalooki.log.change import Change
from kalooki.log.errors import RequestError, damaged
from kalooki.log.events import Event, FirstEvent
from kalooki.log.holders import Holder
from kalooki.log.kinds import LogKind
from kalooki.rules import Match
from kalooki.tables.pace import MOST_DAYS, Slow
from kalooki.tables.seat import FormerPlayer, Player, Seat, Tally
from kalooki.tables.table import Daily, Kind, Practised, Table

T = TypeVar("T")
TableChange = Change[Table]

# Bounds a log's size. It is counted for each seat and each type of repeatable event.
MOST_REPEATS = 200
MOST_FORMER_PLAYERS = 20


class _Player(TypedDict):
    player: Player


class SeatJson(_Player, total=False):
    name: str | None
    face: str | None
    token: str | None
    people: list[str]
    hints: bool
    stand_in: bool
    left: bool
    claim: str | None  # the hash of a token
    claimant: str | None  # or a person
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
    days: int | None = None
    one_device: bool = False
    earlier: tuple[int, list[int], list[int]] | None = None  # as in `Tally`
    practised: tuple[str, int] | None = None
    day: str | None = None
    zone: int = 0
    club: str | None = None
    first_table: str | None = None
    # As in `FormerPlayer`, with the holder's two fields first.
    former: list[tuple[str | None, str | None, str, int, int]] | None = None

    def create(self) -> Table:
        zeros = [0] * len(self.chairs)
        matches, wins, totals = self.earlier or (0, zeros, zeros)
        if not 2 <= len(self.chairs) == len(wins) == len(totals) <= MOST_PLAYERS:
            raise damaged()
        return Table(
            id=self.id,
            first_table=self.first_table or self.id,
            club=self.club,
            code=self.code,
            kind=self.kind,
            rules=HouseRules.from_json(self.rules),
            match=Match(len(self.chairs), self.deals, self.limit, self.rebuys),
            clock=self.clock,
            slow=slow_pace(self.days) if self.days else None,
            seats=tuple(map(_seat, self.chairs)),
            former=tuple(FormerPlayer(Holder(*row[:2]), *row[2:]) for row in self.former or ()),
            secret=stored_secret(self.secret),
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
        table.seats = put(table.seats, self.seat, replace(table.seats[self.seat], **changes))

    def _set_tally(self, table: Table, won: int, total: int) -> None:
        matches, wins, totals = table.earlier
        table.earlier = Tally(matches, put(wins, self.seat, won), put(totals, self.seat, total))

    def _count_action(self, table: Table) -> None:
        """The seat's owner has done something in person."""
        table.actions = put(table.actions, self.seat, table.actions[self.seat] + 1)
        # Whoever plays on does not want the match to end.
        table.proposal = None
        self._note_return(table)

    def _note_return(self, table: Table) -> None:
        if table.slow:
            table.slow = table.slow._replace(missed=table.slow.missed - {self.seat})


def slow_pace(days: int) -> Slow:
    if not 1 <= days <= MOST_DAYS:
        raise damaged()
    return Slow(days)


def _seat(stored: SeatJson) -> Seat:
    fields: dict[str, Any] = {**stored, "people": tuple(stored.get("people", ()))}
    token, person = fields.pop("claim", None), fields.pop("claimant", None)
    return Seat(**fields, claim=stored_holder(token, person) if token or person else None)


def stored_holder(token: str | None, person: str | None) -> Holder:
    if not (person or re.fullmatch("[0-9a-f]{64}", token or "")):
        raise damaged()
    return Holder(token, person)


def stored_secret(text: str) -> bytes:
    if not re.fullmatch("([0-9a-f]{2})*", text):
        raise damaged()
    return bytes.fromhex(text)


def put(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])
