import re

import pytest

from kalooki.records import RecordError, read_record, write_record
from tests.support.cases import DATA

TEXT = (DATA / "format-1/record.txt").read_text("utf-8")


def test_a_format_1_record_opens_whole_and_is_written_back_as_format_2():
    record = read_record(TEXT)
    assert [seat.name for seat in record.seats] == ["Żaneta", 'Bo "B", ♥', "normal"]
    assert {mark for deal in record.recorded for mark in deal.marks.values()} == {
        "clock",
        "stand-in",
    }
    heading, *lines, _checksum = write_record(record).splitlines()
    assert (heading, lines) == ("Kalooki record, format 2", TEXT.splitlines()[1:-1])
    assert read_record(write_record(record)) == record


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n", "  \n\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-be"),
        ("\n" + TEXT.replace("Ż", "Z\u0307").strip()).encode(),
    ],
    ids=["crlf", "cr", "bom and blanks", "utf-16", "utf-16 with no mark", "decomposed"],
)
def test_editors_change_nothing(saved):
    assert read_record(saved) == read_record(TEXT)


def flipped(found):
    return found[1] + ("0" if found[2] != "0" else "1")


@pytest.mark.parametrize(
    ("pattern", "change", "code"),
    [
        (r"Cards: (\S+) (\S+)", r"Cards: \2 \1", "wrong-cards"),
        (r'(Cut 0: ")(.)', flipped, "wrong-cards"),
        (r"(Secret: )(.)", flipped, "wrong-commitment"),
        (r"(Commitment: )(.)", flipped, "wrong-commitment"),
        (r"(penalties )(.)", flipped, "wrong-result"),
        (r"3\. seat (.): .*", r"3. seat \1: draw; meld 2c-5d-9s; discard 2c", "refused"),
        (r"\d+\. seat .*\nResult", "Result", "unfinished"),
        ("Żaneta", "Aneta", "wrong-checksum"),
        (r" \[clock\]", "", "wrong-checksum"),
        ("(?s)Checksum.*", "", "cut-short"),
        ("format 1", "format 3", "newer-format"),
        ("format 1", "format 2", "wrong-checksum"),
        ("Kalooki", "Chess", "not-a-record"),
    ],
)
def test_a_change_is_caught_with_its_line_and_cause(pattern, change, code):
    with pytest.raises(RecordError) as refused:
        read_record(re.sub(pattern, change, TEXT, count=1))
    assert refused.value.code == code
    assert refused.value.message().startswith("line ")
    assert refused.value.message("pl").startswith("wiersz ")
    assert code != "refused" or (refused.value.deal, refused.value.turn) == (1, 3)


def test_no_line_can_go_missing_unnoticed():
    lines = [line for line in TEXT.splitlines() if line]
    for place in range(len(lines)):
        with pytest.raises(RecordError):
            read_record("\n".join(lines[:place] + lines[place + 1 :]))
