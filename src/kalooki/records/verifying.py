"""Checks that a parsed record is true: each shuffle, each turn, each result, and the match."""

from kalooki.cards import Card, Refusal
from kalooki.records.errors import RecordError
from kalooki.records.model import Record, RecordedDeal, Sealed
from kalooki.records.parsing import ParsedDeal, ParsedRecord
from kalooki.records.writing import result_text
from kalooki.rules import Deal, Match
from kalooki.shuffle import commitment, first_seat, shuffled_pack


def verify(parsed: ParsedRecord) -> Record:
    """The record with its turns in canonical form, or a `RecordError` for the first fault."""
    match = None
    if parsed.match:
        try:
            match = Match(len(parsed.seats), deals=parsed.match.deals, limit=parsed.match.limit)
        except Refusal as refusal:
            raise RecordError("refused", refusal=refusal.words) from None
    deals: list[RecordedDeal] = []
    for deal in parsed.deals:
        pack = _verified_pack(deal, parsed.rules.jokers)
        _check_seats(deal, len(parsed.seats))
        if match:
            _check_place_in_match(deal, match, len(parsed.seats), deals[-1] if deals else None)
        deals.append(_replayed(deal, pack, parsed))
        if match:
            match = match.after(deals[-1].result)
    return Record(parsed.rules, parsed.seats, tuple(deals), parsed.match)


def _verified_pack(deal: ParsedDeal, jokers: int) -> tuple[Card, ...]:
    shuffle = deal.shuffle
    if isinstance(shuffle, Sealed) and commitment(shuffle.secret) != shuffle.commitment:
        raise RecordError("wrong-commitment", deal.shuffle_line, deal.number)
    pack = shuffled_pack(shuffle.key, jokers)
    if len(deal.cards) != len(pack):
        sizes = {"expected": len(pack), "found": len(deal.cards)}
        raise RecordError("wrong-pack-size", deal.shuffle_line, deal.number, None, **sizes)
    for place, (card, (line, found)) in enumerate(zip(pack, deal.cards, strict=True), 1):
        if found != card:
            raise RecordError(
                "wrong-cards", line, deal.number, place=place, expected=str(card), found=str(found)
            )
    return pack


def _check_seats(deal: ParsedDeal, seats: int) -> None:
    playing = set(range(seats)) - set(deal.out)
    if deal.first not in playing or len(playing) < 2 or len(playing) + len(deal.out) != seats:
        raise RecordError("wrong-seats", deal.first_line, deal.number)


def _check_place_in_match(
    deal: ParsedDeal, match: Match, seats: int, previous: RecordedDeal | None
) -> None:
    if match.finished:
        raise RecordError("match-over", deal.shuffle_line, deal.number)
    if set(deal.out) != set(match.out):
        raise RecordError("wrong-seats", deal.first_line, deal.number)
    if previous is None:
        expected = first_seat(deal.shuffle.key, seats)
    else:
        expected = match.starter_after(previous.first)
    if deal.first != expected:
        raise RecordError(
            "wrong-first", deal.first_line, deal.number, expected=expected, found=deal.first
        )


def _replayed(written: ParsedDeal, pack: tuple[Card, ...], record: ParsedRecord) -> RecordedDeal:
    deal = Deal.from_pack(
        pack,
        key=written.shuffle.key,
        players=len(record.seats),
        first=written.first,
        rules=record.rules,
        out=written.out,
    )
    for number, turn in enumerate(written.turns, 1):
        if deal.result:
            raise RecordError("deal-over", turn.line, written.number, number)
        try:
            deal = deal.play_turn(turn.text, turn.seat)
        except Refusal as refusal:
            raise RecordError(
                "refused", turn.line, written.number, number, refusal=refusal.words
            ) from None
    if not deal.result:
        raise RecordError("unfinished", written.result_line, written.number)
    expected = result_text(deal.result)
    if written.result.lower() != expected.lower():
        found = "".join(filter(str.isprintable, written.result[:80]))
        raise RecordError(
            "wrong-result", written.result_line, written.number, expected=expected, found=found
        )
    marks = {place: turn.mark for place, turn in enumerate(written.turns) if turn.mark}
    return RecordedDeal(written.shuffle, pack, deal, marks)
