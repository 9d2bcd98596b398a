"""Comparing two copies of a game or a pad by what was played, whatever their ids and times."""

from itertools import groupby
from typing import NamedTuple

from kalooki.log.entries import Entry, EventJson
from kalooki.log.errors import damaged
from kalooki.pads import events as pad_events
from kalooki.pads.hands import Hand, in_order
from kalooki.pads.pad import Pad
from kalooki.pads.sheet import Entered
from kalooki.service.registry import kind_of
from kalooki.tables.events import SecretDrawn
from kalooki.tables.table import Table

# Two devices that play the same moves may still differ in these events, and in these fields.
_OTHER_EVENTS = ("sealed", "ready", "hints", "rematch", "compared")
_OTHER_FIELDS = {"id", "code", "secret", "zone", "practised", "sent", "sent_hash"}
_OTHER_FIELDS |= {"first_table", "first_pad"}


class Copy(NamedTuple):
    """A log that the referee has accepted. `played` are the events that make it the game it is."""

    entries: list[Entry]
    state: Table | Pad
    played: list[EventJson]


def read_copy(entries: list[Entry]) -> Copy:
    """Raises the error `damaged`."""
    state = (kind := kind_of(entries)).fold(entries)
    if not isinstance(state, Table | Pad):
        raise damaged()
    # Reading and writing each event again evens out how different releases wrote it.
    first, *later = (stored for entry in entries for stored in entry.events)
    events = [kind.first_event.from_json(first).to_json()]
    events += [kind.read_event(stored).to_json() for stored in later if _is_played(stored)]
    played = [{key: event[key] for key in event.keys() - _OTHER_FIELDS} for event in events]
    return Copy(entries, state, played)


def _is_played(event: EventJson) -> bool:
    return event.get("type") not in _OTHER_EVENTS


def share_a_start(one: Copy, other: Copy) -> bool:
    """Whether both began as one game. Two rematches start alike, so the first deal counts too."""
    start = 1 if isinstance(one.state, Pad) else 2
    return one.played[:start] == other.played[:start]


def missing_moves(ours: Copy, theirs: Copy) -> list[Entry] | None:
    """The entries to append to `ours` for it to have all of `theirs`, or None if they diverge."""
    if any(one != other for one, other in zip(ours.played, theirs.played, strict=False)):
        return None
    if len(ours.played) >= len(theirs.played):
        return []
    known = len(ours.entries)
    if [entry.events for entry in theirs.entries[:known]] == [e.events for e in ours.entries]:
        return theirs.entries[known:]
    events = [(entry, event) for entry in theirs.entries for event in entry.events]
    places = [place for place, (_, event) in enumerate(events) if _is_played(event)]
    shared = places[len(ours.played) - 1] + 1
    rest = events[shared:]
    if isinstance(ours.state, Table):
        # Each device draws its own secret for the coming deal, and the cards came from theirs.
        secret = [event["secret"] for _, event in events[:shared] if "secret" in event][-1]
        rest.insert(0, (rest[0][0], SecretDrawn(secret=secret).to_json()))
    by_entry = groupby(rest, lambda pair: pair[0])
    return [
        Entry(version, entry.at, [event for _, event in group])
        for version, (entry, group) in enumerate(by_entry, known + 1)
    ]


def missing_deals(ours: Copy, theirs: Copy) -> list[Entry] | None:
    """The same for pads whose sheets agree, though one was corrected or typed differently."""
    pad, other = ours.state, theirs.state
    if not (isinstance(pad, Pad) and isinstance(other, Pad) and share_a_start(ours, theirs)):
        return None
    if _but_for_deals(pad) != _but_for_deals(other):
        return None
    if any(one != two for one, two in zip(_deals(pad), _deals(other), strict=False)):
        return None
    added: list[pad_events.PadEvent] = [
        pad_events.DealEntered(
            number=number, winner=deal.winner, ending=deal.ending, hands=_hands(other, deal)
        )
        for number, deal in enumerate(other.deals, 1)
        if number > len(pad.deals)
    ]
    if added and other.closed != pad.closed:
        added.append(pad_events.Closed() if other.closed else pad_events.Reopened())
    elif other.closed and not pad.closed and len(pad.deals) == len(other.deals):
        added.append(pad_events.Closed())
    events = [event.to_json() for event in added]
    return [Entry(len(ours.entries) + 1, theirs.entries[-1].at, events)] if events else []


def _but_for_deals(pad: Pad) -> tuple[object, ...]:
    return pad.names, pad.players, pad.first_dealer, pad.terms, pad.seat_changes


def _hands(pad: Pad, deal: Entered) -> list[Hand | None]:
    return [deal.hand_of(seat) for seat in range(len(pad.names))]


def _deals(pad: Pad) -> list[object]:
    return [(deal.winner, deal.ending, [*map(in_order, _hands(pad, deal))]) for deal in pad.deals]
