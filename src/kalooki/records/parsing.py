"""A record's text into values, with the line that each came from. Nothing is verified here."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any, cast

from kalooki.cards import MOST_PLAYERS, MOST_TURNS, Card, HouseRules, Refusal
from kalooki.notation import parse_cards
from kalooki.records.errors import RecordError
from kalooki.records.lines import LONGEST_LINE, Lines
from kalooki.records.model import FORMAT, Mark, MatchTerms, Participant, RecordLimit, Sealed, Seeded
from kalooki.records.strings import DOUBLE_QUOTES, cut_text, strings_in
from kalooki.words import quoted

_HASH = "((?:[0-9a-f] ?){63}[0-9a-f])"
_SEAT = "([0-9])"
_CARD = "(?:(?:10|[2-9JQKA])[cdhs]|Joker)"
_RULES = "Rules: opening=40 jokers=2 …"
_MARK = r"(?: ?\[(stand-in|clock)\])?"
_HEADING = re.compile(r"Kalooki record, format ([0-9]{1,9})(?![0-9])", re.IGNORECASE)
# What could pass for more of the record, if it stood below the checksum.
_MORE = re.compile(
    r"Deal \d+$|\d+\. seat \d: |Result: (?:seat \d|void)|Seat \d: \W|Rules: \w+=|Checksum: \w{40}",
    re.IGNORECASE,
)


@dataclass
class ParsedTurn:
    line: int
    seat: int
    text: str
    mark: Mark | None


@dataclass
class ParsedDeal:
    number: int
    line: int
    shuffle: Sealed | Seeded
    commitment_line: int = 0
    secret_line: int = 0
    rows: dict[int, tuple[Card, ...]] = field(default_factory=dict)  # the pack, by line
    out: tuple[int, ...] = ()
    out_line: int = 0
    first: int = 0
    first_line: int = 0
    turns: list[ParsedTurn] = field(default_factory=list)
    result: str = ""
    result_line: int = 0


@dataclass
class ParsedRecord:
    format: int
    rules: HouseRules
    rules_line: int
    match: MatchTerms | None = None
    match_line: int = 0
    seats: list[Participant] = field(default_factory=list)
    seats_line: int = 0
    deals: list[ParsedDeal] = field(default_factory=list)
    checksum: str = ""
    checksum_line: int = 0


def parse(lines: Lines, limit: RecordLimit | None = None) -> ParsedRecord:
    format, turns = _heading(lines), 0
    try:
        record = ParsedRecord(format, _rules(lines), lines.number)
        record.match, record.match_line = _match(lines), lines.number
        record.seats, record.seats_line = _seats(lines), lines.number
        while not (end := lines.accept(rf"Checksum: ?{_HASH}(?:\W.*)?")):
            number = len(record.deals) + 1
            lines.expect(f"Deal {number}", f"Deal {number}' / 'Checksum: …")
            lines.deal = number
            record.deals.append(_deal(lines, number))
            lines.deal = None
            turns += len(record.deals[-1].turns)
            if limit and (number > limit.deals or turns > limit.turns):
                raise RecordError("too-long", deals=limit.deals, turns=limit.turns)
    except Refusal as refusal:
        raise lines.error("refused", refusal=refusal.words) from None
    record.checksum, record.checksum_line = _digits(end), lines.number
    while line := lines.skip():
        if _MORE.match(line.tidy):
            raise lines.error("extra-line", found=lines.shown())
    return record


def _heading(lines: Lines) -> int:
    """The format, after any text above. A mail's subject may repeat it, but has no rules next."""
    first = lines.peek()
    error = RecordError("not-a-record", first[0].number if first else 1)
    while line := lines.skip():
        if not (heading := _HEADING.search(line.tidy)) or not int(heading[1]):
            continue
        if int(heading[1]) > FORMAT:
            raise lines.error("newer-format", format=heading[1])
        following = lines.peek()
        if not following or following[0].tidy.lower().startswith("rules:"):
            return int(heading[1])
        found = quoted(following[0].tidy)
        error = RecordError("bad-line", following[0].number, expected=_RULES, found=found)
    raise error


def _rules(lines: Lines) -> HouseRules:
    written = lines.expect(r"Rules: ?(\w+=[\w-]{1,20}(?: \w+=[\w-]{1,20})*)", _RULES)[1]
    options: dict[str, Any] = {}
    for name, value in re.findall(r"(\w+)=(\S+)", written.lower()):
        if name in options:
            raise lines.bad_line(_RULES)
        options[name] = {"true": True, "false": False}.get(value, value)
        if value.isdigit():
            options[name] = int(value)
    return HouseRules.from_json(options)


