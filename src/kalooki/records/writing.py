"""A record as canonical text. Checksums rest on every character written here: never change one."""

import hashlib
import json
import unicodedata
from collections.abc import Iterator

from kalooki.records.model import FORMAT, MatchTerms, Record, RecordedDeal, Seeded
from kalooki.rules import Result

CARDS_A_LINE = 13
# Named here, so that a house rule added later leaves format 1 as it is.
RULES = ("opening", "jokers", "joker_penalty", "kalooki_bonus", "low_ace", "take")


def write_record(record: Record) -> str:
    return "\n".join([*_lines(record), "", f"Checksum: {checksum(record)}", ""])


def checksum(record: Record) -> str:
    """SHA-256 of the lines that are not blank, each ended by a line feed, in UTF-8."""
    content = "".join(f"{line}\n" for line in _lines(record) if line)
    return hashlib.sha256(content.encode()).hexdigest()


def result_text(result: Result) -> str:
    ending = {
        "out": f"seat {result.winner} goes out",
        "kalooki": f"seat {result.winner} goes Kalooki",
        "void": "void",
    }[result.ending]
    penalties = " ".join("-" if points is None else str(points) for points in result.penalties)
    return f"{ending}; penalties {penalties}"


def _lines(record: Record) -> Iterator[str]:
    yield f"Kalooki record, format {FORMAT}"
    rules = record.rules.to_json()
    yield "Rules: " + " ".join(f"{name}={str(rules[name]).lower()}" for name in RULES)
    yield f"Match: {_match_text(record.match)}"
    for number, seat in enumerate(record.seats):
        yield f"Seat {number}: {_quoted(seat.name)}, {_quoted(seat.player)}"
    for number, deal in enumerate(record.recorded, 1):
        yield ""
        yield f"Deal {number}"
        yield from _deal_lines(deal)


def _match_text(match: MatchTerms | None) -> str:
    if match is None:
        return "none"
    if match.limit is not None:
        return f"knock-out over {match.limit}"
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


def _quoted(text: str) -> str:
    """A JSON string that stays on its line and shows every character that it holds.

    The escaped ranges are fixed, since Unicode's idea of printable grows with each Python.
    """
    quoted = json.dumps(unicodedata.normalize("NFC", text), ensure_ascii=False)
    return "".join(f"\\u{ord(sign):04x}" if _is_unseen(sign) else sign for sign in quoted)


def _is_unseen(sign: str) -> bool:
    return (
        "\x7f" <= sign <= "\xa0"
        or "\u2000" <= sign <= "\u200f"
        or "\u2028" <= sign <= "\u202f"
        or "\u205f" <= sign <= "\u206f"
        or "\ud800" <= sign <= "\udfff"
        or sign in "\xad\u061c\u1680\u3000\ufeff"
    )
