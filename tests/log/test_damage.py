"""Whatever is changed in a stored event, the log either opens or is found damaged."""

import json

import pytest

from kalooki.log.entries import Entry
from kalooki.log.errors import RequestError
from kalooki.pads import events as pad_events
from kalooki.records import MatchTerms
from kalooki.service.registry import kind_of
from kalooki.tables.events.base import TableEvent
from tests.support.browser.past_games import past_match

ODD = [None, -1, 99, True, "", "x", "\ud800", [], [7], ["x"] * 2, {}, {"player": "x"}]
PAD = [
    {"type": "created", "id": "pad", "token": "t", "names": ["Ala", "Ola"], "rules": {}}
    | {"deals": None, "limit": 100, "rebuys": 0},
    {"type": "entered", "number": 1, "winner": 0, "ending": "out", "hands": [None, "Ah 5"]},
    {"type": "amended", "names": ["Ala", "Ela"], "first_dealer": 1},
    {"type": "undone"},
]
LATER = {"seat": 0, "by": 1, "how": "now", "token": "t", "name": "Ala", "allowed": True}


def opens(events):
    entries = [Entry(1, 0, json.loads(json.dumps(events)))]
    try:
        return bool(kind_of(entries).fold(entries).summary())
    except RequestError as error:
        if error.code != "damaged":
            raise
        return False


@pytest.mark.parametrize("kind", ["table", "pad"])
def test_no_odd_value_passes_for_a_fault_in_the_code(kind):
    table = past_match("normal", terms=MatchTerms(deals=2)).entries[0].events[:5]
    events = table if kind == "table" else PAD
    assert opens(events)
    outcomes = {
        opens([*events[:place], event | {key: odd}, *events[place + 1 :]])
        for place, event in enumerate(events)
        for key in event
        for odd in ODD
    }
    assert outcomes == {True, False}


def test_nor_does_any_event_out_of_its_place():
    created = past_match("normal").entries[0].events[0]
    for first, types in ((created, TableEvent.types), (PAD[0], pad_events.PadEvent.types)):
        outcomes = {
            opens([first, {"type": name, **LATER, "seat": seat}])
            for name in types
            for seat in (0, 2)
        }
        assert outcomes == {True, False}
