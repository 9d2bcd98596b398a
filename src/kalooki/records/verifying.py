"""Checks that a parsed record is true: each shuffle, each turn, each result, and the match."""

from itertools import zip_longest

from kalooki.cards import JOKER, Card, Refusal
from kalooki.cards.house_rules import OPTIONS
from kalooki.records.errors import RecordError
from kalooki.records.model import Record, RecordedDeal, Sealed
from kalooki.records.parsing import ParsedDeal, ParsedRecord
from kalooki.records.writing import CARDS_A_LINE, result_text
from kalooki.rules import Deal, Match
from kalooki.shuffle import commitment, first_seat, shuffled_pack
from kalooki.words import quoted


def verify(parsed: ParsedRecord) -> Record:
    """The record with its turns in canonical form, or a `RecordError` for the first fault."""
    match = None
    if parsed.match:
        try:
            match = parsed.match.start(len(parsed.seats))
        except Refusal as refusal:
            raise RecordError("refused", parsed.match_line, refusal=refusal.words) from None
    deals: list[RecordedDeal] = []
    for deal in parsed.deals:
        pack = _verified_pack(deal, parsed)
        _check_seats(deal, parsed)
        if match:
            _check_place_in_match(deal, match, len(parsed.seats), deals[-1] if deals else None)
        deals.append(_replayed(deal, pack, parsed, match))
        if match:
            match = match.after(deals[-1].result)
    return Record(parsed.rules, tuple(parsed.seats), tuple(deals), parsed.match)


def _verified_pack(deal: ParsedDeal, record: ParsedRecord) -> tuple[Card, ...]:
    shuffle = deal.shuffle
    pack = shuffled_pack(shuffle.key, record.rules.jokers)
    listed = tuple(card for row in deal.rows.values() for card in row)
    if isinstance(shuffle, Sealed) and commitment(shuffle.secret) != shuffle.commitment:
        # If the secret gives the cards listed, it is the commitment's line that was changed.
        line = deal.commitment_line if listed == pack else deal.secret_line
        raise RecordError("wrong-commitment", line, deal.number)
    if listed == pack:
        return pack
    sizes = {"expected": len(pack), "found": len(listed)}
    jokers = listed.count(JOKER)
    if jokers <= OPTIONS["jokers"].most and listed == shuffled_pack(shuffle.key, jokers):
        raise RecordError("wrong-pack-size", record.rules_line, deal.number, None, **sizes)
    place = next(place for place, (a, b) in enumerate(zip_longest(pack, listed)) if a != b)
    line = _line_of(place, deal, missing=len(listed) < len(pack))
    if len(listed) != len(pack):
        raise RecordError("wrong-pack-size", line, deal.number, None, **sizes)
    cards = {"place": place + 1, "expected": str(pack[place]), "found": str(listed[place])}
    raise RecordError("wrong-cards", line, deal.number, None, **cards)


def _line_of(place: int, deal: ParsedDeal, missing: bool) -> int:
    """The line of the first wrong card. One may be missing from the end of a short line."""
    for line, row in deal.rows.items():
        if place < len(row) or (missing and place == len(row) < CARDS_A_LINE):
            return line
        place -= len(row)
    return max(deal.rows)


def _check_seats(deal: ParsedDeal, record: ParsedRecord) -> None:
    seats = len(record.seats)
    scored = len(deal.result.lower().partition("penalties")[2].split())
    if scored > seats and any(seat >= seats for seat in (*deal.out, *(t.seat for t in deal.turns))):
        raise RecordError("missing-seat", record.seats_line, expected=scored, found=seats)
    playing = set(range(seats)) - set(deal.out)
    if len(playing) < 2 or len(playing) + len(deal.out) != seats:
        raise RecordError("wrong-seats", deal.out_line, deal.number)
    if deal.first not in playing:
        raise RecordError("wrong-seats", deal.first_line, deal.number)


def _check_place_in_match(
    deal: ParsedDeal, match: Match, seats: int, previous: RecordedDeal | None
) -> None:
    if match.finished:
        raise RecordError("match-over", deal.line, deal.number)
    if set(deal.out) != set(match.out):
        raise RecordError("wrong-seats", deal.out_line or deal.first_line, deal.number)
    if previous is None:
        expected = first_seat(deal.shuffle.key, seats)
    else:
        expected = match.starter_after(previous.first)
    if deal.first != expected:
        raise RecordError(
            "wrong-first", deal.first_line, deal.number, expected=expected, found=deal.first
        )


def _replayed(
    written: ParsedDeal, pack: tuple[Card, ...], record: ParsedRecord, match: Match | None
) -> RecordedDeal:
    deal = Deal.from_pack(
        pack,
        key=written.shuffle.key,
        players=len(record.seats),
        first=written.first,
        rules=record.rules,
        out=written.out,
        match=match.score if match else None,
    )
    for number, turn in enumerate(written.turns, 1):
        if deal.result:
            raise RecordError("deal-over", turn.line, written.number, number)
        if turn.seat != deal.to_move:
            seats = {"expected": deal.to_move, "found": turn.seat}
            raise RecordError("wrong-turn", turn.line, written.number, number, **seats)
        try:
            deal = deal.play_turn(turn.text)
        except Refusal as refusal:
            raise RecordError(
                "refused", turn.line, written.number, number, refusal=refusal.words
            ) from None
    if not deal.result:
        raise RecordError("unfinished", written.result_line, written.number)
    expected = result_text(deal.result)
    if written.result.lower() != expected.lower():
        found = quoted(written.result, 80)
        raise RecordError(
            "wrong-result", written.result_line, written.number, expected=expected, found=found
        )
    marks = {place: turn.mark for place, turn in enumerate(written.turns) if turn.mark}
    return RecordedDeal(written.shuffle, pack, deal, marks)
