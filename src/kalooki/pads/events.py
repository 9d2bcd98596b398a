"""A pad is its log. Events are stored for good: add kinds and keys, change none."""

from collections.abc import Callable, Sequence

from kalooki.cards import HouseRules
from kalooki.pads.pad import MOST_CHANGES_TO_A_PAD, MOST_NAMES, Entered, Pad, Sheet, sheet_of
from kalooki.pads.problems import impossible
from kalooki.records import MatchTerms
from kalooki.tables.change import Entry, Pending, folded
from kalooki.tables.events import Event
from kalooki.tables.names import mended_name
from kalooki.tables.problems import Problem


class PadChange(Pending[Pad]):
    def __init__(self, pad: Pad) -> None:
        super().__init__(pad)
        self.pad = self.latest

    @staticmethod
    def creating(**terms: object) -> "PadChange":
        # The store asks every first event for its short code.
        event = {"type": "created", "code": None, **terms}
        (change := PadChange(_created(event))).events.append(event)
        return change

    def add(self, kind: str, **details: object) -> None:
        # A full pad can still be closed. It cannot be reopened, so that happens once.
        if self.pad.version >= MOST_CHANGES_TO_A_PAD and kind != "closed":
            raise impossible("too-many-changes", most=MOST_CHANGES_TO_A_PAD)
        before = self.pad.copy()
        self.events.append({"type": kind, **details})
        _apply(self.pad, self.events[-1])
        self.pad.sheet = sheet_of(self.pad, before)


def fold_pad(before: Pad | None, entries: Sequence[Entry]) -> Pad:
    """The pad after these entries, scored once however many corrections they hold."""
    pad = folded(before, entries, _created, _apply)
    try:
        pad.sheet = sheet_of(pad, before)
    except Exception as error:
        raise Problem("damaged") from error
    return pad


def _created(event: Event) -> Pad:
    names = tuple(map(mended_name, event["names"]))
    if not 2 <= len(names) <= MOST_NAMES:
        raise ValueError(len(names))
    terms = MatchTerms(event["deals"], event["limit"], event["rebuys"])
    return Pad(
        id=event["id"],
        token=event["token"],
        names=names,
        rules=HouseRules.from_json(event["rules"]),
        terms=terms,
        sheet=Sheet((), (terms.start(len(names)),), 0),
    )


def _apply(pad: Pad, event: Event) -> None:
    _EFFECTS[event["type"]](pad, event)


def _entered(pad: Pad, event: Event) -> None:
    number = range(1, len(pad.deals) + 2)[event["number"] - 1]
    if number <= len(pad.deals):
        pad.corrected |= {number}
    deal = Entered(event["winner"], event["ending"], tuple(event["hands"]))
    pad.deals = (*pad.deals[: number - 1], deal, *pad.deals[number:])
    _note_writing(pad, number)


def _undone(pad: Pad, event: Event) -> None:
    number = range(1, len(pad.deals) + 1)[-1]
    pad.deals, pad.corrected = pad.deals[:-1], pad.corrected - {number}
    _note_writing(pad, number)


def _note_writing(pad: Pad, number: int) -> None:
    pad.written = (*pad.written[: number - 1], pad.version + 1, *pad.written[number:])


def _amended(pad: Pad, event: Event) -> None:
    pad.names = tuple(mended_name(new) for new, _ in zip(event["names"], pad.names, strict=True))
    pad.first_dealer = range(len(pad.names))[event["first_dealer"]]


_EFFECTS: dict[str, Callable[[Pad, Event], None]] = {
    "entered": _entered,
    "undone": _undone,
    "amended": _amended,
    "closed": lambda pad, event: setattr(pad, "closed", True),
    "reopened": lambda pad, event: setattr(pad, "closed", False),
}
