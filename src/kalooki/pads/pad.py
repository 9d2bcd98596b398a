"""A pad's state: what was written on it, and the sheet that follows from that."""

from dataclasses import dataclass
from typing import NamedTuple

from kalooki.cards import HouseRules
from kalooki.log.holders import Holder
from kalooki.log.names import labels_for
from kalooki.log.results import MatchResult, match_result
from kalooki.log.state import Listing, LogState, Status, Summary
from kalooki.pads.errors import PadError, impossible
from kalooki.pads.players import keys_of, person_of
from kalooki.pads.sheet import Entered, MissingHandError, SeatChange, Sheet, Written, is_over, score
from kalooki.records import MatchTerms
from kalooki.rules import Match

MOST_NAMES = 6  # who are in at once
MOST_SEATS = 10  # with those who are out
MOST_DEALS_ON_A_PAD = 1000
MOST_CHANGES_TO_A_PAD = 3000  # deals, corrections and all else


class Joiner(NamedTuple):
    name: str
    player: str | None


class Leaver(NamedTuple):
    seat: int


# What Undo takes off the end of a pad.
Step = Entered | Joiner | Leaver


@dataclass(kw_only=True)
class Pad(LogState):
    token: str | None  # the hash of the scorekeeper's token
    keepers: tuple[str, ...]  # the people who may write on it
    club: str | None
    first_pad: str  # of the matches that follow one another at one address
    number: int  # among those, from 1
    names: tuple[str, ...]
    picked: tuple[str | None, ...]  # each seat's player, unless only a name was given
    rules: HouseRules
    terms: MatchTerms
    usual_terms: MatchTerms  # without the deals that were added at the end
    sheet: Sheet
    first_dealer: int = 0
    deals: tuple[Entered, ...] = ()
    seat_changes: tuple[SeatChange, ...] = ()
    undone: tuple[Step, ...] = ()  # the last is the next to redo
    written: tuple[int, ...] = ()  # the version that last entered or undid each deal
    stepped: int = 0  # the version that last added, corrected or undid any step
    corrected: frozenset[int] = frozenset()  # deals' numbers
    closed: bool = False  # the scorekeeper has ended the match by hand
    rematch: str | None = None

    def recompute(self, before: "Pad | None") -> None:
        try:
            old = (before._written(), before.sheet) if before else None
            self.sheet = score(self._written(), old)
        except MissingHandError as missing:
            number, seat = missing.number, missing.seat
            name = self.labels[seat]
            raise impossible("missing-hand", number=number, seat=seat, name=name) from None

    def summary(self) -> Summary:
        return Summary(self.status)

    def listing(self) -> Listing | None:
        if not self.keepers:
            return None
        people, details = tuple((person, 0) for person in self.keepers), {"names": self.labels}
        finished = self.status == "finished"
        result = self._result() if finished and self.club else None
        return Listing(people, details, self.begun, finished, self.club, result=result)

    @property
    def match(self) -> Match:
        return self.sheet.match

    @property
    def status(self) -> Status:
        """Never "playing", because a deal is entered on a pad only after it has ended."""
        return "finished" if self.closed or is_over(self.match) else "waiting"

    @property
    def labels(self) -> tuple[str, ...]:
        return labels_for(self.names)

    @property
    def players(self) -> tuple[str, ...]:
        return keys_of(self.names, self.picked)

    @property
    def gone_home(self) -> list[int]:
        return [seat for _, seat, joins in self.seat_changes if not joins]

    @property
    def steps(self) -> int:
        return len(self.deals) + len(self.seat_changes)

    @property
    def last_step(self) -> Step | None:
        if not self.seat_changes or self.seat_changes[-1].after < len(self.deals):
            return self.deals[-1] if self.deals else None
        _, seat, joins = self.seat_changes[-1]
        return Joiner(self.names[seat], self.picked[seat]) if joins else Leaver(seat)

    def check_keeper(self, holder: Holder | None) -> None:
        if not (holder and holder.is_among(self.token, self.keepers)):
            raise PadError("bad-token", "not-keeper")

    def _written(self) -> Written:
        began = len(self.names) - sum(change.joins for change in self.seat_changes)
        return Written(
            began, self.rules, self.terms, self.first_dealer, self.deals, self.seat_changes
        )

    def _result(self) -> MatchResult | None:
        people = list(map(person_of, self.picked))
        return match_result(self.id, self.begun, people, self.sheet.results, self.match.places)
