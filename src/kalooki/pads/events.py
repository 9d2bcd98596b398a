"""A pad's events, and what each does to it. They are stored for good: see `log/events.py`."""

from typing import Any

from kalooki.cards import HouseRules
from kalooki.log.change import Change
from kalooki.log.errors import damaged
from kalooki.log.events import Event, FirstEvent
from kalooki.log.holders import with_person
from kalooki.log.kinds import LogKind
from kalooki.log.names import mended_name
from kalooki.pads.errors import impossible
from kalooki.pads.hands import Hand, is_canonical
from kalooki.pads.pad import MOST_CHANGES_TO_A_PAD, MOST_NAMES, Entered, Pad, Sheet
from kalooki.records import MatchTerms
from kalooki.rules.scoring import Ending

PadChange = Change[Pad]

# So that the page can tell which address a pasted id leads to.
ID_PREFIX = "pad"


class Created(FirstEvent[Pad]):
    token: str | None  # the hash of the scorekeeper's token
    names: list[str]
    rules: Any
    deals: int | None
    limit: int | None
    rebuys: int
    person: str | None = None
    club: str | None = None

    def create(self) -> Pad:
        if not (2 <= len(self.names) <= MOST_NAMES and self.id.startswith(ID_PREFIX)):
            raise damaged()
        terms = MatchTerms(self.deals, self.limit, self.rebuys)
        return Pad(
            id=self.id,
            token=self.token,
            keepers=(self.person,) if self.person else (),
            club=self.club,
            names=tuple(map(mended_name, self.names)),
            rules=HouseRules.from_json(self.rules),
            terms=terms,
            sheet=Sheet((), (terms.start(len(self.names)),), 0),
        )


class PadEvent(Event[Pad]):
    def check_limits(self, state: Pad) -> None:
        if state.version >= MOST_CHANGES_TO_A_PAD:
            raise impossible("too-many-changes", most=MOST_CHANGES_TO_A_PAD)


PAD = LogKind("pad", Created, PadEvent, not_found="no-such-pad")


class DealEntered(PadEvent, stored_as="entered"):
    """The next deal, or a correction of an earlier one."""

    number: int
    winner: int | None
    ending: Ending
    hands: list[Hand | None]

    def apply(self, state: Pad) -> None:
        number = self.number
        if not 1 <= number <= len(state.deals) + 1 or not all(map(is_canonical, self.hands)):
            raise damaged()
        if number <= len(state.deals):
            state.corrected |= {number}
        deal = Entered(self.winner, self.ending, tuple(self.hands))
        state.deals = (*state.deals[: number - 1], deal, *state.deals[number:])
        _note_writing(state, number)


class Undone(PadEvent, stored_as="undone"):
    def apply(self, state: Pad) -> None:
        if not (number := len(state.deals)):
            raise damaged()
        state.deals, state.corrected = state.deals[:-1], state.corrected - {number}
        _note_writing(state, number)


class Amended(PadEvent, stored_as="amended"):
    names: list[str]
    first_dealer: int

    def apply(self, state: Pad) -> None:
        if not 0 <= self.first_dealer < len(self.names) == len(state.names):
            raise damaged()
        state.names, state.first_dealer = tuple(map(mended_name, self.names)), self.first_dealer


class Closed(PadEvent, stored_as="closed"):
    def check_limits(self, state: Pad) -> None:
        """Closing is allowed past the limit. Reopening is not, so that adds one change at most."""

    def apply(self, state: Pad) -> None:
        state.closed = True


class Reopened(PadEvent, stored_as="reopened"):
    def apply(self, state: Pad) -> None:
        state.closed = False


class Adopted(PadEvent, stored_as="adopted"):
    """A person has shown a token that writes here, so that all their devices now can."""

    person: str
    replaces: str | None = None

    def apply(self, state: Pad) -> None:
        state.keepers = with_person(state.keepers, self.person, self.replaces)


def _note_writing(pad: Pad, number: int) -> None:
    pad.written = (*pad.written[: number - 1], pad.version + 1, *pad.written[number:])