def _match(lines: Lines) -> MatchTerms | None:
    count = "([1-9][0-9]{0,8})"
    found = lines.expect(
        f"Match: ?(?:none|{count} deals?|knock-out over {count}(?: with {count} re-?buys?)?)",
        "Match: 3 deals",
    )
    if found[1]:
        return MatchTerms(deals=int(found[1]))
    return MatchTerms(limit=int(found[2]), rebuys=int(found[3] or 0)) if found[2] else None


def _seats(lines: Lines) -> list[Participant]:
    seats: list[Participant] = []
    while len(seats) < MOST_PLAYERS:
        example = f'Seat {len(seats)}: "Ala", "human"'
        if not _accept_strings(lines, f"Seat {len(seats)}", 2):
            if len(seats) < 2:
                raise lines.unexpected(example)
            break
        if not (found := strings_in(lines.parts, 2)):
            raise lines.bad_line(example)
        seats.append(Participant(unicodedata.normalize("NFC", found[0]), found[1]))
    return seats


def _accept_strings(lines: Lines, label: str, count: int) -> re.Match[str] | None:
    """Accepts a line of quoted strings. The next line is joined only if a string is left open."""
    if not (ahead := lines.peek()) or not ahead[0].tidy.lower().startswith(f"{label.lower()}:"):
        return None
    unfinished = not strings_in([ahead[0].exact[:LONGEST_LINE]], count)
    whole = lines.accept(f"{label}:.*[{DOUBLE_QUOTES}]", wrapped=unfinished)
    return whole or lines.accept(f"{label}:.*", wrapped=False)


def _deal(lines: Lines, number: int) -> ParsedDeal:
    deal = _shuffle(lines, number)
    # Only a row in canonical form may be wrapped: otherwise its end could not be found.
    written = f"Cards: ?({_CARD}(?: {_CARD})*)"
    while row := lines.accept(written) or lines.accept("Cards: ?(.+)", wrapped=False):
        deal.rows[lines.number] = parse_cards(row[1])
    if not deal.rows:
        raise lines.unexpected("Cards: Qh 7c Joker …")
    if out := lines.accept("Knocked out: ?([0-9](?: [0-9])*)"):
        deal.out, deal.out_line = tuple(map(int, out[1].split())), lines.number
    deal.first = int(lines.expect(f"First: ?seat {_SEAT}", "First: seat 0")[1])
    deal.first_line = lines.number
    while len(deal.turns) <= MOST_TURNS and (turn := _turn(lines, len(deal.turns) + 1)):
        deal.turns.append(turn)
    result = lines.accept("Result: ?([^:]*penalties(?: -?[0-9]+| -)+)")
    if not (result := result or lines.accept("Result: ?(.+)", wrapped=False)):
        raise lines.unexpected(f"{len(deal.turns) + 1}. seat 0: draw; discard 4c' / 'Result: …")
    deal.result, deal.result_line = result[1], lines.number
    return deal


def _turn(lines: Lines, place: int) -> ParsedTurn | None:
    label = f"{place}[.)] ?seat {_SEAT}: ?"
    turn = lines.accept(f"{label}((?:(?!discard)[^:])*discard {_CARD}){_MARK}")
    if not (turn := turn or lines.accept(f"{label}(.+?){_MARK}", wrapped=False)):
        return None
    mark = cast(Mark, turn[3].lower()) if turn[3] else None
    return ParsedTurn(lines.number, int(turn[1]), turn[2], mark)


def _shuffle(lines: Lines, number: int) -> ParsedDeal:
    line = lines.number
    if seed := lines.accept("Seed: ?(-?[0-9]{1,100})"):
        return ParsedDeal(number, line, Seeded(int(seed[1])))
    commitment = _digits(lines.expect(f"Commitment: ?{_HASH}", "Commitment: 9f86… (64 hex)"))
    commitment_line = lines.number
    secret = bytes.fromhex(_digits(lines.expect(f"Secret: ?{_HASH}", "Secret: 03ac… (64 hex)")))
    secret_line = lines.number
    cuts: list[str] = []
    while len(cuts) < MOST_PLAYERS and _accept_strings(lines, f"Cut {len(cuts)}", 1):
        if (cut := cut_text(lines.parts)) is None:
            raise lines.bad_line(f'Cut {len(cuts)}: "5e2b…"')
        cuts.append(cut)
    shuffle = Sealed(commitment, secret, tuple(cuts))
    return ParsedDeal(number, line, shuffle, commitment_line, secret_line)


def _digits(hashed: re.Match[str]) -> str:
    return hashed[1].replace(" ", "").lower()
