"""Records as mail, chat and word processors leave them, and where a fault is blamed."""

import re
import textwrap
from dataclasses import replace

import pytest

from kalooki.records import (
    LARGEST_RECORD,
    Participant,
    RecordError,
    read_record,
    reading,
    write_record,
)
from kalooki.rules.deal import MOST_TURNS
from kalooki.rules.match_score import MOST_DEALS
from tests.support.cases import DATA

TEXT = (DATA / "format-1/record.txt").read_text("utf-8")
RECORD = read_record(TEXT)
LINES = TEXT.splitlines()


def each_line(change):
    return lambda text: "\n".join(map(change, text.splitlines()))


def curled(opening, closing):
    return lambda text: re.sub(r'(?<=\s)"', opening, text).replace('"', closing)


def wrapped(width, **options):
    return each_line(lambda line: textwrap.fill(line, width, **options))


def folded(width):
    return each_line(lambda line: "\n".join(re.findall(f".{{1,{width}}}", line)))


def autocorrected(text):
    text = re.sub(r"(\d\. |seat \d: |Result: )(\w)", lambda m: m[1] + m[2].upper(), text)
    return curled("“", "”")(text).replace("-", "–").replace("'", "’").replace("...", "…")


def mailed(text):
    above = "Subject: Kalooki record, format 1\n\nCześć,\nOn Friday, Ala wrote:\n"
    return f"{above}{text}\n-- \nResult: I won!\nSent from my phone\n"


quoted = each_line(lambda line: f"> {line}")

CHANGES = {
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "narrow spaces before colons": lambda text: re.sub(r"(?<=\d)([:;]) ", "\u202f\\1 ", text),
    "English quotes": curled("“", "”"),
    "Polish quotes": curled("„", "”"),
    "French quotes": curled("«", "»"),
    "autocorrected": autocorrected,
    "numbered list": lambda text: re.sub(r"(?m)^(\d+)\. ", "\\1)\t", text),
    "zero-width spaces": lambda text: text.replace("-", "-\u200b").replace("Cards", "Ca\xadrds"),
    "mailed": mailed,
    "chat": lambda text: f"[12:03] Ala: ```{text.strip()}```\n[12:04] Bo: ok",
    "quoted": quoted,
    "quoted twice": lambda text: quoted(quoted(text)),
    "indented": each_line(lambda line: f"\t{line}"),
    **{f"wrapped at {width}": wrapped(width) for width in (26, 33, 40, 60, 72, 78)},
    "wrapped at spaces": wrapped(30, break_long_words=False, break_on_hyphens=False),
    **{f"folded at {width}": folded(width) for width in (31, 40, 64, 80)},
    "all at once": lambda text: mailed(quoted(wrapped(50)(autocorrected(text)))),
}


def with_seats(*names):
    seats = tuple(Participant(name, 'cmd:python "my bot.py" --level: 3') for name in names)
    return replace(RECORD, seats=seats)


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
@pytest.mark.parametrize(
    "record",
    [RECORD, with_seats("Anna-Maria O'Neil Nowak", "D'Arcy ... Ola", "„Ala”, „Ola”")],
    ids=["plain names", "names with punctuation"],
)
def test_a_record_verifies_as_it_was_sent(record, change):
    assert read_record(change(write_record(record))) == record


def test_a_word_processors_text_file():
    record = with_seats("Żaneta", "Łukasz", "Ola")
    text = autocorrected(write_record(record))
    assert read_record(text.encode("utf-16")) == record
    with pytest.raises(RecordError, match=r"line 2: the file’s encoding spoilt .* as UTF-8"):
        read_record(text.encode("cp1250"))


@pytest.mark.parametrize("encoding", ["cp1250", "cp1252", "ascii"])
def test_a_code_page_spoils_the_names_and_the_game_is_still_refereed(encoding):
    content = write_record(with_seats("Łukasz", "Staś", "Zoë")).encode(encoding, "replace")
    record = read_record(content)
    assert (record.recorded, record.names_spoilt) == (RECORD.recorded, True)
    assert record.seats[0].name[1:] == "ukasz"
    with pytest.raises(RecordError) as refused:
        read_record(content.replace(b"discard Qs", b"discard Ah", 1))
    assert refused.value.code == "refused"


