"""A record as canonical text. Checksums rest on every character written here: never change one."""

import hashlib
import json
from collections.abc import Iterable, Iterator

from kalooki.cards import HAND_SIZE, HouseRules
from kalooki.records.model import FORMAT, MatchTerms, Record, RecordedDeal, Seeded
from kalooki.records.strings import quoted_text
from kalooki.rules import Result

CARDS_A_LINE = HAND_SIZE


def write_record(record: Record) -> str:
    lines = _lines(record, FORMAT)
    return "\n".join([*lines, "", f"Checksum: {_hashed(lines)}", ""])


def checksum(record: Record, format: int) -> str:
    """What the record's file of this format ends with."""
    return _hashed(_lines(record, format))


def result_text(result: Result) -> str:
    ending = {
        "out": f"seat {result.winner} goes out",
        "kalooki": f"seat {result.winner} goes Kalooki",
        "void": "void",
    }[result.ending]
    penalties = " ".join("-" if points is None else str(points) for points in result.penalties)
    return f"{ending}; penalties {penalties}"


def _hashed(lines: Iterable[str]) -> str:
    """SHA-256 of the lines that are not blank, each ended by a line feed, in UTF-8."""
    return hashlib.sha256("".join(f"{line}\n" for line in lines if line).encode()).hexdigest()


def _lines(record: Record, format: int) -> list[str]:
    return [f"Kalooki record, format {format}", *_heading_lines(record), *_deals_lines(record)]


def _heading_lines(record: Record) -> Iterator[str]:
    yield f"Rules: {_rules_text(record.rules)}"
    yield f"Match: {_match_text(record.match)}"
    for number, seat in enumerate(record.seats):
        yield f"Seat {number}: {quoted_text(seat.name)}, {quoted_text(seat.player)}"


def _deals_lines(record: Record) -> Iterator[str]:
    for number, deal in enumerate(record.recorded, 1):
        yield ""
        yield f"Deal {number}"
        yield from _deal_lines(deal)


def _rules_text(rules: HouseRules) -> str:
    return " ".join(f"{name}={str(value).lower()}" for name, value in rules.in_brief().items())


def _match_text(match: MatchTerms | None) -> str:
    if match is None:
        return "none"
    if match.limit is not None:
        rebuys = f" with {match.rebuys} re-buy{'s' * (match.rebuys > 1)}" if match.rebuys else ""
        return f"knock-out over {match.limit}{rebuys}"
    deals = match.deals or 1
    return "1 deal" if deals == 1 else f"{deals} deals"


def _deal_lines(deal: RecordedDeal) -> Iterator[str]:
    if isinstance(deal.shuffle, Seeded):
        yield f"Seed: {deal.shuffle.seed}"
    else:
        yield f"Commitment: {deal.shuffle.commitment}"
        yield f"Secret: {deal.shuffle.secret.hex()}"
        for seat, cut in enumerate(deal.shuffle.cuts):
            # The shuffle needs a cut's exact bytes, and ASCII survives any editor.
            yield f"Cut {seat}: {json.dumps(cut)}"
    for start in range(0, len(deal.pack), CARDS_A_LINE):
        yield "Cards: " + " ".join(map(str, deal.pack[start : start + CARDS_A_LINE]))
    if deal.out:
        yield "Knocked out: " + " ".join(map(str, sorted(deal.out)))
    yield f"First: seat {deal.first}"
    for place, past in enumerate(deal.deal.history):
        mark = f" [{deal.marks[place]}]" if place in deal.marks else ""
        yield f"{place + 1}. seat {past.seat}: {past.turn}{mark}"
    yield f"Result: {result_text(deal.result)}"
