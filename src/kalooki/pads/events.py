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
from kalooki.pads.pad import (
    MOST_CHANGES_TO_A_PAD,
    MOST_NAMES,
    MOST_SEATS,
    Joiner,
    Leaver,
    Pad,
    Step,
)
from kalooki.pads.sheet import Entered, SeatChange, Sheet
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
    players: list[str | None] | None = None
    first_pad: str | None = None
    number: int = 1

    def create(self) -> Pad:
        picked = tuple(self.players or [None] * len(self.names))
        is_whole = 2 <= len(self.names) == len(picked) <= MOST_NAMES
        if not (is_whole and self.id.startswith(ID_PREFIX) and 0 < self.number < 2**31):
            raise damaged()
        terms = MatchTerms(self.deals, self.limit, self.rebuys)
        return Pad(
            id=self.id,
            token=self.token,
            keepers=(self.person,) if self.person else (),
            club=self.club,
            first_pad=self.first_pad or self.id,
            number=self.number,
            names=tuple(map(mended_name, self.names)),
            picked=picked,
            rules=HouseRules.from_json(self.rules),
            terms=terms,
            usual_terms=terms,
            sheet=Sheet((), terms.start(len(self.names)), 0, ()),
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
        number, hands = self.number, self.hands
        if not 1 <= number <= len(state.deals) + 1 or not all(map(is_canonical, hands)):
            raise damaged()
        has_winner = self.winner in range(len(hands)) and hands[self.winner or 0] is None
        is_whole = self.winner is None if self.ending == "void" else has_winner
        if len(hands) != len(state.names) or not is_whole:
            raise damaged()
        deal = Entered(self.winner, self.ending, tuple(hands))
        if number <= len(state.deals):
            state.corrected |= {number}
        else:
            _note_step(state, deal)
        state.deals = (*state.deals[: number - 1], deal, *state.deals[number:])
        _note_writing(state, number)


class Undone(PadEvent, stored_as="undone"):
    """The last deal. Whoever came or went after it has then done so before the next."""

    def apply(self, state: Pad) -> None:
        if not (number := len(state.deals)):
            raise damaged()
        is_last = state.last_step is state.deals[-1]
        state.undone = (*state.undone, state.deals[-1]) if is_last else ()
        state.deals, state.corrected = state.deals[:-1], state.corrected - {number}
        state.seat_changes = tuple(
            each._replace(after=min(each.after, number - 1)) for each in state.seat_changes
        )
        _note_writing(state, number)


class Joined(PadEvent, stored_as="joined"):
    name: str
    player: str | None = None

    def apply(self, state: Pad) -> None:
        if (seat := len(state.names)) >= MOST_SEATS:
            raise damaged()
        _note_step(state, joiner := Joiner(mended_name(self.name), self.player))
        state.names, state.picked = (*state.names, joiner.name), (*state.picked, self.player)
        state.seat_changes += (SeatChange(len(state.deals), seat, True),)


class Left(PadEvent, stored_as="left"):
    seat: int

    def apply(self, state: Pad) -> None:
        if self.seat not in range(len(state.names)) or self.seat in state.gone_home:
            raise damaged()
        _note_step(state, Leaver(self.seat))
        state.seat_changes += (SeatChange(len(state.deals), self.seat, False),)


class SeatChangeUndone(PadEvent, stored_as="seat-change-undone"):
    def apply(self, state: Pad) -> None:
        if not isinstance(step := state.last_step, Joiner | Leaver):
            raise damaged()
        state.undone, state.stepped = (*state.undone, step), state.version + 1
        state.seat_changes = state.seat_changes[:-1]
        if isinstance(step, Joiner):
            state.names, state.picked = state.names[:-1], state.picked[:-1]
            state.first_dealer %= len(state.names)


class TermsChanged(PadEvent, stored_as="terms"):
    """An `extra` deal is for this match alone, and is not played again in the next."""

    deals: int | None
    limit: int | None
    rebuys: int
    extra: bool = False

    def apply(self, state: Pad) -> None:
        state.terms = MatchTerms(self.deals, self.limit, self.rebuys)
        state.usual_terms = state.usual_terms if self.extra else state.terms


class Picked(PadEvent, stored_as="picked"):
    """Says who is in a seat."""

    seat: int
    player: str

    def apply(self, state: Pad) -> None:
        if self.seat not in range(len(picked := state.picked)):
            raise damaged()
        state.picked = (*picked[: self.seat], self.player, *picked[self.seat + 1 :])


class Rematch(PadEvent, stored_as="rematch"):
    pad: str

    def check_limits(self, state: Pad) -> None:
        """It is added once, and is the way on from a full pad."""

    def apply(self, state: Pad) -> None:
        state.rematch = self.pad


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


def _note_step(pad: Pad, step: Step) -> None:
    """Any step but the one that was undone ends the chance to redo."""
    is_redone = bool(pad.undone) and _essence(pad.undone[-1]) == _essence(step)
    pad.undone, pad.stepped = pad.undone[:-1] if is_redone else (), pad.version + 1


def _essence(step: Step) -> object:
    if isinstance(step, Entered):
        return step.winner, step.ending, [step.hand_of(seat) for seat in range(MOST_SEATS)]
    return step


def _note_writing(pad: Pad, number: int) -> None:
    pad.stepped = pad.version + 1
    pad.written = (*pad.written[: number - 1], pad.stepped, *pad.written[number:])
