from dataclasses import replace

import pytest

from kalooki import HouseRules
from kalooki.records import MatchTerms, Participant, Record, RecordError, read_record, write_record
from tests.support.cases import DATA

SEATS = (Participant("Ala", "human"),) * 5
TEXT = (DATA / "format-2/record.txt").read_text("utf-8")


def test_a_format_2_record_opens_whole_and_is_written_back_the_same():
    record = read_record(TEXT)
    assert (record.rules, len(record.seats)) == (HouseRules.preset("remik-51", winner_bonus=10), 5)
    assert record.match == MatchTerms(limit=100, rebuys=1)
    assert min(record.deals[0].result.penalties) < 0
    assert write_record(record) == TEXT


def test_it_opens_as_a_word_processor_leaves_it():
    typeset = TEXT.replace(" -", " −").replace("re-buy", "re‑buy").replace("\n", "\r\n")
    assert typeset.count("−") > 1
    assert read_record(typeset.encode("utf-16")) == read_record(TEXT)


def test_the_rebuys_decide_who_is_dealt_in():
    with pytest.raises(RecordError) as refused:
        read_record(TEXT.replace(" with 1 re-buy", ""))
    assert refused.value.code in ("wrong-seats", "match-over")


@pytest.mark.parametrize(
    "change",
    [
        {"seats": SEATS},
        {"match": MatchTerms(limit=150, rebuys=2)},
        {"rules": HouseRules(jokers=5)},
        {"rules": HouseRules(take="play-card")},
        {"rules": HouseRules(locked_sets=False)},
    ],
)
def test_every_record_is_written_in_format_2(change):
    first = Record(HouseRules.preset("british", jokers=4), SEATS[:4], (), MatchTerms(limit=150))
    assert write_record(first).startswith("Kalooki record, format 2\n")
    text = write_record(second := replace(first, **change))
    assert text.startswith("Kalooki record, format 2\n")
    assert read_record(text) == second
