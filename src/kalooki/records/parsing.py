"""A record's text into values, with the line that each came from. Nothing is verified here."""

import json
import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any, cast

from kalooki.cards import Card, HouseRules, Refusal
from kalooki.notation import parse_cards
from kalooki.records.lines import Lines
from kalooki.records.model import FORMAT, Mark, MatchTerms, Participant, Sealed, Seeded

_STRING = r'"(?:[^"\\]|\\.)*"'
_HASH = "([0-9a-f]{64})"
_NUMBER = "([0-9]{1,9})"


@dataclass
class ParsedTurn:
    line: int
    seat: int
    text: str
    mark: Mark | None


@dataclass
class ParsedDeal:
    number: int
    shuffle: Sealed | Seeded
    shuffle_line: int
    cards: list[tuple[int, Card]] = field(default_factory=list)
    out: tuple[int, ...] = ()
    first: int = 0
    first_line: int = 0
    turns: list[ParsedTurn] = field(default_factory=list)
    result: str = ""
    result_line: int = 0


@dataclass
class ParsedRecord:
    rules: HouseRules
    match: MatchTerms | None
    seats: tuple[Participant, ...]
    deals: list[ParsedDeal]
    checksum: str
    checksum_line: int


def parse(text: str) -> ParsedRecord:
    lines = Lines(text)
    heading = lines.accept(f"Kalooki record, format {_NUMBER}")
    if not heading or int(heading[1]) == 0:
        lines.accept(".*")
        raise lines.error("not-a-record")
    if int(heading[1]) > FORMAT:
        raise lines.error("newer-format", format=heading[1])
    try:
        rules, match, seats = _rules(lines), _match(lines), _seats(lines)
        deals: list[ParsedDeal] = []
        while not (end := lines.accept(f"Checksum: {_HASH}")):
            number = len(deals) + 1
            lines.expect(f"Deal {number}", f"Deal {number}' / 'Checksum: …")
            lines.deal = number
            deals.append(_deal(lines, number))
            lines.deal = None
    except Refusal as refusal:
        raise lines.error("refused", refusal=refusal.words) from None
    checksum_line = lines.number
    lines.expect_end()
    return ParsedRecord(rules, match, seats, deals, end[1].lower(), checksum_line)


def _rules(lines: Lines) -> HouseRules:
    written = lines.expect(r"Rules:((?: \w+=[\w-]{1,20})+)", "Rules: opening=40 jokers=2 …")[1]
    options: dict[str, Any] = {}
    for name, value in re.findall(r"(\w+)=(\S+)", written.lower()):
        options[name] = {"true": True, "false": False}.get(value, value)
        if value.isdigit():
            options[name] = int(value)
    return HouseRules.from_json(options)


def _match(lines: Lines) -> MatchTerms | None:
    count = "([1-9][0-9]{0,8})"
    found = lines.expect(f"Match: (?:none|{count} deals?|knock-out over {count})", "Match: 3 deals")
    if found[1]:
        return MatchTerms(deals=int(found[1]))
    return MatchTerms(limit=int(found[2])) if found[2] else None


def _seats(lines: Lines) -> tuple[Participant, ...]:
    seats: list[Participant] = []
    while len(seats) < 4:
        example = f'Seat {len(seats)}: "Ala", "human"'
        if len(seats) < 2:
            lines.expect(f"Seat {len(seats)}: {_STRING}, ?{_STRING}", example)
        elif not lines.accept(f"Seat {len(seats)}:.*"):
            break
        name, player = _strings(lines, 2, example)
        seats.append(Participant(unicodedata.normalize("NFC", name), player))
    return tuple(seats)


def _strings(lines: Lines, count: int, example: str) -> list[str]:
    """The quoted strings after the colon, from the line as written: their spaces count."""
    try:
        strings = json.loads(f"[{lines.exact.partition(':')[2].strip()}]", strict=False)
    except (ValueError, RecursionError):
        raise lines.bad_line(example) from None
    if len(strings) != count or not all(isinstance(string, str) for string in strings):
        raise lines.bad_line(example)
    return cast(list[str], strings)


def _deal(lines: Lines, number: int) -> ParsedDeal:
    deal = _shuffle(lines, number)
    row: re.Match[str] | None = lines.expect("Cards: (.+)", "Cards: Qh 7c Joker …")
    while row:
        deal.cards += [(lines.number, card) for card in parse_cards(row[1])]
        row = lines.accept("Cards: (.+)")
    if out := lines.accept("Knocked out:((?: [0-3])+)"):
        deal.out = tuple(map(int, out[1].split()))
    deal.first = int(lines.expect("First: seat ([0-3])", "First: seat 0")[1])
    deal.first_line = lines.number
    while not (result := lines.accept("Result: (.+)")):
        place = len(deal.turns) + 1
        turn = lines.expect(
            rf"{place}\. seat ([0-3]): (.+?)(?: \[(stand-in|clock)\])?",
            f"{place}. seat 0: draw; discard 4c",
        )
        mark = cast(Mark, turn[3].lower()) if turn[3] else None
        deal.turns.append(ParsedTurn(lines.number, int(turn[1]), turn[2], mark))
    deal.result, deal.result_line = result[1], lines.number
    return deal


def _shuffle(lines: Lines, number: int) -> ParsedDeal:
    if seed := lines.accept("Seed: (-?[0-9]{1,100})"):
        return ParsedDeal(number, Seeded(int(seed[1])), lines.number)
    commitment = lines.expect(f"Commitment: {_HASH}", "Commitment: 9f86… (64 hex)")[1].lower()
    secret = bytes.fromhex(lines.expect(f"Secret: {_HASH}", "Secret: 03ac… (64 hex)")[1])
    secret_line = lines.number
    cuts: list[str] = []
    while len(cuts) < 4 and lines.accept(f"Cut {len(cuts)}:.*"):
        example = f'Cut {len(cuts)}: "5e2b…"'
        cuts += _strings(lines, 1, example)
        if re.search("[\ud800-\udfff]", cuts[-1]):
            raise lines.bad_line(example)
    return ParsedDeal(number, Sealed(commitment, secret, tuple(cuts)), secret_line)