@pytest.mark.parametrize("how", CHANGES)
def test_names_with_both_curled_and_plain_signs_never_refuse_the_game(how):
    record = with_seats("Anna-Maria O'Neil Nowak", "D’Arcy – Ola", "„Ala”, „Ola”")
    found = read_record(CHANGES[how](write_record(record)))
    if how in ("autocorrected", "all at once"):
        record = replace(record, seats=found.seats, names_spoilt=True)
    assert found == record


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_mangled_record_is_refereed_no_more_than_a_sound_one(change, monkeypatch):
    verified, verify = [], reading.verify
    monkeypatch.setattr(reading, "verify", lambda parsed: verified.append(1) or verify(parsed))
    with pytest.raises(RecordError, match="checksum"):
        read_record(change(TEXT.replace(" [stand-in]", "", 1)).encode() + b"\n\xa3\xe6\x9c")
    assert verified == [1]


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
@pytest.mark.parametrize(
    ("true", "false", "code"),
    [
        ("Żaneta", "Aneta", "wrong-checksum"),
        ("a1 b", "a1b", "wrong-cards"),
        ("discard Qs", "discard Ah", "refused"),
        (" [stand-in]", "", "wrong-checksum"),
        ("penalties 4 0 17", "penalties 4 0 7", "wrong-result"),
        ("kalooki_bonus=25", "kalooki_bonus=26", "wrong-checksum"),
    ],
)
def test_tampering_is_caught_however_it_was_sent(true, false, code, change):
    with pytest.raises(RecordError) as refused:
        read_record(change(TEXT.replace(true, false, 1)))
    assert refused.value.code == code


@pytest.mark.parametrize("more", ["Deal 3", "27. seat 2: draw; discard 2c", TEXT], ids=range(3))
def test_nothing_below_the_checksum_can_pass_for_part_of_the_record(more):
    with pytest.raises(RecordError) as refused:
        read_record(f"{TEXT}\nand also\n{more}")
    assert refused.value.code == "extra-line"


def blamed(number, line):
    with pytest.raises(RecordError) as refused:
        read_record("\n".join([*LINES[: number - 1], line, *LINES[number:]]))
    return refused.value.line, refused.value.code


@pytest.mark.parametrize("number", range(14, 23))
def test_a_card_missing_added_or_changed_is_blamed_on_its_line(number):
    cards = LINES[number - 1].split()[1:]
    for place in (0, len(cards) // 2, len(cards) - 1):
        before, after = ["Cards:", *cards[:place]], cards[place + 1 :]
        other = "2c" if cards[place] != "2c" else "3c"
        for middle, code in (
            ([], "wrong-pack-size"),
            ([other], "wrong-cards"),
            (["1x"], "refused"),
        ):
            assert blamed(number, " ".join(before + middle + after)) == (number, code)
        doubled = " ".join(before + [cards[place]] * 2 + after)
        assert blamed(number, doubled) == (number, "wrong-pack-size")


@pytest.mark.parametrize(
    ("number", "true", "false", "code"),
    [
        (2, "Rules", "Rulez", "bad-line"),
        (2, "opening=51", "opening=510", "refused"),
        (2, "opening=51", "opening=1 opening=51", "bad-line"),
        (2, "jokers=2", "jokers=3", "wrong-pack-size"),
        (3, "2 deals", "500 deals", "refused"),
        (3, "2 deals", "0 deals", "bad-line"),
        (4, '", "', " ", "bad-line"),
        (4, "Żaneta", "Z" + "\u0301\u0323" * 1000, "bad-line"),
        (4, "Żaneta", " " * 100_000, "long-line"),
        (5, "Seat", "Saet", "bad-line"),
        (12, "Cut 1:", "Cut1", "bad-line"),
        (9, "008e", "108e", "wrong-commitment"),
        (9, "008e", "08e", "bad-line"),
        (10, "3797", "4797", "wrong-commitment"),
        (11, '"a1 b"', "a1 b", "bad-line"),
        (15, "Cards:", "Crads", "bad-line"),
        (23, "seat 2", "seat 1", "wrong-first"),
        (23, "seat 2", "seat 7", "wrong-seats"),
        (25, "seat 0", "seat 1", "wrong-turn"),
        (25, "2. seat 0:", "hello", "bad-line"),
        (26, "Kc-Kh", "Kc-Qh", "refused"),
        (26, "; discard 2s", "", "refused"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_blamed_on_its_own_line(number, true, false, code):
    assert true in LINES[number - 1]
    assert blamed(number, LINES[number - 1].replace(true, false)) == (number, code)


def test_a_lost_seat_is_blamed_on_the_seats():
    assert blamed(6, "") == (5, "missing-seat")


@pytest.mark.parametrize(
    "content",
    [TEXT.encode() + b" " * LARGEST_RECORD, "ż" * (LARGEST_RECORD // 2 + 1)],
    ids=["bytes", "text"],
)
def test_too_much_is_refused_unread(content):
    with pytest.raises(RecordError, match="the most is 5 MB") as refused:
        read_record(content)
    assert refused.value.code == "too-large"


def test_the_longest_match_is_not_too_large():
    turn = f"{MOST_TURNS}. seat 0: take; discard Joker [stand-in]\r\n"
    longest_deal = TEXT + turn * MOST_TURNS
    assert len(longest_deal.encode("utf-16")) * MOST_DEALS < LARGEST_RECORD
