"""People come and go, terms change, and the sheet still equals a plain recount."""

import csv
import io
import random

import pytest

from kalooki.log.names import clean_name, labels_for, same_name
from kalooki.pads import entering, keeping
from kalooki.pads.events import PAD
from kalooki.pads.spreadsheet import as_csv
from kalooki.records import MatchTerms
from kalooki.service.pad_states import pad_snapshot, pad_state
from tests.support.games.pads import NAMES, Written, random_evening, refusal


def rows_of(pad):
    return list(csv.reader(io.StringIO(as_csv(pad, "en", ",").removeprefix("\ufeff"))))


@pytest.mark.parametrize("seeds", [range(start, start + 40) for start in range(0, 160, 40)])
def test_after_any_evening_the_sheet_and_the_csv_equal_a_recount(seeds):
    seen = set()
    for seed in seeds:
        for evening, written in random_evening(random.Random(seed), 30):
            totals, places, penalties, playing, is_over = evening.recount()
            state = pad_snapshot(written.pad)["state"]
            assert (state["score"]["totals"], state["score"]["places"]) == (
                tuple(totals),
                tuple(places),
            ), seed
            assert [list(result.penalties) for result in state["results"]] == penalties
            assert state["dealer"] in ([None] if is_over else playing)
            _, *rows, total, place = (row[: len(totals) + 1] for row in rows_of(written.pad))
            cells = [[int(cell) if cell else None for cell in row[1:]] for row in rows]
            assert [
                each for each, row in zip(cells, rows, strict=True) if row[0].isdigit()
            ] == penalties
            sums = [sum(row[seat] or 0 for row in cells) for seat in range(len(totals))]
            assert [sums, places] == [list(map(int, row[1:])) for row in (total, place)]
            seen |= {"uncounted"} if state["uncounted"] else set()
        seen |= {event["type"] for entry in written.log for event in entry.events}
    assert seen >= {"joined", "left", "terms", "undone", "seat-change-undone", "uncounted"}


def test_one_goes_home_another_comes_and_the_rest_play_on():
    written = Written(NAMES[:4], deals=5).put([None, 30, 2, 10])
    written.do(keeping.leave, 2).do(keeping.leave, 2).put([5, None, None, 5])
    written.do(keeping.join, "Ewa", None, 4).do(keeping.join, "Ewa", None, 4)
    state = pad_state(written.put([9, 9, None, 9, None], winner=4).pad)
    assert (state["score"]["totals"], state["score"]["places"]) == (
        (14, 39, 2, 24, 30),
        (1, 4, 5, 2, 3),
    )
    assert (state["results"][0].penalties, state["dealer"]) == ((0, 30, 2, 10, None), 4)
    assert written.put([None, 40, 2, 10], 1).pad.match.totals[4] == 40
    assert refusal(written.put, [None, 5, 5, 5, 5]) == "Ela is out of the match by then"


def test_a_tie_gets_one_more_deal_and_the_next_match_does_not():
    written = Written(NAMES[:2], deals=2).put([None, 20]).put([20, None])
    assert refusal(written.do, keeping.join, "Ela", None) == "the match is over"
    assert "2 deals have been" in refusal(written.do, keeping.set_terms, MatchTerms(deals=1))
    written.do(keeping.set_terms, MatchTerms(deals=3), (), True).put([None, 4])
    assert (written.pad.status, written.pad.match.places) == ("finished", (1, 2))
    assert PAD.fold([keeping.rematch(written.pad).entry(1)]).terms == MatchTerms(deals=2)


def test_a_correction_keeps_later_deals_and_asks_only_for_what_is_missing():
    written = Written(limit=50).put([None, 5, 5]).put([None, 10, 10]).put([None, 7, 7])
    assert written.put([None, 55, 5], 1, later=[]).pad.match.totals == (0, 55, 22)
    assert len(written.put([None, 55, 55], 1, later=[]).pad.sheet.results) == 1
    assert written.put([None, 5, 5], 1, later=[]).pad.match.totals == (0, 22, 22)
    written.put([None, 40, 5]).put([None, None, 5])
    assert "Ola would still be in the match in deal 5" in refusal(
        written.put, [None, 4, 5], 4, later=[]
    )
    written.put([None, 4, 5], 4, later=[{"number": 5, "seat": 1, "hand": "2*4"}])
    assert written.pad.match.totals == (0, 34, 32)


def test_undo_and_redo_go_through_deals_and_seats_and_are_safe_to_repeat():
    written = Written().put([None, 5, 6]).do(keeping.join, "Iza", "key").do(keeping.leave, 0)
    before = pad_state(written.pad)
    for action, steps in ((keeping.undo, (3, 2, 1)), (keeping.redo, (1, 2, 3))):
        for step in steps:
            version = written.pad.version
            assert (
                written.do(action, step, version).do(action, step, version).pad.version
                == version + 1
            )
    assert pad_state(written.pad) | {"version": 0} == before | {"version": 0}
    written.do(keeping.undo, 3, written.pad.version).put([None, 2, 2, 2])
    assert written.pad.undone == ()
    assert "another device" in refusal(written.do, keeping.undo, 3, 4)
    assert written.do(entering.undo_deal, 2).do(entering.undo_deal, 1).pad.match.totals == (0,) * 4


def test_the_last_two_are_promised_no_rebuy():
    written = Written(limit=50, rebuys=2)
    assert written.pad.match.rebuys_left == (2, 2, 2)
    assert written.do(keeping.leave, 2).pad.match.rebuys_left == (0, 0, 0)


def test_a_player_is_known_by_what_was_picked_or_else_by_the_very_name():
    def players(*names):
        return Written(names).pad.players

    assert players("Hùng", "Hưng") == players("Hưng", "Hùng")[::-1]
    assert players("O'Hara", "Ala") == players("o\u2019hara", "A\u200bla")
    written = Written(["Jan", "Jan", "Ola"])
    first, second, ola = written.pad.players
    assert written.do(keeping.rename, 2, "Babcia").do(keeping.pick, 0, "new").pad.players == (
        "new",
        second,
        ola,
    )
    assert first != second
    assert refusal(written.do, keeping.pick, 0, ola) == "Babcia is on this pad already"


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        ("Jan,Jan,Ola", "Jan 1,Jan 2,Ola"),
        ("Jan,Jan,Jan 2", "Jan 1,Jan 3,Jan 2"),
        ("Jan 1,Jan 1,Jan,Jan", "Jan 1 1,Jan 1 2,Jan 1,Jan 2"),
    ],
)
def test_each_has_a_label_of_their_own(names, labels):
    names, labels = names.split(","), labels.split(",")
    assert list(labels_for(names)) == labels == rows_of(Written(names).pad)[0][1:-2]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("🩷", "🩷"),
        ("\u2068Ala\u2069", "Ala"),
        ("\u202aBabcia Zosia\u202c\u200e", "Babcia Zosia"),
        ("A\u200bla\u00ad", "Ala"),
        ("👩\u200d🍳", "👩\u200d🍳"),
    ],
)
def test_a_name_is_taken_without_the_signs_that_nobody_sees(typed, name):
    assert clean_name(typed) == name
    assert same_name("Søren O'Hara", "soren o\u2019hara")
